"""A player's panel: the score, the reserve and the chest."""

from rich.text import Text

from referee.games.blam.flows.computer import LEVEL_NAMES
from referee.games.blam.highlights import Marks
from referee.games.blam.terminal.chessboard import glyphs
from referee.language import tr
from referee.tui.look import SEAT_GLYPHS, Look, cut
from referee.tui.typeset import clickable
from referee.tui.view import Panel
from scenarios.blam.board import PIPS, Pyramid
from scenarios.blam.game import State


def player_panel(state: State, seat: int, score: int, marks: Marks, look: Look) -> Panel:
    player = state.players[seat]
    is_moving, level = player == state.to_move, marks.levels and marks.levels[seat]

    def title(width: int) -> Text:
        tail = (f" ({tr(LEVEL_NAMES[level])})" if level else "") + f" · {score}"
        name = f"{SEAT_GLYPHS[seat]} {cut(player, width - len(tail) - 4)}"
        return Text.assemble("▶ " if is_moving else "", (name, look.seat(seat)), tail)

    reserve = _reserve(state, seat, marks.pips if is_moving else None, look)
    chest = Text(tr("chest {pips}", pips=sum(state.position.chests[seat])))
    return Panel(title, lambda width, height: [reserve], lambda width: chest)


def _reserve(state: State, seat: int, in_hand: int | None, look: Look) -> Text:
    """How many of each size are left. The mover's can be clicked."""
    line = Text(" ")
    for pips, left in zip(PIPS, state.position.reserves[seat], strict=True):
        text = f"{left} x {glyphs(Pyramid(seat, pips))}"
        colour = look.palette.seats[seat] if left else look.palette.faint
        item = Text(f"[{text}]" if pips == in_hand else f" {text} ", colour)
        item.stylize(clickable("choice", f"size:{pips}") if in_hand else "")
        line += item
    return line
