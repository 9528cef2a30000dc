"""The rows in which parlor and clingo solve the same puzzles."""

import itertools
import json
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from statistics import median

import boxes
import knights
import locks
import mazes
import peer
from measure import Bench, Record, duration, figure, run
from peer import Encoded

HEADER = ["Row", "Work, one thread each", "Puzzles", "parlor, each", "clingo, each", "Ratio", "Reach"]
LARGE_MAZE_TIMEOUT = 8


@dataclass(frozen=True)
class Comparison:
    work: str
    puzzles: str
    ours: float
    theirs: float
    # The ratio to aim for, if there is one.
    reach: float | None

    def cells(self) -> list[str]:
        ratio = self.theirs / self.ours
        reach = "" if self.reach is None else f"{self.reach:g}×, {'met' if ratio >= self.reach else 'short'}"
        return [self.work, self.puzzles, duration(self.ours), duration(self.theirs), f"{figure(ratio)}×", reach]


def compare(
    bench: Bench,
    name: str,
    puzzles: list[Record],
    encode: Callable[[int], Encoded],
    sample_size: int,
    timeout: int | None = None,
) -> tuple[str, float, float]:
    """Says what was solved, and the CPU seconds for each puzzle of parlor and of clingo. They must agree."""
    options = [] if timeout is None else ["--timeout", str(timeout)]
    path = bench.write(name, puzzles)
    ours = bench.verdicts(path, *options)
    read = [number for number, (verdict, _) in enumerate(ours) if verdict != "unreadable"]
    if len(read) < 0.9 * len(puzzles):
        sys.exit(f"error: parlor refuses {len(puzzles) - len(read)} of the {len(puzzles)} puzzles in {path}")
    if len(read) < len(puzzles):
        bench.write(name, (puzzles[number] for number in read))
    sample = random.Random(0).sample(read, min(sample_size, len(read)))
    encoded = [encode(number) for number in sample]

    # The two take turns, so that a busy spell on the machine slows both.
    our_times, their_times = [], []
    for _ in range(bench.runs):
        timed = run(bench.validate(path, *options))
        seconds, theirs = peer.solve_all(encoded, timeout)
        our_times.append(timed.cpu / len(read))
        their_times.append(seconds / len(sample))

    for number, their in zip(sample, theirs, strict=True):
        if ours[number] != their and "undecided" not in (ours[number][0], their[0]):
            sys.exit(f"error: parlor finds {ours[number]} and clingo {their} in {json.dumps(puzzles[number])}")
    tally = Counter(ours[number][0] for number in read)
    if timeout is None and any(
        f"{count} {verdict}" not in timed.output.replace(",", "") for verdict, count in tally.items()
    ):
        sys.exit(f"error: the timed run on {path} should have found {dict(tally)}, but says:\n{timed.output}")

    notes = [f"{len(read):,}"]
    if len(read) < len(puzzles):
        notes.append(f"{len(puzzles) - len(read):,} more refused and left out")
    if len(sample) < len(read):
        notes.append(f"clingo on a sample of {len(sample):,}")
    for who, late in (("parlor", tally["undecided"]), ("clingo", sum(verdict == "undecided" for verdict, _ in theirs))):
        notes += [f"{who} gave up on {late}"] if late else []
    return "; ".join(notes), median(our_times), median(their_times)


def compare_boxes(bench: Bench, name: str, source: Iterable[Record]) -> tuple[str, float, float]:
    puzzles = list(source)
    sample_size = max(30, bench.scaled(2000))
    return compare(bench, name, puzzles, lambda number: boxes.encode(bench, puzzles[number]), sample_size)


def compare_pairs(
    bench: Bench, name: str, source: Iterable[tuple[Record, Encoded]], count: int, timeout: int | None = None
) -> tuple[str, float, float]:
    pairs = list(itertools.islice(source, bench.scaled(count)))
    puzzles = [puzzle for puzzle, _ in pairs]
    return compare(bench, name, puzzles, lambda number: pairs[number][1], max(50, bench.scaled(2000)), timeout)


def parlor(bench: Bench) -> Comparison:
    measured = compare_boxes(bench, "parlor", boxes.recombined(bench.scaled(300_000), 1))
    return Comparison("Parlor puzzles whose sentences repeat", *measured, 100)


def parlor_three(bench: Bench) -> Comparison:
    measured = compare_boxes(bench, "parlor-three", boxes.recombined(bench.scaled(300_000), 3))
    return Comparison("The same with three statements on each box", *measured, 30)


def parlor_unrepeated(bench: Bench) -> Comparison:
    measured = compare_boxes(bench, "parlor-unrepeated", boxes.unrepeated(bench.scaled(5000)))
    return Comparison("Parlor puzzles in which no sentence repeats, two clauses to a sentence", *measured, 6)


def game_sized(bench: Bench) -> Comparison:
    measured = compare_boxes(replace(bench, runs=4 * bench.runs), "game", boxes.recombined(100, 1))
    return Comparison("A set the size of the game's, starting up included", *measured, None)


def eight_knights(bench: Bench) -> Comparison:
    valid = (pair for pair in knights.stories(8) if len(peer.answer_sets(pair[1].program, pair[1].options) or []) == 1)
    measured = compare_pairs(bench, "knights", valid, 4000)
    return Comparison("Knights and knaves, eight people, from the story", *measured, 4)


def small_mazes(bench: Bench) -> Comparison:
    return Comparison("7×7 mazes, uniqueness proved", *compare_pairs(bench, "mazes", mazes.unique(7), 1000), 5)


def large_mazes(bench: Bench) -> Comparison:
    measured = compare_pairs(replace(bench, runs=1), "mazes-large", mazes.solvable(20), 20, LARGE_MAZE_TIMEOUT)
    return Comparison(f"Random 20×20 mazes, one run, {LARGE_MAZE_TIMEOUT} s allowed", *measured, None)


def short_locks(bench: Bench) -> Comparison:
    measured = compare_pairs(bench, "locks", locks.unique(), 2400)
    return Comparison("Locks of 3 to 5 digits, from the English, uniqueness proved", *measured, 5)


def one_solve(bench: Bench) -> Comparison:
    path, program = bench.folder / "solve.txt", bench.folder / "solve.lp"
    puzzle = boxes.write_small_puzzle(path)
    program.write_text(boxes.encode(bench, puzzle).program, encoding="utf-8")
    often = replace(bench, runs=10 * bench.runs)
    ours = often.typical([bench.binary, "solve", path])
    # clingo's exit status tells what it found: 10, answers; 20, none; 30, all of them.
    theirs = often.typical(["clingo", program, "0", "--project"], [10, 20, 30])
    candidates = json.loads(run([bench.binary, "solve", path, "--format", "json"]).output)["candidates"]
    if {colour for colour in boxes.COLOURS if f"gems({colour})" in theirs.output} != set(candidates):
        sys.exit(f"error: parlor finds {candidates} in {path}, but clingo says:\n{theirs.output}")
    return Comparison("One `parlor solve` against the `clingo` command, whole process", "1", ours.cpu, theirs.cpu, 0.5)


ROWS: dict[str, Callable[[Bench], Comparison]] = {
    "parlor-unrepeated": parlor_unrepeated,
    "knights": eight_knights,
    "parlor": parlor,
    "parlor-three": parlor_three,
    "game": game_sized,
    "mazes": small_mazes,
    "mazes-large": large_mazes,
    "locks": short_locks,
    "solve": one_solve,
}
