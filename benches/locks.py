"""Crack-the-lock puzzles, with clues in English and as facts for locks.lp."""

import itertools
import random
import re
from collections.abc import Iterator
from pathlib import Path

from measure import Record
from peer import Atoms, Encoded, answer_sets

ENCODING = re.sub(r"%.*", "", Path(__file__).with_suffix(".lp").read_text(encoding="utf-8"))
DIGITS = "0123456789"
NUMBERS = ["no", "one", "two", "three", "four", "five"]
# A noun, and the wording for placed and for misplaced digits.
STYLES = [
    ("number", "correct and well placed", "correct but wrongly placed"),
    ("digit", "right and in the right place", "right but in the wrong place"),
    ("digit", "correct and in the correct position", "correct but in the wrong position"),
]


def says(style: tuple[str, str, str], placed: int, misplaced: int) -> str:
    noun, *qualities = style
    parts = [
        f"{NUMBERS[count]} {noun}{' is' if count == 1 else 's are'} {quality}"
        for count, quality in zip((placed, misplaced), qualities, strict=True)
        if count
    ]
    return ", and ".join(parts).capitalize() or "Nothing is correct"


def decode(atoms: Atoms) -> object:
    return "".join(str(atom.arguments[1]) for atom in sorted(atoms))


def lock(code: str, guesses: list[str], style: tuple[str, str, str]) -> tuple[Record, Encoded]:
    clues, facts = [], [f"place(0..{len(code) - 1})."]
    for number, guess in enumerate(guesses):
        placed, in_all = sum(map(str.__eq__, code, guess)), len(set(code) & set(guess))
        clues.append({"guess": guess, "says": says(style, placed, in_all - placed)})
        facts += [f"guess({number},{place},{digit})." for place, digit in enumerate(guess)]
        facts.append(f"pegs({number},{placed},{in_all}).")
    return {"clues": clues}, Encoded(ENCODING + "".join(facts), decode)


def unique() -> Iterator[tuple[Record, Encoded]]:
    """Endless locks of 3, 4 and 5 digits with one solution. Each serves eight times, with its digits renamed."""
    rng = random.Random(0)
    for places in itertools.cycle((3, 4, 5)):
        code = "".join(rng.sample(DIGITS, places))
        guesses: list[str] = []
        while len(answer_sets(lock(code, guesses, STYLES[0])[1].program) or []) > 1:
            guess = "".join(rng.sample(DIGITS, places))
            guesses += [guess] if guess != code else []
        for _ in range(8):
            renamed = str.maketrans(DIGITS, "".join(rng.sample(DIGITS, len(DIGITS))))
            yield lock(code.translate(renamed), [guess.translate(renamed) for guess in guesses], rng.choice(STYLES))
