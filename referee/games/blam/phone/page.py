"""Blam! on a phone. Each square is a button, and a move is previewed with its shock wave."""

from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from referee.dialogue.questions import Question
from referee.drawing.templates import render, svg
from referee.games.blam.highlights import Highlights
from referee.games.blam.page.diagram import pyramid_face
from referee.language import tr
from referee.web.phone.game import NO_PICTURE, PhonePage, PhonePicture
from scenarios.blam.board import PIPS, SIDE, Move, Pyramid, Shove, shock_wave, square_name
from scenarios.blam.game import State


class _Square(NamedTuple):
    name: str
    label: str
    face: Markup
    looks: str  # CSS classes.


class _Arrow(NamedTuple):
    """An arrow for a push, in squares from the top left. It leaves the board for a fall."""

    start: tuple[float, float]
    end: tuple[float, float]


def _picture(state: State, question: Question) -> PhonePicture:
    move = (question.highlights or Highlights()).move
    shoves = shock_wave(state.position, move) if move else []
    falling = {shove.start for shove in shoves if shove.end is None}
    order = [rank * SIDE + file for rank in reversed(range(SIDE)) for file in range(SIDE)]
    offered = {choice.id for choice in question.choices if choice.id.startswith("square:")}
    squares = (_square(state, square, move, square in falling) for square in order)
    html = render(
        "games/blam/phone/board.html.j2",
        squares=[_button(square, f"square:{square.name}" in offered) for square in squares],
        arrows=[_arrow(move, shove) for shove in shoves] if move else [],
        side=SIDE,
    )
    return PhonePicture(html, offered)


def _square(state: State, square: int, move: Move | None, falls: bool) -> _Square:
    pyramid, name = state.position.squares[square], square_name(square)
    label = name
    looks = ["light" if sum(divmod(square, SIDE)) % 2 else "dark"]
    if pyramid:
        owner = state.players[pyramid.seat]
        label = tr("{square}: {player}'s {pips}", square=name, player=owner, pips=pyramid.pips)
    if move and move.square == square and state.position.to_move is not None:
        pyramid = Pyramid(state.position.to_move, move.pips)
        looks.append("considered")
    elif state.last and state.last.square == square and not move:
        looks.append("last")
    if falls:
        looks.append("falls")
    return _Square(name, label, _face(pyramid) if pyramid else Markup(), " ".join(looks))


@lru_cache(maxsize=4096)  # A move leaves most squares as they were.
def _button(square: _Square, offered: bool) -> Markup:
    return render("games/blam/phone/square.html.j2", square=square, offered=offered)


def _arrow(move: Move, shove: Shove) -> _Arrow:
    origin, start = _centre(move.square), _centre(shove.start)
    right, down = ((b > a) - (b < a) for a, b in zip(origin, start, strict=True))
    if shove.end is None:
        end = start[0] + right * 0.5, start[1] + down * 0.5
    else:
        end = _centre(shove.end)
    return _Arrow((start[0] + right * 0.25, start[1] + down * 0.25), end)


def _centre(square: int) -> tuple[float, float]:
    rank, file = divmod(square, SIDE)
    return file + 0.5, SIDE - rank - 0.5


@cache
def _face(pyramid: Pyramid) -> Markup:
    return svg(pyramid_face(pyramid))


def _holdings(state: State, player: str, question: Question) -> Markup:
    seat = state.players.index(player)
    return render(
        "games/blam/phone/holdings.html.j2",
        reserve=_reserve(state, seat),
        chest=sum(state.position.chests[seat]),
    )


def _sizes(state: State, question: Question) -> PhonePicture:
    """A button for each size. The terminal has "larger" and "smaller" instead."""
    seat = state.position.to_move
    if seat is None or not question.choice(f"size:{PIPS[0]}"):
        return NO_PICTURE
    html = render(
        "games/blam/phone/sizes.html.j2",
        reserve=_reserve(state, seat),
        in_hand=question.highlights.pips,
    )
    return PhonePicture(html, {"larger", "smaller"})


def _reserve(state: State, seat: int) -> list[tuple[int, Markup, int]]:
    """Each size, with its picture and how many are left."""
    counts = zip(PIPS, state.position.reserves[seat], strict=True)
    return [(pips, _face(Pyramid(seat, pips)), count) for pips, count in counts]


PHONE_PAGE = PhonePage[State](
    picture=_picture,
    holdings=_holdings,
    controls=_sizes,
    likely_choices={"rematch"},
    styles=("games/blam/phone/phone.css",),
)
