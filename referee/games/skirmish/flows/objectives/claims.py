"""A claim: who makes it, and on which objective."""

from collections.abc import Iterator
from functools import partial

from referee.dialogue.questions import Flow, Question
from referee.dialogue.search import Preview, Suggestion
from referee.games.skirmish.flows.objectives.choices import (
    ObjectiveRecorder,
    choice_id,
    name_of,
    objective_choices,
)
from referee.games.skirmish.flows.range_actions import (
    Actor,
    ask_with_evidence,
    evidence_choices,
    highlight_name,
    record_range_action,
    ref_to,
    who_question,
)
from referee.games.skirmish.flows.suggestions import (
    preview_faults,
    range_action_suggestions,
    run_with_answers,
)
from referee.language import tr
from scenarios.skirmish.objectives.actions import Claim
from scenarios.skirmish.objectives.state import Objective, ObjectiveState


def claim(
    recorder: ObjectiveRecorder, objective: Objective | None = None, actor: Actor | None = None
) -> Flow:
    """Record a claim, asking for whichever of the objective and the actor was not clicked."""
    state, how = recorder.state, ""
    evidence = evidence_choices(recorder, actor) if state.scenario.hold_range else []
    if objective is None:
        player = actor if isinstance(actor, str) else actor.id.player if actor else ""
        question = Question(tr("Which objective?"), objective_choices(state, player))
        objective, how = yield from ask_with_evidence(question, evidence if actor else [])
    name = name_of(state, objective)
    if actor is None:
        question = who_question(state, tr("Who claims {objective}?", objective=name), objective.id)
        actor, how = yield from ask_with_evidence(question, evidence)
    action = Claim(ref_to(actor), state.name_of(objective), seen=bool(how))
    yield from record_range_action(recorder, action, how, name, objective.at)


def may_claim_yet(state: ObjectiveState) -> bool:
    return state.round >= state.scenario.claim_from_round


def claim_suggestions(recorder: ObjectiveRecorder) -> Iterator[Suggestion]:
    """Suggest every claim on the referee's word, then every claim with a tape reading."""
    for by_tape in (False, True) if recorder.state.scenario.hold_range else (False,):
        for objective in recorder.state.objectives:
            yield from _claims_of(recorder, objective, by_tape=by_tape)


def _claims_of(
    recorder: ObjectiveRecorder, objective: Objective, *, by_tape: bool
) -> Iterator[Suggestion]:
    state = recorder.state
    what = key = name_of(state, objective)
    answers = ("tape", choice_id(objective)) if by_tape else (choice_id(objective),)
    if by_tape:
        what, key = tr("{stone}, by the tape…", stone=what), key + " " + tr("tape")

    def start(actor: Actor) -> Flow:
        return run_with_answers(partial(claim, recorder, actor=actor), *answers)

    def preview(actor: Actor) -> Preview:
        action = Claim(ref_to(actor), state.name_of(objective), seen=by_tape)
        return preview_faults(recorder, action, highlight_name(actor), objective.id)

    def label(model: str) -> str:
        return tr("{model} claims {objective}", model=model, objective=what)

    return range_action_suggestions(
        recorder, ":".join(("claim", *answers)), label, key, start, preview
    )
