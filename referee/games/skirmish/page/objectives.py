"""What objectives add to the scoreboard, the phone, the report and the sheet."""

from dataclasses import replace

from markupsafe import Markup

from referee.drawing.shapes import Drawing
from referee.drawing.templates import render
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.mechanic import MechanicPages
from referee.games.skirmish.scene.objectives import objective_piece
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.games.skirmish.text.objectives import rulebook
from referee.language import tr
from scenarios.skirmish.actions import Action, End
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.library.files import SHIPPED, shipped
from scenarios.skirmish.objectives.actions import ChooseCount, Claim, Near
from scenarios.skirmish.objectives.control import uncounted
from scenarios.skirmish.objectives.state import Objective, ObjectiveState
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import ScoredRound


class ObjectivePages(MechanicPages[ObjectiveState]):
    def standard_scenario(self) -> Scenario:
        scenario = self.state.scenario
        usual = shipped(scenario.stem) if scenario.stem in SHIPPED else scenario
        return usual if type(usual) is type(scenario) else scenario

    def announce(self, action: Action, before: ObjectiveState) -> str | None:
        if isinstance(action, Claim):
            action = replace(action, at=None, tape=None)
        elif not isinstance(action, Near | ChooseCount):
            return None
        return narrate(action, _without_positions(before), _without_positions(self.state))

    def holdings(self, player: str) -> Markup:
        return objective_holdings(_without_positions(self.state), player)

    def score_sheet_rows(self) -> list[symbols.LegendEntry]:
        state = self.state
        count = len(state.scenario.objectives) or state.progress("objectives")[1]
        neutral = (Objective(number, None, 0.0, None) for number in range(1, count + 1))
        pieces = (objective_piece(state, objective) for objective in neutral)
        return [symbols.LegendEntry(symbols.marker_of(piece), piece.label) for piece in pieces]

    def scoring_summary(self) -> list[str]:
        scenario = self.state.scenario
        sentences = [rule.text for rule in rulebook.scoring(scenario)]
        if scenario.winning_vp != "none":
            sentences.append(tr("{points} VP to win", points=scenario.winning_vp) + ".")
        return sentences

    def won_in(self, scored: ScoredRound, player: str) -> list[Drawing]:
        held = (each for each in self.state.objectives if each.id in scored.counted[player])
        return [_icon(self.state, each._replace(holder=player)) for each in held]


def objective_holdings(state: ObjectiveState, player: str) -> Markup:
    """What the player holds, and would score if the round ended now."""
    is_playing = state.stage == "rounds"
    return render(
        "games/skirmish/page/objective_holdings.html.j2",
        has_objectives=bool(state.objectives),
        held=[_icon(state, objective) for objective in state.held_by(player)],
        points=apply(state, End()).score[player] - state.score[player] if is_playing else None,
        uncounted=bool(uncounted(state)),
    )


def _icon(state: ObjectiveState, objective: Objective) -> Drawing:
    mark = symbols.marker_of(objective_piece(state, objective))
    return symbols.icon(mark, terms.objective_name(state.scenario, objective.number))


def _without_positions(state: ObjectiveState) -> ObjectiveState:
    """The state without models' positions, which would tell the players who is in range."""
    return replace(state, models={id: each._replace(at=None) for id, each in state.models.items()})
