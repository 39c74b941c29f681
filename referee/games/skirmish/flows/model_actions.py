"""What any model can do or suffer: a move, spending AP, a wound or a kill."""

from collections.abc import Sequence
from typing import cast

from referee.dialogue.answers import reader
from referee.dialogue.questions import Choice, Flow, Question, TextInput, run_starter, type_in
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.highlights import Highlights
from referee.language import mark, tr
from scenarios.skirmish.actions import Kill, ModelRef, Move, Spend, Wound
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.state import Cause, Model, State
from scenarios.token_reader import TokenReader

CAUSES = {
    "kill": mark("killed"),
    "melee": mark("melee"),
    "reach": mark("reach"),
    "shot": mark("shot"),
    "alchemy": mark("alchemy"),
}


def move(recorder: SkirmishRecorder, model: Model | None = None) -> Flow:
    model = model or (yield from choices.choose_model(recorder.state, tr("Which model moves?")))
    action = Move(ModelRef.to(model.id), recorder.state.scenario.table.centre)
    title = tr("{model}: where?", model=choices.model_label(recorder.state, model))
    yield from ask_position(recorder, title, action, model.at)


def spend(recorder: SkirmishRecorder, model: Model | None = None) -> Flow:
    model = model or (yield from choices.choose_model(recorder.state, tr("Which model spends AP?")))
    title = tr("{model}: how many AP?", model=choices.model_label(recorder.state, model))
    points = yield from type_in(
        title, reader(TokenReader.count), ["1", "2", "3", "4"], TextInput("count"), no_default=True
    )
    yield from recorder.record(Spend(ModelRef.to(model.id), points))


def ask_wound(recorder: SkirmishRecorder, model: Model, other: Sequence[Choice] = ()) -> Flow:
    """Ask what happened to the model. The `other` choices are offered beside the wounds."""
    cause = yield wound_question(recorder.state, model, other)
    if callable(cause):
        yield from run_starter(cause)
    else:
        action = wound_or_kill(ModelRef.to(model.id), cause)
        yield from recorder.record(mark_seen_if_stale(recorder.state, action))


def wound_question(state: State, model: Model, other: Sequence[Choice]) -> Question:
    causes = [Choice(cause, tr(label), cause) for cause, label in CAUSES.items()]
    title = tr("{model}: what happened?", model=choices.model_label(state, model))
    return Question(title, [*causes, *other], highlights=Highlights(marked=[str(model.id)]))


def wound_or_kill(model: ModelRef, cause: str) -> Kill | Wound:
    """`cause` is one of `CAUSES`."""
    return Kill(model) if cause == "kill" else Wound(model, cast(Cause, cause))
