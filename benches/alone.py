"""The rows that measure parlor against itself. Each gives what it measured, and the result."""

import itertools
import json
import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import boxes
import knights
import mazes
from measure import PROJECT, Bench, Command, duration, figure, run, with_peak_memory

HEADER = ["Row", "Measure", "Result"]


def repeating(bench: Bench) -> tuple[int, Path]:
    count = bench.scaled(300_000)
    return count, bench.write("repeating", boxes.recombined(count, 1))


def growth(bench: Bench, small: Command, large: Command) -> str:
    sides, times = [], []
    for command in (small, large):
        results = sorted((with_peak_memory(command) for _ in range(bench.runs)), key=lambda pair: pair[0].cpu)
        result, megabytes = results[bench.runs // 2]
        unsolved = re.findall(r"[\d,]+ (?:unreadable|undecided)", result.output)
        sides.append(f"{duration(result.cpu)}, {figure(megabytes)} MB" + "".join(f" ({count})" for count in unsolved))
        times.append(result.cpu)
    return f"{sides[0]} → {sides[1]}: {figure(times[1] / times[0])}× the time"


def threads(bench: Bench) -> tuple[str, str]:
    count, path = repeating(bench)
    turns = [[run(bench.validate(path, jobs=jobs)).wall for jobs in (1, 2)] for _ in range(bench.runs)]
    one, two = map(median, zip(*turns, strict=True))
    result = f"{duration(one)} → {duration(two)}: {one / two:.2f}× as fast (reach 1.7×)"
    return f"One thread → two, on {count:,} Parlor puzzles, by the clock", result


def puzzles(bench: Bench) -> tuple[str, str]:
    few = bench.scaled(100_000)
    paths = [bench.write(f"puzzles-{count}", boxes.recombined(count, 1)) for count in (few, 10 * few)]
    return f"{few:,} → {10 * few:,} Parlor puzzles in JSON Lines", growth(bench, *map(bench.validate, paths))


def statements(bench: Bench) -> tuple[str, str]:
    count, pool = bench.scaled(2000), boxes.without_wordplay(bench)
    paths = [bench.write(f"statements-{each}", boxes.recombined(count, each, pool)) for each in (1, 10)]
    result = growth(bench, *map(bench.validate, paths))
    return f"1 → 10 statements a box in {count:,} Parlor puzzles with no wordplay", f"{result} (reach 15×)"


def wordplay(bench: Bench) -> tuple[str, str]:
    count = bench.scaled(2000)
    paths = [bench.write(f"wordplay-{each}", boxes.recombined(count, each)) for each in (1, 10)]
    result = growth(bench, *map(bench.validate, paths))
    each = duration(bench.typical(bench.validate(paths[1])).cpu / count)
    return "The same with wordplay", f"{result}, and {each} a puzzle (reach 1 ms)"


def unreadable(bench: Bench) -> tuple[str, str]:
    count = bench.scaled(20_000)
    readable = bench.write("readable", boxes.recombined(count, 1))
    spoilt = bench.write("spoilt", boxes.spoilt(boxes.recombined(count, 1)))
    result = growth(bench, bench.validate(readable), bench.validate(spoilt))
    return f"{count:,} Parlor puzzles → the same with a new unknown word in each", f"{result} (reach 5×)"


def written(bench: Bench) -> tuple[str, str]:
    source, stories = knights.written()
    paths = [bench.write("written-one", stories[:1]), bench.write("written", stories)]
    return f"1 → {len(stories)} stories as people write them, {source}", growth(bench, *map(bench.validate, paths))


def long_story(bench: Bench) -> tuple[str, str]:
    count = bench.scaled(100)
    paths = [bench.write(f"told-{people}", itertools.islice(knights.told(people), count)) for people in (5, 80)]
    short, long = (f"{path.stat().st_size // count:,}" for path in paths)
    result = growth(bench, *map(bench.validate, paths))
    return f"{short} → {long} bytes in each of {count:,} stories that are retold", result


def setup(bench: Bench) -> tuple[str, str]:
    path = bench.folder / "solve.txt"
    boxes.write_small_puzzle(path)
    often = replace(bench, runs=10 * bench.runs)
    settings = bench.folder / "theme.yaml"
    settings.write_text("theme: {boxes: [blue, white, black], box: coffer, prize: crown}", encoding="utf-8")
    theme, phrasebook = ["--config", str(settings)], ["--phrasebook", str(PROJECT / "examples/phrases.yaml")]
    plain, themed, extended = (
        often.typical([bench.binary, "solve", path, *more]).cpu for more in ([], theme, phrasebook)
    )
    result = f"{duration(plain)} → {duration(themed)}, {duration(extended)}: "
    result += f"{figure(themed / plain)}× and {figure(extended / plain)}× the time (reach 2×)"
    return "One `solve` → with a theme, and with a phrasebook", result


def answers(bench: Bench) -> tuple[str, str]:
    large = [maze for maze, _ in itertools.islice(mazes.solvable(20), bench.scaled(10))]
    paths = [bench.write(f"maze-{number}", [maze]) for number, maze in enumerate(large)]
    commands = (["validate", "--quiet"], ["validate"], ["solve"], ["solve", "--format", "json"])
    results = []
    for command in commands:
        seconds = median(run([bench.binary, *command, path]).cpu for path in paths)
        results.append(f"{duration(seconds)} for `{' '.join(command)}`")
    return f"The median of {len(large)} random 20×20 mazes, nearly all ambiguous", ", ".join(results)


def speakers(bench: Bench) -> tuple[str, str]:
    count = bench.scaled(200)
    paths = [
        bench.write(f"speakers-{people}", (story for story, _ in itertools.islice(knights.stories(people), count)))
        for people in (8, 80)
    ]
    return f"8 → 80 speakers in each of {count:,} stories", growth(bench, *map(bench.validate, paths))


def phrases(bench: Bench) -> tuple[str, str]:
    folder = PROJECT / "phrasebooks"
    books = [PROJECT / "phrasebook.yaml", folder / "wording.yaml", folder / "english.yaml", *folder.glob("english/*")]
    built_in = sum(len(re.findall(r"\bmatch:", book.read_text(encoding="utf-8"))) for book in books)
    words = ("zo" + "".join(letters) for letters in itertools.product("bdfgklmnprstv", "aeiou", repeat=2))
    shapes = [
        ("property", "(?:quite )?{}", "empty"),
        ("predicate", "(?:has|have) the {}", "contains the gems"),
        ("sentence", "the {} sits (?:in|inside) {{where:subject}}", "the gems are in {where}"),
    ]
    added = [
        {"id": f"added-{number}", "kind": kind, "match": pattern.format(word), "same_as": meaning}
        for number, (word, (kind, pattern, meaning)) in zip(range(9 * built_in), itertools.product(words, shapes))
    ]
    book = bench.folder / "phrases.yaml"
    book.write_text("version: 1\nphrases:\n" + "".join(f"  - {json.dumps(one)}\n" for one in added), encoding="utf-8")
    count = bench.scaled(2000)
    path = bench.write("phrases", boxes.unrepeated(count))
    result = growth(bench, bench.validate(path), bench.validate(path, "--phrasebook", book))
    return f"{built_in:,} → {built_in + len(added):,} phrases, on {count:,} puzzles with no sentence repeated", result


def generate(bench: Bench) -> tuple[str, str]:
    count, path = bench.scaled(300), bench.folder / "generated.jsonl"
    options = ["--count", str(count), "--seed", "1", "--jobs", "1", "--format", "jsonl", "--output", str(path)]
    seconds = bench.typical([bench.binary, "generate", *options], [0]).cpu
    valid = sum(verdict == "unique" for verdict, _ in bench.verdicts(path))
    if valid != count:
        sys.exit(f"error: {path} should hold {count} valid puzzles, but holds {valid}")
    return f"Generating {count:,} valid Parlor puzzles", f"{figure(count / seconds)} a second (reach 1,500)"


def floor(bench: Bench) -> tuple[str, str]:
    count, path = repeating(bench)
    # With --id every record is read, and only that one is solved.
    written = bench.validate(path, "--format", "jsonl", "--max-details", "0", "--output", os.devnull)
    commands = (["wc", "-l", str(path)], bench.validate(path, "--id", str(count - 1)), bench.validate(path), written)
    lines, records, verdicts, results = (duration(bench.typical(command).cpu / count) for command in commands)
    result = f"{lines} to count its line, {records} to read its record, {verdicts} to its verdict"
    result += f", {results} to write its result as JSON too"
    return f"The floor, for each of {count:,} Parlor puzzles in JSON Lines", result


ROWS: dict[str, Callable[[Bench], tuple[str, str]]] = {
    "threads": threads,
    "puzzles": puzzles,
    "statements": statements,
    "wordplay": wordplay,
    "unreadable": unreadable,
    "speakers": speakers,
    "written": written,
    "long-story": long_story,
    "phrases": phrases,
    "setup": setup,
    "answers": answers,
    "generate": generate,
    "floor": floor,
}
