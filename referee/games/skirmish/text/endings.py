"""What the referee should know before a round or a game ends."""

from collections.abc import Iterable

from referee.games.skirmish.text import terms
from referee.games.skirmish.text.messages import FINDINGS
from referee.language import mark, tr
from scenarios.skirmish.engine.outlook import RuleAlternative, decisive_in_hindsight
from scenarios.skirmish.models import dead_warbands
from scenarios.skirmish.state import State

_WOULD = (
    mark("With the house rule `{rule}`, the game would go on."),
    mark("With the house rule `{rule}`, {winner} would win, {score}."),
    mark("With the house rule `{rule}`, it would be a draw."),
)
_WOULD_HAVE = (
    mark("With the house rule `{rule}` from the start, the game would not be over."),
    mark("With the house rule `{rule}` from the start, {winner} would have won, {score}."),
    mark("With the house rule `{rule}` from the start, it would have been a draw."),
)


def say_decisive(decisive: RuleAlternative) -> str:
    return _say(decisive, *_WOULD)


def say_hindsight(ended: State, already_said: Iterable[RuleAlternative] = ()) -> list[str]:
    """The house rules that decided a finished game, except those in `already_said`."""
    said = [each.rule for each in already_said]
    decisive = (each for each in decisive_in_hindsight(ended) if each.rule not in said)
    return [_say(each, *_WOULD_HAVE) for each in decisive]


def _say(decisive: RuleAlternative, goes_on: str, won: str, drawn: str) -> str:
    setting, after = decisive
    rule = terms.house_rule(setting.name, setting.value)
    if after.result is None:
        return tr(goes_on, rule=rule)
    if len(after.result.winners) > 1:
        return tr(drawn, rule=rule)
    score = "–".join(map(str, sorted(after.score.values(), reverse=True)))
    return tr(won, rule=rule, winner=after.result.winners[0], score=score)


def say_dead_warbands(state: State) -> list[str]:
    """A note that suggests `stop draw`, while a whole warband is dead."""
    players = [] if state.result else dead_warbands(state)
    return [tr(FINDINGS["game.warband", ""], player=player) for player in players]
