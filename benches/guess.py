#!/usr/bin/env python3
"""Trains two guessers on a generated set, and prints what they score on another, beside chance.

Neither knows any logic. It needs scikit-learn. docs/benchmarks.md has the figures.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sklearn.feature_extraction.text import CountVectorizer  # type: ignore[import-untyped]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]
from sklearn.naive_bayes import MultinomialNB  # type: ignore[import-untyped]

BOXES = ["blue", "white", "black"]
# The most that a guesser may score on a benchmark, and what chance scores.
LIMITS = {"parlor": (0.40, 1 / 3), "knights": (0.30, 1 / 8)}


@dataclass(frozen=True)
class Puzzle:
    """Each statement as its speaker's place and its words, with a place for each name; and the parts of the answer."""

    statements: list[tuple[int, list[str]]]
    answer: tuple[str, ...]
    difficulty: str


def puzzle_of(record: dict[str, Any]) -> Puzzle:
    if "text" in record:
        cast, answer = list(record["answer"]), tuple(record["answer"].values())
        said = re.findall(r'^(\w+) says, "(.*)"$', record["text"], re.MULTILINE)
    else:
        cast, answer = BOXES, (record["answer"],)
        said = [(box, statement) for box in BOXES for statement in record[box]]
    places = {name.lower(): f"name{place}" for place, name in enumerate(cast)}
    statements = []
    for speaker, statement in said:
        statements.append((cast.index(speaker), [places.get(word, word) for word in re.findall(r"\w+", statement.lower())]))
    return Puzzle(statements, answer, record["difficulty"])


def whole_statements(puzzle: Puzzle) -> list[str]:
    return [f"{speaker}: {' '.join(words)}" for speaker, words in puzzle.statements]


def word_runs(puzzle: Puzzle) -> list[str]:
    """Each run of one to three words, alone and with who says it."""
    runs = []
    for speaker, words in puzzle.statements:
        for length in (1, 2, 3):
            for start in range(len(words) - length + 1):
                run = " ".join(words[start : start + length])
                runs += [run, f"{speaker}: {run}"]
    return runs


@dataclass(frozen=True)
class Guesser:
    name: str
    features: Callable[[Puzzle], list[str]]
    model: Callable[[], Any]

    def guesses(self, train: list[Puzzle], test: list[Puzzle], as_whole: bool) -> list[tuple[str, ...]]:
        """It learns each part of the answer by itself or, `as_whole`, each whole answer as a class."""
        vectorizer = CountVectorizer(analyzer=self.features)
        seen, unseen = vectorizer.fit_transform(train), vectorizer.transform(test)
        if as_whole:
            model = self.model().fit(seen, [" ".join(puzzle.answer) for puzzle in train])
            return [tuple(guess.split()) for guess in model.predict(unseen)]
        parts = zip(*(puzzle.answer for puzzle in train), strict=True)
        return list(zip(*(self.model().fit(seen, part).predict(unseen) for part in parts), strict=True))


GUESSERS = [
    Guesser("counts of statements", whole_statements, MultinomialNB),
    Guesser("regression on word runs", word_runs, lambda: LogisticRegression(max_iter=2000)),
]


def generate(binary: Path, path: Path, *options: str) -> list[Puzzle]:
    subprocess.run([binary, "generate", "--output", path, *options], check=True)
    return [puzzle_of(json.loads(line)) for line in path.read_text().splitlines()]


def share_right(guesses: list[tuple[str, ...]], test: list[Puzzle]) -> float:
    return sum(guess == puzzle.answer for guess, puzzle in zip(guesses, test, strict=True)) / len(test)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--train", type=int, default=4000, help="how many puzzles to learn from")
    parser.add_argument("--test", type=int, default=1000, help="how many to guess")
    parser.add_argument("--seed", type=int, default=1, help="that of the training set; the test set has the next")
    parser.add_argument("--plain", action="store_true", help="make the sets without --benchmark, and hold them to no limit")
    args = parser.parse_args()
    is_within_limits = True
    print("| Family | Guesser | Right | Chance |\n|---|---|---|---|")
    for family, (limit, chance) in LIMITS.items():
        options = ["--family", family] + ([] if args.plain else ["--benchmark"])
        with tempfile.TemporaryDirectory() as folder:
            first, second = Path(folder, "train.jsonl"), Path(folder, "test.jsonl")
            train = generate(args.binary.resolve(), first, *options, f"--count={args.train}", f"--seed={args.seed}")
            options += [f"--count={args.test}", f"--seed={args.seed + 1}", f"--exclude={first}"]
            test = generate(args.binary.resolve(), second, *options)
        for guesser in GUESSERS:
            right = share_right(guesser.guesses(train, test, as_whole=False), test)
            is_within_limits &= args.plain or right <= limit
            print(f"| {family} | {guesser.name} | {right:.1%} | {chance:.1%} |", flush=True)
            if len(train[0].answer) > 1:
                right = share_right(guesser.guesses(train, test, as_whole=True), test)
                print(f"| {family} | the same, over whole answers | {right:.1%} | {chance:.1%} |", flush=True)
    return 0 if is_within_limits else 1


if __name__ == "__main__":
    sys.exit(main())
