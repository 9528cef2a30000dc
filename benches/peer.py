"""clingo, in process: one fresh control for each puzzle, stopped as soon as uniqueness is settled."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import clingo

Atoms = Sequence[clingo.Symbol]

VERSION = clingo.__version__


@dataclass(frozen=True)
class Encoded:
    """A puzzle as clingo gets it, and the way back from its shown atoms to parlor's `answer`."""

    program: str
    decode: Callable[[Atoms], object]
    options: tuple[str, ...] = ()


def answer_sets(program: str, options: Sequence[str] = (), timeout: float | None = None) -> list[Atoms] | None:
    """The first two answers, or None if the time ran out."""
    control = clingo.Control(["2", "--warn=none", "--single-shot", *options])
    control.add("base", [], program)
    control.ground([("base", [])])
    found: list[Atoms] = []

    def keep(model: clingo.Model) -> None:
        found.append(model.symbols(shown=True))

    if timeout is None:
        control.solve(on_model=keep)
        return found
    with control.solve(on_model=keep, async_=True) as search:
        return found if search.wait(timeout) else None


def solve_all(puzzles: Sequence[Encoded], timeout: float | None) -> tuple[float, list[tuple[str, object]]]:
    """The CPU seconds that clingo took, and each puzzle's verdict and answer. Decoding is not timed."""
    start = time.process_time()
    results = [answer_sets(puzzle.program, puzzle.options, timeout) for puzzle in puzzles]
    seconds = time.process_time() - start
    return seconds, [verdict(puzzle, found) for puzzle, found in zip(puzzles, results, strict=True)]


def verdict(puzzle: Encoded, found: list[Atoms] | None) -> tuple[str, object]:
    if found is None:
        return "undecided", None
    if len(found) == 1:
        return "unique", puzzle.decode(found[0])
    return "ambiguous" if found else "contradictory", None
