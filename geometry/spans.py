"""The stretches of an east-west line that are clear of some discs."""

from collections.abc import Iterable
from math import sqrt

from geometry.compare import at_most, more_than
from geometry.discs import Disc

Span = tuple[float, float]


def clear_spans(y: float, whole: Span, discs: Iterable[Disc]) -> list[Span]:
    """What is left of the span, west to east, once the discs and their outlines are taken out."""
    blocked = []
    for (disc_x, disc_y), radius in discs:
        if at_most(abs(disc_y - y), radius):
            reach = sqrt(max(radius**2 - (disc_y - y) ** 2, 0))
            blocked.append((disc_x - reach, disc_x + reach))
    start, end = whole
    spans = []
    for west, east in sorted(blocked):
        spans.append((start, min(west, end)))
        start = max(start, east)
    return [(west, east) for west, east in [*spans, (start, end)] if more_than(east, west)]
