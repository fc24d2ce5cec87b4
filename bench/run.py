#!/usr/bin/env python3
"""Run a suite of benchmarks and print its tables in Markdown.

A suite is a package beside this file whose module `suite` defines
`add_options(parser)` and `tables(options)`; runner/model.py says what a
table is.  The exit status is 1 if a program under test gave a wrong answer.
"""

import argparse
import importlib
import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

from runner import chart, report
from runner.measure import Measurer
from runner.model import Table


def add_common_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--gcc", type=shlex.split, default=["gcc"], help="the GCC under test")
    add("--top-builddir", type=Path, default=Path(), help="where cbc was built")
    add("--plugin", type=Path, help="the plugin, if not that of the build")
    add("--work", type=Path, default=Path("work"), help="where programs are built")
    add("--tables", default="", metavar="REGEX", help="run only these tables")
    add("--rows", default="", metavar="REGEX", help="run only these rows")
    add("--rounds", type=int, default=5, help="timed runs of each program")
    add("--timeout", type=int, default=60, help="seconds allowed for one command")
    add("--instructions", action="store_true", help="count with Valgrind, not time")
    add("--chart", type=Path, metavar="SVG", help="draw the first table")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    suites = parser.add_subparsers(required=True, dest="suite_name")
    for path in sorted(Path(__file__).parent.glob("*/suite.py")):
        suite = importlib.import_module(f"{path.parent.name}.suite")
        subparser = suites.add_parser(path.parent.name, description=suite.__doc__)
        subparser.set_defaults(suite=suite)
        add_common_options(subparser)
        suite.add_options(subparser)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    options.top_builddir = options.top_builddir.resolve()
    built_plugin = options.top_builddir / "plugin" / "cbc.so"
    options.plugin = (options.plugin or built_plugin).resolve()
    options.work = options.work.resolve() / options.suite_name
    return options


def chosen_tables(options: argparse.Namespace) -> list[Table]:
    tables = []
    for table in options.suite.tables(options):
        rows = [row for row in table.rows if re.search(options.rows, row.name)]
        if rows and re.search(options.tables, table.name):
            tables.append(replace(table, rows=rows))
    return tables


def main() -> int:
    options = parse_options()
    options.work.mkdir(parents=True, exist_ok=True)
    tables = chosen_tables(options)
    if not tables:
        sys.exit("no benchmark matches --tables and --rows")
    measurer = Measurer(options.work, options.rounds, options.timeout, options.instructions)
    status = 0
    for table in tables:
        results = measurer.measure(table)
        print(report.markdown(results), flush=True)
        if options.chart and table is tables[0]:
            options.chart.write_text(chart.svg(results), encoding="utf-8")
        for fault in results.our_faults():
            print(f"error: {fault}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
