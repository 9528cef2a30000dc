#!/usr/bin/env python3
"""Measures how a parlor binary reads independently labelled sentences of stories.

Usage: stories.py BINARY BATCH.txt...

batches.py has the format of a batch and the exit status. A case is one of these:

    Bob and Cy are different. ||| bob != cy
    @ Ann says that Bob is a knave, and so does Cy. ||| ann == (not bob) and cy == (not bob)
    $ Gold: I am empty. / Silver: That is false. / Lead: I am empty. / Only one inscription is true. ||| gold

The first is what Ann says, in quotation marks, after "You meet Ann, Bob and Cy." Its label is
the sentence's truth. It is tried twice: with the others silent, where it may be refused, and
with each of them saying "I am a knight", which settles nothing.

After @ comes all the rest of a story of knights, and its label is true of just its worlds.
In both, the label sees `ann`, `bob` and `cy`, each true for a knight, `people`, the list of
them, and count(values) and implies(p, q). A third field, 2 or 4, leaves out Cy or adds Dee.

After $ comes all of a story of caskets called gold, silver and lead, with / between its lines.
Its label is true of just the places where the portrait can be: it sees `gold`, `silver` and
`lead`, each true when the portrait is there.
"""

import itertools
import sys
from dataclasses import dataclass

import batches
from batches import REFUSE, Line, MeasureError, Record, Score, count, implies

PEOPLE = ("Ann", "Bob", "Cy", "Dee")
CASKETS = ("gold", "silver", "lead")


@dataclass(frozen=True)
class Case:
    line: Line
    puzzles: list[Record]  # the last must be read; the others may be refused
    answers: set[str] | None  # None for `refuse`


def holds(label: str, names: Record) -> bool:
    value = eval(label, {"count": count, "implies": implies, **names})
    if not isinstance(value, bool):
        raise TypeError(f"{label} gives {value!r}, not a truth value")
    return value


def casket_case(line: Line) -> Case:
    text, label = line.fields
    story = "There are three caskets: gold, silver and lead.\n" + text[1:].strip().replace(" / ", "\n")
    puzzles = [{"scene": "caskets", "text": story}]
    if label == REFUSE:
        return Case(line, puzzles, None)
    return Case(line, puzzles, {place for place in CASKETS if holds(label, {c: c == place for c in CASKETS})})


def knights_case(line: Line) -> Case:
    text, label, size = [*line.fields, "3"][:3]
    cast = PEOPLE[: int(size)]
    opening = f"You meet {', '.join(cast[:-1])} and {cast[-1]}."
    if text.startswith("@"):
        stories, test = [f"{opening} {text[1:].strip()}"], label
    else:
        speech = f'Ann says, "{text}"'
        others = " ".join(f'{name} says, "I am a knight."' for name in cast[1:])
        stories, test = [f"{opening} {speech}", f"{opening} {speech} {others}"], f"ann == ({label})"
    puzzles = [{"scene": "knights", "text": story} for story in stories]
    if label == REFUSE:
        return Case(line, puzzles, None)
    answers = set()
    for roles in itertools.product((True, False), repeat=len(cast)):
        if holds(test, {"people": roles, **{name.lower(): role for name, role in zip(cast, roles)}}):
            answers.add(" ".join("knight" if role else "knave" for role in roles))
    return Case(line, puzzles, answers)


def judge(case: Case, results: list[Record]) -> Score:
    for result in results:
        if batches.refusal(result) is not None:
            continue
        if case.answers is None:
            return Score(case.line, "misread", "it should be refused")
        found = {
            answer.lower() if isinstance(answer, str) else " ".join(answer[name] for name in PEOPLE if name in answer)
            for answer in result["candidates"]
        }
        if found != case.answers:
            world = min(found ^ case.answers)
            return Score(case.line, "misread", f"only the {'binary' if world in found else 'label'} allows: {world}")
    why = batches.refusal(results[-1])
    return Score(case.line, "right") if why is None or case.answers is None else Score(case.line, "refused", why)


def score(binary: str, lines: list[Line]) -> list[Score]:
    cases = []
    for line in lines:
        try:
            cases.append(casket_case(line) if line.fields[0].startswith("$") else knights_case(line))
        except Exception as error:  # a label is arbitrary Python
            raise MeasureError(f"{line.place}: {error!r}") from error
    results = iter(batches.solve(binary, [puzzle for case in cases for puzzle in case.puzzles]))
    return [judge(case, [next(results) for _ in case.puzzles]) for case in cases]


if __name__ == "__main__":
    sys.exit(batches.main(__doc__, score))
