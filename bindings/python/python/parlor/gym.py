"""A data set for reasoning-gym. Importing this module registers it as "parlor"."""

from dataclasses import dataclass, field
from typing import Any

from reasoning_gym.dataset import ProceduralDataset  # type: ignore[import-untyped]
from reasoning_gym.factory import register_dataset  # type: ignore[import-untyped]

from . import generate, grade
from .results import Json

NAME = "parlor"


@dataclass
class ParlorConfig:
    seed: int | None = None
    size: int = 500
    family: str = "parlor"
    options: dict[str, Any] = field(default_factory=dict)
    """Further keywords of `parlor.generate`, such as `people` or `min_score`."""

    def validate(self) -> None:
        if self.size < 1:
            raise ValueError("size must be at least 1")


class ParlorDataset(ProceduralDataset):  # type: ignore[misc]
    """The records of one benchmark. Each depends on those before it, so they are made in order, and kept."""

    def __init__(self, config: ParlorConfig) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)
        self._records: list[Json] = []

    def __getitem__(self, index: int) -> Json:
        if not 0 <= index < self.size:
            raise IndexError(index)
        if index >= len(self._records):
            # A set starts with every smaller one of its seed. Making it anew leaves no thread running, so the data set
            # can be pickled or forked, and doubling keeps the waste below half.
            count = min(self.size, max(2 * index + 1, 8))
            options = {"benchmark": True, **self.config.options, "flat": True}
            self._records = list(generate(count, self.seed, family=self.config.family, **options))
        record = self._records[index]
        metadata = {"source_dataset": NAME, "source_index": index, "record": record}
        return {"question": record["question"], "answer": record["answer"], "metadata": metadata}

    def score_answer(self, answer: str | None, entry: Json) -> float:
        return grade(entry["metadata"]["record"], answer).score


register_dataset(NAME, ParlorDataset, ParlorConfig)
