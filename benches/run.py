#!/usr/bin/env python3
"""Times parlor and clingo on the same puzzles, checks that they agree, and prints the ratios as Markdown.

examples:
  benches/run.py
  benches/run.py --only knights --scale 0.2 --keep target/inputs
"""

import argparse
import importlib.util
import os
import platform
import re
import shutil
import sys
import tempfile
from pathlib import Path

from measure import GNU_TIME, PROJECT, Bench, run

if importlib.util.find_spec("clingo") is None:
    sys.exit("error: clingo's Python module is missing: pip install clingo")

import alone
import boxes
import peer
import versus

MEMORY_ROWS = {"puzzles", "statements", "wordplay", "unreadable", "speakers", "written", "long-story", "phrases"}


def arguments() -> argparse.Namespace:
    rows = [*versus.ROWS, *alone.ROWS]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--binary", type=Path, default=PROJECT / "target/release/parlor", help="default: the release build")
    add("--only", nargs="+", action="extend", choices=rows, metavar="ROW", help=f"any of: {', '.join(rows)}")
    add("--scale", type=float, default=1.0, help="multiply the number of puzzles by this")
    add("--runs", type=int, default=5, help="take the median of this many runs (default: 5)")
    add("--keep", type=Path, metavar="FOLDER", help="write the inputs here and leave them, for profiling")
    parsed = parser.parse_args()
    if not 0 < parsed.scale < float("inf") or parsed.runs < 1:
        parser.error("--scale and --runs must be above zero")
    parsed.only = parsed.only or rows
    return parsed


def missing(binary: Path, rows: list[str]) -> list[str]:
    needs = [
        (not binary.is_file(), f"{binary} is missing: cargo build --release"),
        ("solve" in rows and not shutil.which("clingo"), "the clingo command is missing: apt install gringo"),
        (MEMORY_ROWS.intersection(rows) and not GNU_TIME.exists(), "GNU time is missing: apt install time"),
    ]
    return [f"error: {message}" for is_missing, message in needs if is_missing]


def setting(bench: Bench, rows: list[str]) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text(encoding="utf-8")) if cpuinfo.exists() else None
    versions = [run([bench.binary, "--version"]).output.strip(), f"clingo {peer.VERSION} in process"]
    if "solve" in rows:
        versions.append(f"clingo {run(['clingo', '--version']).output.split()[2]} as a command")
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}, "
        f"load {os.getloadavg()[0]:.1f} at the start; {', '.join(versions)}.\n"
        f"Times are CPU time, the median of {bench.runs}. parlor's is the whole process, from the file to the verdict.\n"
        "clingo reads no English, starts a fresh control for each puzzle and stops at a second answer.\n"
        f"Parlor puzzles are recombined from {boxes.source()}."
    )


def print_row(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_header(cells: list[str]) -> None:
    print()
    print_row(cells)
    print("|---" * len(cells) + "|")


def main() -> None:
    options = arguments()
    if errors := missing(options.binary, options.only):
        sys.exit("\n".join(errors))
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.binary.resolve(), options.keep or Path(scratch), options.scale, options.runs)
        bench.folder.mkdir(parents=True, exist_ok=True)
        print(setting(bench, options.only))
        if names := [name for name in versus.ROWS if name in options.only]:
            print_header(versus.HEADER)
            for name in names:
                print_row([f"`{name}`", *versus.ROWS[name](bench).cells()])
            print("\nThe verdicts and answers agree on every puzzle that both decided.")
        if names := [name for name in alone.ROWS if name in options.only]:
            print_header(alone.HEADER)
            for name in names:
                print_row([f"`{name}`", *alone.ROWS[name](bench)])


if __name__ == "__main__":
    main()
