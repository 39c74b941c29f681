"""The faults of a surveyed table, each with the shortest move that fixes it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import dist, inf
from typing import NamedTuple

from geometry.discs import Disc, Point
from geometry.footprints import centre
from geometry.regions import GRID, Region, nearest_spot
from geometry.surfaces import deep_in_any
from scenarios.game import Finding
from scenarios.skirmish.actions import Shift
from scenarios.skirmish.setup.components import (
    component_regions,
    components_to_a_half,
    footing_reach,
)
from scenarios.skirmish.setup.distances import finding_on, shared_distances
from scenarios.skirmish.setup.terrain import terrain_region
from scenarios.skirmish.state import HALVES, PieceKind, State
from scenarios.skirmish.table import (
    all_terrain_known,
    component_halves,
    component_pieces,
    terrain_pieces,
)

Margins = Callable[[str], float]  # Of each piece, by its name.
Broken = Mapping[str, list[Finding]]  # By piece.


class Fault(NamedTuple):
    finding: Finding  # Its first piece is the one at fault.
    fix: Shift | None  # None if no single move fixes it.


def fault_of(piece: str, finding: Finding, fix: Shift | None) -> Fault:
    return Fault(replace(finding, pieces=(piece, *finding.pieces)), fix)


def easiest_fix(
    state: State, piece: str, finding: Finding, fix_for: Callable[[str], Shift | None]
) -> Fault:
    """A photo does not show which of two pieces came later, so the shorter move is proposed."""
    fix = fix_for(piece)
    if state.margin_of(piece) and finding.rule.endswith(".spacing") and len(finding.pieces) == 1:
        (other,) = finding.pieces
        if _length(instead := fix_for(other)) < _length(fix):
            turned = replace(finding, facts={**finding.facts, "other": piece}, pieces=(piece,))
            return fault_of(other, turned, instead)
    return fault_of(piece, finding, fix)


def shared_faults(state: State, broken: Broken) -> Iterator[Fault]:
    for name in terrain_pieces(state):
        for finding in broken[name]:
            yield easiest_fix(state, name, finding, partial(_terrain_fix, state))
    yield from _component_faults(state, broken)


def _component_faults(state: State, broken: Broken) -> Iterator[Fault]:
    pieces, quota = component_pieces(state), components_to_a_half(state)
    for name in pieces:
        for finding in broken[name]:
            yield easiest_fix(state, name, finding, partial(_component_fix, state))
    halves = _sure_halves(state)
    for half in HALVES:
        excess = list(halves.values()).count(half) - quota
        if excess > 0:
            there = [name for name in pieces if halves.get(name) == half]
            moves = {name: _component_fix(state, name) for name in there}
            finding = Finding("component.half", "crowded", {"half": half, "count": quota})
            for name in sorted(there, key=lambda name: _length(moves[name]))[:excess]:
                yield fault_of(name, finding, moves[name])


def _sure_halves(state: State) -> dict[str, str | None]:
    """A component that may be on either side of the median counts in neither half yet."""
    to_median = (each for each in shared_distances(state) if each.to == "median")
    unsure = {each.piece for each in to_median if finding_on(state, each)}
    return {name: half for name, half in component_halves(state).items() if name not in unsure}


def _length(fix: Shift | None) -> float:
    return dist(fix.start, fix.to) if fix and fix.to else inf


def _terrain_fix(state: State, name: str) -> Shift | None:
    shape = terrain_pieces(state)[name]

    def regions(margin: Margins) -> list[Region]:
        box, tests = terrain_region(state, shape, moving=name)
        return [Region(box.shrunk(margin(name)), tests)]

    return shortest_move(state, "terrain", name, centre(shape), regions)


def _component_fix(state: State, name: str) -> Shift | None:
    discs = component_pieces(state)
    others = [half for other, half in component_halves(state).items() if other != name]
    room = [half for half in HALVES if others.count(half) < components_to_a_half(state)]

    def regions(margin: Margins) -> list[Region]:
        found = component_regions(state, room, kept_from(name, discs, margin))
        if not margin(name):
            return found
        shapes = terrain_pieces(state) if all_terrain_known(state) else {}
        depth = margin(name) - footing_reach(state)
        depths = [(shape, depth + margin(other)) for other, shape in shapes.items()]
        deep = (deep_in_any(depths),) if depths else ()
        return [Region(box.shrunk(margin(name)), (*tests, *deep)) for box, tests in found]

    return shortest_move(state, "component", name, discs[name].centre, regions)


def kept_from(name: str, discs: Mapping[str, Disc], margin: Margins) -> list[Disc]:
    return [
        Disc(centre, radius + margin(name) + margin(other))
        for other, (centre, radius) in discs.items()
        if other != name
    ]


def shortest_move(
    state: State, kind: PieceKind, name: str, at: Point, regions: Callable[[Margins], list[Region]]
) -> Shift | None:
    """To a spot that leaves no doubt if there is one, or else to one that a tape can confirm."""
    spot = nearest_spot(regions(state.margin_of), at)
    taped = any(name in pair and each.tape is not None for pair, each in state.readings.items())
    # Once a tape has belied the positions, they alone cannot say what would mend it.
    if spot is None and state.margin_of(name) and not taped:
        spot = nearest_spot(regions(lambda _: 0.0), at)
    if spot and state.margin_of(name):
        spot = _straightened(regions(state.margin_of), at, spot)
    return spot and Shift(kind, at, spot)


def _straightened(regions: Sequence[Region], at: Point, spot: Point) -> Point:
    """A measured position is off the grid, and need not step sideways only to reach it."""
    straight = Point(at.x, spot.y), Point(spot.x, at.y)
    close = (each for each in straight if each != at and dist(each, spot) < GRID)
    return next((each for each in close if any(region.holds(each) for region in regions)), spot)
