"""What a game adds to the phone's page, which knows no game itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from markupsafe import Markup

from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Question
from referee.drawing.templates import svg
from referee.pages.game import GamePage
from scenarios.game import State

if TYPE_CHECKING:  # Starlette is loaded only by a server.
    from starlette.requests import Request
    from starlette.routing import Route

    from referee.web.guard import Guard

# Returns the person whose phone sent a request. Call it through `Feed.run`.
PersonOf = Callable[["Request"], Person]


class PhonePicture(NamedTuple):
    """HTML for the phone. A button with `name="choice"` takes the choice whose id is its value."""

    html: Markup
    choice_ids: Collection[str] = ()  # The ids of the choices that need no other button.


NO_PICTURE = PhonePicture(Markup())


class Link(NamedTuple):
    """A link to one of the game's own pages, for the referee."""

    page: str  # Its path below the referee's page.
    label: str


@dataclass(frozen=True, kw_only=True)
class PhonePage(Generic[State]):
    picture: Callable[[State, Question], PhonePicture]
    holdings: Callable[[State, str, Question], Markup]  # Under a player's score.
    icon: Callable[[State, Choice], Markup] = lambda state, choice: Markup()
    # The game's own buttons for the answer row, which replace some of the question's.
    controls: Callable[[State, Question], PhonePicture] = lambda state, question: NO_PICTURE
    likely_choices: Collection[
        str
    ] = ()  # The ids of the likeliest choices, placed nearest the thumb.
    shows_scores: Callable[[State], bool] = lambda state: True  # Whether to show the scores yet.
    styles: tuple[str, ...] = ()
    links: Callable[[State], Sequence[Link]] = lambda state: ()
    routes: "Callable[[Guard, PersonOf], list[Route]]" = lambda guard, person_of: []


PHONE_PAGES: dict[str, PhonePage[Any]] = {}  # By the kind of game.


def plain_phone_page(page: GamePage[State, Any]) -> PhonePage[State]:
    """Build a default phone page: the scoreboard's picture, with only the questions' buttons."""

    def picture(state: State, question: Question) -> PhonePicture:
        drawing = page.picture(state)
        return PhonePicture(svg(drawing)) if drawing else NO_PICTURE

    return PhonePage(
        picture=picture, holdings=lambda state, player, question: page.holdings(state, player)
    )
