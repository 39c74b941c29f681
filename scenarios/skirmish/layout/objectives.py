"""Lays out the players' objectives: the same number in each half, and any odd one on the median."""

from collections.abc import Sequence
from itertools import cycle
from typing import Literal

import numpy as np

from geometry.compare import at_least, more_than
from geometry.discs import Box, Disc, Point
from geometry.regions import PointTest
from geometry.surfaces import signed_distance
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.sampler import check_room
from scenarios.skirmish.layout.scatter import (
    FREE_DRAWS,
    FROM_EDGE,
    FROM_TERRAIN,
    CandidateSpots,
    grid,
    obstacles,
    scatter,
)
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.objectives.actions import ChooseCount, PlaceObjective
from scenarios.skirmish.objectives.placement import objective_pieces, objective_region
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import HALVES, Half

_Part = Half | Literal["median", "anywhere"]


def chosen_count(state: ObjectiveState, dice: SeededRandom) -> ChooseCount:
    """A number of objectives in the scenario's range, lowered until they fit."""
    least, most = state.scenario.count_range
    least = max(least, 1)  # A table with nothing to fight over is a last resort.
    for count in range(least + dice.below(most - least + 1), 0, -1):
        choice = ChooseCount(count)
        try:
            check_room("objectives", ObjectiveDraws(apply(state, choice), state.players[0]), dice)
        except NoLayout:
            if count == state.scenario.count_range[0]:
                raise
        else:
            return choice
    return ChooseCount(0)


class ObjectiveDraws:
    """Random placements of the remaining objectives."""

    def __init__(self, state: ObjectiveState, opener: str) -> None:
        self._state, self._count = state, state.left_to_place("objectives")
        self._players = opener, state.opponent(opener)
        ground = objective_region(state, (), state.scenario.tolerance).box
        self._anywhere: dict[_Part, CandidateSpots] = {"anywhere": self._plot(ground, self._count)}
        self._by_half = self._shared_out(ground) or self._anywhere

    def __call__(self, dice: SeededRandom, misses: int) -> list[PlaceObjective]:
        plots = self._by_half if misses < FREE_DRAWS else self._anywhere
        found = scatter(plots, lambda _, at, __: self._keep_clear(at), self._no_room, dice, misses)
        spots = dice.shuffled(spot for part in found.values() for spot in part)
        return [PlaceObjective(who, at, by=who) for who, at in zip(cycle(self._players), spots)]

    def _shared_out(self, ground: Box) -> dict[_Part, CandidateSpots]:
        """Share the objectives evenly between the halves. Empty if those placed prevent it."""
        state, median = self._state, self._state.scenario.median
        placed = [state.half_of(disc.centre) for disc in objective_pieces(state).values()]
        share = state.progress("objectives")[1] // 2
        wanted = {half: share - placed.count(half) for half in HALVES}
        odd = self._count - sum(wanted.values())
        if min(odd, *wanted.values()) < 0:
            return {}
        middle = ground._replace(south=median - tape.MARK / 2, north=median + tape.MARK / 2)
        plots: dict[_Part, CandidateSpots] = {
            "median": self._plot(middle.intersection(ground), odd)
        }
        for half in HALVES:
            plots[half] = self._plot(
                state.beyond_median(half, tape.MARK).intersection(ground), wanted[half]
            )
        return plots

    def _plot(self, box: Box, wanted: int) -> CandidateSpots:
        state, scenario = self._state, self._state.scenario
        xs, ys = grid(box)
        radius = scenario.objective_size / 2
        west, south, east, north = scenario.table.shrunk(FROM_EDGE + radius)
        roomy = more_than(np.minimum.reduce([xs - west, ys - south, east - xs, north - ys]), 0)
        for obstacle in obstacles(state):
            roomy &= at_least(signed_distance(obstacle, xs, ys) - radius, FROM_TERRAIN)
        plot = CandidateSpots(xs, ys, roomy, wanted)
        for disc in objective_pieces(state).values():
            plot = plot.passing(self._keep_clear(disc.centre))
        return plot

    def _keep_clear(self, at: Point) -> Sequence[PointTest]:
        scenario = self._state.scenario
        radius = scenario.objective_size / 2
        return tape.with_slack(scenario.spacing_gap, scenario).tests([Disc(at, radius)], radius)

    def _no_room(self, _part: _Part) -> NoLayout:
        scenario = self._state.scenario
        limits = {
            "objective-count": True,
            "objective-spacing": scenario.objective_spacing,
            "objective-size": scenario.objective_size,
            "deploy-distance": scenario.deploy_distance.length,
        }
        keys = (key for key, limit in limits.items() if limit)
        return NoLayout("objectives", count=self._count, keys=(*keys, "tolerance"))
