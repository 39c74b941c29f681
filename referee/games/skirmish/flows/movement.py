"""Keeping positions and AP up to date, for a referee who wants them measured."""

from referee.dialogue.answers import reader
from referee.dialogue.questions import Flow, Typing, type_in
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.pointer import point_at
from referee.language import tr
from scenarios.skirmish.actions import ModelRef, Move, Spend
from scenarios.skirmish.state import Model
from scenarios.words import Words


def move(recorder: SkirmishRecorder, model: Model | None = None) -> Flow:
    model = model or (yield from choices.choose_model(recorder.state, tr("Which model moves?")))
    action = Move(ModelRef.to(model.id), recorder.state.scenario.table.centre)
    yield from point_at(recorder, tr("{model} at", model=model.id.name), action, model.at)


def spend(recorder: SkirmishRecorder, model: Model | None = None) -> Flow:
    model = model or (yield from choices.choose_model(recorder.state, tr("Which model spends AP?")))
    points = yield from type_in(
        tr("AP"), reader(Words.count), ["1", "2", "3", "4"], Typing("count"), measured=True
    )
    yield from recorder.record(Spend(ModelRef.to(model.id), points))
