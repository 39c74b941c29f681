"""Puts the stones along their lines, clear of the terrain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from geometry.compare import at_least, at_most, more_than
from geometry.discs import Disc, Point
from geometry.footprints import Footprint
from geometry.regions import PointTest
from geometry.surfaces import signed_distance
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.sampler import Sampler, check_room
from scenarios.skirmish.layout.scatter import (
    FROM_EDGE,
    FROM_TERRAIN,
    CandidateSpots,
    obstacles,
    scatter,
)
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.setup.turns import to_place
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.placement import (
    legal_colours,
    open_lines,
    spacing_applies,
    stone_region,
)
from scenarios.skirmish.stones.state import LINES, Colour, Line, StoneState


class _Turn(NamedTuple):
    player: str
    colour: Colour
    line: Line

    def at(self, spot: Point) -> PlaceStone:
        return PlaceStone(
            self.player, self.colour, *spot, by=self.player, line=self.line, lies=spot
        )


def _stone_turns(state: StoneState, opener: str, dice: SeededRandom) -> list[_Turn]:
    """Who places each stone that is left, in which colour and on which line."""
    state = replace(state, skipped=frozenset(("terrain", "components")))
    planned = []
    while state.left_to_place("stones"):
        player = to_place(state) or opener
        colours = legal_colours(state, player)
        if not colours:
            raise NoLayout("overruled", player=player)
        planned.append(_Turn(player, dice.pick(colours), dice.pick(open_lines(state))))
        state = apply(state, planned[-1].at(state.scenario.table.centre))
    return planned


def plan_stones(
    state: StoneState, opener: str, dice: SeededRandom
) -> Callable[[StoneState], Sampler]:
    """Return a function that makes the stones' `Sampler` for a given terrain.

    Raises `NoLayout` if even a bare table has no room.
    """
    planned = _stone_turns(state, opener, dice)
    check_room("stones", _StoneDraws(replace(state, terrain=(), components=()), planned, {}), dice)
    unavoidable = {
        line: _unavoidable(state, [turn for turn in planned if turn.line == line], dice)
        for line in LINES
    }
    return partial(_StoneDraws, planned=planned, unavoidable=unavoidable)


def _unavoidable(
    state: StoneState, on_line: Sequence[_Turn], dice: SeededRandom
) -> Sequence[Footprint]:
    """Return the placed obstacles if they leave the line no room.

    The rules let stones lie on them.
    """
    placed = obstacles(state)
    try:
        if placed and on_line:
            check_room("stones", _StoneDraws(state, on_line, {}), dice)
    except NoLayout:
        return placed
    return ()


class _StoneDraws:
    """Random placements of the remaining stones. They may lie on the `unavoidable` obstacles."""

    def __init__(
        self,
        state: StoneState,
        planned: Sequence[_Turn],
        unavoidable: Mapping[Line, Sequence[Footprint]],
    ) -> None:
        self._state, self._planned, self._obstacles = state, planned, obstacles(state)
        lines = dict.fromkeys(turn.line for turn in planned)
        self._plots = {line: self._plot(line, unavoidable.get(line, ())) for line in lines}

    def __call__(self, dice: SeededRandom, misses: int) -> list[PlaceStone]:
        found = scatter(self._plots, self._keep_clear, self._no_room, dice, misses)
        return [turn.at(found[turn.line].pop()) for turn in self._planned]

    def _plot(self, line: Line, unavoidable: Sequence[Footprint]) -> CandidateSpots:
        state, scenario = self._state, self._state.scenario
        west, south, east, north = stone_region(state, line, ()).box
        on_table = tape.marks(west + scenario.tolerance, east - scenario.tolerance)
        xs = np.array(on_table if at_most(south, north) else [])
        ys = np.full(xs.shape, line.y(scenario))
        roomy = at_least(np.minimum(xs - west, east - xs), FROM_EDGE)
        allowed, clear = np.full((2, xs.size), True)
        for obstacle in self._obstacles:
            gaps = signed_distance(obstacle, xs, ys) - scenario.stone_size / 2
            roomy &= at_least(gaps, FROM_TERRAIN)
            clear &= (off := more_than(gaps, tape.terrain_buffer(scenario)))
            allowed &= off | (obstacle in unavoidable)
        wanted = sum(turn.line == line for turn in self._planned)
        plot = CandidateSpots(xs, ys, clear if unavoidable else roomy, wanted).only(allowed)
        for stone in state.stones.values():
            if stone.at:
                plot = plot.passing(self._keep_clear(state.line_of(stone), stone.at, line))
        return plot

    def _keep_clear(self, home: Line, at: Point, line: Line) -> Sequence[PointTest]:
        state, scenario = self._state, self._state.scenario
        if not spacing_applies(state, home, line):
            return ()
        # A stone that misses its line is moved onto it, so only the error along the line counts.
        widened = Disc(at, scenario.stone_size / 2 + 2 * scenario.tolerance)
        return stone_region(state, line, [widened]).tests

    def _no_room(self, line: Line) -> NoLayout:
        scenario = self._state.scenario
        return NoLayout(
            "buried" if self._obstacles else "stones",
            line=line,
            count=self._plots[line].wanted,
            spacing=scenario.stone_spacing,
            tolerance=scenario.tolerance,
        )
