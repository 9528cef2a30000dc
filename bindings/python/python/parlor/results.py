"""What the calls give. Each result also keeps, as `json`, the whole object that the command line prints."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

Json = dict[str, Any]
Verdict = Literal["unique", "ambiguous", "contradictory", "unreadable", "undecided", "skipped"]


@dataclass(frozen=True)
class Solution:
    """What logic makes of one puzzle. An unreadable one has its causes in `diagnostics`."""

    id: str | None
    family: str
    verdict: Verdict
    answer: Any
    """A name, a role for each name, a code or the like. None unless the verdict is unique."""
    reply: Any
    """To the question that the text asks, as far as logic settles it. None if it asks none."""
    ok: bool
    """Whether it has one answer, or else is what its `answer` and `verdict` expect."""
    candidates: list[Any]
    worlds: list[Json] = field(repr=False)
    diagnostics: list[Json]
    json: Json = field(repr=False)


@dataclass(frozen=True)
class Explanation:
    """A proof. `str()` gives it as `parlor explain` prints it."""

    verdict: Verdict
    answer: Any
    steps: list[Json]
    difficulty: Json | None
    text: str = field(repr=False)
    json: Json = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Grade:
    """What one reply earned."""

    id: str | None
    score: float
    """From 0 to 1. An answer with a role for each name gets the share of roles that are right."""
    answer_right: bool
    status: Literal["answered", "hedged", "unanswered", "empty", "missing"]
    found: Any
    """The answer that the reply ends on."""
    answer: Any
    steps: Json
    """Each sentence that was `checked` against the worlds, and the `first_false` of them."""
    json: Json = field(repr=False)


Result = TypeVar("Result", Solution, Explanation, Grade)


def from_json(kind: type[Result], json: Json, **others: Any) -> Result:
    known = {**json, **others, "json": json}
    return kind(**{each.name: known[each.name] for each in fields(kind)})


def solution(json: Json) -> Solution:
    return from_json(Solution, json, reply=(json["question"] or {}).get("reply"))
