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
    """Render a clock. `pace` is -1 to count down, 1 to count up, or 0 if it is stopped."""
    minutes, rest = divmod(abs(ceil(seconds)), 60)
    shown = f"{'−' if ceil(seconds) < 0 else ''}{minutes}:{rest:02}"
    read_at = datetime.now(UTC).timestamp() if pace else 0
    return _TIME.format(seconds, read_at, pace, tr("time is up"), shown)


def game_clock_html(clock: Clock) -> Markup:
    """Render the game's remaining time, or else its elapsed time."""
    if clock.left is not None:
        return clock_html(clock.left, -1 if clock.time_runs else 0)
    if clock.allowance is None and (clock.elapsed or clock.time_runs):
        return clock_html(clock.elapsed, 1 if clock.time_runs else 0)
    return Markup()
