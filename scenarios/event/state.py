"""Where an event stands. Its results are in its games, and are never copied here."""

from collections.abc import Sequence
from typing import NamedTuple


class Points(NamedTuple):
    win: int = 6
    draw: int = 3
    loss: int = 1


class Round(NamedTuple):
    tables: tuple[tuple[str, str], ...] = ()
    bye: str | None = None

    @classmethod
    def of(cls, order: Sequence[str]) -> "Round":
        """Neighbours meet, and an odd last player has the bye."""
        tables = tuple(zip(order[::2], order[1::2], strict=False))
        return cls(tables, order[-1] if len(order) % 2 else None)

    @property
    def order(self) -> tuple[str, ...]:
        seated = tuple(player for table in self.tables for player in table)
        return (*seated, self.bye) if self.bye else seated


class Event(NamedTuple):
    players: tuple[str, ...] = ()  # All who ever came, in the order in which they did.
    left: frozenset[str] = frozenset()
    rounds: tuple[Round, ...] = ()
    points: Points = Points()

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.left)

    @property
    def last_round(self) -> Round:
        return self.rounds[-1] if self.rounds else Round()

    @property
    def met(self) -> set[frozenset[str]]:
        return {frozenset(table) for paired in self.rounds for table in paired.tables}

    def byes(self, player: str) -> int:
        return sum(paired.bye == player for paired in self.rounds)
