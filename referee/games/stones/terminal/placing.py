"""Placing terrain, components and stones without the notation."""

import re
from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect, flaw
from referee.games.stones.terminal import roster
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.cursor import Cursor
from referee.games.stones.terminal.overlay import Overlay
from referee.games.stones.terminal.pointing import point_at
from referee.games.stones.text import terms
from referee.language import display, tr
from referee.tui.answers import measurer, with_unit
from referee.tui.asks import Ask, Asking, Choice, Flow, choose, lettered, type_in
from referee.tui.flows.timing import dice_choices, roll
from referee.tui.look import cut
from scenarios.stones import turns
from scenarios.stones.actions import PieceKind, PlaceComponent, PlaceStone, PlaceTerrain
from scenarios.stones.grammar import MAX_OUTLINE_POINTS
from scenarios.stones.state import COLOURS, Colour
from scenarios.words import Words

_KINDS: dict[str, PieceKind] = {"terrain": "terrain", "components": "component", "stones": "stone"}
_RECTANGLES = {
    "in": ("6 x 4", "4 x 4", "8 x 4", "6 x 6", "8 x 2", "6 x 1"),
    "cm": ("15 x 10", "10 x 10", "20 x 10", "15 x 15", "20 x 5", "15 x 2"),
}
_DIAMETERS = {"in": ("4", "3", "5", "6", "8"), "cm": ("10", "8", "12", "15", "20")}
_TURN = 15  # Degrees.
_NOWHERE = Point(0, 0)


def place_in_turn(board: Board, start: Point | None = None) -> Flow:
    """Piece after piece, until the step ends or a verdict needs reading."""
    step = board.state.phase
    while board.state.phase == step:
        player = turns.to_place(board.state) or board.game.roll_winner(step)
        player = player or (yield from who_wins(board, step, tr("Who places first?")))
        if player is None or not (yield from place(board, _KINDS[step], player, start)):
            return
        if board.desk.correcting:
            return
        start = None


def who_wins(board: Board, purpose: str, title: str) -> Asking[str | None]:
    """A player, named outright or by a die."""
    answer: str | bool = yield Ask(title, [*roster.player_choices(board.state), *dice_choices()])
    if isinstance(answer, str):
        return answer
    return (yield from roll(board.desk, board.game, purpose, answer))


def place(board: Board, kind: PieceKind, player: str | None, start: Point | None) -> Asking[bool]:
    who = f"{cut(player, 16)} · " if player else ""
    if kind == "component":
        return (
            yield from point_at(
                board, who + tr("Component at"), PlaceComponent(player, _NOWHERE), start
            )
        )
    if kind == "stone":
        colours = turns.legal_colours(board.state, player) if player else []
        colour = yield from choose_colour(who + tr("Which colour?"), colours or list(COLOURS))
        title = who + tr("{colour} at", colour=terms.colour_name(colour))
        return (yield from point_at(board, title, PlaceStone(player, colour, 0.0), start))
    shapes = [(tr("rectangle"), "rect"), (tr("circle"), "circle"), (tr("outline"), "poly")]
    shape = yield from choose(who + tr("Which shape?"), shapes, Choice("", "rect", "enter"))
    if shape == "poly":
        outline = yield from _outline(board, who + with_unit(tr("Corner at")), start)
        verdict = yield from board.desk.record(PlaceTerrain(player, outline))
        return verdict.step is not None and not verdict.step.warnings
    footprint = yield from (_rectangle() if shape == "rect" else _circle())
    turn = [Choice(tr("turn {degrees}°", degrees=_TURN), _turned, "/")] if shape == "rect" else []
    return (
        yield from point_at(
            board, who + tr("Centre at"), PlaceTerrain(player, footprint), start, turn
        )
    )


def colour_choices(colours: list[Colour]) -> list[Choice]:
    return [Choice(terms.colour_name(c), c, terms.colour_letter(c).lower()) for c in colours]


def choose_colour(title: str, colours: list[Colour]) -> Asking[Colour]:
    colour: Colour = yield Ask(title, lettered(colour_choices(colours)))
    return colour


def _rectangle() -> Asking[Footprint]:
    sizes = measurer(lambda words: Rect(_NOWHERE, _size(words), _size(words)))

    def read(text: str) -> Footprint:
        return sizes(re.sub("[x×*]", " ", text.lower()))

    return type_in(with_unit(tr("Width and depth")), read, _RECTANGLES[display().unit])


def _circle() -> Asking[Footprint]:
    read = measurer(lambda words: Circle(_NOWHERE, _size(words)))
    return type_in(with_unit(tr("Diameter")), read, _DIAMETERS[display().unit])


def _size(words: Words) -> float:
    return words.size(may_be_zero=False)


def _turned(action: PlaceTerrain) -> PlaceTerrain:
    assert isinstance(action.footprint, Rect)
    degrees = (action.footprint.degrees + _TURN) % 180
    return replace(action, footprint=replace(action.footprint, degrees=degrees))


def _outline(board: Board, title: str, start: Point | None) -> Asking[Footprint]:
    corners: list[Point] = []
    with board.showing(Overlay()) as overlay:
        cursor = Cursor(board, overlay)
        cursor.move_to(
            cursor.settled(start or board.last_spot or board.state.settings.table.centre)
        )
        while len(corners) < MAX_OUTLINE_POINTS:
            shape = Poly((*corners, cursor.at))
            overlay.ghost, overlay.pins = (
                None if flaw(shape) else shape,
                dict.fromkeys(corners, "o"),
            )
            choices = [Choice(tr("add the corner"), "add", "enter"), *cursor.choices()]
            choices += [Choice(tr("remove the last"), "remove", "<")] * bool(corners)
            choices += [Choice(tr("close the outline"), "close", ".")] * (len(corners) >= 3)
            answer = yield Ask(
                title, choices, [cursor.reading(), *cursor.error], typing=True, clicks=True
            )
            if cursor.follow(answer) or answer == "add":
                corners.append(cursor.at)
            elif answer == "remove":
                corners.pop()
            elif answer == "close":
                break
    return Poly(tuple(corners))
