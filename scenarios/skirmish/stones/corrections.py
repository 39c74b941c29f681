"""Keeps each later action's stone when an earlier action is corrected."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from scenarios.skirmish.actions import Action
from scenarios.skirmish.stones.actions import OnAStone, StoneRef, Take
from scenarios.skirmish.stones.names import stones_named
from scenarios.skirmish.stones.state import Stone, StoneState


def with_spare_stone(
    state: StoneState, old: Action | None, new: Take, decided: Action, later: Sequence[Action]
) -> Take:
    """If any stone of the colour will do, choose one that no later action uses."""
    if not (isinstance(decided, Take) and decided.stone.by_colour):
        return new
    alike = _alike(state, decided.stone)
    replaced = old.stone.name if isinstance(old, Take) else None
    chosen = next((stone for stone in alike if stone.name == replaced), None)
    chosen = chosen or _spare(alike, _stones_named(later))
    if chosen is None:
        return new
    return replace(new, stone=replace(decided.stone, name=chosen.name))


def _alike(state: StoneState, ref: StoneRef) -> list[Stone]:
    """The free stones of this colour that have no position, and so are interchangeable."""
    stones = stones_named(state, StoneRef(ref.colour_word))
    return [stone for stone in stones if stone.free and stone.at is None]


def _spare(stones: Sequence[Stone], spoken_for: set[str]) -> Stone | None:
    return next((stone for stone in stones if stone.name not in spoken_for), None)


def _stones_named(actions: Sequence[Action]) -> set[str]:
    return {action.stone.name for action in actions if isinstance(action, OnAStone)}


class StoneRenumberer:
    """Follows each stone through the later actions, since a correction can change its number."""

    def __init__(self, later: Sequence[Action]) -> None:
        self._reserved_names = _stones_named(later)
        self._now_called: dict[str, str] = {}

    def renumber(self, state: Any, action: Action) -> Action:
        if not isinstance(action, OnAStone):
            return action
        ref = action.stone
        name = self._now_called[ref.name] = self._name(state, ref)
        self._reserved_names.add(name)
        return action if name == ref.name else replace(action, stone=replace(ref, name=name))

    def _name(self, state: StoneState, ref: StoneRef) -> str:
        if ref.line in state.lines:
            return f"{ref.colour_word}{state.lines.index(ref.line) + 1}"
        name = self._now_called.get(ref.name, ref.name)
        if ref.by_colour and name in state.stones and not state.stones[name].free:
            spare = _spare(_alike(state, ref), self._reserved_names)
            return spare.name if spare else name
        return name
