"""What a skirmish adds to the phone's page."""

from typing import Any

from markupsafe import Markup

from referee.dialogue.questions import Choice, Question
from referee.games.skirmish.flows.model_actions import CAUSES
from referee.games.skirmish.page.mechanic import pending_awards
from referee.games.skirmish.page.objectives import objective_holdings
from referee.games.skirmish.phone import stones
from referee.games.skirmish.phone.table import piece_icon, table_picture
from referee.games.skirmish.scene import scene_of
from referee.language import tr
from referee.web.phone.game import Link, PersonOf, PhonePage
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.engine.phases import out_of_phase
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def _holdings(state: State, player: str, question: Question) -> Markup:
    if isinstance(state, StoneState):
        return stones.holdings(state, player, question) + pending_awards(state, player)
    assert isinstance(state, ObjectiveState)
    return objective_holdings(state, player) + pending_awards(state, player)


def _icon(state: State, choice: Choice) -> Markup:
    if isinstance(state, StoneState):
        return stones.icon(state, choice)
    markers = scene_of(state).having("marker") if choice.id.startswith("objective:") else ()
    return Markup().join(piece_icon(piece) for piece in markers if piece.id == choice.id)


def _links(state: State) -> list[Link]:
    return [] if out_of_phase(state, Survey()) else [Link("photo", tr("photo"))]


def _routes(guard: Any, person_of: PersonOf) -> list[Any]:
    # Only a server needs Starlette and Pillow.
    from referee.games.skirmish.photo.page.handlers import PhotoPage

    return PhotoPage(guard.feed, person_of).routes(guard)


PHONE_PAGE = PhonePage[State](
    picture=table_picture,
    holdings=_holdings,
    icon=_icon,
    likely_choices={*CAUSES, "clock", "move-on", "end-round", "rematch"},
    shows_scores=lambda state: bool(state.round or state.result),
    links=_links,
    routes=_routes,
    styles=("games/skirmish/phone/phone.css",),
)
