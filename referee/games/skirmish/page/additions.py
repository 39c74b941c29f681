"""What a scenario's mechanic, such as the stones, may add to the pages."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from referee.games.skirmish.scene.parts import Face, Piece
from referee.games.skirmish.text.narration import narrate
from referee.session.game import Game
from scenarios.skirmish.actions import Action
from scenarios.skirmish.state import ScoredRound
from scenarios.skirmish.stones.state import StoneState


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


class Additions:
    """These add nothing. A mechanic overrides those that it needs."""

    def __init__(self, state: StoneState) -> None:
        self.state = state

    def announce(self, action: Action, before: StoneState) -> str:
        """The action that led to this state, with no distance or position in it."""
        return narrate(action, before, self.state)

    def holdings(self, player: str) -> Markup:
        """Under the player's score on the scoreboard."""
        return Markup()

    def sheet(self) -> SheetAdditions:
        return SheetAdditions()

    def won_in(self, scored: ScoredRound, player: str) -> list[Face]:
        """The markers that the player won in the round."""
        return []

    def removed_by_round(self, game: Game[StoneState, Action]) -> Mapping[int, Sequence[Piece]]:
        """The markers that left the table at each round's end, each where it last lay."""
        return {}

    def chapter(self, game: Game[StoneState, Action]) -> Markup:
        """In the report, after the maps."""
        return Markup()
