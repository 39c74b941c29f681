"""A rule applied to a length that is known only to within a margin, as from a photo."""

from collections.abc import Callable
from dataclasses import replace

from scenarios.game import Finding

DOUBT = "doubt"  # The case of a finding that holds at one end of the margin only.
_PLACES = 2  # A length that has a margin is not given more finely.

GapRule = Callable[[float], Finding | None]


def across(rule: GapRule, length: float, margin: float) -> Finding | None:
    """A rule is kept or broken only if it is so across the whole margin."""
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
