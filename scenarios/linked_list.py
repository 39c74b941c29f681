"""An immutable linked list, so that adding to a long game copies nothing. It cannot hold None."""

from collections.abc import Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class LinkedList(Generic[Item]):
    __slots__ = ("_earlier", "_length", "last")

    def __init__(self) -> None:
        self.last: Item | None = None
        self._earlier: LinkedList[Item] | None = None
        self._length = 0

    def plus(self, item: Item) -> "LinkedList[Item]":
        longer: LinkedList[Item] = LinkedList()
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
        return isinstance(other, LinkedList) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"LinkedList({list(self)})"
