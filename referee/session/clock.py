"""A game's time and its chess clock. Both follow from entries, so they survive a restart."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from time import monotonic
from types import MappingProxyType
from typing import NamedTuple

from referee.session.entries import ClockSet

_NOBODY: Mapping[str, float] = MappingProxyType({})
_SLACK = timedelta(seconds=1)  # The wall clock and the monotonic clock are read a moment apart.


class Clock(NamedTuple):
    """Times are in seconds.

    In a single game the time and the chess clock start and stop together. In an event the time
    is the round's, which the referee runs, and the chess clock is the players'.
    """

    limit: int | None = None
    player_limit: int | None = None  # Each player's time on the chess clock.
    elapsed: float = 0.0
    used: Mapping[str, float] = _NOBODY
    added: Mapping[str, float] = _NOBODY  # Extra time given to each player.
    on_move: str | None = None  # Whose chess clock runs.
    set_by_turn: bool = False  # True if `on_move` was last set by the turn, not by hand.
    time_on: bool = False
    chess_on: bool = False
    round_paused: bool = False  # The round is paused, which also stops the chess clock.
    over: bool = False  # The game is over. Both clocks stop until it is reopened.
    of_round: bool = False  # An event's round time keeps running after the game ends.
    time_since_end: float = 0.0  # Round time since the game ended. It is added if the game reopens.
    read_at: datetime | None = None

    def at(self, now: datetime) -> "Clock":
        """Return the clock advanced to `now`."""
        passed = max((now - (self.read_at or now)).total_seconds(), 0.0)
        clock = self._replace(read_at=now)
        if self.time_runs:
            clock = clock._replace(elapsed=self.elapsed + passed)
        elif self.time_on and self.of_round:
            clock = clock._replace(time_since_end=self.time_since_end + passed)
        if self.chess_runs and self.on_move:
            clock = clock._replace(used=_plus(self.used, self.on_move, passed))
        return clock

    @property
    def in_use(self) -> bool:
        return bool(
            self.time_on or self.chess_on or self.elapsed or self.limit or self.player_limit
        )

    @property
    def time_runs(self) -> bool:
        return self.time_on and not self.over

    @property
    def chess_runs(self) -> bool:
        return self.chess_on and not (self.over or self.round_paused)

    @property
    def running(self) -> bool:
        """Whether any of its readings is changing."""
        return self.time_runs or self.chess_runs

    @property
    def paused(self) -> bool:
        """Whether it is stopped, or not yet started, in an unfinished game."""
        if self.player_limit and not self.limit:
            return not (self.over or self.chess_runs)
        return bool(self.limit or self.elapsed) and not (self.over or self.time_on)

    @property
    def is_up(self) -> bool:
        """Whether the time limit has run out."""
        return self.left is not None and self.left <= 0

    @property
    def chess_has_begun(self) -> bool:
        return bool(self.on_move and (self.chess_on or self.used))

    @property
    def left(self) -> float | None:
        return None if self.limit is None else self.limit - self.elapsed

    def left_to(self, player: str) -> float | None:
        if self.player_limit is None:
            return None
        return self.player_limit + self.added.get(player, 0.0) - self.used.get(player, 0.0)

    def after(self, entry: ClockSet) -> "Clock":
        clock, seconds = self.at(entry.time), (entry.minutes or 0) * 60
        match entry.control:
            case "limit":
                return clock._replace(limit=seconds)
            case "chess":
                return clock._replace(player_limit=seconds)
            case "add" if entry.player:
                return clock._replace(added=_plus(clock.added, entry.player, seconds))
            case "add":
                return clock._replace(limit=(clock.limit or 0) + seconds)
            case "start" | "switch" | "pause":
                return clock._started_or_paused(entry)
        return Clock()

    def with_game_over(self, now: datetime, *, over: bool) -> "Clock":
        """Stop the clock if the game is over, or let it run again if the game is reopened."""
        clock = self.at(now)._replace(over=over)
        return (
            clock
            if over
            else clock._replace(elapsed=clock.elapsed + clock.time_since_end, time_since_end=0.0)
        )

    def switched_to(self, player: str | None) -> "Clock":
        """Switch the chess clock to the player whose turn it now is."""
        if player is None or self.player_limit is None:
            return self
        return self._replace(on_move=player, set_by_turn=True)

    def _started_or_paused(self, entry: ClockSet) -> "Clock":
        on = entry.control != "pause"
        if entry.scope == "round":
            return self._replace(time_on=on, round_paused=not on, of_round=True)
        clock = self._replace(chess_on=on, time_on=self.time_on if entry.scope == "chess" else on)
        if not on:
            return clock
        on_move = entry.player or self.on_move
        return clock._replace(on_move=on_move, set_by_turn=False, round_paused=False)


def _plus(times: Mapping[str, float], player: str, seconds: float) -> Mapping[str, float]:
    return {**times, player: times.get(player, 0.0) + seconds}


class MonotonicWallClock:
    """A wall clock that never goes backwards, even if the computer's clock is set back."""

    def __init__(self) -> None:
        # The last time returned, and the monotonic clock at that moment.
        self._mark: tuple[datetime, float] | None = None

    def now(self, not_before: datetime | None = None) -> datetime:
        """The computer's time. If that was set back, count on from the last time given."""
        now, ticks = _computers_time(), monotonic()
        if self._mark:
            then, ticks_then = self._mark
            due = then + timedelta(seconds=ticks - ticks_then)
            now = due if due > now + _SLACK else max(now, then)
        now = max(now, not_before or now)
        self._mark = now, ticks
        return now


def _computers_time() -> datetime:
    return datetime.now(UTC)
