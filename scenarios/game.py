"""What a game must offer to be refereed, and the judgements that it returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ConfigDict

from scenarios.result_only import Score
from scenarios.token_reader import Style, TokenReader

State = TypeVar("State")
Action = TypeVar("Action")

Fact = int | float | str | tuple[str, ...] | tuple[float, ...]
# A game's own copy of its figures and house rules, by the names that `set` uses.
Option = bool | int | float | str | None | list[int] | list[list[float]] | dict[str, int]
Options = Mapping[str, Option]


@dataclass(frozen=True)
class Finding:
    """A broken rule, a warning or a piece of advice, as data. The words are chosen elsewhere."""

    rule: str
    case: str = ""  # Which way the rule was broken, if there are several.
    facts: Mapping[str, Fact] = field(default_factory=dict)
    measured: float | None = None
    limit: float | None = None
    pieces: tuple[str, ...] = ()
    overrulable: bool = True  # False if overruling it would corrupt the game.

    # Formats 1 and 2 stored a `firm` here, which was always false.
    __pydantic_config__ = ConfigDict(extra="ignore", allow_inf_nan=False)


def hard_refusal(rule: str, case: str = "", **facts: Fact) -> Finding:
    """A refusal that nobody can overrule."""
    return Finding(rule, case, facts, overrulable=False)


class Refused(Exception):
    """Raised where a refusal leaves nothing else to judge, such as a name that nobody has."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.rule)
        self.finding = finding


class Judgement(NamedTuple, Generic[Action]):
    decided: Action  # The action with its names in full and its consequences worked out.
    refusals: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    unmeasured: bool = False
    # Warnings of a likely mistake. They refuse an action being entered, but not one in a file.
    likely_mistakes: tuple[Finding, ...] = ()
    # Further warnings that need a search. They are worked out only if the refusals are overruled.
    if_overruled: Callable[[], tuple[Finding, ...]] = tuple

    def refuse_likely_mistakes(self, rules: Sequence[str] | None = None) -> "Judgement[Action]":
        """Turn the slips into refusals. If `rules` is given, only their slips are affected."""
        slips = tuple(slip for slip in self.likely_mistakes if rules is None or slip.rule in rules)
        if not slips:
            return self
        warnings = tuple(found for found in self.warnings if found not in slips)
        return self._replace(refusals=(*self.refusals, *slips), warnings=warnings)


@dataclass(frozen=True)
class Correction(Generic[Action]):
    old: Action | None  # The action as judged. None for an insertion.
    new: Action | None  # Its replacement as typed. None if the action is struck out.
    later: tuple[Action, ...]  # The actions that follow, as judged.


@dataclass(frozen=True)
class PropagatedCorrection(Generic[State, Action]):
    """A correction that has been carried into the later actions, as when a model is renamed."""

    new: Action | None
    later: tuple[Action, ...]
    # Adjusts each later action to the state that it now follows.
    adjust_action: Callable[[State, Action], Action] = lambda state, action: action


class Result(NamedTuple):
    winners: tuple[str, ...]  # In seating order. Several for a draw, none if nobody came.
    reason: str


class Standing(NamedTuple):
    """The score and the result, which every game has."""

    score: dict[str, int]
    result: Result | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[State, Action]):
    """A game's rules. States and actions are immutable, and every function is pure."""

    kind: str
    opening_word: str = ""  # The word that begins a game, if that is not its kind.
    spellings: Sequence[str]  # That word's other spellings, French first.
    seats: range  # How many may play.
    action_type: Any  # The union of actions, told apart by `kind`, for the store to validate.
    read_action: Callable[[TokenReader, State], list[Action]]
    write_action: Callable[[Action, Style], str]
    begin: Callable[[tuple[str, ...], Options], State]
    # Finds every rule that an action breaks. In a correction it also gets the later actions.
    judge: Callable[[State, Action, Sequence[Action]], Judgement[Action]]
    apply: Callable[[State, Action], State]
    standing: Callable[[State], Standing]
    summary: Callable[[State], dict[str, object]]  # The game's own keys in `check --json`.

    # The remaining fields are optional.
    # The variants that may end the opening line, and their spellings.
    variants: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The purposes for which a die can be rolled, and their spellings.
    rolls: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The options that a new game stores, given its variants and the club's scenario.
    options: Callable[[Sequence[str], Options], Options] = lambda variants, scenario: {}
    # The actions that turn a standard game into one with these options, for an export.
    settings: Callable[[Options], list[Action]] = lambda options: []
    # The nearest legal alternative to a refused action. It needs a search, so `judge` omits it.
    advise: Callable[[State, Action], Finding | None] = lambda state, refused: None
    # Whose turn it is, in a game whose chess clock can follow it.
    to_move: Callable[[State], str | None] = lambda state: None
    # A quick count of the actions on a line, if a line can hold several.
    count_actions: Callable[[str], int] = lambda line: 1
    # Whether an action still means the same after these others, which its author has not seen.
    is_unaffected: Callable[[Action, Sequence[Action]], bool] = lambda action, unseen: False
    # Carries a correction into the later actions, given the state before the corrected action.
    propagate_correction: Callable[
        [State, Correction[Action]], PropagatedCorrection[State, Action]
    ] = lambda state, it: PropagatedCorrection(it.new, it.later)
    # The player of an action that is assigned by turn order, which a correction can change.
    player_of: Callable[[Action], str | None] = lambda action: None
    # Whether a player in two unfinished games is a likely mistake.
    one_game_per_player: bool = False
    # For events: the action that ends a game with a given score, or as a draw.
    result_action: Callable[[Score, bool], Action] | None = None
    # For events: the action that records that a player did not come.
    no_show: Callable[[str], Action] | None = None
    # Names already used in a game, such as its models', which a player cannot be renamed to.
    other_names: Callable[[State], Iterable[str]] = lambda state: ()
    # The action as a player's phone may record it, with no measurement. None if it is not allowed.
    as_player_action: Callable[[Action], Action | None] = lambda action: None

    def sample_state(self, scenario: Options) -> State:
        """A new game between placeholder players, used for its figures or its grammar."""
        players = tuple(f"?{seat}" for seat in range(self.seats[0]))
        return self.begin(players, self.options((), scenario))


def leaders(score: Mapping[str, int]) -> tuple[str, ...]:
    best = max(score.values())
    return tuple(player for player, points in score.items() if points == best)
