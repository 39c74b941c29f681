"""Finds the unmarked stones, using the marked ones as examples."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import dist
from typing import NamedTuple

from geometry.camera import Camera, Pixel
from geometry.discs import Disc, Point
from referee.games.skirmish.photo.pieces import TOKEN_HEIGHT, distance_to_line
from referee.games.skirmish.photo.survey import PhotoSurvey
from referee.language import tr
from referee.photo.detection import TokenFinder, TokenMatch
from referee.photo.marks import ON_TERRAIN, Mark, PhotoMarks
from referee.photo.picture import Picture
from referee.photo.problems import BadPhoto
from scenarios.skirmish.stones.placement import nearest_line
from scenarios.skirmish.stones.state import COLOURS, STONE_COUNT, StoneState
from scenarios.skirmish.table import off_table

_FARTHEST_OFF_LINE = 2.5
_SEARCH_RADIUS_SIGMAS = 2.5
_EXACT_REACH = 0.6  # The farthest that a token's middle may be from an exact mark, in inches.
_CENTRE_MARGIN = 0.12  # Inches by which a token's middle may be missed.
_RAISED_CENTRE_MARGIN = 0.4
_SAME_PIECE = 0.6
_EXAMPLES_OF_A_COLOUR = 2
# Penalties for a candidate in an unexpected place. Its total unlikeness must stay under 1.
_OFF_LINE, _SECOND_OF_COLOUR, _FULL_LINE = 0.4, 0.55, 0.25
_POOR_MATCH = 0.5  # At this total or more, the referee is asked to confirm the stone.


class _Stone(NamedTuple):
    colour: str | None
    at: Point


class SearchResult(NamedTuple):
    marks: PhotoMarks
    missed: list[Mark]  # The stones that were marked where no token stands out.
    # By id, the stones that the search added or moved, and whether each was a poor match.
    unseen: dict[str, bool]


def with_stones_found(
    picture: Picture, table: PhotoSurvey, marks: PhotoMarks, ids: Iterator[str] | None = None
) -> SearchResult:
    """Add a mark for each stone that resembles a marked one, taking unused ids from `ids`."""
    if not isinstance(table.state, StoneState):
        raise BadPhoto(tr("This scenario has no stones to find. Leave out --find."))
    if not table.state.surveyed:
        raise BadPhoto(tr("Mark one stone of each colour, for the others to be found like it."))
    finder, camera = TokenFinder(picture, table.camera, TOKEN_HEIGHT), table.camera
    pieces, missed = _centred(finder, camera, marks)
    stones = [each for each in pieces if each.kind == "stone"]
    # An exact mark on bare mat is kept, on the referee's word, but is not used as an example.
    tokens = [
        each
        for each in stones
        if each.within or finder.token_near(_place(camera, each), _EXACT_REACH)
    ]
    missed += [each for each in stones if each not in tokens]
    used = {each.id for each in marks.pieces}
    free = (id for id in ids or (f"stone{number}" for number in count(1)) if id not in used)
    found = _propose_stones(finder, camera, table.state, pieces, tokens, free) if tokens else {}
    unseen = _moved(marks, pieces)
    unseen |= {stone.id: doubt >= _POOR_MATCH for stone, doubt in found.items()}
    return SearchResult(marks.model_copy(update={"pieces": (*pieces, *found)}), missed, unseen)


def with_tokens_centred(picture: Picture, table: PhotoSurvey, marks: PhotoMarks) -> SearchResult:
    pieces, missed = _centred(TokenFinder(picture, table.camera, TOKEN_HEIGHT), table.camera, marks)
    return SearchResult(
        marks.model_copy(update={"pieces": tuple(pieces)}), missed, _moved(marks, pieces)
    )


def _moved(marks: PhotoMarks, pieces: Sequence[Mark]) -> dict[str, bool]:
    return {each.id: False for each in pieces if each.kind == "stone" and each not in marks.pieces}


def stones_to_confirm(table: PhotoSurvey, unseen: Mapping[str, bool]) -> list[str]:
    """The ids of the found stones to confirm, since a die or a component can look like a stone.

    These are the poor matches, and the stones that a fault names.
    """
    named = (name for finding, _ in table.faults for name in table.marked_pieces_in(finding))
    at_fault = {table.pieces[name].mark.id for name in named}
    return [id for id, is_poor in unseen.items() if is_poor or id in at_fault]


def _centred(
    finder: TokenFinder, camera: Camera, marks: PhotoMarks
) -> tuple[list[Mark], list[Mark]]:
    """Move each finger tap onto the middle of its token.

    Where no token stands out, a stone is reported as missed, and any other piece keeps its wide
    margin.
    """
    pieces, missed = list[Mark](), list[Mark]()
    for piece in marks.pieces:
        is_rough = piece.kind != "terrain" and piece.slip > camera.frame.tap_deviation()
        middle = _token_near_tap(finder, camera, piece) if is_rough else None
        if middle and not _belongs_to_other_mark(camera, middle, piece, marks):
            within = _CENTRE_MARGIN if piece.kind == "stone" else _RAISED_CENTRE_MARGIN
            update = {"pixels": (_pixel(camera, middle),), "slip": 0.0, "within": within}
            pieces.append(piece.model_copy(update=update))
        else:
            (missed if is_rough and piece.kind == "stone" else pieces).append(piece)
    return pieces, missed


def _belongs_to_other_mark(camera: Camera, middle: Point, piece: Mark, marks: PhotoMarks) -> bool:
    """Whether the token belongs to another mark, as a stone beside a tapped component may."""
    others = (each for each in marks.pieces if each.kind not in ("terrain", piece.kind))
    return any(dist(middle, _place(camera, each)) < _SAME_PIECE for each in others if not each.slip)


def _token_near_tap(finder: TokenFinder, camera: Camera, stone: Mark) -> Point | None:
    tapped, (x, y) = _place(camera, stone), stone.pixels[0]
    slipped = camera.locate([(x + stone.slip, y), (x, y + stone.slip)], TOKEN_HEIGHT)
    reach = _SEARCH_RADIUS_SIGMAS * max(dist(tapped, place) for place in slipped)
    return finder.token_near(tapped, reach)


def _propose_stones(
    finder: TokenFinder,
    camera: Camera,
    state: StoneState,
    marks: Sequence[Mark],
    tokens: Sequence[Mark],
    ids: Iterator[str],
) -> dict[Mark, float]:
    """The stones to propose, each with its total unlikeness.

    One of each colour is expected on a line, but clear faults are found too.
    """
    stones = [_Stone(each.colour, _place(camera, each)) for each in marks if each.kind == "stone"]
    components = [_place(camera, each) for each in marks if each.kind == "component"]
    examples = [
        _Stone(colour, _place(camera, token))
        for colour in COLOURS
        for token in [each for each in tokens if each.colour == colour][:_EXAMPLES_OF_A_COLOUR]
    ]
    candidates = finder.find_similar(
        [stone.at for stone in examples], lambda y: distance_to_line(state, y) < _FARTHEST_OFF_LINE
    )

    def match_cost(candidate: TokenMatch) -> float:
        colour = examples[candidate.example].colour
        return candidate.dissimilarity + _placement_penalty(
            state, stones, _Stone(colour, candidate.at)
        )

    proposed = {}
    while len(stones) < STONE_COUNT:
        taken = [*components, *(stone.at for stone in stones)]
        candidates = [each for each in candidates if _may_be_new(state, each, taken)]
        best = min(candidates, key=match_cost, default=None)
        if best is None or match_cost(best) >= 1:
            break
        colour = examples[best.example].colour
        found = Mark(
            id=next(ids),
            kind="stone",
            colour=colour,
            pixels=(_pixel(camera, best.at),),
            height=ON_TERRAIN,
            within=round(best.within, 2),
        )
        proposed[found] = match_cost(best)
        stones.append(_Stone(colour, best.at))
    return proposed


def _place(camera: Camera, mark: Mark) -> Point:
    """Locate a mark on the table, assuming the same token height as the search does."""
    return Point(*camera.locate(mark.pixels[0], TOKEN_HEIGHT).tolist())


def _pixel(camera: Camera, place: Point) -> Pixel:
    x, y = camera.project(place, TOKEN_HEIGHT).round(1).tolist()
    return x, y


def _may_be_new(state: StoneState, candidate: TokenMatch, taken: Sequence[Point]) -> bool:
    if candidate.dissimilarity >= 1 or off_table(state, Disc(candidate.at)):
        return False
    return all(dist(candidate.at, at) > max(_SAME_PIECE, 1.5 * candidate.radius) for at in taken)


def _placement_penalty(state: StoneState, stones: Sequence[_Stone], new: _Stone) -> float:
    line = nearest_line(state, new.at.y)
    beside = Counter(stone.colour for stone in stones if nearest_line(state, stone.at.y) == line)
    off = min(max(distance_to_line(state, new.at.y) - 0.3, 0) / 0.5, 1)
    twin = _SECOND_OF_COLOUR if beside[new.colour] else 0
    return _OFF_LINE * off + twin + (_FULL_LINE if beside.total() >= len(COLOURS) else 0)
