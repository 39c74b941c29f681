"""Draws tables until one is fair, and has the rules judge it.

The search is bounded by counts, never by a clock, which would differ between machines.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple

from scenarios.stones import turns
from scenarios.stones.actions import Action
from scenarios.stones.effects import apply
from scenarios.stones.judging import judge
from scenarios.stones.layout.collection import Collection
from scenarios.stones.layout.components import ComponentDraws, component_turns
from scenarios.stones.layout.dice import Dice
from scenarios.stones.layout.draws import Draws, evenest, fitting, shortfall
from scenarios.stones.layout.fairness import Fairness, measure
from scenarios.stones.layout.no_layout import NoLayout, Obstacle
from scenarios.stones.layout.stones import StoneDraws, stone_turns
from scenarios.stones.layout.terrain import TerrainDraws
from scenarios.stones.settings import misfit
from scenarios.stones.state import STEPS, State, Step

_NOTHING: Mapping[str, str] = MappingProxyType({})
_MOST_TABLES = 16
_MOST_UNEVEN = 5  # Whole tables, before settling for the best of them.
_FAILURES_PER_LEAN = 2
# Whether smaller or larger terrain would get round an obstacle.
_LEANS: dict[Obstacle, int] = {"terrain": -1, "buried": -1, "footing": 1}


class Layout(NamedTuple):
    actions: tuple[Action, ...]  # The placements that were left, in a legal order.
    state: State  # After them.
    fairness: Fairness


def lay_out(
    state: State,
    seed: int,
    collection: Collection | None = None,
    first: Mapping[str, str] = _NOTHING,
    names: Mapping[str, str] = _NOTHING,
) -> Layout:
    """The rest of the set-up; no action if it is complete. Raises `NoLayout`.

    `first` gives the player who won the roll for a step. Without a `collection` the terrain is of
    ordinary sizes, and `names` may translate what those pieces are called.
    """
    if state.round or state.result:
        raise NoLayout("started")
    if state.survey is not None:
        raise NoLayout("survey")
    if unfit := misfit(state.settings):
        raise NoLayout("misfit", key=unfit[0], limit=unfit[1])
    return _Search(state, Dice(seed), collection, first, names).best()


class _Search:
    def __init__(
        self,
        state: State,
        dice: Dice,
        collection: Collection | None,
        first: Mapping[str, str],
        names: Mapping[str, str],
    ) -> None:
        self._state, self._dice, self._collection, self._names = state, dice, collection, names
        self._open = [
            step for step in STEPS[:-1] if step not in state.skipped and state.left_to_place(step)
        ]
        self._openers = {step: self._opener(step, first) for step in self._open}
        # What does not fit on a bare table is told at once, and not blamed on the terrain.
        bare = state._replace(terrain=())
        if "components" in self._open:
            self._component_turns = component_turns(state, self._openers["components"], dice)
            next(fitting("components", ComponentDraws(bare, self._component_turns), dice))
        if "stones" in self._open:
            self._stone_turns = stone_turns(state, self._openers["stones"], dice)
            next(
                fitting("stones", StoneDraws(bare._replace(components=()), self._stone_turns), dice)
            )
            self._unavoidable = []
            try:
                next(fitting("stones", StoneDraws(state, self._stone_turns), dice))
            except NoLayout:
                self._unavoidable = [piece.footprint for piece in state.terrain]

    def best(self) -> Layout:
        tables: list[Layout] = []
        failures: list[NoLayout] = []
        while len(tables) < _MOST_UNEVEN and len(tables) + len(failures) < _MOST_TABLES:
            pull = sum(_LEANS.get(failure.obstacle, 0) for failure in failures)
            try:
                tables.append(self._table(int(pull / _FAILURES_PER_LEAN)))
            except NoLayout as failure:
                failures.append(failure)
            else:
                if not self._shortfall(tables[-1]):
                    break
        if not tables:
            raise failures[0]
        return min(tables, key=self._shortfall)

    def _opener(self, step: Step, first: Mapping[str, str]) -> str:
        # Rolled in any case, so that who won a roll does not change the table.
        rolled = self._dice.pick(self._state.players)
        due = turns.to_place(self._state) if step == self._state.phase else None
        return due or first.get(step) or rolled

    def _table(self, lean: int) -> Layout:
        state, actions = self._state, list[Action]()
        for step in self._open:
            placed = evenest(state, step, self._draws(state, step, lean), self._dice)
            state = reduce(apply, placed, state)
            actions += placed
        return _judged(self._state, actions)

    def _draws(self, state: State, step: Step, lean: int) -> Draws:
        if step == "terrain":
            return TerrainDraws(state, self._openers[step], self._collection, self._names, lean)
        if step == "components":
            return ComponentDraws(state, self._component_turns)
        return StoneDraws(state, self._stone_turns, self._unavoidable)

    def _shortfall(self, table: Layout) -> float:
        """How far from fair the table is, in the steps that the players left open."""
        return max((shortfall(table.state, step) for step in self._open), default=0.0)


def _judged(state: State, actions: Sequence[Action]) -> Layout:
    decided = []
    for action in actions:
        judgement = judge(state, action)
        if faults := (*judgement.refusals, *judgement.warnings):
            raise NoLayout("judged", rule=faults[0].rule)
        decided.append(judgement.decided)
        state = apply(state, judgement.decided)
    return Layout(tuple(decided), state, measure(state))
