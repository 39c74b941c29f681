"""What a tape measure can do: half inches, each reading off by up to the tolerance."""

from math import ceil, floor, sqrt

from geometry.compare import HAIR
from scenarios.skirmish.gaps import Gap, Limit
from scenarios.skirmish.scenario import Scenario

MARK = 0.5
_WIDEST_BERTH = 1.0


def marks(low: float, high: float) -> list[float]:
    """The half inches from one length to the other, both included."""
    first, last = ceil((low - HAIR) / MARK), floor((high + HAIR) / MARK)
    return [count * MARK for count in range(first, last + 1)]


def mark_above(length: float) -> float:
    """The first half inch that is more than the length."""
    return (floor((length + HAIR) / MARK) + 1) * MARK


def drift(scenario: Scenario) -> float:
    """How much nearer or farther two pieces can end up, if both readings of each are off."""
    return 2 * sqrt(2) * scenario.tolerance


def with_slack(gap: Gap, scenario: Scenario) -> Gap:
    """The gap, widened so that it holds even if tape readings are off.

    No limit means no overlap.
    """
    if not gap.limit:
        return gap._replace(limit=Limit("more than", berth(scenario)))
    return gap._replace(limit=gap.limit._replace(length=gap.limit.length + drift(scenario)))


def berth(scenario: Scenario) -> float:
    """The gap to keep around terrain. No rule requires it, so it has a ceiling.

    No rule requires it, so a huge tolerance does not widen it.
    """
    return min(drift(scenario), _WIDEST_BERTH)
