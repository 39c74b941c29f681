"""Measures how fair a table is, by comparing figures for the two deployment zones."""

from itertools import pairwise, permutations
from math import dist, fsum
from typing import NamedTuple

from geometry.compare import at_most, round_off_noise
from geometry.discs import Point
from geometry.footprints import distance
from geometry.surfaces import areas_within
from scenarios.skirmish.state import HALVES, Half, PieceKind, SetUpStep, State
from scenarios.skirmish.stones.state import COLOURS, StoneState
from scenarios.skirmish.table import all_terrain_known, places, terrain_shapes

MAX_IMBALANCE = 0.5  # In inches, and in percentage points of cover.


class Sides(NamedTuple):
    """One figure for each side, to a tenth."""

    south: float
    north: float

    @property
    def imbalance(self) -> float:
        return round_off_noise(abs(self.south - self.north))

    @property
    def is_balanced(self) -> bool:
        return self.imbalance <= MAX_IMBALANCE


class Fairness(NamedTuple):
    """A figure is None if the scenario has no such pieces, or they were not recorded."""

    route: Sides | None
    components: Sides | None
    cover: Sides | None
    buried: int  # Stones that lie on terrain.
    # The kinds of piece with unknown positions, so new pieces need checking by hand.
    unchecked: tuple[str, ...] = ()
    objectives: Sides | None = None  # Only for objectives that the players place.

    @property
    def figures(self) -> list[Sides]:
        return list(filter(None, (self.route, self.objectives, self.components, self.cover)))

    @property
    def is_fair(self) -> bool:
        return all(sides.is_balanced for sides in self.figures)


def measure(state: State) -> Fairness:
    figures = route(state), component_distance(state), cover(state)
    return Fairness(*figures, buried(state), _unchecked(state), objective_distance(state))


def _unchecked(state: State) -> tuple[str, ...]:
    """The kinds of piece whose positions are not all known, so new pieces need checking by hand."""
    placed = {"components": [piece.at for piece in state.components]}
    if isinstance(state, StoneState):
        placed["stones"] = [stone.at for stone in state.stones.values() if stone.player]
    else:
        placed["objectives"] = [piece.at for piece in state.pieces("objective")]
    kinds = tuple(kind for kind, spots in placed.items() if any(spots) and not all(spots))
    is_known = all_terrain_known(state) or not state.scenario.terrain_count
    return kinds if is_known else ("terrain", *kinds)


def route(state: State) -> Sides | None:
    """The shortest walk from the zone through a set of one colour, in straight lines."""
    if not isinstance(state, StoneState):
        return None
    spots = [(stone.colour, stone.at) for stone in state.stones.values() if stone.at]
    if len(spots) < state.progress("stones")[1]:
        return None
    walks = [
        (stops[0], fsum(dist(*leg) for leg in pairwise(stops)))
        for wanted in COLOURS
        for stops in permutations(
            (at for colour, at in spots if colour == wanted), state.scenario.set_size
        )
    ]
    starts = dict.fromkeys(start for start, _ in walks)
    approaches = ({start: _from_zone(state, half, start) for start in starts} for half in HALVES)
    return _sides(*(min(to[start] + rest for start, rest in walks) for to in approaches))


def component_distance(state: State) -> Sides | None:
    return _mean_distance(state, "component", "components")


def objective_distance(state: State) -> Sides | None:
    return _mean_distance(state, "objective", "objectives") if "objectives" in state.steps else None


def _mean_distance(state: State, kind: PieceKind, step: SetUpStep) -> Sides | None:
    """The mean distance from each zone to the step's pieces."""
    spots = places(state, kind).values()
    if not spots or len(spots) < state.progress(step)[1]:
        return None
    totals = (fsum(_from_zone(state, half, at) for at in spots) for half in HALVES)
    return _sides(*(total / len(spots) for total in totals))


def cover(state: State) -> Sides | None:
    """The percentage of each half that is under terrain."""
    if not all_terrain_known(state):
        return None
    halves = [state.beyond_median(half) for half in HALVES]
    areas = areas_within(terrain_shapes(state), halves)
    whole = state.scenario.table_width * state.scenario.median
    return _sides(*(100 * area / whole for area in areas))


def buried(state: State) -> int:
    if not isinstance(state, StoneState):
        return 0
    radius = state.scenario.stone_size / 2
    return sum(
        any(at_most(distance(shape, stone.at), radius) for shape in terrain_shapes(state))
        for stone in state.stones.values()
        if stone.at
    )


def _from_zone(state: State, half: Half, point: Point) -> float:
    zone = state.zone(half)
    return max(point.y - zone.north, zone.south - point.y, 0.0)


def _sides(south: float, north: float) -> Sides:
    return Sides(round(round_off_noise(south), 1), round(round_off_noise(north), 1))
