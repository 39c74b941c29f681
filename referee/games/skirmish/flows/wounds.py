"""A wound or a kill, and the one more fact that the stone's fall may need."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from referee.dialogue.questions import Asking, Choice, Flow, Question, choose, started
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.flows.pointer import point_at
from referee.games.skirmish.highlights import Marks
from referee.language import mark, tr
from referee.session.origin import REFEREE
from scenarios.skirmish.actions import Compass, Kill, ModelRef, Wound
from scenarios.skirmish.models import seen_if_old
from scenarios.skirmish.state import Cause, Model
from scenarios.skirmish.stones.actions import Drop, StoneRef
from scenarios.skirmish.stones.state import StoneState

CAUSES = {
    "kill": mark("killed"),
    "melee": mark("melee"),
    "reach": mark("reach"),
    "shot": mark("shot"),
    "alchemy": mark("alchemy"),
}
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


def hurt(recorder: StoneRecorder, model: Model | None = None, other: Sequence[Choice] = ()) -> Flow:
    """`other` is what else a model that was pointed at may do."""
    state = recorder.state
    model = model or (yield from choices.choose_model(state, tr("Who is hurt?")))
    ref, stone = ModelRef.to(model.id), state.carried().get(model.id)
    causes = [Choice(cause, tr(label), cause) for cause, label in CAUSES.items()]
    if stone:
        causes.append(Choice("drop", tr("dropped it, no cause"), "drop"))
    may_point = stone and recorder.person.role == REFEREE
    point = [Choice("point", tr("point at the spot"), "point")] if may_point else []
    title = tr("{model}: what happened?", model=choices.model_label(state, model))
    marks = Marks(marked=[str(model.id)])
    cause = yield Question(title, [*causes, *point, *other], marks=marks)
    if callable(cause):
        yield from started(cause)
        return
    if pointing := cause == "point":
        cause = yield Question(title, causes, marks=marks)
    action: Drop | Kill | Wound = wound_or_kill(ref, cause)
    if stone and cause == "drop":
        action = Drop(StoneRef(stone.name))
    elif isinstance(action, Wound) and stone and model.at and not state.is_stale(model):
        if cause in ("melee", "reach"):
            action = yield from _with_attacker(state, model, action)
        elif not pointing:
            ways = [Choice(f"toward:{way}", tr(label), way) for way, label in _DIRECTIONS.items()]
            toward = yield Question(tr("The stone falls to the"), [*ways, *point], marks=marks)
            pointing = toward == "point"
            action = action if pointing else replace(action, toward=toward)
    if pointing:
        start = model.at or (stone and stone.taken_at)
        yield from point_at(recorder, tr("The stone lies at"), action, start)
    else:
        yield from recorder.record(seen_if_old(state, action))


def wound_or_kill(model: ModelRef, cause: str) -> Kill | Wound:
    """`cause` is one of `CAUSES`."""
    return Kill(model) if cause == "kill" else Wound(model, cast(Cause, cause))


def _with_attacker(state: StoneState, model: Model, action: Wound) -> Asking[Wound]:
    enemies = choices.model_choices(state, lambda other: other.id.player != model.id.player)
    if not any(enemy.label for enemy in enemies):
        return action
    unknown = Choice("nobody", tr("not recorded"), main=True)
    attacker: Model | None = yield from choose(tr("Who attacks?"), [unknown, *enemies])
    return replace(action, attacker=ModelRef.to(attacker.id)) if attacker else action
