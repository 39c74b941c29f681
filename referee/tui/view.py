"""What a game supplies to be drawn in the terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from rich.text import Text
from textual.strip import Strip

from geometry.discs import Point
from referee.dialogue.questions import Choice, Pointer, Question, Section
from referee.language import tr
from referee.session.game import Game
from referee.tui.theme import Look
from scenarios.game import Action, State


class Panel(NamedTuple):
    """A titled frame beside the board."""

    title: Callable[[int], Text]  # Takes the width available.
    draw: Callable[[int, int], Sequence[Text]]  # Takes the size inside the frame.
    footer: Callable[[int], Text] = lambda width: Text()  # Drawn in the bottom border.
    choice: str = ""  # The id of the choice that a click on the title takes.


class GameView(ABC, Generic[State, Action]):
    """Draws one game.

    Text styled with `typeset.clickable("choice", id)` takes that choice when clicked.
    """

    framed = True  # A board that needs no frame shares the width equally with the panels.
    least_rows = 0  # The board keeps this many rows, even in a short window.

    def __init__(self, game: Game[State, Action], look: Look) -> None:
        self.game, self.look = game, look

    def state(self, question: Question) -> State:
        state: State = self.game.state if question.state is None else question.state
        return state

    @abstractmethod
    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        """The picture of the game, at most this large, in lines of one width."""

    def title(self) -> str:
        """The title of the board's frame."""
        return tr("Table")

    def footer(self, question: Question, width: int) -> Text:
        """The text for the bottom edge of the board's frame."""
        return Text()

    def panels(self, question: Question) -> Sequence[Panel]:
        """The panels beside the board. There is room for four."""
        return ()

    def side_by_side(self, question: Question) -> bool:
        """Whether the panels are too tall to stand one above another."""
        return False

    def tools(self, question: Question) -> Sequence[Choice]:
        """Buttons that change only the picture, such as zoom. Each one's value is a callback."""
        return ()

    def move_pointer(self, pointer: Pointer, east: int, north: int, *, fine: bool) -> Point:
        """Where an arrow key takes a question's pointer."""
        return pointer.moved(east, north, 1)

    def click_target(self, question: Question, column: int, row: int) -> str | Point | None:
        """What a cell of the board stands for: the id of a choice, or a point of the table."""
        return None

    def help(self) -> Sequence[Section]:
        """The help sections on the game's notation."""
        return ()


AnyView = GameView[Any, Any]
VIEWS: dict[str, type[AnyView]] = {}  # Keyed by the kind of game.
