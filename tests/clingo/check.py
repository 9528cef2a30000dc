#!/usr/bin/env python3
"""Checks that clingo finds exactly parlor's worlds in the programs that parlor exports.

Usage: check.py BINARY [SET.jsonl...]

Without sets it checks seeded random puzzles of every family, shape of unknown and layout. Needs `pip install clingo`.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import clingo

Record = dict[str, Any]
Atom = tuple[str, ...]
World = frozenset[Atom]

MOST_WORLDS = 5000
ENDINGS = [vowel + rest for vowel in "aeiou" for rest in ("lda", "rko", "mbi", "sko")]
COLOURS = ["blue", "white", "black"]
STATEMENTS = [
    "This box is empty",
    "The gems are in this box",
    "The gems are in the {} box",
    "The {} box is true",
    "The {} box is false",
    "Only one box is true",
    "Two statements are false",
    "A box with a false statement contains the gems",
    "A box next to this box is true",
    "This statement is true",
]
FETE_CLAIMS = [
    "{} is the host",
    "{} has a ticket",
    "{} likes tea",
    "{} is a judge",
    "{} is ahead of {}",
    "{} is just ahead of {}",
    "tomorrow is Friday",
    "yesterday was Friday",
    "rain falls",
]
FETE_PLACES = {
    "row": ["the host is to the left of {}", "the host is next to {}"],
    "ring": ["the host is opposite {}", "the host is next to {}", "the host is directly clockwise from {}"],
    "grid": ["the host is above {}", "the host is next to {}", "the host is to the left of {}"],
}
MONSTERS = {"G": "ghost", "V": "vampire", "Z": "zombie"}


def boxes(rng: random.Random) -> Record:
    return {
        colour: [rng.choice(STATEMENTS).format(rng.choice(COLOURS)) for _ in range(rng.randint(1, 2))]
        for colour in COLOURS
    }


def maze(rng: random.Random) -> Record:
    """A small maze with a few arbitrary counts, which may give any verdict."""
    width, height = rng.randint(2, 4), rng.randint(2, 3)
    cells = [rng.choice("../\\") for _ in range(width * height)]
    cells[7:] = [cell.replace(".", "Z") for cell in cells[7:]]

    def counts(length: int) -> list[str]:
        return [rng.choice("???????12") for _ in range(length)]

    rows = [[*counts(1), *cells[start : start + width], *counts(1)] for start in range(0, len(cells), width)]
    return {"grid": "\n".join(" ".join(line) for line in [counts(width), *rows, counts(width)])}


def code(rng: random.Random) -> Record:
    symbols = rng.choice([list("01234"), ["not", "Red", 'a"b', "%*", "07"]])
    places = rng.randint(2, 4)
    clues = [
        {"guess": rng.choices(symbols, k=places), "placed": rng.randint(0, 1), "misplaced": rng.randint(0, 1)}
        for _ in range(rng.randint(1, 3))
    ]
    return {"symbols": symbols, "repeats": rng.random() < 0.5, "clues": clues}


def knights(rng: random.Random) -> Record:
    names = ["Ann", "Bob", "Cleo"]
    claims = ["{} is a knave", "{} is a knight or {} is a knave", "{} and {} are both knights"]
    lines = [f'{name} says, "{rng.choice(claims).format(*rng.sample(names, 2))}."' for name in names]
    return {"scene": "knights", "text": "\n".join(["You meet three inhabitants: Ann, Bob and Cleo.", *lines])}


def crowd(rng: random.Random) -> Record:
    """A story of 200 inhabitants, each of whom says what a hidden assignment of roles allows."""
    names = [first + second for first in "BDFGKLMNPR" for second in ENDINGS]
    is_knight = {name: rng.random() < 0.5 for name in names}
    lines = [f"You meet 200 inhabitants: {', '.join(names[:-1])} and {names[-1]}."]
    for name in names:
        first, second = rng.sample(names, 2)
        claims = [
            (f"{first} is a knight and {second} is a knave", is_knight[first] and not is_knight[second]),
            (f"{first} is a knave or {second} is a knave", not (is_knight[first] and is_knight[second])),
            (f"{first} and {second} are the same", is_knight[first] == is_knight[second]),
            (f"{first} and {second} are different", is_knight[first] != is_knight[second]),
        ]
        fitting = [claim for claim, holds in claims if holds == is_knight[name]]
        lines.append(f'{name} says, "{rng.choice(fitting)}."')
    return {"scene": "knights", "text": "\n".join(lines)}


def fete(rng: random.Random, layout: str) -> Record:
    """A story in the scene that has every shape of unknown. Premises about most of them keep the worlds few."""
    names = ["Ann", "Bob", "Cy", "Dee"]
    claims = [*FETE_CLAIMS, *FETE_PLACES[layout]]

    def claim(choices: list[str]) -> str:
        return rng.choice(choices).format(*rng.sample(names, 2))

    lines = [f"{name}: {claim(claims)} {rng.choice(['and', 'or'])} {claim(claims)}." for name in names]
    lines += ["Ann is ahead of Bob.", "Ann is a judge.", "Exactly three people like tea.", "Exactly one person lies."]
    lines += ["Bob is a judge.", "Cy is a guest.", claim(FETE_PLACES[layout]) + "."]
    return {"scene": f"fete-{layout}", "text": "\n".join(lines)}


def write_fete_scenes(folder: Path) -> list[str]:
    """Writes the scene once for each layout, and gives the options that load them."""
    scene = (Path(__file__).parent / "fete.yaml").read_text()
    options = []
    for name, layout in [("row", "row"), ("ring", "ring"), ("grid", "[[Bob, Ann], [Cy, Dee]]")]:
        path = folder / f"{name}.yaml"
        path.write_text(scene.replace("name: fete", f"name: fete-{name}").replace("layout: row", f"layout: {layout}"))
        options += ["--phrasebook", str(path)]
    return options


def random_puzzles() -> Iterator[Record]:
    yield crowd(random.Random(0))
    for seed in range(40):
        for family in (boxes, maze, code, knights):
            yield family(random.Random(seed))
    for seed in range(10):
        for layout in FETE_PLACES:
            yield fete(random.Random(seed), layout)


def run(binary: str, puzzle: Record, *arguments: str) -> str:
    command = [binary, *arguments, "-"]
    result = subprocess.run(command, input=json.dumps(puzzle), capture_output=True, text=True, check=False)
    if result.returncode not in (0, 1):
        sys.exit(f"{json.dumps(puzzle)}\n{result.stderr}")
    return result.stdout


def atoms(world: Record) -> set[Atom]:
    """The atoms that a world of parlor's JSON stands for."""
    if "rows" in world:
        cells = ((cell, y, x) for y, row in enumerate(world["rows"], 1) for x, cell in enumerate(row, 1))
        return {(MONSTERS[cell], str(y), str(x)) for cell, y, x in cells if cell in MONSTERS}
    if "code" in world:
        symbols = world["code"].split() if " " in world["code"] else world["code"]
        return {("code", str(place), symbol.lower()) for place, symbol in enumerate(symbols, 1)}
    truths = ((box, number, truth) for box, row in world["truth"].items() for number, truth in enumerate(row, 1))
    answer: set[Atom] = set()
    for unknown, value in world.items():
        if unknown != "truth":
            answer |= {tuple(map(str.lower, atom)) for atom in atoms_of_unknown(unknown, value, list(world["truth"]))}
    container = "door" if "content" in world else "casket"
    truths = ((f"{container}_{box}" if box.isdigit() else box, number, truth) for box, number, truth in truths)
    return answer | {("truth", f"{box.lower()}_{n}", str(truth).lower()) for box, n, truth in truths}


def atoms_of_unknown(unknown: str, value: object, cast: list[str]) -> set[Atom]:
    if isinstance(value, dict):
        return {(unknown, name, own) for name, own in value.items()}
    if isinstance(value, list):
        return {(unknown, name, str(name in value)) for name in cast}
    return {(unknown, str(value))}


def plain(symbol: clingo.Symbol) -> Atom:
    words = (part.string if part.type == clingo.SymbolType.String else str(part) for part in symbol.arguments)
    return (symbol.name, *(word.lower() for word in words))


def answer_sets(program: str) -> tuple[list[World], set[Atom]]:
    """The shown atoms of each answer set, and every atom that the program mentions."""
    control = clingo.Control([str(MOST_WORLDS + 1)], logger=lambda _, message: sys.exit(message))
    control.add("base", [], program)
    control.ground([("base", [])])
    mentioned = {plain(atom.symbol) for atom in control.symbolic_atoms}
    with control.solve(yield_=True) as models:
        return [frozenset(map(plain, model.symbols(shown=True))) for model in models], mentioned


def agrees(binary: str, puzzle: Record, scenes: list[str], tally: Counter[str]) -> bool:
    options = scenes if puzzle.get("scene", "").startswith("fete") else []
    ours = json.loads(run(binary, puzzle, "solve", "--format", "json", "--max-worlds", str(MOST_WORLDS), *options))
    theirs, mentioned = answer_sets(run(binary, puzzle, "export", "--to", "asp", *options))
    tally[f"{ours['family']} {ours['verdict']}"] += 1
    # What a puzzle gives, such as a monster that is drawn in, is in its worlds but is no atom of its program.
    worlds = Counter(frozenset(atoms(world) & mentioned) for world in ours["worlds"])
    if len(theirs) > MOST_WORLDS:
        return bool(ours["world_count"] > MOST_WORLDS or not ours["complete"])
    return worlds == Counter(theirs) if ours["complete"] else worlds <= Counter(theirs) and len(worlds) > 1


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    lines = [line for path in sys.argv[2:] for line in Path(path).read_text().splitlines() if line.strip()]
    tally: Counter[str] = Counter()
    puzzles = map(json.loads, lines) if lines else random_puzzles()
    with tempfile.TemporaryDirectory() as folder:
        scenes = write_fete_scenes(Path(folder))
        failures = [puzzle for puzzle in puzzles if not agrees(sys.argv[1], puzzle, scenes, tally)]
    for puzzle in failures:
        print(f"clingo disagrees on {json.dumps(puzzle)}")
    print(f"clingo agrees on {tally.total() - len(failures)} of {tally.total()} puzzles:")
    print(", ".join(f"{count} {kind}" for kind, count in sorted(tally.items())))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
