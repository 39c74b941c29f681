"""What a scenario's mechanic, such as the stones, may add to the pages."""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple

from markupsafe import Markup

from referee.games.skirmish.scene.parts import Face, Piece
from referee.session.game import Game
from scenarios.skirmish.actions import Action
from scenarios.skirmish.library.files import SHIPPED, shipped
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import AnyState, ScoredRound


class Tally(NamedTuple):
    """Boxes on the score grid, to tick as markers of one kind are won."""

    face: Face
    boxes: int


class SheetAdditions(NamedTuple):
    heading: str = ""  # Of the list of markers.
    line_name: str = ""  # In the key.
    on_lines: Collection[str] = ()  # Markers with no position, whose line was recorded.
    tallies: Sequence[Tally] = ()
    scoring: str = ""  # The rules in a line, under the score grid.


class Additions(Generic[AnyState]):
    """These add nothing. A mechanic overrides those that it needs."""

    def __init__(self, state: AnyState) -> None:
        self.state = state

    def usual(self) -> Scenario:
        """The scenario without house rules."""
        scenario = self.state.scenario
        usual = shipped(scenario.stem) if scenario.stem in SHIPPED else scenario
        return usual if type(usual) is type(scenario) else scenario

    def announce(self, action: Action, before: AnyState) -> str | None:
        """The action that led to this state, with no length in it. None for the usual words."""
        return None

    def holdings(self, player: str) -> Markup:
        """Under the player's score on the scoreboard."""
        return Markup()

    def sheet(self) -> SheetAdditions:
        return SheetAdditions()

    def won_in(self, scored: ScoredRound, player: str) -> list[Face]:
        """The markers that the player won in the round."""
        return []

    def removed_by_round(self, game: Game[AnyState, Action]) -> Mapping[int, Sequence[Piece]]:
        """The markers that left the table at each round's end, each where it last lay."""
        return {}

    def chapter(self, game: Game[AnyState, Action]) -> Markup:
        """In the report, after the maps."""
        return Markup()
