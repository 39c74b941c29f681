"""Where an event stands. Its results are in its games, and are never copied here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scenarios.game import Standing


class Points(NamedTuple):
    win: float = 6
    draw: float = 3
    loss: float = 1


class Round(NamedTuple):
    tables: tuple[tuple[str, str], ...] = ()
    bye: str | None = None

    @classmethod
    def of(cls, order: Sequence[str]) -> "Round":
        """The round for this order: neighbours meet, and an odd last player has the bye."""
        tables = tuple(zip(order[::2], order[1::2], strict=False))
        return cls(tables, order[-1] if len(order) % 2 else None)

    @property
    def order(self) -> tuple[str, ...]:
        seated = tuple(player for table in self.tables for player in table)
        return (*seated, self.bye) if self.bye else seated


class Event(NamedTuple):
    players: tuple[str, ...] = ()  # Everyone who has joined, in order of arrival.
    left: frozenset[str] = frozenset()
    rounds: tuple[Round, ...] = ()
    points: Points = Points()
    # The numbers of the rounds in which the player with the bye was absent.
    missed_byes: frozenset[int] = frozenset()
    round_count: int | None = None  # The planned number of rounds.
    name: str = ""
    date: str = ""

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
        """How many byes the player has had, not counting those that they were absent for."""
        rounds = enumerate(self.rounds, 1)
        return sum(each.bye == player and n not in self.missed_byes for n, each in rounds)

    def is_over(self, games: Iterable[Standing]) -> bool:
        return len(self.rounds) == self.round_count and all(game.result for game in games)

    def renamed(self, old: str, new: str) -> "Event":
        def name(player: str) -> str:
            return new if player == old else player

        return self._replace(
            players=tuple(map(name, self.players)),
            left=frozenset(map(name, self.left)),
            rounds=tuple(Round.of(list(map(name, paired.order))) for paired in self.rounds),
        )
