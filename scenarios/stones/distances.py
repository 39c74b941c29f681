"""Each distance that the rules name on a surveyed table, and what is known of it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from geometry import footprints
from geometry.discs import Disc, gap
from geometry.surfaces import depth_in
from scenarios.game import Finding
from scenarios.stones import measures
from scenarios.stones.margins import GapRule, across, with_margin
from scenarios.stones.state import State


class Distance(NamedTuple):
    piece: str
    to: str  # An earlier piece, or a `Landmark`.
    length: float  # As the positions give it.
    margin: float  # As their own margins give it.
    rule: GapRule
    towards: str = ""  # Which edge or terrain piece the landmark is.

    @property
    def ends(self) -> tuple[str, str]:
        """What a reading of it is kept under."""
        return self.piece, self.towards if self.to == "terrain" else self.to


def finding_on(state: State, distance: Distance) -> Finding | None:
    """The fault or the doubt, if there is one. A reading prevails over the positions."""
    _, to, length, margin, rule, _ = distance
    if reading := state.readings.get(distance.ends):
        if reading.tape is not None:
            return rule(reading.tape)
        if reading.within is None:
            return None
        margin = reading.within
    if to == "line":  # A tape put the stone there, so it has the benefit of the doubt.
        return rule(length - margin) and with_margin(rule(length), margin)
    return across(rule, length, margin)


def distances(state: State) -> Iterator[Distance]:
    yield from _of_terrain(state)
    yield from _of_components(state)
    yield from _of_stones(state)


def _of_terrain(state: State) -> Iterator[Distance]:
    for name, shape in measures.terrain_pieces(state).items():
        edge, length = measures.nearest_edge(state, footprints.bounds(shape))
        rule = partial(measures.edge_rule, state, edge)
        yield Distance(name, "edge", length, state.margin_of(name), rule, edge)


def _of_components(state: State) -> Iterator[Distance]:
    earlier: dict[str, Disc] = {}
    for name, disc in measures.component_pieces(state).items():
        yield from _to_edge(state, name, disc)
        if measures.all_terrain_known(state):
            yield _to_terrain(state, name, disc)
        for other, beside in earlier.items():
            rule = partial(measures.component_spacing_rule, state, other)
            yield _between(state, name, other, gap(disc, beside), rule)
        from_median = abs(disc.centre.y - state.settings.median)
        yield Distance(name, "median", from_median, state.margin_of(name), measures.median_rule)
        earlier[name] = disc


def _of_stones(state: State) -> Iterator[Distance]:
    earlier: dict[str, Disc] = {}
    stones = measures.surveyed_stones(state)
    for name, (colour, at, line, margin) in stones.items():
        if at is None:
            continue
        yield from _to_edge(state, name, state.stone_disc(at))
        rule = partial(measures.line_rule, state, line)
        yield Distance(name, "line", abs(at.y - line.y(state.settings)), margin, rule)
        disc = state.stone_disc(measures.as_laid(state, at, line, margin))
        for other, beside in earlier.items():
            if measures.keeps_apart(state, line, stones[other].line):
                rule = partial(measures.stone_spacing_rule, state, colour, other)
                yield _between(state, name, other, gap(disc, beside), rule)
        earlier[name] = disc


def _between(state: State, name: str, other: str, length: float, rule: GapRule) -> Distance:
    return Distance(name, other, length, state.margin_of(name) + state.margin_of(other), rule)


def _to_edge(state: State, name: str, disc: Disc) -> Iterator[Distance]:
    """A token with no margin was held to the table as it was entered."""
    if margin := state.margin_of(name):
        edge, length = measures.nearest_edge(state, disc.bounds)
        yield Distance(name, "edge", length, margin, partial(measures.bounds_rule, edge), edge)


def _to_terrain(state: State, name: str, disc: Disc) -> Distance:
    """To a piece that surely holds the component, or else to the one most likely to."""
    options = [
        Distance(
            name,
            "terrain",
            -depth_in(shape, disc.centre),
            state.margin_of(name) + state.margin_of(other),
            partial(measures.terrain_rule, other),
            other,
        )
        for other, shape in measures.terrain_pieces(state).items()
    ]
    sure = (each for each in options if not each.rule(each.length + each.margin))
    return next(sure, min(options, key=lambda each: each.length - each.margin))
