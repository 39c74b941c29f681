"""From one key to the next, most of the screen stays as it was."""

from collections.abc import Callable
from typing import Generic, TypeVar

Drawn = TypeVar("Drawn")


class Kept(Generic[Drawn]):
    """A drawing that is made again only when what it shows has changed."""

    def __init__(self) -> None:
        self._last: tuple[object, Drawn] | None = None

    def showing(self, what: object, draw: Callable[[], Drawn]) -> Drawn:
        if self._last is None or self._last[0] != what:
            self._last = what, draw()
        return self._last[1]
