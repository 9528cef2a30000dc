#!/usr/bin/env python3
"""Measures how a parlor binary reads independently labelled sentences.

Usage: score.py BINARY BATCH.txt...
       score.py --check BATCH.txt...    (evaluate the labels; run no binary)

batches.py has the format of a batch and the exit status. A case is one of these:

    sentence ||| label
    sentence ||| label ||| precondition
    sentence // sentence ||| label // label ||| precondition

The label is a Python expression for the sentence's truth in a world. The precondition
says where the sentence makes sense; it sees the layout, but not the gems or any truth.
The last form puts one statement just above another, and the precondition is the lower's.

Names
    blue, white, black, boxes   the boxes, from left to right
    gems                        the box with the gems
    me, others                  the box that shows the sentence; the other two
    this, statements            the sentence; all statements in the room, this one included
    neighbours(b)               the boxes next to b
    count(values)               how many of the values are true
    implies(p, q)               not p, or q
    COLOURS                     the set of the three colour words
A box
    .true, .false               it has statements and all are true (all are false)
    .mixed, .blank              it has both kinds; it has no statements
    .empty                      it does not hold the gems
    .statements, .n             its statements from the top; their number
    .trues, .falses             how many of them are true (false)
    .only                       its single statement (an error unless .n == 1)
    .name, .place               its colour; 0, 1 or 2 from the left
    .left, .right               the adjacent box (an error if there is none)
    .words, .letters            those of all its statements
A statement
    .true, .false, .box, .text
    .index                      0 at the top of its box
    .above, .below              the adjacent statement (an error if there is none)
    .words                      a list, in lower case; a contraction is one word
    .letters                    a string of its letters alone, in lower case

Each sentence goes into 8 seeded puzzles among filler statements, most of them free to be
true or false. The worlds are found by brute force: one box has the gems, each statement's
truth equals its meaning, at least one box is true and one is false. A sentence is misread
if the binary gives other worlds in any puzzle, else refused if any puzzle is unreadable
(or undecided), else right. One labelled `refuse` must be unreadable in some puzzle.
"""

from __future__ import annotations

import itertools
import json
import random
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import CodeType

import batches
from batches import REFUSE, Line, MeasureError, Record, Score, count, implies

World = tuple[str, tuple[tuple[bool, ...], ...]]

COLOURS = ("blue", "white", "black")
PUZZLES = 8
MAX_LAYOUTS = 30_000  # tried against the precondition
MAX_CANDIDATES = 60  # solved in search of both truth values
FREE_SHARE = 0.7


@dataclass(frozen=True)
class Sentence:
    text: str
    label: str
    precondition: str = "True"
    source: str = "filler"
    above: Sentence | None = None  # the statement that must stand just above it


FREE = [
    Sentence(text, "this.true")
    for text in (
        "This statement is true.",
        "This statement is not false.",
        "This is a true statement.",
        "This statement is correct.",
        "This statement is not a lie.",
        "It is not the case that this statement is false.",
    )
]
PLAIN = [
    *(Sentence(f"The gems are in the {c} box.", f"gems == {c}") for c in COLOURS),
    *(Sentence(f"The {c} box is empty.", f"{c}.empty") for c in COLOURS),
    Sentence("This box is empty.", "me.empty"),
    Sentence("This box contains the gems.", "gems == me"),
    Sentence("The gems are not in this box.", "me.empty"),
]


class Statement:
    """A sentence at its place in a room. It has no `true` until a world is tried."""

    true: bool

    def __init__(self, sentence: Sentence, box: Box, index: int) -> None:
        self.sentence = sentence
        self.box = box
        self.index = index
        self.text = sentence.text
        plain = self.text.lower().replace("\u2019", "'")
        self.words: list[str] = re.findall(r"[a-z0-9]+(?:'[a-z]+)*", plain)
        self.letters = re.sub(r"[^a-z]", "", plain)

    @property
    def false(self) -> bool:
        return not self.true

    @property
    def above(self) -> Statement:
        if self.index == 0:
            raise IndexError("no statement above")
        return self.box.statements[self.index - 1]

    @property
    def below(self) -> Statement:
        return self.box.statements[self.index + 1]


class Box:
    """A box in a row. It has no `empty` until a world is tried."""

    empty: bool

    def __init__(self, row: list[Box], place: int, sentences: list[Sentence]) -> None:
        self.row = row
        self.place = place
        self.name = COLOURS[place]
        self.statements = [Statement(s, self, i) for i, s in enumerate(sentences)]
        self.n = len(sentences)
        self.blank = not sentences
        self.words = [word for s in self.statements for word in s.words]
        self.letters = "".join(s.letters for s in self.statements)

    @property
    def trues(self) -> int:
        return sum(s.true for s in self.statements)

    @property
    def falses(self) -> int:
        return self.n - self.trues

    @property
    def true(self) -> bool:
        return 0 < self.n == self.trues

    @property
    def false(self) -> bool:
        return 0 < self.n == self.falses

    @property
    def mixed(self) -> bool:
        return 0 < self.trues < self.n

    @property
    def only(self) -> Statement:
        (statement,) = self.statements
        return statement

    @property
    def left(self) -> Box:
        if self.place == 0:
            raise IndexError("no box to the left")
        return self.row[self.place - 1]

    @property
    def right(self) -> Box:
        return self.row[self.place + 1]


def neighbours(box: Box) -> list[Box]:
    return [b for b in box.row if abs(b.place - box.place) == 1]


@cache
def compiled(expression: str) -> CodeType:
    return compile(expression, "<label>", "eval")


def holds(expression: str, names: Record) -> bool:
    value = eval(compiled(expression), names)
    if not isinstance(value, bool):
        raise TypeError(f"{expression} gives {value!r}, not a truth value")
    return value


def scope(statement: Statement) -> Record:
    """Returns the names that the statement's label sees, except `gems`."""
    row = statement.box.row
    return {
        **{box.name: box for box in row},
        "boxes": row,
        "statements": [s for box in row for s in box.statements],
        "this": statement,
        "me": statement.box,
        "others": [box for box in row if box is not statement.box],
        "neighbours": neighbours,
        "count": count,
        "implies": implies,
        "COLOURS": set(COLOURS),
    }


def make_row(layout: list[list[Sentence]]) -> list[Box]:
    row: list[Box] = []
    for place, sentences in enumerate(layout):
        row.append(Box(row, place, sentences))
    return row


def find_worlds(row: list[Box]) -> set[World]:
    statements = [s for box in row for s in box.statements]
    scopes = [(s, scope(s)) for s in statements]
    worlds: set[World] = set()
    for values in itertools.product((False, True), repeat=len(statements)):
        for statement, value in zip(statements, values, strict=True):
            statement.true = value
        if not (any(b.true for b in row) and any(b.false for b in row)):
            continue
        for gems in row:
            for box in row:
                box.empty = box is not gems
            for _, names in scopes:
                names["gems"] = gems
            if all(holds(s.sentence.label, names) == s.true for s, names in scopes):
                truth = tuple(tuple(s.true for s in b.statements) for b in row)
                worlds.add((gems.name, truth))
    return worlds


@dataclass(frozen=True)
class Puzzle:
    shown: dict[str, list[str]]
    worlds: set[World]
    speaker: int
    values: set[bool]  # those that the sentence under test takes in the worlds


def candidates(sentence: Sentence) -> Iterator[Puzzle]:
    """Yields solved puzzles that meet the precondition, seeded by the sentence's text."""
    rng = random.Random(sentence.text)
    for _ in range(MAX_LAYOUTS):
        speaker = rng.randrange(3)
        sizes = rng.choices(range(4), weights=(1, 4, 3, 2), k=3)
        if sizes[speaker] == 0 or sizes.count(0) > 1:
            continue
        layout = [
            [rng.choice(FREE if rng.random() < FREE_SHARE else PLAIN) for _ in range(n)]
            for n in sizes
        ]
        index = rng.randrange(sizes[speaker])
        layout[speaker][index] = sentence
        if sentence.above:
            if index == 0:
                continue
            layout[speaker][index - 1] = sentence.above
        row = make_row(layout)
        if holds(sentence.precondition, scope(row[speaker].statements[index])):
            worlds = find_worlds(row)
            shown = {box.name: [s.text for s in box.statements] for box in row}
            values = {truth[speaker][index] for _, truth in worlds}
            yield Puzzle(shown, worlds, speaker, values)


def build(sentence: Sentence) -> list[Puzzle]:
    """Chooses puzzles with worlds, covering both truth values and every speaker if it can."""
    novel: list[Puzzle] = []
    rest: list[Puzzle] = []
    seen: set[tuple[int, bool]] = set()
    try:
        for puzzle in itertools.islice(candidates(sentence), MAX_CANDIDATES):
            cases = {(puzzle.speaker, value) for value in puzzle.values}
            if puzzle.worlds:
                (novel if cases - seen else rest).append(puzzle)
            seen |= cases
            enough = len(novel) + len(rest) >= (1 if len(seen) == 6 else 2) * PUZZLES
            if enough and len({value for _, value in seen}) == 2:
                break
    except Exception as error:  # a label is arbitrary Python
        raise MeasureError(f"{sentence.source}: {error!r}") from error
    if not novel:
        raise MeasureError(f"{sentence.source}: no puzzle that fits has a world")
    return (novel + rest)[:PUZZLES]


def read_sentence(line: Line) -> Sentence:
    text, label, precondition = [*line.fields, "True"][:3]
    texts, labels = ([part.strip() for part in field.split(" // ")] for field in (text, label))
    if len(line.fields) > 3 or len(texts) != len(labels) or len(texts) > 2:
        raise MeasureError(f"{line.place}: want sentence ||| label [||| precondition]")
    above = Sentence(texts[0], labels[0]) if len(texts) == 2 else None
    # A sentence with no one meaning may go either way, so that it gets puzzles like any other.
    return Sentence(texts[-1], "this.true" if labels[-1] == REFUSE else labels[-1], precondition, line.place, above)


def judge(line: Line, puzzles: list[Puzzle], results: list[Record]) -> Score:
    refusals = [why for why in map(batches.refusal, results) if why is not None]
    if line.fields[1].endswith(REFUSE):
        return Score(line, "right") if refusals else Score(line, "misread", "it should be refused")
    for puzzle, result in zip(puzzles, results, strict=True):
        if batches.refusal(result) is not None:
            continue
        found: set[World] = {
            (w["gems"], tuple(tuple(w["truth"][c]) for c in COLOURS))
            for w in result["worlds"]
        }
        if found != puzzle.worlds:
            world = min(found ^ puzzle.worlds)
            side = "binary" if world in found else "label"
            truth = dict(zip(COLOURS, world[1], strict=True))
            evidence = (
                f"puzzle: {json.dumps(puzzle.shown, ensure_ascii=False)}\n"
                f"only the {side} allows: {json.dumps({'gems': world[0], 'truth': truth})}"
            )
            return Score(line, "misread", evidence)
    return Score(line, "refused", refusals[0]) if refusals else Score(line, "right")


def score(binary: str, lines: list[Line]) -> list[Score]:
    built = [build(read_sentence(line)) for line in lines]
    results = iter(batches.solve(binary, [puzzle.shown for puzzles in built for puzzle in puzzles]))
    return [judge(line, puzzles, [next(results) for _ in puzzles]) for line, puzzles in zip(lines, built, strict=True)]


def check(paths: list[str]) -> int:
    """Evaluates every label, and points out those whose puzzles test little."""
    errors = 0
    for path in paths:
        for line in batches.read_batch(Path(path))[0]:
            try:
                puzzles = build(read_sentence(line))
            except MeasureError as error:
                print(f"error: {error}")
                errors += 1
                continue
            values = {value for puzzle in puzzles for value in puzzle.values}
            if len(values) == 1:
                print(f"{line.place}: always {values.pop()}: {line.fields[0]}")
            if len(puzzles) < PUZZLES:
                print(f"{line.place}: only {len(puzzles)} puzzles")
    return 2 if errors else 0


if __name__ == "__main__":
    sys.exit(check(sys.argv[2:]) if sys.argv[1:2] == ["--check"] else batches.main(__doc__, score))
