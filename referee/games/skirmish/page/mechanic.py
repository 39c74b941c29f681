"""What a scenario's mechanic, stones or objectives, adds to the pages."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from markupsafe import Markup

from referee.drawing.shapes import Drawing
from referee.drawing.templates import render
from referee.games.skirmish.page.symbols import LegendEntry
from referee.games.skirmish.scene.parts import Piece
from referee.session.game import Game
from scenarios.skirmish.actions import Action
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import AnyState, ScoredRound, State


class MechanicPages(ABC, Generic[AnyState]):
    tally_boxes = 0  # Tick boxes on the sheet for each kind of marker, one per marker won.

    def __init__(self, state: AnyState) -> None:
        self.state = state

    @abstractmethod
    def standard_scenario(self) -> Scenario:
        """The scenario without house rules."""

    @abstractmethod
    def announce(self, action: Action, before: AnyState) -> str | None:
        """Word the last action without lengths. Return None to use the common wording."""

    @abstractmethod
    def holdings(self, player: str) -> Markup:
        """What to show under the player's score on the scoreboard."""

    @abstractmethod
    def score_sheet_rows(self) -> list[LegendEntry]:
        """What is counted each round on a score sheet."""

    @abstractmethod
    def scoring_summary(self) -> list[str]:
        """The rules of scoring in a few sentences, for the sheet."""

    @abstractmethod
    def won_in(self, scored: ScoredRound, player: str) -> list[Drawing]:
        """An icon for each marker that counted for the player in the round."""

    def removed_by_round(self, game: Game[AnyState, Action]) -> Mapping[int, Sequence[Piece]]:
        """The markers that left the table at each round's end, each where it last lay."""
        return {}

    def chapter(self, game: Game[AnyState, Action]) -> Markup:
        """The mechanic's part of the report, after the maps."""
        return Markup()


def pending_awards(state: State, player: str) -> Markup:
    """The referee's awards to the player, which count when the round ends."""
    given = [award for award in state.given if award.player == player and not state.result]
    return render("games/skirmish/page/awards.html.j2", awards=given) if given else Markup()
