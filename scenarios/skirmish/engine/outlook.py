"""Looking ahead to the end of the round, by scoring it as the rules would."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from scenarios.skirmish.actions import Action, End, Set, Stop
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.mechanics import mechanic_of, new_state
from scenarios.skirmish.library.files import shipped
from scenarios.skirmish.rounds import time_called
from scenarios.skirmish.scenario import SCORING_RULES
from scenarios.skirmish.state import Award, State
from scenarios.skirmish.stones.state import StoneState
from scenarios.skirmish.values import allowed_for

_ON_THE_SCORE = ("points", "both", "rounds", "exhausted", "time")  # Reasons for a result.


class Outlook(NamedTuple):
    points: int  # If the round ended now.
    wins_now: bool
    can_win: bool  # If the round ended now, or went as well as it can for the player.
    awards: tuple[Award, ...]  # What the points would be for.


def outlook(state: State) -> dict[str, Outlook]:
    now, best_case = apply(state, End()), mechanic_of(state).best_case
    awards = now.scored.last.awards if now.scored.last else ()
    return {
        player: Outlook(
            points=now.score[player] - state.score[player],
            wins_now=_wins(now, player),
            can_win=_wins(now, player) or _wins(apply(best_case(state, player), End()), player),
            awards=tuple(award for award in awards if award.player == player),
        )
        for player in state.players
    }


class RuleAlternative(NamedTuple):
    rule: Set
    after: State  # The game as it would be under that rule.


def decisive_rules(state: State, action: Action) -> list[RuleAlternative]:
    """The house rule values under which this `end` or `stop` would give another result."""
    if not isinstance(action, End) and action != Stop():
        return []
    names = SCORING_RULES if isinstance(action, End) else ("time",)
    others = _other_values(state, names)
    winners = _winners(apply(state, action))
    tried = (RuleAlternative(rule, apply(apply(state, rule), action)) for rule in others)
    return [each for each in tried if _winners(each.after) != winners]


def decisive_in_hindsight(ended: State) -> list[RuleAlternative]:
    """The house rule values that would have given another result, if set from the start."""
    if ended.result is None or ended.result.reason not in _ON_THE_SCORE:
        return []
    others = _other_values(ended, (*SCORING_RULES, "time"))
    tried = (RuleAlternative(rule, _scored_again(apply(ended, rule))) for rule in others)
    # A rule that was changed during the game can make any replay differ.
    as_played = _winners(_scored_again(ended))
    return [each for each in tried if _winners(each.after) not in (as_played, _winners(ended))]


def other_scores(state: State) -> list[RuleAlternative]:
    """The scoring rule values that would have given another score, if set from the start."""
    if state.reported or not state.scored:
        return []
    others = _other_values(state, SCORING_RULES)
    tried = (RuleAlternative(rule, _scored_again(apply(state, rule))) for rule in others)
    as_played = _scored_again(state).score
    return [each for each in tried if each.after.score not in (as_played, state.score)]


def _other_values(state: State, keys: Sequence[str]) -> list[Set]:
    """List the other values of these house rules, skipping any that the scenario's file sets.

    The stone game's printed rules leave them all open.
    """
    now = state.scenario.options()
    unsettled = now if isinstance(state, StoneState) else shipped("blank").options()
    return [
        Set(key, word.english)
        for key in keys
        if key in now and now[key] == unsettled[key]
        for word in allowed_for(type(state.scenario), key).words
        if word.english != now[key]
    ]


def _scored_again(ended: State) -> State:
    state = new_state(ended.players, ended.scenario)
    rounds: Iterable[State] = mechanic_of(ended).rescored(ended)
    for state in rounds:
        if state.result:
            return state
    timed_out = ended.result is not None and ended.result.reason == "time"
    return replace(state, result=time_called(state)) if timed_out else state


def _winners(state: State) -> tuple[str, ...]:
    return state.result.winners if state.result else ()


def _wins(state: State, player: str) -> bool:
    return _winners(state) == (player,)
