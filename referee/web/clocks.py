"""Clocks for a page. The page makes them tick, so nothing is sent while they run."""

from datetime import UTC, datetime

from markupsafe import Markup

from referee.language import tr
from referee.session.clock import Clock
from referee.wording.clocks import say_minutes

_TIME = Markup(
    '<time data-seconds="{:.1f}" data-at="{:.1f}" data-pace="{}" data-over="{}">{}</time>'
)


def clock_html(seconds: float, pace: int) -> Markup:
    """Render a clock. `pace` is -1 to count down, 1 to count up, or 0 if it is stopped."""
    shown = say_minutes(seconds).replace("-", "−")
    read_at = datetime.now(UTC).timestamp() if pace else 0
    return _TIME.format(seconds, read_at, pace, tr("time is up"), shown)


def game_clock_html(clock: Clock) -> Markup:
    """Render the game's remaining time, or else its elapsed time."""
    if clock.left is not None:
        return clock_html(clock.left, -1 if clock.time_runs else 0)
    if clock.player_limit is None and (clock.elapsed or clock.time_runs):
        return clock_html(clock.elapsed, 1 if clock.time_runs else 0)
    return Markup()
