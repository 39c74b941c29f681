"""Each distance that the rules name on a surveyed table, and what is known of it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, cast

from geometry.discs import Disc, gap
from geometry.footprints import Footprint, bounds, separation
from geometry.surfaces import depth_in
from scenarios.game import Finding
from scenarios.skirmish.actions import ReadGap
from scenarios.skirmish.gaps import GapRule, Landmark, judge_with_margin, with_margin
from scenarios.skirmish.setup.components import footing_radius, median_rule, terrain_rule
from scenarios.skirmish.setup.terrain import clearance, clearance_rule, edge_rule
from scenarios.skirmish.state import State, parse_piece_name
from scenarios.skirmish.table import (
    all_terrain_known,
    bounds_rule,
    component_pieces,
    nearest_edge,
    place_of,
    terrain_pieces,
)


class Distance(NamedTuple):
    piece: str
    to: str  # An earlier piece, or a `Landmark`.
    length: float  # Computed from the recorded positions.
    margin: float  # The sum of the pieces' margins.
    rule: GapRule
    towards: str = ""  # Which edge, terrain piece or objective the landmark is.

    @property
    def is_to_piece(self) -> bool:
        return self.to[-1].isdigit()  # Pieces are numbered, and landmarks are not.

    @property
    def ends(self) -> tuple[str, str]:
        """The key under which a reading of this distance is stored."""
        return self.piece, self.towards if self.to in ("terrain", "objective") else self.to


def finding_on(state: State, distance: Distance) -> Finding | None:
    """The fault or the doubt, if there is one. A tape reading overrides the positions."""
    _, to, length, margin, rule, _ = distance
    if reading := state.readings.get(distance.ends):
        if reading.tape is not None:
            return rule(reading.tape)
        if reading.margin is None:
            return None
        margin = reading.margin
    if to == "line":  # The stone was placed with a tape, so it gets the benefit of the doubt.
        return rule(length - margin) and with_margin(rule(length), margin)
    return judge_with_margin(rule, length, margin)


def shared_distances(state: State) -> Iterator[Distance]:
    yield from _of_terrain(state)
    yield from _of_components(state)


def _of_terrain(state: State) -> Iterator[Distance]:
    scenario, earlier = state.scenario, dict[str, Footprint]()
    for name, shape in terrain_pieces(state).items():
        margin, (edge, length) = state.margin_of(name), nearest_edge(state, bounds(shape))
        rule = partial(edge_rule, state) if scenario.terrain_margin else bounds_rule
        yield Distance(name, "edge", length, margin, partial(rule, edge), edge)
        for other, beside in earlier.items() if scenario.terrain_spacing else ():
            spacing = partial(scenario.terrain_gap.fault_with, other)
            yield distance_between(state, name, other, separation(shape, beside), spacing)
        if scenario.terrain_clearance and (fixed := scenario.fixed_pieces):
            length, other = min((clearance(shape, disc), other) for other, disc in fixed.items())
            clear = partial(clearance_rule, state, other)
            yield Distance(name, "objective", length, margin, clear, other)
        earlier[name] = shape


def _of_components(state: State) -> Iterator[Distance]:
    earlier: dict[str, Disc] = {}
    for name, disc in component_pieces(state).items():
        yield from distance_to_edge(state, name, disc)
        if all_terrain_known(state):
            yield _to_terrain(state, name, disc)
        for other, beside in earlier.items():
            rule = partial(state.scenario.component_gap.fault_with, other)
            yield distance_between(state, name, other, gap(disc, beside), rule)
        from_median = abs(disc.centre.y - state.scenario.median)
        yield Distance(name, "median", from_median, state.margin_of(name), median_rule)
        earlier[name] = disc


def distance_between(state: State, name: str, other: str, length: float, rule: GapRule) -> Distance:
    return Distance(name, other, length, state.margin_of(name) + state.margin_of(other), rule)


def distance_to_edge(state: State, name: str, disc: Disc) -> Iterator[Distance]:
    """Yield a token's distance to the nearest edge, if it has a margin.

    A token with no margin was already checked when it was entered.
    """
    if margin := state.margin_of(name):
        edge, length = nearest_edge(state, disc.bounds)
        yield Distance(name, "edge", length, margin, partial(bounds_rule, edge), edge)


def _to_terrain(state: State, name: str, disc: Disc) -> Distance:
    """The distance to a terrain piece that surely holds the component, or else to the likeliest."""
    options = [
        Distance(
            name,
            "terrain",
            -depth_in(shape, disc.centre) - footing_radius(state),
            state.margin_of(name) + state.margin_of(other),
            partial(terrain_rule, state, other),
            other,
        )
        for other, shape in terrain_pieces(state).items()
    ]
    sure = (each for each in options if not each.rule(each.length + each.margin))
    return next(sure, min(options, key=lambda each: each.length - each.margin))


def gap_for(state: State, distance: Distance) -> ReadGap:
    """The `gap` action for this distance."""
    kind, _ = parse_piece_name(distance.piece)
    to = place_of(state, distance.to) if distance.is_to_piece else cast(Landmark, distance.to)
    return ReadGap(kind, place_of(state, distance.piece), to)
