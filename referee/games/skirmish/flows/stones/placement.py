"""Placing a stone: by word or tape, or by its position."""

from collections.abc import Sequence
from dataclasses import replace

from geometry.discs import Point
from referee.dialogue.questions import Asking, Choice, choose
from referee.games.skirmish.flows.choices import half_choices
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.flows.setup_steps import (
    Step,
    measured_step,
    piece_question,
    unmeasured_step,
)
from referee.games.skirmish.flows.stones.choices import StoneRecorder, colour_choices
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.engine.next_piece import NextPiece
from scenarios.skirmish.state import Half
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.placement import legal_colours, open_lines
from scenarios.skirmish.stones.state import COLOURS, LINES, Colour


class StoneSteps:
    """The steps for placing stones. It remembers the line that was chosen for the next stone."""

    def __init__(self, recorder: StoneRecorder) -> None:
        self.recorder = recorder
        self.chosen_half: Half | None = None

    def __call__(self, piece: NextPiece, swap: Sequence[Choice]) -> Step:
        state = self.recorder.state
        if len(piece.lines) == 1:
            self.chosen_half = None
        elif self.chosen_half:
            piece = piece._replace(
                lines=[line for line in piece.lines if line.half == self.chosen_half]
            )
        else:
            question = piece_question(state, piece, [*half_choices(), *swap])
            question = replace(question, title=tr("{stone}: which line?", stone=question.title))
            why = tr("Say first which line it is on.")
            return unmeasured_step(self.recorder, question, self._open_line, why)

        def stone(colour: Colour, tape: float | None) -> PlaceStone:
            half, ring = piece.lines[0]
            return PlaceStone(piece.player, colour, half=half, ring=ring, tape=tape)

        question = piece_question(state, piece, colour_choices(piece.colours))
        return measured_step(self.recorder, question, piece.gaps, stone)

    def _open_line(self, half: Half) -> None:
        self.chosen_half = half


def place_stone(
    recorder: StoneRecorder, player: str | None, title_prefix: str, start: Point | None
) -> Asking[bool]:
    state = recorder.state
    legal = legal_colours(state, player) if player else []
    colour = yield from choose(title_prefix + tr("Which colour?"), colour_choices(legal or COLOURS))
    title = title_prefix + tr("{colour} at", colour=terms.colour_name(colour))
    lines = [line.y(state.scenario) for line in (LINES if state.surveying else open_lines(state))]
    stone = PlaceStone(player, colour, 0.0)
    return (yield from ask_position(recorder, title, stone, start, lines=lines))
