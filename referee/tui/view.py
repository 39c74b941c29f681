"""What a game supplies to be played on the screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic

from rich.text import Text
from textual.strip import Strip

from referee.registry import Parts
from referee.session.game import Game
from referee.session.verdict import Verdict
from referee.tui.asks import Choice, Click, Flow
from referee.wording.verdicts import Remark
from scenarios.game import Action, State

if TYPE_CHECKING:
    from referee.tui.desk import Desk


class GameView(ABC, Generic[State, Action]):
    """There is one for each game of the session, so a game comes back exactly as it was left."""

    def __init__(self, desk: "Desk", game: Game[State, Action]) -> None:
        self.desk, self.game = desk, game

    @property
    def state(self) -> State:
        """The game as it stands, or as it stood before the action that is being corrected."""
        correction = self.desk.correcting
        return self.game.state_after(correction.number - 1) if correction else self.game.state

    @staticmethod
    @abstractmethod
    def new_game(desk: "Desk") -> Flow:
        """Ask what a new game needs, and begin it."""

    @abstractmethod
    def board(self, width: int, height: int) -> list[Strip]:
        """The picture of the game, at most this large, in lines of one width."""

    @abstractmethod
    def side(self, width: int, height: int) -> list[Text]:
        """What stays in view beside the board, the most needed first."""

    @abstractmethod
    def next_step(self) -> str:
        """What the referee would do now."""

    def turn(self) -> str:
        """Whose turn it is, if the game's status does not say."""
        return ""

    def recorders(self) -> list[Choice]:
        """The keys that record an action in `state`, for a correction."""
        return []

    def keys(self) -> list[Choice]:
        """The quick keys that apply now."""
        return []

    def menu(self) -> list[Choice]:
        return []

    def help(self) -> dict[str, list[tuple[str, str]]]:
        """Under each heading, keys or lines of notation with what they do."""
        return {}

    def names(self, kind: str) -> list[str]:
        """Completions for a kind of word such as `<model>`."""
        return []

    def detail(self) -> list[Remark]:
        """A preview to show under the log."""
        return []

    def clicked(self, click: Click) -> Flow | None:
        return None

    def heard(self, verdict: Verdict) -> None:
        """Told of each verdict in this game."""

    def settle(self) -> None:
        """Told, before each redraw, that anything may have changed."""

    def leave(self) -> None:
        """Told that another game takes the screen."""


AnyView = GameView[Any, Any]


VIEWS = Parts[type[AnyView]]("terminal")
