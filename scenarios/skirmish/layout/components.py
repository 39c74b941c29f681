"""Puts the components well inside the terrain, each player's share in each half."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from geometry.compare import more_than
from geometry.discs import Box, Disc, Point
from geometry.footprints import Lengths, bounds
from geometry.regions import Test
from geometry.surfaces import outside_by
from scenarios.skirmish.actions import PlaceComponent
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.dice import Dice
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.scatter import Plot, scatter
from scenarios.skirmish.setup.components import component_ground, component_regions, open_halves
from scenarios.skirmish.state import HALVES, Half, State
from scenarios.skirmish.table import all_terrain_known, component_pieces, terrain_shapes

_ROOMY = 0.5  # A spare base then stands on the piece, and does not hang over its edge.
_MISSES_ON_KNOWN_TERRAIN = 12
_MOST_SPOTS = 3_000  # A larger area is searched on a coarser grid.

Turns = Sequence[tuple[str, Half]]


def component_turns(state: State, opener: str, dice: Dice) -> Turns:
    """Who places each component that is left, and in which half."""
    planned: list[tuple[str, Half]] = []
    player = opener
    while state.left_to_place("components"):
        halves = open_halves(state, player)
        if not halves:
            raise NoLayout("overruled", player=player)
        planned.append((player, half := dice.pick(halves)))
        state = apply(state, PlaceComponent(player, state.beyond_median(half).centre, by=player))
        player = state.opponent(player)
    return planned


class ComponentDraws:
    """Draws of the components that are still to place.

    They go anywhere if terrain was skipped. If some of it has no position, they go on the rest
    unless that has no room for them.
    """

    def __init__(self, state: State, planned: Turns) -> None:
        self._state, self._planned = state, planned
        self._bare = replace(state, terrain=())
        self._on_terrain = all_terrain_known(state)
        self._plots = {half: self._plot(half, self._on_terrain) for half in HALVES}
        self._hoped_for: dict[Half, Plot] = {}
        if 0 < len(terrain_shapes(state)) < len(state.terrain):
            plots = {half: self._plot(half, on_terrain=True) for half in HALVES}
            self._hoped_for = {half: plot for half, plot in plots.items() if plot.xs.size}

    def __call__(self, dice: Dice, misses: int) -> list[PlaceComponent]:
        if misses == _MISSES_ON_KNOWN_TERRAIN:
            self._hoped_for = {}
        plots = self._plots | self._hoped_for
        found = scatter(plots, self._keep_clear, self._no_room, dice, misses)
        return [PlaceComponent(who, found[half].pop(), by=who) for who, half in self._planned]

    def _plot(self, half: Half, on_terrain: bool) -> Plot:
        state, settings = self._state, self._state.settings
        ground = component_ground(state, half).shrunk(settings.tolerance)
        if on_terrain:
            shapes = terrain_shapes(state)
            grids = [_grid(bounds(shape).shared(ground)) for shape in shapes]
            xs, ys = (np.concatenate(axis) for axis in zip(*grids, strict=True))
            depths = -np.concatenate(
                [outside_by(shape, *grid) for shape, grid in zip(shapes, grids, strict=True)]
            )
        else:
            xs, ys = _grid(ground)
            depths = np.full(xs.shape, np.inf)
        wanted = sum(planned == half for _, planned in self._planned)
        west, south, east, north = settings.table.shrunk(settings.terrain_margin.length)
        inland = (west < xs) & (xs < east) & (south < ys) & (ys < north)
        plot = Plot(xs, ys, inland & more_than(depths, _ROOMY), wanted)
        plot = plot.only(more_than(depths, tape.drift(settings)))
        for piece in component_pieces(state).values():
            plot = plot.passing(self._keep_clear(half, piece.centre, half))
        return plot

    def _keep_clear(self, _home: Half, at: Point, half: Half) -> Sequence[Test]:
        settings = self._state.settings
        widened = Disc(at, settings.component_size / 2 + tape.drift(settings))
        return component_regions(self._bare, [half], [widened])[0].tests

    def _no_room(self, half: Half) -> NoLayout:
        settings = self._state.settings
        return NoLayout(
            "footing" if self._on_terrain else "components",
            half=half,
            count=self._plots[half].wanted,
            spacing=settings.component_spacing.length,
            tolerance=settings.tolerance,
        )


def _grid(box: Box) -> tuple[Lengths, Lengths]:
    xs, ys = tape.marks(box.west, box.east), tape.marks(box.south, box.north)
    stride = 1
    while len(xs[::stride]) * len(ys[::stride]) > _MOST_SPOTS:
        stride += 1
    across, up = np.meshgrid(np.array(xs[::stride]), np.array(ys[::stride]))
    return across.ravel(), up.ravel()
