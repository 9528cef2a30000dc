"""Parlor puzzles, and compact programs for them."""

import csv
import itertools
import json
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from measure import PROJECT, Bench, Record, run
from peer import Encoded

COLOURS = ("blue", "white", "black")
GAME = PROJECT.parent / "shared/data/parlor-game.jsonl"
EXAMPLES = PROJECT / "examples/sets/levels.csv"

NAMED = ["this box", *(f"the {word} box" for word in (*COLOURS, "middle", "leftmost", "rightmost"))]
QUANTIFIED = ["every box", "no box", "exactly one box", "a box next to this box", "a true box", "a false box"]
QUALITIES = ["true", "false", "empty", *COLOURS]
AFFIRMED = [*(f"is {word}" for word in QUALITIES), "contains the gems", "has a true statement", "has a false statement"]
DENIED = [*(f"is not {word}" for word in QUALITIES), "does not contain the gems"]
# A "not" after a quantifier can be read in two ways, so only named boxes get one.
CLAUSES = [*itertools.product(NAMED + QUANTIFIED, AFFIRMED), *itertools.product(NAMED, DENIED)]
JOINTS = ["{} and {}.", "{} or {}.", "if {}, then {}.", "{} unless {}.", "{} only if {}."]


def source() -> str:
    if GAME.exists():
        return "the game's statements, drawn as often as they occur in it"
    return f"the statements of {EXAMPLES.relative_to(PROJECT)}, since the game's are not at hand"


def statements() -> list[str]:
    if GAME.exists():
        puzzles = map(json.loads, GAME.read_text(encoding="utf-8").splitlines())
        return [statement for puzzle in puzzles for colour in COLOURS for statement in puzzle[colour]]
    with EXAMPLES.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if not row["Skip"]]
    return [line for row in rows for colour in COLOURS for line in row[f"{colour.title()} box"].splitlines()]


def without_wordplay(bench: Bench) -> list[str]:
    """The statements that parlor reads on their own, and of which it does not note that they speak of wording."""
    pool = statements()
    distinct = sorted(set(pool))
    path = bench.write("alone", ({colour: [text] for colour in COLOURS} for text in distinct))
    lines = run([bench.binary, "validate", path, "--format", "jsonl"]).output.splitlines()
    results = (json.loads(line) for line in lines if line.startswith("{"))
    doubtful = {
        text
        for text, result in zip(distinct, results, strict=True)
        if result["verdict"] == "unreadable" or any(note["code"] == "exact-wording" for note in result["diagnostics"])
    }
    return [text for text in pool if text not in doubtful]


def recombined(count: int, on_each_box: int, pool: list[str] | None = None) -> Iterator[Record]:
    rng = random.Random(on_each_box)
    pool = pool or statements()
    for _ in range(count):
        yield {colour: rng.choices(pool, k=on_each_box) for colour in COLOURS}


def unrepeated(count: int) -> Iterator[Record]:
    """Puzzles whose sentences are all different. Each joins two clauses, for single clauses would run out."""
    clauses = [" ".join(clause) for clause in CLAUSES]
    sentences = list(itertools.product(JOINTS, clauses, clauses))
    drawn = iter(random.Random(0).sample(sentences, min(count, len(sentences) // 3) * 3))
    for three in zip(drawn, drawn, drawn, strict=True):
        texts = (joint.format(first, second).capitalize() for joint, first, second in three)
        yield {colour: [text] for colour, text in zip(COLOURS, texts, strict=True)}


def spoilt(puzzles: Iterable[Record]) -> Iterator[Record]:
    """The same puzzles, each with a made-up word in one sentence. No two have the same word."""
    rng = random.Random(0)
    for puzzle in puzzles:
        colour = rng.choice(COLOURS)
        words = puzzle[colour][0].split()
        words.insert(rng.randrange(1, len(words)), "zo" + "".join(rng.choices("bdfgklmnprstv", k=6)))
        yield {**puzzle, colour: [" ".join(words)]}


def write_small_puzzle(path: Path) -> Record:
    """Writes the puzzle that the rows about one `solve` use, as text."""
    puzzle = {
        "blue": "This box is empty",
        "white": "The gems are in a box with a false statement",
        "black": "The blue box is true",
    }
    path.write_text("".join(f"{colour}: {text}\n" for colour, text in puzzle.items()), encoding="utf-8")
    return puzzle


def encode(bench: Bench, puzzle: Record) -> Encoded:
    """parlor's export, already ground, with no comments, short names and one atom for each statement."""
    path = bench.write("exported", [puzzle])
    exported = run([bench.binary, "export", path, "--to", "asp"], [0]).output
    path.unlink()
    program = "".join(line for line in exported.splitlines() if line.startswith(("1 {", ":-", "holds(")))
    program = re.sub(r"1 \{ truth\((\w+),false\); truth\(\w+,true\) \} 1\.", r"{\1}.", program)
    program = re.sub(r"truth\((\w+),true\)", r"\1", program)
    program = re.sub(r"truth\((\w+),false\)", r"not \1", program)
    names: dict[str, str] = {}
    program = re.sub(r'holds\((\w+|"(?:[^"\\]|\\.)*")\)', lambda at: names.setdefault(at[1], f"h{len(names)}"), program)
    return Encoded(program + "#show gems/1.", lambda atoms: atoms[0].arguments[0].name, ("--project",))
