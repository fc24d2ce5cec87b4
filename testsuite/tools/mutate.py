#!/usr/bin/env python3
"""Damage CbC programs a token at a time, and see that a command survives them.

The command gets each mutant's file name as its last argument.  It may accept
the mutant or reject it, but not crash or hang, unless the control does too.
Mutants that bring it down are kept.
"""

import argparse
import re
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

STRING = r'"(?:\\.|[^"\\])*"'
C_TOKEN = re.compile(
    r"(?P<kept>/\*.*?\*/|//[^\n]*|#\s*include[^\n]*|\\\n)"
    rf"|{STRING}|'(?:\\.|[^'\\\n])+'|\w+|->|\+\+|--|&&|\|\||<<|>>|\.\.\.|[-+*=!<>]=|\S",
    re.DOTALL,
)
CBC_WORDS = {"goto", "__code", "__return", "__environment", "__rectype", "typedefrec"}

# A GCC built for release reports a crash that follows an error as confusion.
CRASH = re.compile(
    r"internal compiler error|confused by earlier errors|Sanitizer:|: runtime error: "
)
TIMED_OUT = 124
FAULTS = ["crashed", "hung"]


@dataclass(frozen=True)
class Original:
    """`pieces` is the text, in which `tokens` and `cbc_tokens` are indexes."""

    path: Path
    pieces: list[str]
    tokens: list[int]
    cbc_tokens: list[int]


def read_original(path: Path) -> Original:
    text = path.read_text(encoding="utf-8")
    pieces: list[str] = []
    end = 0
    for match in C_TOKEN.finditer(text):
        if not match["kept"]:
            pieces += [text[end : match.start()], match[0]]
            end = match.end()
    if not pieces:
        sys.exit(f"{path} has no tokens")
    tokens = list(range(1, len(pieces), 2))
    near_cbc = [
        neighbour
        for number, token in enumerate(tokens)
        if pieces[token] in CBC_WORDS
        for neighbour in tokens[max(number - 2, 0) : number + 10]
    ]
    return Original(path, [*pieces, text[end:]], tokens, near_cbc or tokens)


def mutant(original: Original, rng: Random) -> str:
    """Return ORIGINAL with up to three changes, mostly near CbC's own words."""
    pieces = list(original.pieces)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        here = rng.choice(original.cbc_tokens if rng.random() < 0.7 else original.tokens)
        following = min(here + 2, original.tokens[-1])
        other = rng.choice([following, rng.choice(original.cbc_tokens)])
        match rng.choice(["delete", "swap", "repeat", "replace", "insert", "rename", "rename"]):
            case "delete":
                pieces[here] = " "
            case "swap":
                pieces[here], pieces[other] = f" {pieces[other]} ", f" {pieces[here]} "
            case "repeat":
                pieces[here] += f" {pieces[here]}"
            case "replace":
                pieces[here] = f" {pieces[other]} "
            case "insert":
                pieces[here] += f" {pieces[other]} "
            case "rename":
                # One word for another often parses, and so gets further.
                words = [token for token in original.cbc_tokens if pieces[token].isidentifier()]
                pieces[rng.choice(words or [here])] = pieces[rng.choice(words or [other])]
    return "".join(pieces)


def verdict(command: list[str], path: Path, seconds: int) -> tuple[str, str]:
    """Return what COMMAND does with PATH, and its diagnostics."""
    process = subprocess.run(
        ["timeout", "--kill-after=1", str(seconds), *command, path.name],
        cwd=path.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        check=False,
    )
    status, errors = process.returncode, process.stderr
    if status == TIMED_OUT:
        return "hung", errors
    if not 0 <= status < TIMED_OUT or CRASH.search(errors):
        return "crashed", errors
    return "rejected" if status else "accepted", errors


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE")
    add("--command", type=shlex.split, required=True, help="runs in the work directory")
    add("--control", type=shlex.split, help="a command whose faults are excused")
    add("--seed", type=int, default=1, help="the first mutant")
    add("--count", type=int, default=1000, help="how many mutants")
    add("--timeout", type=int, default=20, help="seconds that make a hang")
    add("--work", type=Path, default=Path("mutants"))
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    options.work.mkdir(parents=True, exist_ok=True)
    originals = list(map(read_original, options.files))
    tally: Counter[str] = Counter()
    for seed in range(options.seed, options.seed + options.count):
        rng = Random(seed)
        original = rng.choice(originals)
        path = options.work / f"{seed}-{original.path.name}"
        path.write_text(mutant(original, rng), encoding="utf-8")
        outcome, errors = verdict(options.command, path, options.timeout)
        if outcome in FAULTS and options.control:
            control_outcome, _ = verdict(options.control, path, options.timeout)
            outcome = "excused" if control_outcome == outcome else outcome
        tally[outcome] += 1
        if outcome in FAULTS:
            last_words = [line for line in errors.splitlines() if CRASH.search(line)]
            print(f"FAIL: {path} {outcome}", *last_words[:1], flush=True)
        else:
            path.unlink()
    outcomes = ["accepted", "rejected", "excused", *FAULTS]
    print(", ".join(f"{tally[outcome]} {outcome}" for outcome in outcomes))
    return 1 if any(tally[fault] for fault in FAULTS) else 0


if __name__ == "__main__":
    sys.exit(main())
