"""What is wrong with a surveyed table, and what its margins leave in doubt."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import dist, sqrt
from typing import NamedTuple

from scenarios.game import Finding
from scenarios.skirmish.actions import ReadGap, Shift
from scenarios.skirmish.engine.mechanics import mechanic_of
from scenarios.skirmish.gaps import DOUBT, merge_into_nearest
from scenarios.skirmish.setup.distances import Distance, finding_on, gap_for, shared_distances
from scenarios.skirmish.setup.fixes import (
    TAPE_READING_ERROR,
    Fault,
    FindingsByPiece,
    fault_of,
    is_on_unknown_terrain,
    lacks_outlines,
    shared_faults,
)
from scenarios.skirmish.state import State
from scenarios.skirmish.table import place_of


class Doubt(NamedTuple):
    finding: Finding
    # The action that settles the doubt: on the referee's word, unless a reading is added to it.
    gap: ReadGap


def distances(state: State) -> Iterator[Distance]:
    yield from shared_distances(state)
    yield from mechanic_of(state).distances(state)


def table_faults(state: State) -> list[Fault]:
    """Every fault of the table, each with the shortest move of a single piece that fixes it."""
    broken = _broken(state)
    found = *shared_faults(state, broken), *mechanic_of(state).faults(state, broken)
    return [Fault(_with_fix(state, _described(state, finding), fix), fix) for finding, fix in found]


def table_doubts(state: State) -> list[Doubt]:
    found = ((each, finding_on(state, each)) for each in distances(state) if each.margin)
    return [
        Doubt(
            _described(state, fault_of(distance.piece, finding, None).finding),
            gap_for(state, distance),
        )
        for distance, finding in found
        if finding and finding.case == DOUBT
    ]


def readings_after_move(before: State, after: State) -> Iterator[ReadGap]:
    """Yield a moved piece's tape readings, each adjusted by the move's effect on its gap.

    A gap is left out if it is now illegal, or if a long sideways move makes it uncertain.
    """
    earlier = {each.ends: each for each in distances(before)}
    for now in distances(after):
        reading, was = before.readings.get(now.ends), earlier.get(now.ends)
        if not (was and reading) or reading.tape is None or now.ends in after.readings:
            continue
        if now.to == "line" or now.towards != was.towards:
            continue
        pieces = now.ends if now.is_to_piece else (now.piece,)
        moved = max(dist(place_of(before, end), place_of(after, end)) for end in pieces)
        change = now.length - was.length
        across = 0.0 if now.to in ("edge", "median") else sqrt(max(moved**2 - change**2, 0))
        length = round(max(reading.tape + change, 0), 2)
        if across * now.margin <= TAPE_READING_ERROR * abs(was.length) and not now.rule(length):
            yield replace(gap_for(after, now), tape=length)


def _broken(state: State) -> FindingsByPiece:
    by_rule: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for distance in distances(state):
        finding = finding_on(state, distance)
        if finding and finding.case != DOUBT:
            by_rule[distance.piece, finding.rule].append(finding)
    broken: dict[str, list[Finding]] = defaultdict(list)
    for (piece, _), findings in by_rule.items():
        broken[piece] += filter(None, [merge_into_nearest(findings)])
    return broken


def _described(state: State, finding: Finding) -> Finding:
    """Add the facts that identify the piece to the referee, such as its position."""
    scenario, piece = state.scenario, finding.pieces[0]
    facts = {**finding.facts, "piece": piece, "stands": place_of(state, piece)}
    facts["table"] = scenario.table_width, scenario.table_depth
    facts["edges"] = state.read_from.get(piece, ())
    return replace(finding, facts={**facts, **mechanic_of(state).describe(state, piece, finding)})


def _with_fix(state: State, finding: Finding, fix: Shift | None) -> Finding:
    facts = dict(finding.facts)
    if fix and fix.to:
        facts |= {"move_to": fix.to, "move_by": dist(fix.start, fix.to)}
    elif fix and fix.colour:
        facts["swap_for"] = fix.colour
    elif lacks_outlines(state, finding.pieces[0]):
        facts["needs_outline"] = "own" if is_on_unknown_terrain(state, finding.pieces[0]) else "any"
    return replace(finding, facts=facts)
