"""A wound or a kill in three keys, or four where the stone's fall needs one more fact."""

from dataclasses import replace

from referee.language import mark, tr
from referee.tui.asks import Ask, Asking, Choice, Flow, lettered
from referee.tui.look import cut
from referee.views.stones import terms
from referee.views.stones.view.board import Board
from referee.views.stones.view.pickups import in_play
from referee.views.stones.view.pointing import point_at
from referee.views.stones.view.tokens import model_label
from scenarios.stones.actions import Action, Compass, Drop, Kill, ModelRef, StoneRef, Wound
from scenarios.stones.state import Model, State

_CAUSES = {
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


def hurt(board: Board, model: Model | None = None) -> Flow:
    state = board.state
    model = model or (yield Ask(tr("Who is hurt?"), _victims(state)))
    assert model is not None
    ref, stone = ModelRef.to(model.id), state.carried().get(model.id)
    causes = lettered(Choice(tr(label), cause) for cause, label in _CAUSES.items())
    more = [
        Choice(tr("dropped it, no cause"), "drop", "-"),
        Choice(tr("point at the spot"), "spot", "*"),
    ]
    title = tr("{model}: how?", model=cut(model.id.name, 20))
    cause = yield Ask(title, [*causes, *(more if stone else ())])
    if pointing := cause == "spot":
        cause = yield Ask(title, [*causes, more[0]])
    # An old position proves nothing, so the referee's word stands in for it.
    seen = stone is not None and state.is_stale(model)
    action: Action = Kill(ref, seen=seen) if cause == "kill" else Wound(ref, cause, seen=seen)
    if stone and cause == "drop":
        action = Drop(StoneRef(stone.name))
    elif isinstance(action, Wound) and stone and model.at and not seen:
        if cause in ("melee", "reach"):
            action = yield from _with_attacker(state, model, action)
        elif not pointing:
            directions = [Choice(tr(label), way) for way, label in _DIRECTIONS.items()]
            toward = yield Ask(tr("The stone falls to the"), lettered([*directions, more[1]]))
            pointing = toward == "spot"
            action = action if pointing else replace(action, toward=toward)
    if pointing:
        yield from point_at(board, tr("The stone lies at"), action, model.at)
    else:
        yield from board.record(action)


def _victims(state: State) -> list[Choice]:
    """Carriers first, each under its stone's initial if that is free."""
    choices: list[Choice] = []
    carried = state.carried()
    for name, stone in carried.items():
        key = terms.colour_letter(stone.colour).lower()
        label = f"{model_label(state, state.models[name])} ({terms.piece_name(stone.name)})"
        choices.append(
            Choice(label, state.models[name], key if all(c.key != key for c in choices) else "")
        )
    others = (model for model in in_play(state) if model.id not in carried)
    return lettered([*choices, *(Choice(model_label(state, model), model) for model in others)])


def _with_attacker(state: State, model: Model, action: Wound) -> Asking[Wound]:
    enemies = [other for other in in_play(state) if other.id.player != model.id.player]
    if not enemies:
        return action
    choices = [Choice(model_label(state, enemy), enemy) for enemy in enemies]
    attacker: Model | None = yield Ask(
        tr("Who attacks?"), lettered([Choice(tr("not recorded"), None, "enter"), *choices])
    )
    if attacker is None:
        return action
    return replace(action, attacker=ModelRef.to(attacker.id), seen=state.is_stale(attacker))
