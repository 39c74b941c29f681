"""A rule about a distance, as data: what is measured, to what, and against which limit."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from math import inf
from typing import Any, Literal, NamedTuple

from geometry.compare import at_least, at_most, less_than, more_than
from geometry.discs import Disc, gap
from geometry.regions import PointTest, distance_test
from scenarios.game import Fact, Finding

Comparison = Literal["more than", "at least", "less than", "at most", "none"]
Landmark = Literal["edge", "line", "median", "terrain", "objective"]
GapRule = Callable[[float], Finding | None]

DOUBT = "doubt"  # The `case` of a finding whose rule is broken at only one end of the margin.
_PLACES = 2  # Decimal places for a length that has a margin.
_COMPARISONS: dict[Comparison, Callable[[Any, float], Any]] = {
    "more than": more_than,
    "at least": at_least,
    "less than": less_than,
    "at most": at_most,
    "none": lambda length, _: at_least(length, -inf),
}


class Limit(NamedTuple):
    comparison: Comparison
    length: float = 0.0

    def __bool__(self) -> bool:
        return self.comparison != "none"

    @property
    def strict(self) -> bool:
        """Whether a length exactly at the limit is refused."""
        return self.comparison in ("more than", "less than")

    @property
    def is_minimum(self) -> bool:
        return self.comparison in ("more than", "at least")

    @property
    def compare(self) -> Callable[[Any, float], Any]:
        """The comparison function, which takes one length or an array."""
        return _COMPARISONS[self.comparison]

    def allows(self, length: float) -> bool:
        return bool(self.compare(length, self.length))


NO_LIMIT = Limit("none")


class Gap(NamedTuple):
    """A rule about one distance.

    Verdicts, tape prompts, legal regions and a photo's doubts are all derived from it.
    """

    rule: str
    to: Landmark | Literal["component", "stone", "zone"]
    limit: Limit

    def fault(self, length: float, case: str = "", **facts: Fact) -> Finding | None:
        if self.limit.allows(length):
            return None
        facts["comparison"] = self.limit.comparison
        return Finding(self.rule, case, facts, length, self.limit.length)

    def fault_with(self, other: str, length: float, **facts: Fact) -> Finding | None:
        """The fault of a gap to another piece."""
        fault = self.fault(length, "" if at_least(length, 0) else "overlap", other=other, **facts)
        return fault and replace(fault, pieces=(other,))

    def nearest_fault(
        self, disc: Disc, others: Mapping[str, Disc], **facts: Fact
    ) -> Finding | None:
        gaps = ((name, gap(disc, other)) for name, other in others.items())
        return merge_into_nearest(self.fault_with(name, length, **facts) for name, length in gaps)

    def tests(self, others: Iterable[Disc], radius: float) -> tuple[PointTest, ...]:
        """The tests that a disc's centre must pass to keep this gap from the others."""
        return tuple(
            distance_test(self.limit.compare, self.limit.length + radius, d) for d in others
        )


def merge_into_nearest(findings: Iterable[Finding | None]) -> Finding | None:
    """Merge one rule's findings into that of the nearest piece, naming every piece at fault."""
    close = sorted(filter(None, findings), key=lambda finding: finding.measured or 0)
    if len(close) < 2:
        return close[0] if close else None
    return replace(close[0], pieces=tuple(piece for finding in close for piece in finding.pieces))


def judge_with_margin(rule: GapRule, length: float, margin: float) -> Finding | None:
    """Judge a length with a margin.

    The result is a doubt if the two ends of the margin get different verdicts.
    """
    if not margin:
        return rule(length)
    shortest, longest = rule(length - margin), rule(length + margin)
    if shortest and longest:
        return with_margin(rule(length), margin)
    doubt = shortest or longest
    return doubt and with_margin(replace(doubt, case=DOUBT, measured=length), margin)


def with_margin(finding: Finding | None, margin: float) -> Finding | None:
    if finding is None or not margin:
        return finding
    if finding.measured is not None and margin >= 10**-_PLACES:
        finding = replace(finding, measured=round(finding.measured, _PLACES))
    return replace(finding, facts={**finding.facts, "within": margin})
