"""A wound or a kill in three keys, or four where the stone's fall needs one more fact."""

from dataclasses import replace

from referee.games.stones.terminal import roster
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.pointing import point_at
from referee.language import mark, tr
from referee.tui.asks import Ask, Asking, Choice, Flow, lettered
from referee.tui.look import cut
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
_DIRECTION_KEYS: dict[str, Compass] = {
    "up": "n", "down": "s", "right": "e", "left": "w",
    "7": "nw", "8": "n", "9": "ne", "4": "w", "6": "e", "1": "sw", "2": "s", "3": "se",
}  # fmt: skip


def hurt(board: Board, model: Model | None = None) -> Flow:
    state = board.state
    victims = roster.model_choices(state, roster.in_play(state))
    model = model or (yield roster.ask_among(tr("Who is hurt?"), victims))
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
            directions += [Choice("", way, key) for key, way in _DIRECTION_KEYS.items()]
            toward = yield Ask(tr("The stone falls to the"), lettered([*directions, more[1]]))
            pointing = toward == "spot"
            action = action if pointing else replace(action, toward=toward)
    if pointing:
        yield from point_at(board, tr("The stone lies at"), action, model.at)
    else:
        yield from board.desk.record(action)


def _with_attacker(state: State, model: Model, action: Wound) -> Asking[Wound]:
    enemies = [other for other in roster.in_play(state) if other.id.player != model.id.player]
    if not enemies:
        return action
    choices = [Choice(tr("not recorded"), None, "enter"), *roster.model_choices(state, enemies)]
    attacker: Model | None = yield roster.ask_among(tr("Who attacks?"), choices)
    if attacker is None:
        return action
    return replace(action, attacker=ModelRef.to(attacker.id), seen=state.is_stale(attacker))
