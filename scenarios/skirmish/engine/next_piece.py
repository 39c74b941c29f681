"""The next piece of a set-up: who places it, their choices, and the gaps to measure."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scenarios.skirmish.gaps import Gap
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.setup.components import open_halves
from scenarios.skirmish.setup.terrain import measurable_gaps
from scenarios.skirmish.setup.turns import due_to_place
from scenarios.skirmish.state import HALVES, Half, PieceKind, State
from scenarios.skirmish.stones.placement import (
    legal_colours,
    line_being_filled,
    neighbours,
    open_lines,
)
from scenarios.skirmish.stones.state import COLOURS, Colour, Line, StoneState


class NextPiece(NamedTuple):
    kind: PieceKind
    player: str | None  # None until a die or the referee says who begins.
    gaps: Sequence[Gap]  # The gaps that a tape can check. A first piece may have none.
    halves: Sequence[Half] = ()  # For a component.
    lines: Sequence[Line] = ()  # `lines` and `colours` are for a stone.
    colours: Sequence[Colour] = ()

    @property
    def measurable(self) -> bool:
        return bool(self.gaps)


def next_piece(state: State, roll_winners: Mapping[str, str]) -> NextPiece | None:
    """What is to be placed next, or None if pieces are not being placed in turn.

    If an overrule has left no legal choice, it lists the choices that another overrule could allow.
    """
    player = due_to_place(state, roll_winners)

    def to_others(gap: Gap, others: Sequence[object]) -> list[Gap]:
        return [gap] if gap.limit and others else []

    match state.stage, state:
        case "terrain", _:
            return NextPiece("terrain", player, measurable_gaps(state))
        case "components", _:
            halves = open_halves(state, player) if player else []
            gaps = to_others(state.scenario.component_gap, state.components)
            return NextPiece("component", player, gaps, halves or HALVES)
        case "objectives", ObjectiveState(scenario=scenario, placed=placed):
            return NextPiece("objective", player, to_others(scenario.spacing_gap, placed))
        case "stones", StoneState() as game:
            lines, on_line = open_lines(game), [stone.colour for stone in line_being_filled(game)]
            colours = legal_colours(game, player) if player else []
            colours = colours or [colour for colour in COLOURS if colour not in on_line]
            gaps = to_others(game.scenario.stone_gap, neighbours(game, lines[0]))
            return NextPiece("stone", player, gaps, lines=lines, colours=colours)
    return None
