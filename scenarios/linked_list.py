"""An immutable linked list, so that adding to a long game copies nothing. It cannot hold None."""

from collections.abc import Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Chain(Generic[Item]):
    __slots__ = ("_earlier", "_length", "last")

    def __init__(self) -> None:
        self.last: Item | None = None
        self._earlier: Chain[Item] | None = None
        self._length = 0

    def plus(self, item: Item) -> "Chain[Item]":
        longer: Chain[Item] = Chain()
        longer.last, longer._earlier, longer._length = item, self, self._length + 1
        return longer

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[Item]:
        link = self
        while link.last is not None and link._earlier is not None:
            yield link.last
            link = link._earlier

    def __iter__(self) -> Iterator[Item]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"Chain({list(self)})"
