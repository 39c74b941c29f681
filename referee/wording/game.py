"""The wording that each game supplies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from referee.catalogue import BrokenScenario
from referee.language import tr
from referee.session.game import AnyGame
from scenarios.game import Action, Finding, State


class Rule(NamedTuple):
    code: str
    text: str
    ruling: str = ""  # What the printed rules leave open, and how it is settled here.

    def translated(self, **figures: object) -> "Rule":
        """The rule, translated and with its figures filled in."""
        return Rule(self.code, *(text and tr(text, **figures) for text in (self.text, self.ruling)))


class Chapter(NamedTuple):
    code: str
    title: str
    rules: Sequence[Rule]


@dataclass(frozen=True, kw_only=True)
class Wording(Generic[State, Action]):
    title: str  # This and the next three fields are marked for translation.
    blurb: str = ""  # For the start screen.
    findings: Mapping[tuple[str, str], str]  # By rule and case.
    reasons: Mapping[str, str]  # Why a game ended.
    # Describes an action, given the states before and after it.
    narrate: Callable[[Action, State, State], str]
    status: Callable[[State], str]
    changes: Callable[[State, State], list[str]]  # What a correction changed, beyond the score.
    rulebook: Callable[[State], list[Chapter]]
    # A title for this particular game, such as its scenario's name.
    own_title: Callable[[State], str] = lambda state: ""
    goal: Callable[[State], str] = lambda state: ""  # What ends the game, in a few words.
    # Values for the fields of `reasons`.
    reason_values: Callable[[State], Mapping[str, object]] = lambda state: {}
    # What each roll's {winner} does, by purpose. Marked for translation.
    rolls: Mapping[str, str] = field(default_factory=dict)
    # Words for those of a finding's facts that cannot be shown as they are.
    terms: Callable[[Finding], dict[str, object]] = lambda finding: {}
    # Text to add after a finding's sentence, such as its margin or a fix.
    finding_suffix: Callable[[Finding], str] = lambda finding: ""
    # House rules that decided a game.
    decisive_rules: Callable[[State], list[str]] = lambda state: []
    broken_file: Callable[[BrokenScenario], str] = str  # Describes every fault of a scenario file.


WORDINGS: dict[str, Wording[Any, Any]] = {}  # By the kind of game.


def say_title(game: AnyGame) -> str:
    wording = WORDINGS[game.rules.kind]
    return wording.own_title(game.state) or tr(wording.title)


def say_decisive_rules(game: AnyGame) -> list[str]:
    """Each house rule whose other value would have given a finished game another result."""
    return WORDINGS[game.rules.kind].decisive_rules(game.state) if game.standing.result else []


def say_status(game: AnyGame) -> str:
    """Where the game stands, in a few words."""
    return say_status_in(game, game.state)


def say_status_in(game: AnyGame, state: Any) -> str:
    result = game.rules.standing(state).result
    if result is None:
        return WORDINGS[game.rules.kind].status(state)
    if len(result.winners) == 1:
        return tr("{player} wins", player=result.winners[0])
    return tr("a draw") if result.winners else tr("not played")
