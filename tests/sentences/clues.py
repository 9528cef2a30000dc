#!/usr/bin/env python3
"""Measures how a parlor binary reads independently labelled clues to a code.

Usage: clues.py BINARY BATCH.txt...

batches.py has the format of a batch and the exit status. Its cases look like these:

    123: The second digit is in the right place ||| code[1] == 2
    123: At least one digit is correct ||| correct >= 1
    123: 1 is correct ||| refuse

The label is a Python expression that is true of just the codes that the clue allows.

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
"""

import itertools
import re
import sys
from collections import Counter
from dataclasses import dataclass
from typing import Any

import batches
from batches import REFUSE, Line, MeasureError, Record, Score

Symbol = int | str
Row = tuple[Symbol, ...]

# parlor lists no more candidates than this.
MOST_CODES = 1000
DIGITS: list[Symbol] = [*range(10)]
LETTERS: list[Symbol] = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
COLOURS: list[Symbol] = ["red", "green", "blue", "yellow", "orange", "purple", "pink", "brown", "black", "white"]


@dataclass
class Clue:
    line: Line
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


def read_clue(line: Line) -> Clue:
    text, label = line.fields
    written, says = (part.strip() for part in text.split(":", 1))
    guess, alphabet = read_guess(written)
    symbols = choose_symbols(guess, alphabet, f"{says} {label}")
    if label == REFUSE:
        return Clue(line, guess, says, symbols, None)
    test = compile(label, line.place, "eval")
    codes = itertools.product(symbols, repeat=len(guess))
    allowed = {"".join(map(str, code)) for code in codes if eval(test, names(code, guess))}
    return Clue(line, guess, says, symbols, allowed)


def judge(clue: Clue, result: Record) -> Score:
    if (why := batches.refusal(result)) is not None:
        return Score(clue.line, "right") if clue.allowed is None else Score(clue.line, "refused", why)
    if clue.allowed is None:
        return Score(clue.line, "misread", "it should be refused")
    found = {code.replace(" ", "") for code in result["candidates"]}
    if extra := found - clue.allowed:
        return Score(clue.line, "misread", f"only the binary allows: {min(extra)}")
    if missing := clue.allowed - found:
        return Score(clue.line, "misread", f"only the label allows: {min(missing)}")
    return Score(clue.line, "right")


def score(binary: str, lines: list[Line]) -> list[Score]:
    clues = []
    for line in lines:
        try:
            clues.append(read_clue(line))
        except Exception as error:  # a label is arbitrary Python
            raise MeasureError(f"{line.place}: {error!r}") from error
    puzzles = [
        {
            "symbols": [str(symbol) for symbol in clue.symbols],
            "clues": [{"guess": " ".join(map(str, clue.guess)), "says": clue.says}],
        }
        for clue in clues
    ]
    return [judge(clue, result) for clue, result in zip(clues, batches.solve(binary, puzzles), strict=True)]


if __name__ == "__main__":
    sys.exit(batches.main(__doc__, score))
