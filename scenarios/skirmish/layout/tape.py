"""A tape measure's precision: half-inch marks, with each reading off by up to the tolerance."""

from math import ceil, floor, sqrt

from geometry.compare import EPSILON
from scenarios.skirmish.gaps import Gap, Limit
from scenarios.skirmish.scenario import Scenario

MARK = 0.5
_WIDEST_BERTH = 1.0


def marks(low: float, high: float) -> list[float]:
    """The half inches from one length to the other, both included."""
    first, last = ceil((low - EPSILON) / MARK), floor((high + EPSILON) / MARK)
    return [count * MARK for count in range(first, last + 1)]


def mark_above(length: float) -> float:
    """The first half inch that is more than the length."""
    return (floor((length + EPSILON) / MARK) + 1) * MARK


def max_gap_error(scenario: Scenario) -> float:
    """The largest error in the gap between two pieces, if both coordinates of each are off."""
    return 2 * sqrt(2) * scenario.tolerance


def with_slack(gap: Gap, scenario: Scenario) -> Gap:
    """Widen the gap so that it holds even if tape readings are off.

    A gap with no limit gets one that prevents overlap.
    """
    if not gap.limit:
        return gap._replace(limit=Limit("more than", terrain_buffer(scenario)))
    return gap._replace(limit=gap.limit._replace(length=gap.limit.length + max_gap_error(scenario)))


def terrain_buffer(scenario: Scenario) -> float:
    """The clearance to keep around terrain.

    No rule requires it, so it is capped in case the tolerance is huge.
    """
    return min(max_gap_error(scenario), _WIDEST_BERTH)
