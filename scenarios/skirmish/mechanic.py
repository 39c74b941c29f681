"""The interface of a mechanic: the rules for what the players fight over, such as stones."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from geometry.regions import Region
from scenarios.game import Fact, Finding
from scenarios.skirmish.actions import Action, Approach
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.grammar import Reader
from scenarios.skirmish.setup.distances import Distance
from scenarios.skirmish.setup.fixes import Fault, FindingsByPiece
from scenarios.skirmish.state import AnyState

Judge = Callable[[Findings[Any], Any], Action]
Effect = Callable[[Any, Any], Any]


@dataclass(frozen=True, kw_only=True)
class Mechanic(Generic[AnyState]):
    # The mechanic's actions, by kind. An entry for a shared action replaces the shared one.
    readers: Mapping[str, Reader]
    judges: Mapping[str, Judge]
    effects: Mapping[str, Effect]  # It must include `end`, which scores the round.
    # Further conditions on an action, which are judged first.
    checks: Mapping[str, Callable[[Findings[AnyState], Action], None]] = field(default_factory=dict)

    # Where the action's piece could go. None leaves that to the shared rules.
    regions: Callable[[AnyState, Action], list[Region] | None]
    # Advice for these broken rules, where moving the piece is not the answer.
    advise: Callable[[AnyState, Action, set[str]], Finding | None] = lambda *_: None
    # The same action on each other piece, with the advice to give if that one is in range.
    alternatives: Callable[[AnyState, Approach], Iterable[tuple[Action, Finding]]]
    # For a piece that must lie on a line, the legal stretches of that line.
    spans: Callable[[AnyState, Action], Mapping[str, Fact]] = lambda state, action: {}
    # Warnings that the mechanic's next piece has no legal spot.
    dead_end_warnings: Callable[[AnyState], list[Finding]]

    # How its pieces are entered, measured, fixed and described in a survey.
    survey_piece: Judge
    distances: Callable[[AnyState], Iterable[Distance]]
    faults: Callable[[AnyState, FindingsByPiece], Iterable[Fault]]
    describe: Callable[[AnyState, str, Finding], Mapping[str, Fact]]

    # The state if this round went as well as it can for a player.
    best_case: Callable[[AnyState, str], AnyState]
    # A finished game after each of its rounds, scored again under the settings now in force.
    rescored: Callable[[AnyState], Iterable[AnyState]]
    summary: Callable[[AnyState], dict[str, object]]  # The mechanic's keys in `check --json`.
