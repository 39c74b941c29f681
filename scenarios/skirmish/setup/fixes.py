"""The faults of a surveyed table, each with the shortest move that fixes it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import copysign, dist, hypot, inf
from typing import NamedTuple

from geometry.compare import tidy
from geometry.discs import Box, Disc, Point, heading, step
from geometry.regions import Region, nearest_spot
from geometry.surfaces import deep_in_any, depth_in
from scenarios.game import Finding
from scenarios.skirmish.actions import Shift
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.setup.components import (
    component_regions,
    components_to_a_half,
    footing_reach,
)
from scenarios.skirmish.setup.distances import Distance, finding_on, shared_distances
from scenarios.skirmish.setup.terrain import terrain_region
from scenarios.skirmish.state import HALVES, State, piece_named
from scenarios.skirmish.table import (
    all_terrain_known,
    component_halves,
    component_pieces,
    place_of,
    terrain_pieces,
    terrain_shapes,
)

Margins = Callable[[str], float]  # Of each piece, by its name.
Broken = Mapping[str, list[Finding]]  # By piece.

_WORTH_A_TAPE = 1.0  # A move may be this much longer if it then leaves no doubt.
_WORTH_A_STEP = 0.25  # A move may be this much longer if it then follows one axis.
_INWARDS = {"west": Point(1, 0), "east": Point(-1, 0), "south": Point(0, 1), "north": Point(0, -1)}


class Fault(NamedTuple):
    finding: Finding  # Its first piece is the one at fault.
    fix: Shift | None  # None if no single move fixes it.


def fault_of(piece: str, finding: Finding, fix: Shift | None) -> Fault:
    return Fault(replace(finding, pieces=(piece, *finding.pieces)), fix)


def easiest_fix(
    state: State, piece: str, finding: Finding, fix_for: Callable[[str], Shift | None]
) -> Fault:
    """The shorter of the two pieces' moves, since a photo does not show which was placed later."""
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
    """Each component's half, leaving out any that may be on either side of the median."""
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

    return shortest_move(state, name, regions, partial(shared_distances, state))


def needs_outline(state: State, name: str) -> bool:
    """Whether a pictured component stands on unknown terrain, which any move might leave."""
    if piece_named(name)[0] != "component" or not state.margin_of(name):
        return False
    if all_terrain_known(state) or not state.scenario.terrain_count:
        return False
    reach, at = state.margin_of(name) + footing_reach(state), place_of(state, name)
    return not any(depth_in(shape, at) >= -reach for shape in terrain_shapes(state))


def _component_fix(state: State, name: str) -> Shift | None:
    if needs_outline(state, name):
        return None
    discs = component_pieces(state)
    others = [half for other, half in component_halves(state).items() if other != name]
    room = [half for half in HALVES if others.count(half) < components_to_a_half(state)]

    def regions(margin: Margins) -> list[Region]:
        found = component_regions(state, room, kept_from(name, discs, margin))
        if not state.margin_of(name):
            return found
        shapes = terrain_pieces(state)
        depth = margin(name) - footing_reach(state)
        depths = [(shape, depth + margin(other)) for other, shape in shapes.items()]
        deep = (deep_in_any(depths),) if depths else ()
        return [Region(box.shrunk(margin(name)), (*tests, *deep)) for box, tests in found]

    return shortest_move(state, name, regions, partial(shared_distances, state))


def kept_from(name: str, discs: Mapping[str, Disc], margin: Margins) -> list[Disc]:
    return [
        Disc(centre, radius + margin(name) + margin(other))
        for other, (centre, radius) in discs.items()
        if other != name
    ]


def shortest_move(
    state: State,
    name: str,
    regions: Callable[[Margins], list[Region]],
    distances: Callable[[], Iterable[Distance]],
) -> Shift | None:
    """The shortest move that leaves no doubt, or a much shorter one that a tape must confirm."""
    (kind, _), at = piece_named(name), place_of(state, name)
    if not state.margin_of(name):
        spot = nearest_spot(regions(state.margin_of), at)
        return spot and Shift(kind, at, spot)
    own = [each for each in distances() if name in each.ends]
    findings = ((each, finding_on(state, each)) for each in own)
    broken = (each for each, finding in findings if finding and finding.case != DOUBT)
    too_close = {name, *(end for each in broken for end in each.ends)}

    def hopeful(other: str) -> float:
        """Unless the neighbour is surely too close, both margins count in its favour."""
        return 0.0 if other in too_close else -state.margin_of(name) - state.margin_of(other)

    really_at = _as_taped(state, name, at, own)
    margins = (state.margin_of,) if really_at == at else ()
    tried = (_move_into(regions(each), really_at) for each in (*margins, lambda _: 0.0, hopeful))
    moves = [move for move in tried if move and any(move)]
    if not moves:
        return None
    longest = min(hypot(*move) for move in moves) + _WORTH_A_TAPE
    east, north = next(move for move in moves if hypot(*move) <= longest)
    y = really_at.y if any(each.to == "line" for each in own) else at.y  # It ends on its line.
    return Shift(kind, at, Point(tidy(at.x + east), tidy(y + north)))


def _as_taped(state: State, name: str, at: Point, distances: Iterable[Distance]) -> Point:
    """Where the piece really is, according to its tape readings and its stated half."""
    for distance in distances:
        if distance.to == "median" and name.startswith("component"):
            half = state.half_holding(state.components[piece_named(name)[1]])
            at = state.beyond_median(half).nearest(at) if half else at
        reading = state.readings.get(distance.ends)
        # A stone is moved onto its line wherever it stands, so that reading tells nothing more.
        if reading and reading.tape is not None and distance.to != "line":
            error = reading.tape - distance.length
            at = step(at, _widening(state, name, distance), error)
    return at


def _widening(state: State, name: str, distance: Distance) -> Point:
    """The direction in which the piece would move to make the gap wider."""
    at = place_of(state, name)
    if distance.to == "edge":
        return _INWARDS[distance.towards]
    if distance.to == "median":
        return Point(0, copysign(1, at.y - state.scenario.median))
    (other,) = {*distance.ends} - {name}
    fixed = state.scenario.fixed_pieces.get(other)
    return heading(fixed.centre if fixed else place_of(state, other), at)


def _move_into(regions: Iterable[Region], at: Point) -> Point | None:
    """The shortest move into the regions, in whole marks of a tape. A straight one is preferred."""
    seen, here = [region.seen_from(at) for region in regions], Point(0, 0)
    lanes = Box(-inf, 0, inf, 0), Box(0, -inf, 0, inf)
    straight = [Region(box.shared(lane), tests) for box, tests in seen for lane in lanes]
    shortest, simplest = nearest_spot(seen, here), nearest_spot(straight, here)
    if shortest and simplest and hypot(*simplest) <= hypot(*shortest) + _WORTH_A_STEP:
        return simplest
    return shortest
