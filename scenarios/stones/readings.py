"""Judges a piece that has no position: by one tape reading, or on the referee's word."""

from collections.abc import Callable
from math import hypot
from typing import Literal, NamedTuple

from geometry.compare import at_least, more_than
from scenarios.game import Finding
from scenarios.stones.findings import Findings
from scenarios.stones.settings import Settings

TapedRule = Literal["terrain.edge", "component.spacing", "stone.spacing", "deploy.zone"]


class Gap(NamedTuple):
    """The one gap that a rule names."""

    far_enough: Callable[[float, float], bool]
    limit: float
    widest: float  # That the table has room for.


def gap_of(settings: Settings, rule: TapedRule) -> Gap:
    width, depth = settings.table_width, settings.table_depth
    gaps: dict[TapedRule, Gap] = {
        "terrain.edge": Gap(more_than, settings.terrain_margin, min(width, depth) / 2),
        "component.spacing": Gap(at_least, settings.component_spacing, hypot(width, depth)),
        "stone.spacing": Gap(more_than, settings.stone_spacing, hypot(width, depth)),
        "deploy.zone": Gap(at_least, settings.deploy_distance, settings.median),
    }
    return gaps[rule]


def judge_reading(
    findings: Findings, rule: TapedRule, tape: float | None, *, measurable: bool = True
) -> None:
    """A gap is not `measurable` while there is no other piece to measure to."""
    if tape is None:
        findings.unmeasured = True
        return
    far_enough, limit, widest = gap_of(findings.state.settings, rule)
    if not measurable:
        findings.warn(Finding("tape.needless"))
    elif not far_enough(tape, limit):
        findings.refuse(Finding(rule, "tape", measured=tape, limit=limit))
    elif more_than(tape, widest):
        findings.warn(Finding("tape.long", measured=tape, limit=widest))
