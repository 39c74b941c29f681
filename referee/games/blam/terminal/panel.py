"""What stands beside the board: each seat's score, chest and reserve, and the last move."""

from collections.abc import Sequence

from rich.text import Text

from referee.games.blam.flows.computer import LEVEL_NAMES
from referee.games.blam.terminal.chessboard import glyphs
from referee.language import tr
from referee.session.game import AnyGame
from referee.tui.look import SEAT_GLYPHS, Look, cut
from referee.tui.typeset import clickable, faint, heading, wrapped
from referee.wording.verdicts import say_result
from scenarios.blam.board import PIPS, Pyramid
from scenarios.blam.game import State
from scenarios.blam.search import Level

_WIDEST = 44
_FIGURES = 15  # Columns for the score and the chest.


def panel(
    game: AnyGame, state: State, levels: Sequence[Level | None], pips: int, look: Look, width: int
) -> list[Text]:
    """`pips` is the size that the mover has in hand."""
    standing, room = game.rules.standing(state), min(width, _WIDEST) - _FIGURES
    lines = []
    for seat, (player, score) in enumerate(standing.score.items()):
        tag = f" ({tr(LEVEL_NAMES[level])})" if (level := levels[seat]) else ""
        name = f"{SEAT_GLYPHS[seat]} {cut(player, room - 4 - len(tag))}{tag}"
        moving = player == state.to_move
        line = Text.assemble("▶ " if moving else "  ", (name, look.seat(seat)))
        line.truncate(room, pad=True)
        chest = faint("  " + tr("chest {pips}", pips=sum(state.position.chests[seat])), look)
        lines.append(Text.assemble(line, (f"{score:>3}", "bold"), chest))
        lines.append(_reserve(state, seat, pips if moving else None, look))
    lines.append(Text())
    if state.last:
        lines.append(Text(tr("Last move: {move}", move=str(state.last))))
    if state.position.overloaded:
        lines.append(faint(tr("Overloaded: a pyramid pushes by its pips"), look))
    if standing.result:
        lines.append(heading(say_result(game, standing), look))
    elif state.repeated:
        lines.append(Text(tr("The position repeats. Press . to stop."), look.palette.wary))
    return wrapped(lines, width)


def _reserve(state: State, seat: int, in_hand: int | None, look: Look) -> Text:
    """How many of each size are left. The mover's can be clicked."""
    line = Text("   ")
    for pips, left in zip(PIPS, state.position.reserves[seat], strict=True):
        text = f"{left} x {glyphs(Pyramid(seat, pips))}"
        colour = look.palette.seats[seat] if left else look.palette.faint
        item = Text(f"[{text}]" if pips == in_hand else f" {text} ", colour)
        item.stylize(clickable("choice", f"size:{pips}") if in_hand else "")
        line += item
    return line
