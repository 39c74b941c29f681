"""Clocks for a page. The page makes them tick, so nothing is sent while they run."""

from datetime import UTC, datetime
from math import ceil

from markupsafe import Markup

from referee.language import tr
from referee.session.clock import Clock

_TIME = Markup(
    '<time data-seconds="{:.1f}" data-at="{:.1f}" data-pace="{}" data-over="{}">{}</time>'
)


def clock_html(seconds: float, pace: int) -> Markup:
    """The pace is -1 for a clock that runs down, 1 for one that runs up, 0 for one that stands."""
    minutes, rest = divmod(abs(ceil(seconds)), 60)
    shown = f"{'−' if ceil(seconds) < 0 else ''}{minutes}:{rest:02}"
    read_at = datetime.now(UTC).timestamp() if pace else 0
    return _TIME.format(seconds, read_at, pace, tr("time is up"), shown)


def game_clock_html(clock: Clock) -> Markup:
    """What is left of the game's time, or else what has been played of it."""
    if clock.left is not None:
        return clock_html(clock.left, -1 if clock.time_runs else 0)
    if clock.allowance is None and (clock.elapsed or clock.time_runs):
        return clock_html(clock.elapsed, 1 if clock.time_runs else 0)
    return Markup()
