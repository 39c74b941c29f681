"""Draws one step of the set-up again and again, until the figure that it decides is close."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from scenarios.stones.actions import Action
from scenarios.stones.effects import apply
from scenarios.stones.layout import fairness
from scenarios.stones.layout.dice import Dice
from scenarios.stones.layout.no_layout import NoLayout
from scenarios.stones.state import State, Step

# A step's placements, given how many draws have missed. Raises `NoLayout` if this one does too.
Draws = Callable[[Dice, int], Sequence[Action]]


class _Effort(NamedTuple):
    figure: Callable[[State], fairness.Sides | None]
    pieces: int  # Drawn in all, so a step with more pieces gets fewer draws.
    misses: int  # Allowed before the first draw that fits.


_EFFORTS: dict[Step, _Effort] = {
    "terrain": _Effort(fairness.cover, 160, 5),
    "components": _Effort(fairness.component_distance, 480, 26),
    "stones": _Effort(fairness.route, 960, 22),
}


def fitting(step: Step, draws: Draws, dice: Dice) -> Iterator[Sequence[Action]]:
    """The draws that fit, until the effort is spent. Raises `NoLayout` if none does."""
    effort = _EFFORTS[step]
    drawn = size = misses = 0
    while drawn < effort.pieces:
        try:
            actions = draws(dice, misses)
        except NoLayout:
            misses += 1
            if not size and misses == effort.misses:
                raise
        else:
            # Easing off finds the loosest packing that still tends to fit.
            size, misses = len(actions), max(misses - 2, 0)
            yield actions
        drawn += size


def evenest(state: State, step: Step, draws: Draws, dice: Dice) -> Sequence[Action]:
    best: Sequence[Action] = ()
    least = inf
    for actions in fitting(step, draws, dice):
        if (short := shortfall(reduce(apply, actions, state), step)) < least:
            best, least = actions, short
        if not least:
            break
    return best


def shortfall(state: State, step: Step) -> float:
    """By how much the step's figure is not close: zero if it is."""
    sides = _EFFORTS[step].figure(state)
    return max(sides.gap - fairness.CLOSE, 0.0) if sides else 0.0
