"""Runs commands and measures them."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Record = dict[str, Any]
Command = Sequence[str | Path]

PROJECT = Path(__file__).resolve().parent.parent
GNU_TIME = Path("/usr/bin/time")


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    output: str


def run(command: Command, statuses: Sequence[int] = (0, 1)) -> Run:
    """Runs a command to its end. Any other exit status ends the benchmark, since the time would mean nothing."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if process.returncode not in statuses:
        sys.exit(f"error: `{' '.join(map(str, command))}` exited with {process.returncode}\n{text[-2000:]}")
    return Run(usage.ru_utime + usage.ru_stime, wall, text)


@dataclass(frozen=True)
class Bench:
    """What every row needs: the binary, a folder for inputs, and how hard to work."""

    binary: Path
    folder: Path
    scale: float
    runs: int

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def write(self, name: str, puzzles: Iterable[Record]) -> Path:
        path = self.folder / f"{name}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps({"id": str(number), **puzzle}) + "\n" for number, puzzle in enumerate(puzzles))
        return path

    def validate(self, path: Path, *options: str | Path, jobs: int = 1) -> Command:
        return [self.binary, "validate", "--jobs", str(jobs), "--quiet", path, *options]

    def typical(self, command: Command, statuses: Sequence[int] = (0, 1)) -> Run:
        """The run with the median CPU time."""
        return sorted((run(command, statuses) for _ in range(self.runs)), key=lambda result: result.cpu)[self.runs // 2]

    def verdicts(self, path: Path, *options: str) -> list[tuple[str, object]]:
        """Each puzzle's verdict and answer, from a run that is not timed."""
        results = path.with_suffix(".results")
        run([self.binary, "validate", path, "--format", "jsonl", "--max-details", "0", "--output", results, *options])
        with results.open(encoding="utf-8") as lines:
            verdicts = [(result["verdict"], result["answer"]) for result in map(json.loads, lines)]
        results.unlink()
        return verdicts


def with_peak_memory(command: Command) -> tuple[Run, float]:
    """A run and its peak in megabytes. GNU time starts it, since a child of Python inherits Python's own peak."""
    result = run([GNU_TIME, "--format", "\n%M", *command])
    return result, int(result.output.split()[-1]) / 1024


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{figure(seconds / size)} {unit}"
    return f"{figure(seconds * 1e6)} µs"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 99.5 else f"{number:.1f}" if number >= 1 else f"{number:.2f}"
