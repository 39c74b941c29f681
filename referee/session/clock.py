"""The game clock and the chess clock. Both follow from entries, so they survive a restart."""

from collections.abc import Mapping
from datetime import datetime
from types import MappingProxyType
from typing import NamedTuple

from referee.session.entries import ClockSet


class Clock(NamedTuple):
    """Times are in seconds."""

    limit: int | None = None
    allowance: int | None = None  # Each player's, on the chess clock.
    elapsed: float = 0.0
    used: Mapping[str, float] = MappingProxyType({})
    on_move: str | None = None  # Whose chess clock runs.
    running_since: datetime | None = None

    def at(self, now: datetime) -> "Clock":
        """The clock with its running time counted in."""
        if self.running_since is None:
            return self
        # The computer's clock may have been set back.
        passed = max((now - self.running_since).total_seconds(), 0.0)
        used = dict(self.used)
        if self.on_move:
            used[self.on_move] = used.get(self.on_move, 0.0) + passed
        return self._replace(elapsed=self.elapsed + passed, used=used, running_since=now)

    @property
    def left(self) -> float | None:
        return None if self.limit is None else self.limit - self.elapsed

    def left_to(self, player: str) -> float | None:
        return None if self.allowance is None else self.allowance - self.used.get(player, 0.0)

    def after(self, entry: ClockSet) -> "Clock":
        clock, seconds = self.at(entry.time), entry.minutes and entry.minutes * 60
        match entry.control:
            case "limit":
                return clock._replace(limit=seconds)
            case "chess":
                return clock._replace(allowance=seconds)
            case "start":
                return clock._replace(running_since=entry.time)
            case "pause":
                return clock._replace(running_since=None)
            case "switch":
                return clock._replace(running_since=entry.time, on_move=entry.player)
        return Clock()
