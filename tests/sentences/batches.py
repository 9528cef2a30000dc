"""What the scorers share: batch files, the run of the binary, and the report.

A batch has one case a line. Blank lines and lines starting with # are skipped, except for one
line `# floor: N`, the fewest cases that must be right. Without it, a phrasebook that read
nothing would pass. A case is right, refused or misread. One labelled `refuse` has several
senses or none, so it is right when it is refused.

A scorer exits with 1 if a case is misread or a batch is below its floor, and with 2 on a bad
batch or a failed run. Labels are passed to eval, so run only batches that you trust.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Record = dict[str, Any]
REFUSE = "refuse"


class MeasureError(Exception):
    """A bad batch, or a run that gave no usable results."""


@dataclass(frozen=True)
class Line:
    place: str
    fields: list[str]


@dataclass(frozen=True)
class Score:
    line: Line
    outcome: str  # right, refused or misread
    evidence: str = ""


Scorer = Callable[[str, list[Line]], list[Score]]


def count(values: Iterable[object]) -> int:
    return sum(map(bool, values))


def implies(p: object, q: object) -> bool:
    return not p or bool(q)


def read_batch(path: Path) -> tuple[list[Line], int]:
    """Returns the cases, split at each |||, and the floor."""
    lines, floors = [], []
    for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if floor := re.fullmatch(r"#\s*floor:\s*(\d+)", text.strip()):
            floors.append(int(floor[1]))
        elif text.strip() and not text.lstrip().startswith("#"):
            line = Line(f"{path.name}:{number}", [field.strip() for field in text.split("|||")])
            if len(line.fields) < 2 or not all(line.fields):
                raise MeasureError(f"{line.place}: want text ||| label")
            lines.append(line)
    if len(floors) != 1 or not lines:
        raise MeasureError(f"{path.name}: a batch needs some cases, and one line `# floor: N`")
    return lines, floors[0]


def solve(binary: str, puzzles: list[Record]) -> list[Record]:
    """Runs the binary once and returns one result for each puzzle, in order."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.jsonl")
        path.write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles), encoding="utf-8")
        command = [binary, "validate", str(path), "--format", "jsonl", "--max-worlds", "2000"]
        run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    results: list[Record] = [json.loads(line) for line in run.stdout.splitlines()]
    if run.returncode not in (0, 1) or len(results) != len(puzzles):
        cause = " ".join(run.stderr.split())[:300]
        raise MeasureError(f"exit {run.returncode}, {len(results)} results for {len(puzzles)} puzzles: {cause}")
    return results


def refusal(result: Record) -> str | None:
    """Returns why the puzzle was not solved, if it was not."""
    if result["verdict"] not in ("unreadable", "undecided"):
        return None
    first = (result.get("diagnostics") or [{}])[0]
    return str(first.get("message", result["verdict"]))


def passes(binary: str, path: Path, scorer: Scorer) -> bool:
    lines, floor = read_batch(path)
    scores = scorer(binary, lines)
    for outcome in ("refused", "misread"):
        for score in scores:
            if score.outcome == outcome:
                report = f"{outcome} {score.line.place}: {' ||| '.join(score.line.fields)}\n{score.evidence}"
                print(report.replace("\n", "\n    "))
    tally = Counter(score.outcome for score in scores)
    print(f"{path}: {len(scores)} cases, {tally['right']} right, {tally['refused']} refused, {tally['misread']} misread")
    if tally["right"] < floor:
        print(f"{path}: fewer are right than the floor of {floor}")
    return tally["misread"] == 0 and tally["right"] >= floor


def main(usage: str | None, scorer: Scorer) -> int:
    if len(sys.argv) < 3:
        print(usage, file=sys.stderr)
        return 2
    try:
        results = [passes(sys.argv[1], Path(name), scorer) for name in sys.argv[2:]]
    except (MeasureError, OSError, json.JSONDecodeError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0 if all(results) else 1
