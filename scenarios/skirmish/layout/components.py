"""Puts the components well inside the terrain, each player's share in each half."""

from collections.abc import Sequence

import numpy as np

from geometry.compare import more_than
from geometry.discs import Point
from geometry.footprints import bounds
from geometry.regions import PointTest, distance_test
from geometry.surfaces import signed_distance
from scenarios.skirmish.actions import PlaceComponent
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.scatter import FROM_TERRAIN, CandidateSpots, grid, scatter
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.setup.components import component_bounds, max_off_terrain, open_halves
from scenarios.skirmish.state import HALVES, Half, State
from scenarios.skirmish.table import (
    all_terrain_known,
    component_halves,
    component_pieces,
    terrain_shapes,
)

_ROOMY = 0.5  # A spare base this far inside a terrain piece does not overhang its edge.
_MISSES_ON_KNOWN_TERRAIN = 12

Turns = Sequence[tuple[str, Half]]


def component_turns(
    state: State, opener: str, dice: SeededRandom, cramped: Half | None = None
) -> Turns:
    """Who places each component that is left, and in which half.

    The halves get equal shares, unless one is `cramped`: it then gets as few as the rules allow.
    """
    planned: list[tuple[str, Half]] = []
    player = opener
    while state.left_to_place("components"):
        halves = open_halves(state, player)
        if not halves:
            raise NoLayout("overruled", player=player)
        held = list(component_halves(state).values())
        if cramped:
            better = [half for half in halves if half != cramped]
        else:
            better = [
                half for half in halves if 2 * held.count(half) < state.scenario.component_count
            ]
        planned.append((player, half := dice.pick(better or halves)))
        state = apply(state, PlaceComponent(player, state.beyond_median(half).centre, by=player))
        player = state.opponent(player)
    return planned


class ComponentDraws:
    """Random placements of the remaining components.

    They go anywhere if the terrain was skipped or there is none. If only some terrain pieces have
    positions, the components go on those pieces, provided that there is room.
    """

    def __init__(self, state: State, planned: Turns) -> None:
        self._state, self._planned = state, planned
        self._on_terrain = all_terrain_known(state)
        self._plots = {half: self._plot(half, self._on_terrain) for half in HALVES}
        self._preferred_plots: dict[Half, CandidateSpots] = {}
        if 0 < len(terrain_shapes(state)) < len(state.terrain):
            plots = {half: self._plot(half, on_terrain=True) for half in HALVES}
            self._preferred_plots = {half: plot for half, plot in plots.items() if plot.xs.size}

    def __call__(self, dice: SeededRandom, misses: int) -> list[PlaceComponent]:
        if misses == _MISSES_ON_KNOWN_TERRAIN:
            self._preferred_plots = {}
        plots = self._plots | self._preferred_plots
        found = scatter(plots, self._keep_clear, self._no_room, dice, misses)
        return [PlaceComponent(who, found[half].pop(), by=who) for who, half in self._planned]

    def _plot(self, half: Half, on_terrain: bool) -> CandidateSpots:
        state, scenario = self._state, self._state.scenario
        ground = component_bounds(state, half).shrunk(scenario.tolerance)
        reach = max_off_terrain(state)
        if on_terrain:
            shapes = terrain_shapes(state)
            grids = [grid(bounds(shape).shrunk(-reach).intersection(ground)) for shape in shapes]
            xs, ys = (np.concatenate(axis) for axis in zip(*grids, strict=True))
            depths = -np.concatenate(
                [signed_distance(shape, *grid) for shape, grid in zip(shapes, grids, strict=True)]
            )
        else:
            xs, ys = grid(ground)
            depths = np.full(xs.shape, np.inf)
        wanted = sum(planned == half for _, planned in self._planned)
        west, south, east, north = scenario.table.shrunk(scenario.terrain_margin.length)
        inland = (west < xs) & (xs < east) & (south < ys) & (ys < north)
        roomy = inland & more_than(depths, _ROOMY)
        for fixed in scenario.fixed_pieces.values():
            roomy &= distance_test(more_than, FROM_TERRAIN + scenario.component_size / 2, fixed)(
                xs, ys
            )
        plot = CandidateSpots(xs, ys, roomy, wanted)
        plot = plot.only(more_than(depths + reach, tape.max_gap_error(scenario)))
        for piece in component_pieces(state).values():
            plot = plot.passing(self._keep_clear(half, piece.centre, half))
        return plot

    def _keep_clear(self, _home: Half, at: Point, half: Half) -> Sequence[PointTest]:
        scenario, disc = self._state.scenario, self._state.component_disc(at)
        return tape.with_slack(scenario.component_gap, scenario).tests([disc], disc.radius)

    def _no_room(self, half: Half) -> NoLayout:
        scenario = self._state.scenario
        return NoLayout(
            "footing" if self._on_terrain else "components",
            half=half,
            count=self._plots[half].wanted,
            spacing=scenario.component_spacing.length,
            tolerance=scenario.tolerance,
        )
