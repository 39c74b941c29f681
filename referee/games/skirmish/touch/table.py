"""The table on a phone. Its stones and models are buttons."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from geometry.discs import Box, Point
from referee.dialogue.questions import Question
from referee.drawing.templates import render, svg
from referee.games.skirmish.highlights import NO_MARKS
from referee.games.skirmish.page import paths, symbols
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.falls import whereabouts
from referee.games.skirmish.touch.targets import Targets
from referee.language import Language, display, tr
from referee.web.phone.game import TouchPicture
from scenarios.stones.state import (
    COLOURS,
    HALVES,
    LINES,
    Colour,
    Component,
    Line,
    Model,
    State,
    Stone,
    Terrain,
)

_SLOTS = dict(zip(COLOURS, (0.36, 0.54, 0.72, 0.9), strict=True))  # Across, after a line's name.
_REACH = 1.25  # In fingers: how far from its place a piece may be shown.


class TouchPiece(NamedTuple):
    id: str  # Of the choice that a tap on it takes.
    name: str
    face: Markup
    at: Point | None  # Where it is known to be.
    shown_at: Point | None  # None if there is no room for a finger: it is then only drawn.
    seat: int | None = None


def table_picture(state: State, question: Question) -> TouchPicture:
    targets = Targets(state.settings.table)
    lying = [stone for stone in state.stones.values() if stone.free]
    on_lines = [stone for stone in lying if not stone.fall]
    dropped = [stone for stone in lying if stone.fall]
    stones = [_stone(state, stone, targets) for stone in (*on_lines, *dropped)]
    pieces = [*stones, *_surveyed(state, targets), *_models(state, targets)]
    offered = {choice.id for choice in question.choices}
    to_scale = question.pointer or state.stage == "terrain" or any(piece.at for piece in pieces)
    laid_over = question.marks or NO_MARKS
    marked = tuple(laid_over.marked)
    zones = tuple(state.beyond_median(half, state.settings.deploy_distance) for half in HALVES)

    def button(piece: TouchPiece, shown_at: Point) -> Markup:
        """While a place is being pointed at, pieces keep to their own and take no tap."""
        at = piece.at if question.pointer and piece.at else shown_at
        is_offered = piece.id in offered and not question.pointer
        is_marked = piece.id.partition(":")[2] in marked
        return _button(piece, at, state.settings.table, is_offered, is_marked)

    html = render(
        "games/skirmish/touch/table.html.j2",
        state=state,
        ground=_ground(zones, state.terrain, state.components, marked),
        buttons=[button(piece, piece.shown_at) for piece in pieces if piece.shown_at],
        lines={line: terms.line_name(line) for line in LINES},
        named_lines=not to_scale,
        pieces=pieces,
        tray=[
            (piece, whereabouts(state, stone, short=True))
            for piece, stone in zip(stones, (*on_lines, *dropped), strict=True)
            if not piece.shown_at
        ],
        offered=offered,
        pointer=question.pointer,
        marks=laid_over,
        paths=paths,
    )
    return TouchPicture(html, offered.intersection(piece.id for piece in stones))


def stone_face(colour: Colour, number: int | None = None) -> Markup:
    return _face(colour, number, display().language)


@cache
def _face(colour: Colour, number: int | None, language: Language) -> Markup:
    return svg(symbols.icon(symbols.stone(colour, number)))


# A tap leaves the ground and most pieces as they were, so their drawings are kept.
@lru_cache(maxsize=128)
def _ground(
    zones: tuple[Box, ...],
    terrain: tuple[Terrain, ...],
    components: tuple[Component, ...],
    marked: tuple[str, ...],
) -> Markup:
    return render(
        "games/skirmish/touch/ground.html.j2",
        zones=zones,
        terrain=terrain,
        components=components,
        marked=marked,
        outline=paths.outline,
    )


@lru_cache(maxsize=4096)
def _button(piece: TouchPiece, at: Point, table: Box, offered: bool, marked: bool) -> Markup:
    template = "games/skirmish/touch/piece.html.j2"
    return render(template, piece=piece, at=at, table=table, offered=offered, marked=marked)


def _stone(state: State, stone: Stone, targets: Targets) -> TouchPiece:
    """One with no position is shown where it was taken, or in its colour's place on its line."""
    wanted = stone.at or stone.taken_at or _slot(state, state.line_of(stone), stone.colour)
    face = stone_face(stone.colour, stone.number)
    if stone.fall and not stone.at:
        dropper = terms.model_name(state, stone.fall.model, short=True)
        face += Markup("<small>↓ {}</small>").format(dropper)
    return TouchPiece(
        f"stone:{stone.name}",
        f"{terms.piece_name(stone.name)}, {whereabouts(state, stone, short=True)}",
        face,
        stone.at,
        targets.claim(wanted, _REACH),
    )


def _surveyed(state: State, targets: Targets) -> Iterator[TouchPiece]:
    for number, stone in enumerate(state.surveyed, 1):
        colour, at = stone.colour, stone.at
        wanted = at or _slot(state, stone.line, colour)
        shown_at = targets.claim(wanted, _REACH) or wanted
        yield TouchPiece(
            f"surveyed:stone{number}", terms.colour_name(colour), stone_face(colour), at, shown_at
        )


def _slot(state: State, line: Line, colour: Colour) -> Point:
    return Point(_SLOTS[colour] * state.settings.table_width, line.y(state.settings))


def _models(state: State, targets: Targets) -> Iterator[TouchPiece]:
    carried = state.carried()
    for model in sorted(state.living(), key=lambda model: model.id not in carried):
        if model.at:
            stone = carried.get(model.id)
            face = Markup("<b>{}</b>{}").format(
                _initials(model), stone_face(stone.colour) if stone else ""
            )
            name = tr("{model}, of {player}", model=model.id.name, player=model.id.player)
            seat, shown_at = state.players.index(model.id.player), targets.claim(model.at, _REACH)
            yield TouchPiece(f"model:{model.id}", name, face, model.at, shown_at, seat)


def _initials(model: Model) -> str:
    """`Re2` for `Recruit 2`, and `R10` for `Recruit 10`."""
    stem = model.id.name.rstrip("0123456789")
    number = model.id.name.removeprefix(stem)[-2:]
    return stem[: min(2, 3 - len(number))].capitalize() + number
