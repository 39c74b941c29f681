"""The game clock and the chess clock. Both follow from entries, so they survive a restart."""

from collections.abc import Mapping
from datetime import datetime
from types import MappingProxyType
from typing import NamedTuple

from referee.session.entries import ClockSet

_NOBODY: Mapping[str, float] = MappingProxyType({})


class Clock(NamedTuple):
    """Times are in seconds."""

    limit: int | None = None
    allowance: int | None = None  # Each player's, on the chess clock.
    elapsed: float = 0.0
    used: Mapping[str, float] = _NOBODY
    added: Mapping[str, float] = _NOBODY  # To a player's allowance.
    on_move: str | None = None  # Whose chess clock runs.
    followed: bool = False  # It went to them with the turn, and nobody has switched it since.
    running_since: datetime | None = None
    held: bool = False  # It stopped with the game, and runs again if the game does.

    def at(self, now: datetime) -> "Clock":
        """The clock with its running time counted in."""
        if self.running_since is None:
            return self
        passed = max((now - self.running_since).total_seconds(), 0.0)
        used = _plus(self.used, self.on_move, passed) if self.on_move else self.used
        return self._replace(elapsed=self.elapsed + passed, used=used, running_since=now)

    @property
    def in_use(self) -> bool:
        return bool(self.running_since or self.held or self.allowance)

    @property
    def left(self) -> float | None:
        return None if self.limit is None else self.limit - self.elapsed

    def left_to(self, player: str) -> float | None:
        if self.allowance is None:
            return None
        return self.allowance + self.added.get(player, 0.0) - self.used.get(player, 0.0)

    def after(self, entry: ClockSet) -> "Clock":
        clock, seconds = self.at(entry.time), (entry.minutes or 0) * 60
        match entry.control:
            case "limit":
                return clock._replace(limit=seconds)
            case "chess":
                return clock._replace(allowance=seconds)
            case "add" if entry.player:
                return clock._replace(added=_plus(clock.added, entry.player, seconds))
            case "add":
                return clock._replace(limit=(clock.limit or 0) + seconds)
            case "start" | "switch":
                on_move = entry.player or clock.on_move
                return clock._replace(running_since=entry.time, on_move=on_move, followed=False)
            case "pause":
                return clock._replace(running_since=None, held=False)
        return Clock()

    def in_play(self, now: datetime, *, over: bool) -> "Clock":
        """The clock, stopped if its game is over, and going again if the game is."""
        if over:
            held = self.held or self.running_since is not None
            return self.at(now)._replace(running_since=None, held=held)
        return self._replace(running_since=now, held=False) if self.held else self.at(now)

    def following(self, player: str | None) -> "Clock":
        """The chess clock, handed to the player whose turn it now is."""
        if player is None or self.allowance is None:
            return self
        return self._replace(on_move=player, followed=True)


def _plus(times: Mapping[str, float], player: str, seconds: float) -> Mapping[str, float]:
    return {**times, player: times.get(player, 0.0) + seconds}
