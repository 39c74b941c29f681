"""Formats a clock's time."""

from math import ceil

from referee.session.clock import Clock


def say_time(clock: Clock) -> str:
    """Format the time left if there is a limit, or else the time elapsed."""
    if clock.left is None and not (clock.elapsed or clock.time_runs):
        return ""
    return say_minutes(int(clock.elapsed) if clock.left is None else clock.left)


def say_minutes(seconds: float) -> str:
    """Format as `m:ss`. It rounds up, so a countdown shows 0:00 only when the time is up."""
    whole = ceil(seconds)
    return "{}{}:{:02}".format("-" if whole < 0 else "", *divmod(abs(whole), 60))
