"""The findings gathered while one action is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from scenarios.game import Fact, Finding
from scenarios.stones.actions import Action
from scenarios.stones.state import Model, State


@dataclass
class Findings:
    state: State
    later: Sequence[Action] = ()
    refusals: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    unmeasured: bool = False

    def refuse(self, *findings: Finding | None) -> None:
        self.refusals += filter(None, findings)

    def warn(self, *findings: Finding | None) -> None:
        self.warnings += filter(None, findings)

    def measure(self, fault: Finding | None, *models: Model, case: str = "") -> None:
        """Record what was found from these models' positions, and say so if one is old."""
        old = next(filter(self.state.is_stale, models), None)
        if old is None:
            self.refuse(fault)
            return
        age: dict[str, Fact] = {"old": str(old.id), "since": old.placed_in}
        if fault:
            self.refuse(replace(fault, facts={**fault.facts, **age}))
        else:
            self.warn(Finding("position.old", case, age, pieces=(str(old.id),)))
