"""The shortest move that mends a surveyed piece, the rest staying put."""

from collections.abc import Callable, Mapping, Sequence
from math import dist

from geometry import footprints
from geometry.discs import Disc, Point
from geometry.regions import GRID, Region, nearest_spot
from geometry.surfaces import deep_in_any
from scenarios.stones import measures, spots
from scenarios.stones.actions import PieceKind, Shift
from scenarios.stones.state import HALVES, Line, State

Margins = Callable[[str], float]  # Of each piece, by its name.


def terrain_mend(state: State, name: str) -> Shift | None:
    shape = measures.terrain_pieces(state)[name]

    def regions(margin: Margins) -> list[Region]:
        return [Region(spots.terrain_region(state, shape).box.shrunk(margin(name)))]

    return _move(state, "terrain", name, footprints.centre(shape), regions)


def component_mend(state: State, name: str) -> Shift | None:
    discs = measures.component_pieces(state)
    others = [half for other, half in measures.component_halves(state).items() if other != name]
    room = [half for half in HALVES if others.count(half) < measures.components_to_a_half(state)]

    def regions(margin: Margins) -> list[Region]:
        found = spots.component_regions(state, room, _kept_from(name, discs, margin))
        if not margin(name):
            return found
        shapes = measures.terrain_pieces(state) if measures.all_terrain_known(state) else {}
        depths = [(shape, margin(name) + margin(other)) for other, shape in shapes.items()]
        deep = (deep_in_any(depths),) if depths else ()
        return [Region(box.shrunk(margin(name)), (*tests, *deep)) for box, tests in found]

    return _move(state, "component", name, discs[name].centre, regions)


def stone_mend(state: State, name: str, lines: Sequence[Line]) -> Shift | None:
    stones = measures.surveyed_stones(state)

    def region(line: Line, margin: Margins) -> Region:
        discs = {
            other: state.stone_disc(measures.as_laid(state, stone.at, stone.line, stone.within))
            for other, stone in stones.items()
            if stone.at and measures.keeps_apart(state, line, stone.line)
        }
        box, tests = spots.stone_region(state, line, _kept_from(name, discs, margin))
        return Region(box.shared(spots.stone_ground(state).shrunk(margin(name))), tests)

    at = stones[name].at
    assert at is not None
    return _move(state, "stone", name, at, lambda margin: [region(each, margin) for each in lines])


def _kept_from(name: str, discs: Mapping[str, Disc], margin: Margins) -> list[Disc]:
    return [
        Disc(centre, radius + margin(name) + margin(other))
        for other, (centre, radius) in discs.items()
        if other != name
    ]


def _move(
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
