"""The faults of a surveyed table, each with the shortest move that fixes it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import copysign, dist, hypot, inf
from typing import NamedTuple

from geometry.compare import round_off_noise
from geometry.discs import Box, Disc, Point, heading, step
from geometry.regions import Region, nearest_spot
from geometry.surfaces import deep_in_any, depth_in
from scenarios.game import Finding
from scenarios.skirmish.actions import Shift
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.setup.components import (
    component_regions,
    max_components_per_half,
    max_off_terrain,
)
from scenarios.skirmish.setup.distances import Distance, finding_on, shared_distances
from scenarios.skirmish.setup.terrain import terrain_region
from scenarios.skirmish.state import HALVES, State, parse_piece_name
from scenarios.skirmish.table import (
    all_terrain_known,
    component_halves,
    component_pieces,
    place_of,
    terrain_pieces,
    terrain_shapes,
)

Margins = Callable[[str], float]  # Gives a piece's margin from its name.
FindingsByPiece = Mapping[str, list[Finding]]  # By piece.

_REMEASURE_PENALTY = 1.0  # A move may be this much longer if it then leaves no doubt.
_DIAGONAL_PENALTY = 0.25  # A move may be this much longer if it then follows one axis.
_WELL_INSIDE = 0.375  # A component is sent at least this far inside an outline from a photo.
TAPE_READING_ERROR = 1 / 16  # A reading may be this much out, so a move allows for it.
_INWARDS = {"west": Point(1, 0), "east": Point(-1, 0), "south": Point(0, 1), "north": Point(0, -1)}


class Fault(NamedTuple):
    finding: Finding  # Its first piece is the one at fault.
    fix: Shift | None  # None if no single move fixes it.


class Fix(NamedTuple):
    shift: Shift | None
    cost: float  # The move's length, plus a penalty if a gap must then be measured.


_NO_FIX = Fix(None, inf)


def fault_of(piece: str, finding: Finding, fix: Shift | None) -> Fault:
    return Fault(replace(finding, pieces=(piece, *finding.pieces)), fix)


def easiest_fix(state: State, piece: str, finding: Finding, fix_for: Callable[[str], Fix]) -> Fault:
    """Fix a fault by the cheaper of its two pieces' moves. A photo cannot show which came later."""
    fix = fix_for(piece)
    if state.margin_of(piece) and finding.rule.endswith(".spacing") and len(finding.pieces) == 1:
        (other,) = finding.pieces
        if (instead := fix_for(other)).cost < fix.cost:
            turned = replace(finding, facts={**finding.facts, "other": piece}, pieces=(piece,))
            return fault_of(other, turned, instead.shift)
    return fault_of(piece, finding, fix.shift)


def shared_faults(state: State, broken: FindingsByPiece) -> Iterator[Fault]:
    for name in terrain_pieces(state):
        for finding in broken[name]:
            yield easiest_fix(state, name, finding, partial(_terrain_fix, state))
    yield from _component_faults(state, broken)


def _component_faults(state: State, broken: FindingsByPiece) -> Iterator[Fault]:
    pieces, quota = component_pieces(state), max_components_per_half(state)
    for name in pieces:
        for finding in broken[name]:
            pair = (name, *finding.pieces) if finding.rule == "component.spacing" else (name,)
            yield easiest_fix(state, name, finding, partial(_component_fix, state, pair))
    halves = _sure_halves(state)
    for half in HALVES:
        excess = list(halves.values()).count(half) - quota
        if excess > 0:
            there = [name for name in pieces if halves.get(name) == half]
            moves = {name: _component_fix(state, (name,), name) for name in there}
            finding = Finding("component.half", "crowded", {"half": half, "count": quota})
            for name in sorted(there, key=lambda name: moves[name].cost)[:excess]:
                yield fault_of(name, finding, moves[name].shift)


def _sure_halves(state: State) -> dict[str, str | None]:
    """Each component's half, leaving out any that may be on either side of the median."""
    to_median = (each for each in shared_distances(state) if each.to == "median")
    unsure = {each.piece for each in to_median if finding_on(state, each)}
    return {name: half for name, half in component_halves(state).items() if name not in unsure}


def _terrain_fix(state: State, name: str) -> Fix:
    shape = terrain_pieces(state)[name]

    def regions(margin: Margins) -> list[Region]:
        box, tests = terrain_region(state, shape, moving=name)
        return [Region(box.shrunk(margin(name)), tests)]

    return shortest_move(state, name, regions, partial(shared_distances, state))


def lacks_outlines(state: State, name: str) -> bool:
    """Whether the piece is a component from a photo, and some terrain has no known outline."""
    is_pictured = parse_piece_name(name)[0] == "component" and state.margin_of(name)
    return bool(is_pictured and state.scenario.terrain_count and not all_terrain_known(state))


def is_on_unknown_terrain(state: State, name: str) -> bool:
    """Whether the component is clear of every outline, but may be on terrain that has none."""
    if not lacks_outlines(state, name):
        return False
    reach, at = state.margin_of(name) + max_off_terrain(state), place_of(state, name)
    return not any(depth_in(shape, at) >= -reach for shape in terrain_shapes(state))


def _component_fix(state: State, at_fault: Sequence[str], name: str) -> Fix:
    """The move for `name`, which is one of the one or two components `at_fault`."""
    if all(is_on_unknown_terrain(state, each) for each in at_fault):
        return _NO_FIX
    fix = _move_onto_terrain(state, name)
    if fix.shift and is_on_unknown_terrain(state, name):
        # It may be on bare mat, so move it rather than send its neighbour far away.
        return fix._replace(cost=min(fix.cost, state.scenario.component_spacing.length))
    return fix


def _move_onto_terrain(state: State, name: str) -> Fix:
    discs = component_pieces(state)
    others = [half for other, half in component_halves(state).items() if other != name]
    room = [half for half in HALVES if others.count(half) < max_components_per_half(state)]

    def regions(margin: Margins) -> list[Region]:
        found = component_regions(state, room, keep_out_discs(name, discs, margin))
        if not state.margin_of(name):
            return found
        shapes = terrain_pieces(state)
        depths = [
            (shape, max(margin(name) + margin(other), _WELL_INSIDE) - max_off_terrain(state))
            for other, shape in shapes.items()
        ]
        deep = (deep_in_any(depths),) if depths else ()
        return [Region(box.shrunk(margin(name)), (*tests, *deep)) for box, tests in found]

    return shortest_move(state, name, regions, partial(shared_distances, state))


def keep_out_discs(name: str, discs: Mapping[str, Disc], margin: Margins) -> list[Disc]:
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
) -> Fix:
    """The shortest move that leaves no doubt, or a much shorter one that a tape must confirm."""
    (kind, _), at = parse_piece_name(name), place_of(state, name)
    if not state.margin_of(name):
        spot = nearest_spot(regions(state.margin_of), at)
        return Fix(Shift(kind, at, spot), dist(at, spot)) if spot else _NO_FIX
    own = [each for each in distances() if name in each.ends]
    findings = ((each, finding_on(state, each)) for each in own)
    broken = (each for each, finding in findings if finding and finding.case != DOUBT)
    too_close = {name, *(end for each in broken for end in each.ends)}
    really_at = _position_from_tape(state, name, at, own)
    taped = _taped_neighbours(state, name, really_at, own)

    def hopeful(other: str) -> float:
        """An optimistic margin, which assumes the widest gap unless it is surely too small."""
        return 0.0 if other in too_close else -state.margin_of(name) - state.margin_of(other)

    def fix_with(margin: Margins, risk: float = 0.0) -> Fix:
        move = _move_into(
            regions(lambda other: taped[other] - margin(name) if other in taped else margin(other)),
            really_at,
        )
        if not (move and any(move)):
            return _NO_FIX
        # A stone ends up on its line.
        y = really_at.y if any(each.to == "line" for each in own) else at.y
        to = Point(round_off_noise(at.x + move.x), round_off_noise(y + move.y))
        return Fix(Shift(kind, at, to), hypot(*move) + risk)

    # A margin would only lengthen the move if a tape has fixed the piece's place on the table.
    is_located = (
        _position_from_tape(state, name, at, (d for d in own if d.to in ("edge", "median"))) != at
    )
    sure = _NO_FIX if is_located else fix_with(state.margin_of)
    likely = fix_with(lambda _: 0.0, _REMEASURE_PENALTY)
    return min(sure, likely, fix_with(hopeful, 2 * _REMEASURE_PENALTY), key=lambda fix: fix.cost)


def _tape_error(state: State, distance: Distance) -> float | None:
    """How much wider the gap surely is by the tape than by the positions, if it was taped."""
    reading = state.readings.get(distance.ends)
    # A stone is always moved onto its line, so its reading to the line adds nothing.
    if reading is None or reading.tape is None or distance.to == "line":
        return None
    return reading.tape - distance.length - TAPE_READING_ERROR


def _position_from_tape(state: State, name: str, at: Point, distances: Iterable[Distance]) -> Point:
    """Where the piece really is, according to its tape readings and its stated half."""
    for distance in distances:
        if distance.to == "median" and name.startswith("component"):
            half = state.half_holding(state.components[parse_piece_name(name)[1]])
            at = state.beyond_median(half).nearest(at) if half else at
        if (error := _tape_error(state, distance)) is not None:
            at = step(at, _widening(state, name, distance), error)
    return at


def _taped_neighbours(
    state: State, name: str, really_at: Point, distances: Iterable[Distance]
) -> dict[str, float]:
    """How much nearer each taped neighbour is than it appears from `really_at`.

    These corrections are needed because one position may not fit several readings.
    """
    at, nearer = place_of(state, name), {}
    for distance in distances:
        if (error := _tape_error(state, distance)) is not None:
            east, north = _widening(state, name, distance)
            (other,) = {*distance.ends} - {name}
            nearer[other] = (really_at.x - at.x) * east + (really_at.y - at.y) * north - error
    return nearer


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
    seen, here = [region.relative_to(at) for region in regions], Point(0, 0)
    lanes = Box(-inf, 0, inf, 0), Box(0, -inf, 0, inf)
    straight = [Region(box.intersection(lane), tests) for box, tests in seen for lane in lanes]
    shortest, simplest = nearest_spot(seen, here), nearest_spot(straight, here)
    if shortest and simplest and hypot(*simplest) <= hypot(*shortest) + _DIAGONAL_PENALTY:
        return simplest
    return shortest
