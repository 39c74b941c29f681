"""A wound or a kill."""

from collections.abc import Sequence
from typing import cast

from referee.dialogue.questions import Choice, Flow, Question, started
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.highlights import Marks
from referee.language import mark, tr
from scenarios.skirmish.actions import Kill, ModelRef, Wound
from scenarios.skirmish.models import seen_if_old
from scenarios.skirmish.state import Cause, Model, State

CAUSES = {
    "kill": mark("killed"),
    "melee": mark("melee"),
    "reach": mark("reach"),
    "shot": mark("shot"),
    "alchemy": mark("alchemy"),
}


def hurt(recorder: SkirmishRecorder, model: Model, other: Sequence[Choice] = ()) -> Flow:
    """`other` is what else a model that was pointed at may do."""
    cause = yield what_happened(recorder.state, model, other)
    if callable(cause):
        yield from started(cause)
    else:
        action = wound_or_kill(ModelRef.to(model.id), cause)
        yield from recorder.record(seen_if_old(recorder.state, action))


def what_happened(state: State, model: Model, other: Sequence[Choice]) -> Question:
    causes = [Choice(cause, tr(label), cause) for cause, label in CAUSES.items()]
    title = tr("{model}: what happened?", model=choices.model_label(state, model))
    return Question(title, [*causes, *other], marks=Marks(marked=[str(model.id)]))


def wound_or_kill(model: ModelRef, cause: str) -> Kill | Wound:
    """`cause` is one of `CAUSES`."""
    return Kill(model) if cause == "kill" else Wound(model, cast(Cause, cause))
