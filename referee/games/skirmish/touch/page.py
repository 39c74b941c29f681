"""What the stone game adds to the phone's page."""

import re

from markupsafe import Markup
from starlette.routing import Route

from referee.dialogue.questions import Choice, Question
from referee.drawing.templates import render
from referee.games.skirmish.page.carriers import carried_by
from referee.games.skirmish.photo.page import routes as photo
from referee.games.skirmish.text import terms
from referee.games.skirmish.touch import readings
from referee.games.skirmish.touch.table import stone_face, table_picture
from referee.language import tr
from referee.web.guard import Guard
from referee.web.phone.game import Link, PersonOf, TouchPage
from scenarios.stones.actions import Survey
from scenarios.stones.phases import out_of_phase
from scenarios.stones.state import COLOURS, State


def _holdings(state: State, player: str, question: Question) -> Markup:
    return render(
        "games/skirmish/touch/holdings.html.j2",
        state=state,
        collected=state.collected(player),
        carried=carried_by(state, player),
        question=question,
        face=stone_face,
        numbered=_numbered,
        terms=terms,
    )


def _numbered(name: str) -> tuple[str, str]:
    """The part that may be cut short, and the number that tells it from its like."""
    number = re.search(r" ?\d{1,3}$", name)
    return (name[: number.start()], number[0]) if number else (name, "")


def _icon(state: State, choice: Choice) -> Markup:
    kind, _, name = choice.id.partition(":")
    if kind == "colour":
        return next((stone_face(colour) for colour in COLOURS if colour == name), Markup())
    carried = {f"model:{model}": stone for model, stone in state.carried().items()}
    stone = state.stones.get(name) if kind == "stone" else carried.get(choice.id)
    return stone_face(stone.colour, stone.number) if stone else Markup()


def _links(state: State) -> list[Link]:
    links = []
    if not out_of_phase(state, Survey()):
        links.append(Link(photo.PATH, tr("photo")))
    if state.stage == "deployment" and any(stone.at for stone in state.stones.values()):
        links.append(Link(readings.PATH, tr("tape readings")))
    return links


def _routes(guard: Guard, person_of: PersonOf) -> list[Route]:
    return [*readings.routes(guard, person_of), *photo.routes(guard, person_of)]


TOUCH_PAGE = TouchPage[State](
    picture=table_picture,
    holdings=_holdings,
    icon=_icon,
    expected={"kill", "melee", "reach", "shot", "alchemy", "clock", "end-round", "rematch"},
    scores=lambda state: bool(state.round or state.result),
    links=_links,
    routes=_routes,
    styles=("games/skirmish/touch/touch.css",),
)
