"""What a game supplies to be drawn in the terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from rich.text import Text
from textual.strip import Strip

from geometry.discs import Point
from referee.dialogue.questions import Question
from referee.registry import Parts
from referee.session.game import Game
from referee.tui.keys import Key, Keys
from referee.tui.look import Look
from scenarios.game import Action, State

HelpRows = Sequence[tuple[str, str]]  # Keys or lines of notation, with what they do.


class Tool(NamedTuple):
    """A key of the picture's own, such as to zoom. It answers only if it returns a point."""

    keys: Sequence[str]
    label: str
    use: Callable[[], Point | None]


class GameView(ABC, Generic[State, Action]):
    KEYS: ClassVar[Mapping[str, Key]] = {}  # By the id of a choice.

    def __init__(self, game: Game[State, Action], look: Look) -> None:
        self.game, self.look = game, look

    def state(self, question: Question) -> State:
        state: State = self.game.state if question.state is None else question.state
        return state

    @abstractmethod
    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        """The picture of the game, at most this large, in lines of one width."""

    def side(self, question: Question, width: int, height: int) -> list[Text]:
        """What stays in view beside the board, the most needed first."""
        return []

    def keys(self, question: Question) -> Keys:
        """Those that depend on the game, such as a model's."""
        return {}

    def tools(self, question: Question) -> list[Tool]:
        return []

    def clicked(self, question: Question, column: int, row: int) -> str | Point | None:
        """What a cell of the board stands for: the id of a choice, or a point of the table."""
        return None

    def help(self) -> Mapping[str, HelpRows]:
        """Under each topic, marked for translation, what follows the help of its `KEYS`."""
        return {}


AnyView = GameView[Any, Any]
VIEWS = Parts[type[AnyView]]("terminal")
