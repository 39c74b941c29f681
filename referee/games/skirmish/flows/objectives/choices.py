"""Objectives as choices."""

from referee.dialogue.questions import Choice
from referee.dialogue.recorder import Recorder
from referee.games.skirmish.text import terms
from scenarios.skirmish.actions import Action
from scenarios.skirmish.objectives.state import Objective, ObjectiveState

ObjectiveRecorder = Recorder[ObjectiveState, Action]


def choice_id(objective: Objective) -> str:
    return f"objective:{objective.number}"


def name_of(state: ObjectiveState, objective: Objective) -> str:
    return terms.objective_name(state.scenario, objective.number)


def objective_choices(state: ObjectiveState, hide_held_by: str = "") -> list[Choice]:
    """A choice for each objective. Those that `hide_held_by` already holds are hidden."""
    return [
        Choice(choice_id(each), "" if each.holder == hide_held_by else name_of(state, each), each)
        for each in state.objectives
    ]
