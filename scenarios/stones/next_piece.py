"""What a set-up needs next: who places, what is open to them, and what a tape would check."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scenarios.stones import turns
from scenarios.stones.actions import PieceKind
from scenarios.stones.state import COLOURS, HALVES, Colour, Half, Line, State


class NextPiece(NamedTuple):
    kind: PieceKind
    player: str | None  # None until a die or the referee says who begins.
    measurable: bool = True  # False while there is no other piece to measure to.
    halves: Sequence[Half] = ()  # For a component.
    lines: Sequence[Line] = ()  # These two are for a stone.
    colours: Sequence[Colour] = ()


def next_piece(state: State, roll_winners: Mapping[str, str]) -> NextPiece | None:
    """None unless pieces are being placed in turn.

    Where an overrule has left nothing legal, it gives what a second overrule could allow.
    """
    player = turns.due_to_place(state, roll_winners)
    if state.stage == "terrain":
        return NextPiece("terrain", player)
    if state.stage == "components":
        halves = turns.open_halves(state, player) if player else []
        return NextPiece("component", player, bool(state.components), halves or HALVES)
    if state.stage != "stones":
        return None
    lines = turns.open_lines(state)
    on_line = [stone.colour for stone in turns.line_being_filled(state)]
    colours = turns.legal_colours(state, player) if player else []
    colours = colours or [colour for colour in COLOURS if colour not in on_line]
    measurable = bool(turns.neighbours(state, lines[0]))
    return NextPiece("stone", player, measurable, lines=lines, colours=colours)


def to_deploy(state: State, roll_winners: Mapping[str, str]) -> list[str]:
    """The players whose whole warband is not deployed yet, the one who begins first."""
    if state.stage != "deployment" or "deployment" in state.skipped:
        return []
    first = turns.due_to_place(state, roll_winners)
    waiting = (player for player in state.players if player not in state.deployed)
    return sorted(waiting, key=lambda player: player != first)
