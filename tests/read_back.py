#!/usr/bin/env python3
"""Checks that generated puzzles, written as text and read afresh, have the worlds that the generator found.

Usage: read_back.py BINARY

It makes 200 for each of two games with house rules, and for each scene that the published sets do not cover.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

COUNT = 200
THEME = "theme: {boxes: [ruby, jade, onyx, pearl], box: coffer, prize: crown}\n"
GAMES = {
    "ring": THEME + "house_rules: [Exactly one coffer lies]\nlayout: ring\n",
    "grid": THEME
    + "house_rules: [The coffer with the mimic lies]\nlayout: {rows: [[ruby, jade], [onyx, pearl]]}\n"
    + "prizes: 2\nhidden: [mimic]\ntraits: {ruby: [golden, small], jade: [golden]}\n",
}
SCENES = ["spies", "whodunit", "doors", "days", "race", "statements"]


def records(lines: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in lines.splitlines()]


def count_the_same(binary: str, settings: str, family: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "parlor.yaml").write_text(settings)

        def run(*arguments: str, given: str = "") -> str:
            command = [binary, *arguments]
            return subprocess.run(command, cwd=folder, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout

        generate = ["generate", "--family", family, "--count", str(COUNT), "--seed", "3", "--benchmark", "--format"]
        written = records(run(*generate, "jsonl"))
        read = records(run("validate", "--format", "jsonl", "--max-worlds", "1000", given=run(*generate, "text")))
    pairs = zip(written, read, strict=True)
    return sum(bool(one["worlds"]) and (one["answer"], one["worlds"]) == (two["answer"], two["worlds"]) for one, two in pairs)


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    binary = str(Path(sys.argv[1]).resolve())
    counts = {name: count_the_same(binary, settings, "parlor") for name, settings in GAMES.items()}
    counts |= {scene: count_the_same(binary, "", scene) for scene in SCENES}
    for name, count in counts.items():
        print(f"{name}: {count} of {COUNT} read back with the same worlds")
    return 0 if all(count == COUNT for count in counts.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
