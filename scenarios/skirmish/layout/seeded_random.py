"""Seeded random choices that are the same on every machine."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


class SeededRandom:
    """Built on `random()` alone: Python may change `choice` and `shuffle` in any version."""

    def __init__(self, seed: int) -> None:
        self._random = Random(str(seed)).random  # As a number, -7 would be the same seed as 7.

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self._random())
