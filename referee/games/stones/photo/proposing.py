"""Proposes the stones that are not marked yet, from those that are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import dist
from typing import NamedTuple

from geometry.camera import Camera
from geometry.discs import Disc, Point
from referee.photo.finding import Likeness, find_alike
from referee.photo.marks import Mark
from referee.photo.picture import Picture
from scenarios.stones import measures
from scenarios.stones.state import COLOURS, STONE_COUNT, State

STONE_HEIGHT = 0.15  # The middle of a bead or a small cube. A flat marker is as far below it.
_FARTHEST_OFF_LINE = 2.5
_SAME_PIECE = 0.6
_EXAMPLES_OF_A_COLOUR = 2
# What is added to a candidate's unlikeness, which must stay under 1, for being unexpected.
_OFF_LINE, _SECOND_OF_COLOUR, _FULL_LINE = 0.4, 0.55, 0.25


class _Stone(NamedTuple):
    colour: str | None
    at: Point


def proposed_stones(
    picture: Picture, camera: Camera, state: State, marks: Sequence[Mark]
) -> list[Mark]:
    """A line is expected to hold one stone of each colour, but a plain fault is still found."""
    stones = [_Stone(each.colour, _place(camera, each)) for each in marks if each.kind == "stone"]
    components = [_place(camera, each) for each in marks if each.kind == "component"]
    examples = [
        stone
        for colour in COLOURS
        for stone in [each for each in stones if each.colour == colour][:_EXAMPLES_OF_A_COLOUR]
    ]
    candidates = find_alike(
        picture,
        camera,
        [stone.at for stone in examples],
        STONE_HEIGHT,
        lambda y: _off_line(state, y) < _FARTHEST_OFF_LINE,
    )

    def doubt(candidate: Likeness) -> float:
        colour = examples[candidate.example].colour
        return candidate.unlikeness + _surprise(state, stones, _Stone(colour, candidate.at))

    names, proposed = _free_names(marks), []
    while len(stones) < STONE_COUNT:
        taken = [*components, *(stone.at for stone in stones)]
        candidates = [each for each in candidates if _may_be_new(state, each, taken)]
        best = min(candidates, key=doubt, default=None)
        if best is None or doubt(best) >= 1:
            break
        colour = examples[best.example].colour
        stones.append(_Stone(colour, best.at))
        x, y = camera.project(best.at, STONE_HEIGHT).round(1).tolist()
        within = round(best.within, 2)
        proposed.append(
            Mark(id=next(names), kind="stone", colour=colour, pixels=((x, y),), within=within)
        )
    return proposed


def _place(camera: Camera, mark: Mark) -> Point:
    """A stone is taken at the height at which the others are looked for."""
    return Point(*camera.locate(mark.pixels[0], STONE_HEIGHT).tolist())


def _off_line(state: State, y: float) -> float:
    return abs(measures.nearest_line(state, y).y(state.settings) - y)


def _may_be_new(state: State, candidate: Likeness, taken: Sequence[Point]) -> bool:
    if candidate.unlikeness >= 1 or measures.off_table(state, Disc(candidate.at)):
        return False
    return all(dist(candidate.at, at) > max(_SAME_PIECE, 1.5 * candidate.radius) for at in taken)


def _surprise(state: State, stones: Sequence[_Stone], new: _Stone) -> float:
    line = measures.nearest_line(state, new.at.y)
    beside = Counter(
        stone.colour for stone in stones if measures.nearest_line(state, stone.at.y) == line
    )
    off = min(max(_off_line(state, new.at.y) - 0.3, 0) / 0.5, 1)
    twin = _SECOND_OF_COLOUR if beside[new.colour] else 0
    return _OFF_LINE * off + twin + (_FULL_LINE if beside.total() >= len(COLOURS) else 0)


def _free_names(marks: Sequence[Mark]) -> Iterator[str]:
    used = {each.id for each in marks}
    return (name for number in count(1) if (name := f"stone{number}") not in used)
