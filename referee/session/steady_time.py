"""The time of day, kept from going back when the computer's is set back."""

from datetime import UTC, datetime, timedelta
from time import monotonic

_SLACK = timedelta(seconds=1)  # The computer's two clocks are never read at quite one instant.


class SteadyTime:
    def __init__(self) -> None:
        self._mark: tuple[datetime, float] | None = None  # A time, and the monotonic one with it.

    def now(self, not_before: datetime | None = None) -> datetime:
        """The computer's time; or, while that is behind, a time that was given and ticks on."""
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
