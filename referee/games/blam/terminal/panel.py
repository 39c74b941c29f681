"""A player's panel: the score, the reserve and the chest."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from referee.games.blam.flows.computer import LEVEL_NAMES
from referee.games.blam.highlights import Highlights
from referee.games.blam.terminal.chessboard import draw_pyramid
from referee.language import tr
from referee.tui.theme import SEAT_GLYPHS, Look, shorten
from referee.tui.typeset import clickable, faint
from referee.tui.view import Panel
from scenarios.blam.board import PIPS, Pyramid
from scenarios.blam.game import State

_TALLEST = 4  # The most rows that a pyramid may take.


def player_panel(state: State, seat: int, score: int, highlights: Highlights, look: Look) -> Panel:
    player = state.players[seat]
    is_moving, level = player == state.to_move, highlights.levels and highlights.levels[seat]

    def title(width: int) -> Text:
        tail = (f" ({tr(LEVEL_NAMES[level])})" if level else "") + f" · {score}"
        name = f"{SEAT_GLYPHS[seat]} {shorten(player, width - len(tail) - 4)}"
        return Text.assemble("▶ " if is_moving else "", (name, look.seat(seat)), tail)

    def draw(width: int, height: int) -> list[Text]:
        rows = max(min(height // 3, _TALLEST), min(height, 2))
        lines = _reserve(state, seat, highlights.pips if is_moving else None, rows, look)
        if height >= rows + 4 and (captured := state.position.chests[seat]):
            lines += [Text(), faint(" " + tr("Chest"), look), *_chest(seat, captured, look)]
        return lines

    chest = Text(tr("chest {pips}", pips=sum(state.position.chests[seat])))
    return Panel(title, draw, lambda width: chest)


def _reserve(state: State, seat: int, in_hand: int | None, rows: int, look: Look) -> list[Text]:
    """The reserve. The mover's sizes can be clicked, and the selected one is in brackets."""
    lines = [Text() for _ in range(rows)]
    for pips, left in zip(PIPS, state.position.reserves[seat], strict=True):
        pile = _pile(Pyramid(seat, pips), left, rows, look, "[]" if pips == in_hand else "  ")
        for line, part in zip(lines, pile, strict=True):
            part.stylize(clickable("choice", f"size:{pips}") if in_hand else "")
            line.append_text(part)
    return lines


def _chest(seat: int, captured: Sequence[int], look: Look) -> list[Text]:
    sizes = (pips for pips in PIPS if pips in captured)
    piles = [_pile(Pyramid(seat, pips), captured.count(pips), 2, look) for pips in sizes]
    return [Text().join(parts) for parts in zip(*piles, strict=True)]


def _pile(pyramid: Pyramid, count: int, rows: int, look: Look, ends: str = "  ") -> list[Text]:
    """Draw a pyramid with its count, in rows of equal width."""
    *upper, base = draw_pyramid(pyramid, rows, look)
    for row in upper:
        row.align("center", base.cell_len)
    tally, accent = f"×{count}", Style(color=look.palette.accent, bold=True)
    lines = [Text.assemble("  ", row, " " * (len(tally) + 1)) for row in upper]
    lines.append(Text.assemble(" ", (ends[0], accent), base, tally, (ends[1], accent)))
    for line in lines if not count else ():
        line.stylize(look.palette.faint)
    return lines
