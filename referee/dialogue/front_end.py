"""What a conversation may ask of the front end that shows it."""

from collections.abc import Callable
from typing import Any, TypeVar

from referee.dialogue.questions import Asking, Choice, Flow

Result = TypeVar("Result")


class FrontEnd:
    on_laptop = False  # Only there may a person name files.

    def choices(self) -> list[Choice]:
        """Its own choices while no question is open, such as its help."""
        return []

    def menu(self) -> list[Choice]:
        return []

    def file_changed(self) -> None:
        """The person has gone on in another session file."""

    def players_address(self, event: str) -> str | None:
        """That of the players' page for the event with this id, if it can be served."""
        return None

    def show_page(self, title: str, page: str, game: int) -> Flow:
        """Lead the referee to one of the game's own web pages, from a front end that is none."""
        yield from ()

    def in_background(
        self, job: Callable[[], Result], done: Callable[[Result], Asking[Any] | None]
    ) -> None:
        """Run the job without holding up the person. Then start the flow that `done` gives."""
        done(job())
