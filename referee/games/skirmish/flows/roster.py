"""Both warbands as a list, for a screen that has no room to show them all the time."""

from functools import partial

from referee.dialogue.questions import Choice, Flow, Question, back, live, run_starter
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.state import Model, State


def named_models(state: State) -> list[Model]:
    return [model for model in state.models.values() if not terms.is_anonymous(state, model.id)]


@live
def roster(recorder: SkirmishRecorder) -> Flow:
    state = recorder.state
    rows = [
        Choice(
            f"model:{model.id}",
            model.id.name,
            partial(flows_of(state).model_click_flow, recorder, model),
            listed=True,
            columns=_condition(state, model),
            seat=state.players.index(model.id.player),
        )
        for model in named_models(state)
    ]
    if start := (yield Question(tr("Warbands"), [*rows, back(tr("close"))])):
        yield from run_starter(start)


def _condition(state: State, model: Model) -> list[str]:
    if model.dead:
        return [tr("dead")]
    left, carried = state.ap_left(model), state.carrying().get(model.id)
    has_dropped = model.id in state.have_carried()
    return [
        "" if left is None else tr("{left}/{all} AP", left=left, all=model.ap),
        terms.piece_name(carried) if carried else tr("dropped its stone") if has_dropped else "",
    ]
