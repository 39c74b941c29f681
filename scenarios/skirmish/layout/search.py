"""Draws tables until one is fair, and has the rules judge it.

The search is bounded by counts, never by a clock, which would differ between machines.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple

from geometry.footprints import Footprint
from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge
from scenarios.skirmish.layout.components import ComponentDraws, component_turns
from scenarios.skirmish.layout.dice import Dice
from scenarios.skirmish.layout.draws import Draws, evenest, fitting
from scenarios.skirmish.layout.fairness import Fairness, measure
from scenarios.skirmish.layout.no_layout import NoLayout, Obstacle
from scenarios.skirmish.layout.stock import TerrainStock
from scenarios.skirmish.layout.stones import StoneDraws, obstacles, stone_turns
from scenarios.skirmish.layout.terrain import TerrainDraws
from scenarios.skirmish.setup.turns import to_place
from scenarios.skirmish.state import SetUpStep
from scenarios.skirmish.stones.state import LINES, Line, StoneState

_NOTHING: Mapping[str, str] = MappingProxyType({})
_MOST_TABLES = 16
_MOST_UNEVEN = 8  # Whole tables, before settling for the best of them.
_FAILURES_PER_LEAN = 2
# Whether smaller or larger terrain would get round an obstacle.
_LEANS: dict[Obstacle, int] = {"terrain": -1, "buried": -1, "footing": 1}


class Layout(NamedTuple):
    actions: tuple[Action, ...]  # The placements that were left, in a legal order.
    state: StoneState  # After them.
    fairness: Fairness


def lay_out(
    state: StoneState,
    seed: int,
    stock: TerrainStock | None = None,
    first: Mapping[str, str] = _NOTHING,
    names: Mapping[str, str] = _NOTHING,
) -> Layout:
    """The rest of the set-up; no action if it is complete. Raises `NoLayout`.

    `first` gives the player who won the roll for a step. Without a `stock` the terrain is of
    ordinary sizes, and `names` may translate what those pieces are called.
    """
    if state.round or state.result:
        raise NoLayout("started")
    if state.surveying:
        raise NoLayout("survey")
    if unfit := state.settings.misfit():
        raise NoLayout("misfit", key=unfit[0], limit=unfit[1])
    return _Search(state, Dice(seed), stock, first, names).best()


class _Search:
    def __init__(
        self,
        state: StoneState,
        dice: Dice,
        stock: TerrainStock | None,
        first: Mapping[str, str],
        names: Mapping[str, str],
    ) -> None:
        self._state, self._dice, self._stock, self._names = state, dice, stock, names
        self._open: list[SetUpStep] = [
            step
            for step in state.steps[:-1]
            if step not in state.skipped and state.left_to_place(step)
        ]
        self._openers = {step: self._opener(step, first) for step in self._open}
        self._failures: list[NoLayout] = []
        # What does not fit on a bare table is told at once, and not blamed on the terrain.
        bare = replace(state, terrain=())
        if "components" in self._open:
            self._component_turns = component_turns(state, self._openers["components"], dice)
            next(fitting("components", ComponentDraws(bare, self._component_turns), dice))
        if "stones" in self._open:
            self._stone_turns = stone_turns(state, self._openers["stones"], dice)
            bare = replace(bare, components=())
            next(fitting("stones", StoneDraws(bare, self._stone_turns, {}), dice))
            self._unavoidable = {line: self._unavoidable_on(line) for line in LINES}

    def best(self) -> Layout:
        for actions in self._tables():
            try:
                return _judged(self._state, actions)
            except NoLayout as failure:
                self._failures.append(failure)
        counts = Counter(failure.obstacle for failure in self._failures)
        raise max(self._failures, key=lambda failure: counts[failure.obstacle])

    def _tables(self) -> Iterator[Sequence[Action]]:
        """Fair tables as they are found, and then the others from the fairest on."""
        uneven: list[tuple[float, Sequence[Action]]] = []
        while len(uneven) < _MOST_UNEVEN and len(uneven) + len(self._failures) < _MOST_TABLES:
            try:
                short, actions = self._table()
            except NoLayout as failure:
                if failure.obstacle not in _LEANS:
                    raise
                self._failures.append(failure)
                continue
            if short:
                uneven.append((short, actions))
            else:
                yield actions
        yield from (actions for _, actions in sorted(uneven, key=lambda table: table[0]))

    def _opener(self, step: SetUpStep, first: Mapping[str, str]) -> str:
        # Rolled in any case, so that who won a roll does not change the table.
        rolled = self._dice.pick(self._state.players)
        due = to_place(self._state) if step == self._state.phase else None
        return due or first.get(step) or rolled

    def _unavoidable_on(self, line: Line) -> Sequence[Footprint]:
        """The players' own pieces, if they leave the line no room: the rules allow that."""
        placed = obstacles(self._state)
        planned = [turn for turn in self._stone_turns if turn.line == line]
        try:
            if placed and planned:
                next(fitting("stones", StoneDraws(self._state, planned, {}), self._dice))
        except NoLayout:
            return placed
        return ()

    def _table(self) -> tuple[float, Sequence[Action]]:
        """How far from fair one table is in the steps that were left open, and its actions."""
        state, actions, worst = self._state, list[Action](), 0.0
        for step in self._open:
            short, placed = evenest(state, step, self._draws(state, step), self._dice)
            state, worst = reduce(apply, placed, state), max(worst, short)
            actions += placed
        return worst, actions

    def _draws(self, state: StoneState, step: SetUpStep) -> Draws:
        if step == "components":
            return ComponentDraws(state, self._component_turns)
        if step == "stones":
            return StoneDraws(state, self._stone_turns, self._unavoidable)
        pull = sum(_LEANS.get(failure.obstacle, 0) for failure in self._failures)
        lean = int(pull / _FAILURES_PER_LEAN)
        return TerrainDraws(state, self._openers[step], self._stock, self._names, lean)


def _judged(state: StoneState, actions: Sequence[Action]) -> Layout:
    decided = []
    for action in actions:
        judgement = judge(state, action)
        if faults := (*judgement.refusals, *judgement.warnings):
            raise NoLayout("judged", rule=faults[0].rule)
        decided.append(judgement.decided)
        state = apply(state, judgement.decided)
    return Layout(tuple(decided), state, measure(state))
