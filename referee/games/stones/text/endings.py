"""What the referee should know before a round or a game ends."""

from referee.games.stones.text import terms
from referee.games.stones.text.messages import FINDINGS
from referee.language import tr
from scenarios.stones.drops import dead_warbands
from scenarios.stones.outlook import Decisive
from scenarios.stones.state import State


def say_decisive(decisive: Decisive) -> str:
    rule, after = decisive
    values = {
        "rule": f"{terms.setting_name(rule.name)} {terms.setting_value(rule.value)}",
        "score": "–".join(map(str, sorted(after.score.values(), reverse=True))),
    }
    if after.result is None:
        return tr("With the house rule `{rule}`, the game would go on.", **values)
    if len(winners := after.result.winners) == 1:
        return tr(
            "With the house rule `{rule}`, {winner} would win, {score}.",
            winner=winners[0],
            **values,
        )
    return tr("With the house rule `{rule}`, it would be a draw.", **values)


def say_dead_warbands(state: State) -> list[str]:
    """The note that offers `stop draw`, for as long as it holds."""
    players = [] if state.result else dead_warbands(state)
    return [tr(FINDINGS["game.warband", ""], player=player) for player in players]
