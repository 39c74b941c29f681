"""Choosing how many objectives there are, and placing each: by word or tape, or by position."""

from collections.abc import Sequence

from geometry.discs import Point
from referee.dialogue.questions import Asking, Choice, Flow, Question
from referee.games.skirmish.flows.objectives.choices import ObjectiveRecorder
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.flows.setup_steps import (
    Step,
    accept_choice,
    measured_step,
    piece_question,
)
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.next_piece import NextPiece
from scenarios.skirmish.objectives.actions import ChooseCount, PlaceObjective
from scenarios.skirmish.objectives.state import ObjectiveState


def choose_count(state: ObjectiveState) -> Asking[list[Action]]:
    """Ask how many objectives there are, if that is still to be chosen."""
    return [(yield _count_question(state))] if state.count_to_place is None else []


def _count_question(state: ObjectiveState) -> Question:
    least, most = state.scenario.count_range
    counts = [Choice(f"count:{n}", str(n), ChooseCount(n)) for n in range(least, most + 1)]
    return Question(tr("How many objectives?"), counts)


def objective_step(recorder: ObjectiveRecorder, piece: NextPiece, swap: Sequence[Choice]) -> Step:
    def record(count: ChooseCount) -> Flow:
        yield from recorder.record(count)

    def objective(_: None, tape: float | None) -> Action:
        return PlaceObjective(piece.player, tape=tape)

    if recorder.state.count_to_place is None:
        return Step(_count_question(recorder.state), record)
    question = piece_question(recorder.state, piece, [accept_choice(), *swap])
    return measured_step(recorder, question, piece.gaps, objective)


def place_objective(
    recorder: ObjectiveRecorder, player: str | None, title_prefix: str, start: Point | None
) -> Asking[bool]:
    state = recorder.state
    for count in (yield from choose_count(state)):
        if not (yield from recorder.record(count)).ok:
            return False
    if not recorder.state.left_to_place("objectives"):
        return True
    name = terms.objective_name(state.scenario, len(state.placed) + 1)
    title = title_prefix + tr("{piece} at", piece=terms.capitalised(name))
    objective = PlaceObjective(player, state.scenario.table.centre)
    return (yield from ask_position(recorder, title, objective, start))
