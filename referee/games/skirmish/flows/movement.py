"""Keeping positions and AP up to date, for a referee who wants them measured."""

from referee.dialogue.answers import reader
from referee.dialogue.questions import Flow, Typing, choose, type_in
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.flows.pointer import point_at
from referee.language import tr
from scenarios.skirmish.actions import ModelRef, Move, Spend
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.actions import Place, StoneRef
from scenarios.words import Words


def move(recorder: StoneRecorder, model: Model | None = None) -> Flow:
    model = model or (yield from choices.choose_model(recorder.state, tr("Which model moves?")))
    action = Move(ModelRef.to(model.id), recorder.state.scenario.table.centre)
    yield from point_at(recorder, tr("{model} at", model=model.id.name), action, model.at)


def spend(recorder: StoneRecorder, model: Model | None = None) -> Flow:
    model = model or (yield from choices.choose_model(recorder.state, tr("Which model spends AP?")))
    points = yield from type_in(
        tr("AP"), reader(Words.count), ["1", "2", "3", "4"], Typing("count"), measured=True
    )
    yield from recorder.record(Spend(ModelRef.to(model.id), points))


def place_stone(recorder: StoneRecorder) -> Flow:
    state = recorder.state
    colours = filter(lambda c: c.label, choices.colour_choices(choices.lying_colours(state)))
    colour = yield from choose(tr("Which colour?"), colours)
    lying = (stone for stone in state.stones.values() if stone.free and stone.colour == colour)
    stone = yield from choices.choose_stone(state, lying)
    action = Place(StoneRef(stone.name), state.scenario.table.centre)
    yield from point_at(recorder, tr("The stone lies at"), action, stone.at or stone.taken_at)
