"""The findings gathered while one action is judged."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot
from typing import Generic, TypeVar

from geometry.compare import more_than
from scenarios.game import Fact, Finding
from scenarios.skirmish.actions import Action
from scenarios.skirmish.gaps import Gap
from scenarios.skirmish.state import Model, State

_State_co = TypeVar("_State_co", bound=State, covariant=True)


class Findings(Generic[_State_co]):
    def __init__(self, state: _State_co, later: Sequence[Action] = ()) -> None:
        self.state = state
        self.later = later  # The actions that follow this one, in a correction.
        self.refusals: list[Finding] = []
        self.warnings: list[Finding] = []
        self.likely_mistakes: list[Finding] = []
        self.unmeasured = False

    def refuse(self, *findings: Finding | None) -> None:
        self.refusals += filter(None, findings)

    def warn(self, *findings: Finding | None) -> None:
        self.warnings += filter(None, findings)

    def flag_likely_mistake(self, slip: Finding) -> None:
        """Record a likely mistake. It refuses an action being entered, but only warns in a file."""
        self.likely_mistakes.append(slip)
        self.warn(slip)

    def record_position_check(self, fault: Finding | None, *models: Model, case: str = "") -> None:
        """Record a check based on these models' positions, noting any from an earlier round."""
        old = next(filter(self.state.is_stale, models), None)
        if old is None:
            self.refuse(fault)
            return
        age: dict[str, Fact] = {"old": str(old.id), "since": old.placed_in}
        if fault:
            self.refuse(replace(fault, facts={**fault.facts, **age}))
        else:
            self.warn(Finding("position.old", case, age, pieces=(str(old.id),)))

    def judge_tape(self, gap: Gap, tape: float | None, *, measurable: bool = True) -> None:
        """Judge a tape reading.

        The gap is not `measurable` if there is no other piece to measure to.
        """
        if tape is None:
            self.unmeasured = True
            return
        if measurable and gap.limit:
            self.refuse(gap.fault(tape, "tape"))
        else:
            self.warn(Finding("tape.needless"))
        self.check_tape_fits(tape, gap.to)

    def check_tape_fits(self, tape: float, to: str = "") -> None:
        """Refuse a gap that cannot fit on the table, since it must be mistyped."""
        scenario = self.state.scenario
        width, depth = scenario.table_width, scenario.table_depth
        room = {"edge": min(width, depth) / 2, "median": depth / 2}.get(to, hypot(width, depth))
        if more_than(tape, room):
            self.flag_likely_mistake(Finding("tape.long", measured=tape, limit=room))
