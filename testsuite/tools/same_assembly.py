#!/usr/bin/env python3
"""Check that plain C compiles to the same assembly with and without the plugin.

A file that GCC rejects must be rejected in the same words.
"""

import argparse
import os
import shlex
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path


def compare(options: argparse.Namespace, source: Path) -> str:
    def compile_with(*flags: str) -> tuple[int, bytes, bytes]:
        command = [*options.gcc, *flags, "-S", "-o-", source]
        limit = ["timeout", str(options.timeout)]
        done = subprocess.run([*limit, *command], capture_output=True, check=False)
        return done.returncode, done.stdout, done.stderr

    plain = compile_with()
    if plain[0] > 1:
        return "beyond plain GCC"
    if compile_with(f"-fplugin={options.plugin.resolve()}") != plain:
        print(f"FAIL: {source}", flush=True)
        return "different"
    return "rejected alike" if plain[0] else "the same"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("directory", type=Path, help="searched for *.c")
    add("--gcc", type=shlex.split, default=["gcc", "-O2"], help="with its flags")
    add("--plugin", type=Path, required=True)
    add("--jobs", type=int, default=os.cpu_count(), help="compilations at a time")
    add("--timeout", type=int, default=120, help="seconds for one compilation")
    options = parser.parse_args()
    sources = sorted(options.directory.rglob("*.c"))
    if not sources:
        parser.error(f"{options.directory} holds no C files")
    with ThreadPoolExecutor(options.jobs) as pool:
        tally = Counter(pool.map(partial(compare, options), sources))
    outcomes = ["the same", "rejected alike", "beyond plain GCC", "different"]
    print(", ".join(f"{tally[outcome]} {outcome}" for outcome in outcomes))
    return 1 if tally["different"] or not tally["the same"] else 0


if __name__ == "__main__":
    sys.exit(main())
