"""What the stone game says for itself."""

from referee.games.skirmish.text import endings, messages, narration, rulebook, terms
from referee.language import mark, tr
from referee.wording.game import Wording
from scenarios.skirmish.actions import Action
from scenarios.skirmish.stones.state import StoneState

_REASONS = {
    "points": mark("{winning_vp} VP reached"),
    "both": mark("both reached {winning_vp} VP in one round"),
    "rounds": mark("the last round is scored"),
    "exhausted": mark("no stone is left and nobody has a set"),
    "time": mark("time was called"),
    "agreed": mark("the players agreed to it"),
    "conceded": mark("the other player conceded"),
    "reported": mark("the result was reported"),
}
_ROLLS = {
    "terrain": mark("{winner} places the first terrain piece."),
    "components": mark("{winner} places the first component."),
    "stones": mark("{winner} places the first stone."),
    "sides": mark("{winner} chooses a side."),
    "deployment": mark("{winner} deploys first if the cards are level."),
}
_MOST_ROUNDS_NAMED = 4


def status(state: StoneState) -> str:
    phase = state.phase
    if state.stage == "survey":
        return tr("Survey")
    if phase == "rounds":
        return tr("Round {round}", round=state.round)
    if phase in ("deployment", "over"):
        return terms.phase_name(phase)
    placed, total = state.progress(phase)
    return f"{terms.phase_name(phase)} {placed}/{total}"


def _changes(before: StoneState, after: StoneState) -> list[str]:
    rounds = [
        tr(
            "Round {round} scores {new}, not {old}.",
            round=new.number,
            new="–".join(map(str, new.points.values())),
            old="–".join(map(str, old.points.values())),
        )
        for old, new in zip(before.scored, after.scored, strict=False)
        if old.points != new.points
    ]
    holdings = [
        tr("{player} has collected {stones}.", player=player, stones=_holding(after, player))
        for player in after.players
        if before.collected(player) != after.collected(player)
    ]
    return [*rounds[:_MOST_ROUNDS_NAMED], *holdings]


def _holding(state: StoneState, player: str) -> str:
    return terms.counted_colours(s.colour for s in state.stones.values() if s.collector == player)


WORDING = Wording[StoneState, Action](
    title=mark("The collection of stones"),
    findings=messages.FINDINGS,
    reasons=_REASONS,
    figures=lambda state: {"winning_vp": state.settings.winning_vp},
    terms=messages.say_terms,
    afterword=messages.afterword,
    narrate=narration.narrate,
    status=status,
    changes=_changes,
    rolls=_ROLLS,
    hindsight=endings.say_hindsight,
    rulebook=rulebook.rulebook,
)
