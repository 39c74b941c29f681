"""Draws one step of the set-up at random, repeatedly, until it is fair to both sides."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.layout import fairness
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.state import SetUpStep, State

# Draws a step's placements, given how many earlier draws failed. Raises `NoLayout` if it fails too.
Sampler = Callable[[SeededRandom, int], Sequence[Action]]


class _SearchBudget(NamedTuple):
    figure: Callable[[State], fairness.Sides | None]
    pieces: int  # The budget of pieces to draw, so that a step with many gets fewer draws.
    misses: int  # The failures allowed before the first draw that fits.


_MAX_DRAWS = 60
_EFFORTS: dict[SetUpStep, _SearchBudget] = {
    "terrain": _SearchBudget(fairness.cover, 160, 5),
    "components": _SearchBudget(fairness.component_distance, 480, 26),
    "stones": _SearchBudget(fairness.route, 960, 34),
    "objectives": _SearchBudget(fairness.objective_distance, 480, 34),
}


def valid_draws(step: SetUpStep, draws: Sampler, dice: SeededRandom) -> Iterator[Sequence[Action]]:
    """Yield the draws that fit, until the step's budget is spent.

    Raises `NoLayout` if none fits.
    """
    effort = _EFFORTS[step]
    drawn = size = misses = 0
    for _ in range(_MAX_DRAWS):
        try:
            actions = draws(dice, misses)
        except NoLayout:
            misses += 1
            if not size and misses == effort.misses:
                raise
        else:
            # After a success, loosen the packing again, to find the loosest that fits.
            size, misses = len(actions), max(misses - 2, 0)
            yield actions
        drawn += size
        if drawn >= effort.pieces:
            return


def check_room(step: SetUpStep, draws: Sampler, dice: SeededRandom) -> None:
    """Raises `NoLayout` if no draw fits."""
    next(valid_draws(step, draws, dice))


def fairest_draw(
    state: State, step: SetUpStep, draws: Sampler, dice: SeededRandom
) -> tuple[float, Sequence[Action]]:
    """Return the fairest draw's imbalance beyond `fairness.MAX_IMBALANCE`, and its actions."""
    best: tuple[float, Sequence[Action]] = inf, ()
    for actions in valid_draws(step, draws, dice):
        sides = _EFFORTS[step].figure(reduce(apply, actions, state))
        if sides is None or sides.is_balanced:
            return 0.0, actions
        best = min(
            best, (sides.imbalance - fairness.MAX_IMBALANCE, actions), key=lambda draw: draw[0]
        )
    return best
