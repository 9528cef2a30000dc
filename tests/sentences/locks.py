#!/usr/bin/env python3
"""Measures how a parlor binary reads independently labelled clues to a code.

Usage: locks.py BINARY BATCH.txt...

A batch has one clue a line; blank lines and other lines starting with # are skipped:

    # floor: 2
    123: The second digit is in the right place ||| code[1] == 2
    123: At least one digit is correct ||| correct >= 1
    123: 1 is correct ||| refuse

The label is a Python expression that is true of just the codes that the clue allows, or the
word `refuse` for a clue that has two senses or none. It is passed to eval, so run only batches
that you trust.

A guess is 2 to 5 digits, capital letters, or colour words with spaces between them. Each clue
is a puzzle of its own, and its code may repeat a symbol. So that every code can be listed, its
symbols are few: those of the guess, then those that the clue or the label mentions, then spare
ones. There are at most 1,000 codes: 10 symbols for 3 places, 5 for 4, and 3 for 5.

Names
    code, guess        tuples of symbols: ints for digits, and otherwise strings ("B", "red")
    n                  the number of places
    placed, misplaced  the pegs that the guess earns, with the placed ones counted first
    correct, wrong     placed + misplaced; n - correct
    at(i)              the guess's symbol at place i, from 1, is placed
    present(i)         that symbol is somewhere in the code
    moved(i)           present(i) and not at(i)

A clue is right when parlor allows exactly the label's codes, or refuses one labelled `refuse`.
It is refused when parlor does not read it, and otherwise misread. The exit status is 1 if a
clue is misread or a batch has fewer right than its floor, and 2 if a batch is faulty.
"""

import itertools
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Symbol = int | str
Row = tuple[Symbol, ...]

# parlor lists no more candidates than this.
MOST_CODES = 1000
DIGITS: list[Symbol] = [*range(10)]
LETTERS: list[Symbol] = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
COLOURS: list[Symbol] = ["red", "green", "blue", "yellow", "orange", "purple", "pink", "brown", "black", "white"]


class BatchError(Exception):
    """A batch, or the binary's reply to it, cannot be scored."""


@dataclass
class Clue:
    place: str
    guess: Row
    says: str
    symbols: list[Symbol]
    # The codes that the label allows, without spaces; None for `refuse`.
    allowed: set[str] | None


def read_guess(text: str) -> tuple[Row, list[Symbol]]:
    """Returns the guess, and all the symbols of its sort."""
    if re.fullmatch(r"[0-9]{2,5}", text):
        return tuple(map(int, text)), DIGITS
    if re.fullmatch(r"[A-Z]{2,5}", text):
        return tuple(text), LETTERS
    words = text.split()
    if 2 <= len(words) <= 5 and all(word in COLOURS for word in words):
        return tuple(words), COLOURS
    raise ValueError("a guess is 2 to 5 digits, capital letters or colour words")


def choose_symbols(guess: Row, alphabet: list[Symbol], text: str) -> list[Symbol]:
    room = max(count for count in range(2, 11) if count ** len(guess) <= MOST_CODES)
    if len(set(guess)) >= room:
        raise ValueError(f"a guess of {len(guess)} places may have {room - 1} different symbols at most")
    mentioned = [symbol for symbol in alphabet if re.search(rf"\b{symbol}\b", text)]
    return list(dict.fromkeys([*guess, *mentioned, *alphabet]))[:room]


def names(code: Row, guess: Row) -> dict[str, Any]:
    placed = sum(hidden == guessed for hidden, guessed in zip(code, guess))
    correct = sum((Counter(code) & Counter(guess)).values())

    def guessed(place: int) -> Symbol:
        if place < 1:
            raise IndexError("places count from 1")
        return guess[place - 1]

    return {
        "code": code,
        "guess": guess,
        "n": len(guess),
        "placed": placed,
        "misplaced": correct - placed,
        "correct": correct,
        "wrong": len(guess) - correct,
        "at": lambda place: guessed(place) == code[place - 1],
        "present": lambda place: guessed(place) in code,
        "moved": lambda place: guessed(place) in code and guessed(place) != code[place - 1],
    }


def read_clue(line: str, place: str) -> Clue:
    match = re.fullmatch(r"([^:]+):(.+)\|\|\|(.+)", line)
    if match is None:
        raise ValueError("expected `guess: clue ||| label`")
    written, says, label = (part.strip() for part in match.groups())
    guess, alphabet = read_guess(written)
    symbols = choose_symbols(guess, alphabet, f"{says} {label}")
    if label == "refuse":
        return Clue(place, guess, says, symbols, None)
    test = compile(label, place, "eval")
    codes = itertools.product(symbols, repeat=len(guess))
    allowed = {"".join(map(str, code)) for code in codes if eval(test, names(code, guess))}
    return Clue(place, guess, says, symbols, allowed)


def read_batch(path: Path) -> tuple[list[Clue], int]:
    """Returns the clues and the floor."""
    clues, floors = [], []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        line, place = line.strip(), f"{path}:{number}"
        if floor := re.fullmatch(r"#\s*floor:\s*(\d+)", line):
            floors.append(int(floor[1]))
        elif line and not line.startswith("#"):
            try:
                clues.append(read_clue(line, place))
            except (ValueError, SyntaxError, NameError, IndexError, TypeError) as error:
                raise BatchError(f"{place}: {error}") from error
    if len(floors) != 1 or not clues:
        raise BatchError(f"{path}: a batch needs some clues, and one line `# floor: N`")
    return clues, floors[0]


def solve(binary: str, clues: list[Clue]) -> list[dict[str, Any]]:
    """Returns parlor's result for each clue, in order."""
    puzzles = [
        {
            "symbols": [str(symbol) for symbol in clue.symbols],
            "clues": [{"guess": " ".join(map(str, clue.guess)), "says": clue.says}],
        }
        for clue in clues
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "locks.jsonl")
        path.write_text("".join(json.dumps(puzzle) + "\n" for puzzle in puzzles))
        command = [binary, "validate", str(path), "--format", "jsonl"]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
    results = [json.loads(line) for line in run.stdout.splitlines()]
    if run.returncode not in (0, 1) or len(results) != len(clues):
        raise BatchError(f"exit {run.returncode}, {len(results)} results for {len(clues)} clues: {run.stderr}")
    return results


def judge(clue: Clue, result: dict[str, Any]) -> tuple[str, str]:
    """Returns right, refused or misread, and why."""
    if result["verdict"] == "undecided":
        return "refused", "the time ran out"
    if result["verdict"] == "unreadable":
        return ("right", "") if clue.allowed is None else ("refused", result["diagnostics"][0]["message"])
    if clue.allowed is None:
        return "misread", "it should be refused"
    found = {code.replace(" ", "") for code in result["candidates"]}
    if extra := found - clue.allowed:
        return "misread", f"parlor allows {min(extra)}, and the label does not"
    if missing := clue.allowed - found:
        return "misread", f"the label allows {min(missing)}, and parlor does not"
    return "right", ""


def passes(binary: str, path: Path) -> bool:
    clues, floor = read_batch(path)
    counts = Counter[str]()
    for clue, result in zip(clues, solve(binary, clues)):
        outcome, why = judge(clue, result)
        counts[outcome] += 1
        if outcome != "right":
            print(f"{clue.place}: {outcome}: {clue.says} ({why})")
    print(f"{path}: {counts['right']} right, {counts['refused']} refused, {counts['misread']} misread")
    if counts["right"] < floor:
        print(f"{path}: fewer are right than the floor of {floor}")
    return counts["misread"] == 0 and counts["right"] >= floor


def main() -> int:
    if len(sys.argv) < 3:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        results = [passes(sys.argv[1], Path(name)) for name in sys.argv[2:]]
    except (BatchError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
