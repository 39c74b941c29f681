"""The `MechanicFlows` for objectives."""

from functools import partial

from referee.dialogue.questions import Choice
from referee.games.skirmish.flows.mechanic import MechanicFlows
from referee.games.skirmish.flows.model_actions import ask_wound
from referee.games.skirmish.flows.objectives.choices import ObjectiveRecorder, choice_id
from referee.games.skirmish.flows.objectives.claims import claim, claim_suggestions, may_claim_yet
from referee.games.skirmish.flows.objectives.counts import (
    ask_missing_counts,
    count,
    count_suggestions,
)
from referee.games.skirmish.flows.objectives.placement import (
    choose_count,
    objective_step,
    place_objective,
)
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.models import Target
from scenarios.skirmish.objectives.control import objective_target
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import Model
from scenarios.tokens import write_name


def _has_claims(state: ObjectiveState) -> bool:
    return bool(state.objectives) and state.scenario.hold_by == "action"


def _title(state: ObjectiveState) -> str:
    if not state.objectives:
        return tr("Record the VP that each player earns")
    if not _has_claims(state):
        return tr("The models in range are counted when the round ends")
    if not may_claim_yet(state):
        return tr("No objective is claimed this round")
    return tr("Record each objective that is claimed")


def _choices(recorder: ObjectiveRecorder) -> list[Choice]:
    state = recorder.state
    if not state.objectives:
        return []
    if _has_claims(state):
        start = partial(claim, recorder)
        ways = [Choice("claim", tr("claim"), start)]
        ways += (Choice(f"player:{each}", "", partial(start, None, each)) for each in state.players)
    else:
        start = partial(count, recorder)
        ways = [Choice("count", tr("count"), start)]
    return [
        *ways,
        *(Choice(choice_id(each), "", partial(start, each)) for each in state.objectives),
    ]


def _model_choices(recorder: ObjectiveRecorder, model: Model) -> list[Choice]:
    if not _has_claims(recorder.state):
        return []
    start, objectives = partial(claim, recorder, actor=model), recorder.state.objectives
    pointed = (Choice(choice_id(each), "", partial(start, each)) for each in objectives)
    return [Choice("claim", tr("claim"), start), *pointed]


def _example(state: ObjectiveState) -> str:
    if not (_has_claims(state) and may_claim_yet(state)):
        return ""
    return f"{state.players[0][:3].lower()} {len(state.objectives)}"


def _names(state: ObjectiveState, kind: str) -> list[str]:
    word = terms.in_language(*state.scenario.names)
    names = (write_name(f"{word}{objective.number}") for objective in state.objectives)
    return list(names) if kind == "<objective>" else []


def _targets(state: ObjectiveState) -> list[Target]:
    with_range = state.objectives if state.scenario.hold_range else []
    return [objective_target(state, objective) for objective in with_range]


def _limits(state: ObjectiveState) -> list[float]:
    return [state.scenario.hold_range.length, state.scenario.objective_spacing.length]


OBJECTIVE_FLOWS = MechanicFlows[ObjectiveState](
    piece_steps=lambda recorder: partial(objective_step, recorder),
    place=place_objective,
    before_skip=choose_count,
    before_end=ask_missing_counts,
    title=_title,
    choices=_choices,
    model_choices=_model_choices,
    ask_wound=ask_wound,
    is_scored_by_hand=lambda state: not state.objectives,
    model_suggestions=lambda it: claim_suggestions(it) if _has_claims(it.state) else (),
    suggestions=lambda it: () if _has_claims(it.state) else count_suggestions(it),
    example=_example,
    names=_names,
    targets=_targets,
    limits=_limits,
)
