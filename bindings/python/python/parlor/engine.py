"""The calls, under one set of phrasebooks and settings."""

import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from . import _native
from ._native import ParlorError
from .results import Explanation, Grade, Json, Solution, from_json, solution

PathLike = str | os.PathLike[str]
Puzzle = str | Mapping[str, Any]
"""Text, in any format that a file may have, or a record."""


class Engine:
    """Phrasebooks and settings, loaded at the first call. It can be shared between threads.

    The options are those of the command line. With no `config`, a `parlor.yaml` in or above the working directory applies.
    """

    def __init__(
        self,
        *,
        config: PathLike | None = None,
        phrasebook: PathLike | Iterable[PathLike] = (),
        scene: PathLike | None = None,
        reading: Mapping[str, str] | None = None,
    ) -> None:
        self._arguments = _flags({"config": config, "phrasebook": phrasebook, "scene": scene, "reading": reading})

    @cached_property
    def _loaded(self) -> _native.Engine:
        return _native.Engine(self._arguments)

    def solve(self, puzzle: Puzzle, *, max_worlds: int = 100, timeout: float = 30) -> Solution:
        """Solves one puzzle. One that cannot be read has the verdict "unreadable"."""
        return solution(json.loads(self._loaded.solve(_text(puzzle), max_worlds, timeout)))

    def explain(self, puzzle: Puzzle, *, timeout: float = 30) -> Explanation:
        """Proves a puzzle's answer step by step. Raises ParlorError if it cannot be read."""
        data, text = self._loaded.explain(_text(puzzle), timeout)
        return from_json(Explanation, json.loads(data), text=text)

    def validate(
        self,
        puzzles: Puzzle | os.PathLike[str] | Iterable[Mapping[str, Any]],
        *,
        lint: bool = False,
        timeout: float = 30,
    ) -> list[Solution]:
        """Checks each puzzle of a text, of a file given as a Path, or of some records, against what it expects."""
        if isinstance(puzzles, os.PathLike):
            name, content = os.fspath(puzzles), Path(puzzles).read_bytes()
        elif isinstance(puzzles, str | Mapping):
            name, content = "<text>", _text(puzzles).encode()
        else:
            name, content = "<records>.jsonl", "\n".join(map(_text, puzzles)).encode()
        return [solution(json.loads(line)) for line in self._loaded.validate(name, content, lint, timeout)]

    def generate(
        self,
        count: int | None = None,
        seed: int | None = None,
        *,
        family: str | None = None,
        people: int | None = None,
        statements: int | str | None = None,
        difficulty: str | None = None,
        min_score: int | None = None,
        benchmark: bool = False,
        flat: bool = False,
        twins: bool = False,
        explain: bool = False,
        exclude: PathLike | Iterable[PathLike] = (),
        timeout: float | None = None,
        **options: Any,
    ) -> Iterator[Json]:
        """Makes the records that `parlor generate` writes. Its other options are keywords too, with `from_` for `--from`.

        The iterator raises ParlorError if the request makes no sense or, after the last record, if too few were found.
        """
        named = {
            "count": count,
            "seed": seed,
            "family": family,
            "people": people,
            "statements": statements,
            "difficulty": difficulty,
            "min_score": min_score,
            "benchmark": benchmark,
            "flat": flat,
            "twins": twins,
            "explain": explain,
            "exclude": exclude,
            "timeout": timeout,
        }
        if not options.keys().isdisjoint({"format", "output", "help"}):
            raise TypeError("generate gives records, and takes no format, output or help")
        return _records([*self._arguments, *_flags(named | options), "--format=jsonl"])

    def grade(self, record: Puzzle, reply: str | None) -> Grade:
        """Grades a reply in free text. Raises ParlorError unless the puzzle has one answer."""
        if reply is not None:
            # A reply that was cut off may end in half of a surrogate pair.
            reply = reply.encode(errors="replace").decode()
        return from_json(Grade, json.loads(self._loaded.grade(_text(record), reply)))


def _records(arguments: list[str]) -> Iterator[Json]:
    try:
        yield from map(json.loads, _native.generate(arguments))
    except ParlorError as error:
        as_keywords = re.sub(r"(?<![\w-])--([a-z][a-z-]+)", lambda flag: flag[1].replace("-", "_"), str(error))
        raise ParlorError(as_keywords) from None


def _text(puzzle: Puzzle) -> str:
    if isinstance(puzzle, str):
        return puzzle
    # A data frame has NaN for an empty cell, which JSON lacks, and arrays for lists.
    filled = {key: value for key, value in puzzle.items() if not (isinstance(value, float) and math.isnan(value))}
    return json.dumps(filled, default=lambda value: value.tolist() if hasattr(value, "tolist") else str(value))


def _flags(options: Mapping[str, Any]) -> list[str]:
    flags = []
    for name, value in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is True:
            flags.append(flag)
        elif isinstance(value, Mapping):
            flags += [f"{flag}={key}={item}" for key, item in value.items()]
        elif isinstance(value, Iterable) and not isinstance(value, str):
            flags += [f"{flag}={item}" for item in value]
        elif value is not None and value is not False:
            flags.append(f"{flag}={value}")
    return flags
