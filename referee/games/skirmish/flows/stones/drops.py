"""A carrier's wound or death, and where a stone comes to lie."""

from collections.abc import Sequence
from dataclasses import replace

from referee.dialogue.questions import Asking, Choice, Flow, Question, choose, run_starter
from referee.games.skirmish.flows import choices, model_actions
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.flows.stones.choices import (
    StoneRecorder,
    choose_stone,
    colour_choices,
    colours_on_table,
)
from referee.language import mark, tr
from referee.session.commands import REFEREE
from scenarios.skirmish.actions import Compass, Kill, ModelRef, Wound
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.actions import Drop, Place, StoneRef
from scenarios.skirmish.stones.state import StoneState

_DIRECTIONS: dict[Compass, str] = {
    "n": mark("north"),
    "s": mark("south"),
    "e": mark("east"),
    "w": mark("west"),
    "ne": mark("north-east"),
    "nw": mark("north-west"),
    "se": mark("south-east"),
    "sw": mark("south-west"),
}


def ask_wound(recorder: StoneRecorder, model: Model, other: Sequence[Choice] = ()) -> Flow:
    """Ask what happened to a model. For a carrier, also ask where its stone falls."""
    state = recorder.state
    if (stone := state.carried().get(model.id)) is None:
        yield from model_actions.ask_wound(recorder, model, other)
        return
    drop = Choice("drop", tr("dropped it, no cause"), "drop")
    may_point = recorder.person.role == REFEREE
    point = [Choice("point", tr("point at the spot"), "point")] if may_point else []
    question = model_actions.wound_question(state, model, [drop, *point, *other])
    cause = yield question
    if callable(cause):
        yield from run_starter(cause)
        return
    if pointing := cause == "point":
        cause = yield model_actions.wound_question(state, model, [drop])
    action: Drop | Kill | Wound = model_actions.wound_or_kill(ModelRef.to(model.id), cause)
    if cause == "drop":
        action = Drop(StoneRef(stone.name))
    elif isinstance(action, Wound) and model.at and not state.is_stale(model):
        if cause in ("melee", "reach"):
            action = yield from _with_attacker(state, model, action)
        elif not pointing:
            ways = [Choice(f"toward:{way}", tr(label), way) for way, label in _DIRECTIONS.items()]
            title = tr("The stone falls to the")
            toward = yield Question(title, [*ways, *point], highlights=question.highlights)
            pointing = toward == "point"
            action = action if pointing else replace(action, toward=toward)
    if pointing:
        yield from ask_position(
            recorder, tr("The stone lies at"), action, model.at or stone.taken_at
        )
    else:
        yield from recorder.record(mark_seen_if_stale(state, action))


def _with_attacker(state: StoneState, model: Model, action: Wound) -> Asking[Wound]:
    enemies = choices.model_choices(state, lambda other: other.id.player != model.id.player)
    if not any(enemy.label for enemy in enemies):
        return action
    unknown = Choice("nobody", tr("not recorded"), main=True)
    attacker: Model | None = yield from choose(tr("Who attacks?"), [unknown, *enemies])
    return replace(action, attacker=ModelRef.to(attacker.id)) if attacker else action


def locate_stone(recorder: StoneRecorder) -> Flow:
    state = recorder.state
    colours = filter(lambda c: c.label, colour_choices(colours_on_table(state)))
    colour = yield from choose(tr("Which colour?"), colours)
    lying = (stone for stone in state.stones.values() if stone.free and stone.colour == colour)
    stone = yield from choose_stone(state, lying)
    action = Place(StoneRef(stone.name), state.scenario.table.centre)
    yield from ask_position(recorder, tr("The stone lies at"), action, stone.at or stone.taken_at)
