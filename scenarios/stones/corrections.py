"""Keeps what the referee meant by each name when an earlier action is corrected."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenarios.game import Correction, Meant
from scenarios.names import find
from scenarios.stones import naming
from scenarios.stones.actions import (
    Action,
    Declare,
    Deploy,
    ModelAction,
    ModelRef,
    StoneRef,
    Take,
    Wound,
    models_named,
)
from scenarios.stones.as_named import StoneAction
from scenarios.stones.judging import judge_quickly
from scenarios.stones.state import ModelId, State, Stone


def as_meant(state: State, correction: Correction[Action]) -> Meant[State, Action]:
    old, new, later = correction.old, correction.new, correction.later
    if isinstance(new, Take):
        new = _with_same_nameless_model(state, old, new)
        new = _with_spare_stone(state, old, new, later)
    if old and new:
        mended = _mended_names(old, judge_quickly(state, new, later).decided, later)
        later = tuple(_renamed(action, mended) for action in later) if mended else later
    return Meant(new, later, _LaterStones(later).as_named)


def _with_same_nameless_model(state: State, old: Action | None, new: Take) -> Take:
    """`take Ana earth` in place of `take Ana water` is still the pickup of that model."""
    if not isinstance(old, Take) or new.model.player or not naming.is_fresh_name(old.model.name):
        return new
    same_player = find(new.model.name, state.players) == old.model.player
    return replace(new, model=old.model) if same_player else new


def _with_spare_stone(state: State, old: Action | None, new: Take, later: Sequence[Action]) -> Take:
    """If any stone of the colour will do, one that leaves the later actions theirs."""
    decided = judge_quickly(state, new, later).decided
    if not (isinstance(decided, Take) and decided.stone.by_colour):
        return new
    alike = _alike(state, decided.stone)
    replaced = old.stone.name if isinstance(old, Take) else None
    chosen = next((stone for stone in alike if stone.name == replaced), None)
    chosen = chosen or _spare(alike, _stones_named(later))
    if chosen is None:
        return new
    return replace(new, stone=replace(decided.stone, name=chosen.name))


def _alike(state: State, ref: StoneRef) -> list[Stone]:
    """The free stones of its colour that nothing tells apart."""
    stones = naming.stones_named(state, StoneRef(ref.colour_word))
    return [stone for stone in stones if stone.free and stone.at is None]


def _spare(stones: Sequence[Stone], spoken_for: set[str]) -> Stone | None:
    return next((stone for stone in stones if stone.name not in spoken_for), None)


def _stones_named(actions: Sequence[Action]) -> set[str]:
    return {action.stone.name for action in actions if isinstance(action, StoneAction)}


def _mended_names(old: Action, new: Action, later: Sequence[Action]) -> dict[ModelId, ModelRef]:
    """The models that the old action brought in, and that the new one only calls otherwise."""
    listing = isinstance(old, Deploy | Declare) and isinstance(new, Deploy | Declare)
    if not listing and old.kind != new.kind:
        return {}
    named_later = {ref.id for action in later for ref in models_named(action)}
    mended = {}
    for was, now in zip(models_named(old), models_named(new), strict=False):
        if not was.new or was.player != now.player or was.id == now.id:
            continue
        named_at_last = naming.is_fresh_name(was.name) and not naming.is_fresh_name(now.name)
        renamed = ((listing and now.new) or named_at_last) and now.id not in named_later
        # Otherwise it was another model that acted, and the later actions are still this one's.
        if renamed or naming.lookalike(was.name, [now.name]):
            mended[was.id] = ModelRef.to(now.id)
    return mended


def _renamed(action: Action, mended: Mapping[ModelId, ModelRef]) -> Action:
    if isinstance(action, Wound) and action.attacker:
        action = replace(action, attacker=mended.get(action.attacker.id, action.attacker))
    if isinstance(action, ModelAction):
        return replace(action, model=mended.get(action.model.id, action.model))
    return action


class _LaterStones:
    """Follows each stone through the later actions, whose number for it may no longer hold."""

    def __init__(self, later: Sequence[Action]) -> None:
        self._spoken_for = _stones_named(later)
        self._now_called: dict[str, str] = {}

    def as_named(self, state: State, action: Action) -> Action:
        if not isinstance(action, StoneAction):
            return action
        ref = action.stone
        name = self._now_called[ref.name] = self._name(state, ref)
        self._spoken_for.add(name)
        return action if name == ref.name else replace(action, stone=replace(ref, name=name))

    def _name(self, state: State, ref: StoneRef) -> str:
        if ref.line in state.lines:
            return f"{ref.colour_word}{state.lines.index(ref.line) + 1}"
        name = self._now_called.get(ref.name, ref.name)
        if ref.by_colour and name in state.stones and not state.stones[name].free:
            spare = _spare(_alike(state, ref), self._spoken_for)
            return spare.name if spare else name
        return name
