"""Draws tables until one is fair, and has the rules judge it.

The search is bounded by counts, never by a clock, which would differ between machines.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple, cast

from scenarios.skirmish.actions import Action, PlaceTerrain, Side
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge
from scenarios.skirmish.layout.components import ComponentDraws, component_turns
from scenarios.skirmish.layout.fairness import Fairness, measure
from scenarios.skirmish.layout.no_layout import NoLayout, Obstacle
from scenarios.skirmish.layout.objectives import ObjectiveDraws, chosen_count
from scenarios.skirmish.layout.sampler import Sampler, check_room, fairest_draw
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.layout.stock import TerrainStock
from scenarios.skirmish.layout.stones import plan_stones
from scenarios.skirmish.layout.terrain import TerrainDraws
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import Half, SetUpStep, State
from scenarios.skirmish.stones.state import StoneState

_NOTHING: Mapping[str, str] = MappingProxyType({})
_MAX_TABLES = 16
_MAX_UNEVEN = 8  # After this many uneven tables, take the best.
_FAILURES_PER_BIAS = 2
# Whether smaller (-1) or larger (1) terrain pieces would get round each obstacle.
_BIASES: dict[Obstacle, int] = {"terrain": -1, "buried": -1, "footing": 1}


class Layout(NamedTuple):
    actions: tuple[Action, ...]  # Any choices that were needed, then the placements in turn.
    state: State  # The state after the actions.
    fairness: Fairness


def lay_out(
    state: State,
    seed: int,
    stock: TerrainStock | None = None,
    first: Mapping[str, str] = _NOTHING,
    names: Mapping[str, str] = _NOTHING,
) -> Layout:
    """Lay out the rest of the set-up, if any is left. Raises `NoLayout`.

    `first` gives the player who won the roll for each step. Without a `stock`, the ordinary terrain
    pieces are used, and `names` may translate their names.
    """
    if state.round or state.result:
        raise NoLayout("started")
    if state.surveying:
        raise NoLayout("survey")
    if unfit := state.scenario.misfit():
        raise NoLayout("misfit", key=unfit[0], limit=unfit[1])
    return _Search(state, SeededRandom(seed), stock, first, names).best()


def _is_open(state: State, step: SetUpStep) -> bool:
    return step not in state.skipped and state.left_to_place(step) > 0


def _choices(state: State, dice: SeededRandom) -> Iterator[Action]:
    """What must be chosen before placing, such as the sides or the number of objectives."""
    if isinstance(state, ObjectiveState) and state.count_to_place is None:
        yield chosen_count(state, dice)
    if state.scenario.terrain_zone != "any" and _is_open(state, "terrain") and not state.sides:
        yield Side(state.players[0], "south")


class _Search:
    def __init__(
        self,
        state: State,
        dice: SeededRandom,
        stock: TerrainStock | None,
        first: Mapping[str, str],
        names: Mapping[str, str],
    ) -> None:
        self._given, self._choices = state, list(_choices(state, dice))
        state = reduce(apply, self._choices, state)
        self._state, self._dice, self._stock, self._names = state, dice, stock, names
        self._open = [step for step in state.steps[:-1] if _is_open(state, step)]
        self._openers = self._find_openers(first)
        self._failures: list[NoLayout] = []
        # Check a bare table first, so that the terrain is not blamed for a lack of room.
        if "components" in self._open:
            self._component_turns = component_turns(state, self._openers["components"], dice)
            bare = replace(state, terrain=())
            check_room("components", ComponentDraws(bare, self._component_turns), dice)
        if "stones" in self._open:
            assert isinstance(state, StoneState)
            self._stone_draws = plan_stones(state, self._openers["stones"], dice)
        if "objectives" in self._open:
            check_room("objectives", self._draws(state, "objectives"), dice)

    def best(self) -> Layout:
        for actions in self._tables():
            try:
                return _judged(self._given, [*self._choices, *actions])
            except NoLayout as failure:
                self._failures.append(failure)
        counts = Counter(failure.obstacle for failure in self._failures)
        raise max(self._failures, key=lambda failure: counts[failure.obstacle])

    def _tables(self) -> Iterator[Sequence[Action]]:
        """Yield fair tables as they are found, and then the uneven ones, fairest first."""
        uneven: list[tuple[float, Sequence[Action]]] = []
        while len(uneven) < _MAX_UNEVEN and len(uneven) + len(self._failures) < _MAX_TABLES:
            try:
                imbalance, actions = self._table()
            except NoLayout as failure:
                if failure.obstacle not in _BIASES:
                    raise
                self._learn_from(failure)
                continue
            if imbalance:
                uneven.append((imbalance, actions))
            else:
                yield actions
        yield from (actions for _, actions in sorted(uneven, key=lambda table: table[0]))

    def _find_openers(self, first: Mapping[str, str]) -> dict[SetUpStep, str]:
        state, openers = self._state, {}
        for step in self._open:
            # Always roll, so that knowing a roll's winner does not change the table.
            rolled = self._dice.pick(state.players)
            opener = openers[step] = state.next_to_place(step) or first.get(step) or rolled
            if step == "terrain":  # The terrain's first player may decide who begins a later step.
                state = apply(state, PlaceTerrain(opener, by=opener))
        return openers

    def _learn_from(self, failure: NoLayout) -> None:
        self._failures.append(failure)
        scenario = self._state.scenario
        has_choice = scenario.fewest_in_a_half < scenario.most_in_a_half
        if failure.obstacle == "footing" and has_choice and "terrain" not in self._open:
            # The players' terrain cannot be drawn again, but the other half may take more.
            opener, half = self._openers["components"], cast(Half, failure.facts["half"])
            self._component_turns = component_turns(self._state, opener, self._dice, half)

    def _table(self) -> tuple[float, Sequence[Action]]:
        """Draw one table. Return how far from fair its worst step is, and its actions."""
        state, actions, worst = self._state, list[Action](), 0.0
        for step in self._open:
            imbalance, placed = fairest_draw(state, step, self._draws(state, step), self._dice)
            state, worst = reduce(apply, placed, state), max(worst, imbalance)
            actions += placed
        return worst, actions

    def _draws(self, state: State, step: SetUpStep) -> Sampler:
        if step == "components":
            return ComponentDraws(state, self._component_turns)
        if step == "stones":
            return self._stone_draws(cast(StoneState, state))
        if step == "objectives":
            return ObjectiveDraws(cast(ObjectiveState, state), self._openers[step])
        pull = sum(_BIASES.get(failure.obstacle, 0) for failure in self._failures)
        bias = int(pull / _FAILURES_PER_BIAS)
        return TerrainDraws(state, self._openers[step], self._stock, self._names, bias)


def _judged(state: State, actions: Sequence[Action]) -> Layout:
    decided = []
    for action in actions:
        judgement = judge(state, action)
        if faults := (*judgement.refusals, *judgement.warnings):
            raise NoLayout("judged", rule=faults[0].rule)
        decided.append(judgement.decided)
        state = apply(state, judgement.decided)
    return Layout(tuple(decided), state, measure(state))
