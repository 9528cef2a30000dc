"""Square Haunted mazes, as game IDs and as facts for mazes.lp."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from measure import Record
from peer import Atoms, Encoded, answer_sets

Grid = list[list[str]]

ENCODING = re.sub(r"%.*", "", Path(__file__).with_suffix(".lp").read_text(encoding="utf-8"))
TILTS = {"\\": 1, "/": -1}
# Two cells in five are mirrors, about as in the mazes of the game Undead.
CONTENTS = "GVZ\\/"


def viewers(size: int) -> list[tuple[int, int, int, int]]:
    """The first cell and the heading of each line of sight, clockwise from the top left corner."""
    last, along = size - 1, range(size)
    top, right = [(0, at, 1, 0) for at in along], [(at, last, 0, -1) for at in along]
    return top + right + [(last, last - at, -1, 0) for at in along] + [(last - at, 0, 0, 1) for at in along]


def seen(grid: Grid, y: int, x: int, down: int, across: int) -> int:
    count, visible = 0, "VZ"
    while 0 <= y < len(grid) and 0 <= x < len(grid):
        if tilt := TILTS.get(grid[y][x]):
            down, across, visible = tilt * across, tilt * down, "GZ"
        count += grid[y][x] in visible
        y, x = y + down, x + across
    return count


def maze(grid: Grid) -> tuple[Record, Encoded]:
    """The puzzle that a filled grid solves."""
    size, cells = len(grid), "".join(map("".join, grid))
    clues = {viewer: seen(grid, *viewer) for viewer in viewers(size)}
    runs = re.sub("[GVZ]{1,26}", lambda run: chr(ord("a") + len(run[0]) - 1), cells)
    parts = [*map(cells.count, "GVZ"), runs.replace("\\", "L").replace("/", "R"), *clues.values()]
    facts = [f"total({monster.lower()},{cells.count(monster)})." for monster in "GV"]
    facts += [f"clue{(number, *viewer, count)}." for number, (viewer, count) in enumerate(clues.items())]
    for at, cell in enumerate(cells):
        y, x = divmod(at, size)
        facts.append(f"mirror({y},{x},{TILTS[cell]})." if cell in TILTS else f"cell({y},{x}).")

    def decode(atoms: Atoms) -> object:
        monsters = {y.number * size + x.number: kind.name.upper() for y, x, kind in (atom.arguments for atom in atoms)}
        filled = "".join(cell if cell in TILTS else monsters.get(at, "Z") for at, cell in enumerate(cells))
        return [filled[start : start + size] for start in range(0, len(filled), size)]

    return {"undead": f"{size}x{size}:{','.join(map(str, parts))}"}, Encoded(ENCODING + "".join(facts), decode)


def random_grid(rng: random.Random, size: int) -> Grid:
    return [rng.choices(CONTENTS, k=size) for _ in range(size)]


def solvable(size: int) -> Iterator[tuple[Record, Encoded]]:
    """Endless mazes with at least one solution."""
    rng = random.Random(size)
    while True:
        yield maze(random_grid(rng, size))


def unique(size: int) -> Iterator[tuple[Record, Encoded]]:
    """Endless mazes with one solution. Each is dear to find, so it serves in all eight orientations."""
    rng = random.Random(size)
    while True:
        grid = random_grid(rng, size)
        while len(found := answer_sets(maze(grid)[1].program) or []) > 1:
            y, x, _ = rng.choice(sorted(set(found[0]) - set(found[1]))).arguments
            grid[y.number][x.number] = rng.choice(CONTENTS)
        for _ in range(4):
            grid = [list(column) for column in zip(*grid, strict=True)]
            yield maze(grid)
            grid = [[{"/": "\\", "\\": "/"}.get(cell, cell) for cell in reversed(row)] for row in grid]
            yield maze(grid)
