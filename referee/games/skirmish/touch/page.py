"""What a skirmish adds to the phone's page."""

from starlette.routing import Route

from referee.games.skirmish.photo.page import routes as photo
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.touch import readings, stones
from referee.games.skirmish.touch.table import table_picture
from referee.language import tr
from referee.web.guard import Guard
from referee.web.phone.game import Link, PersonOf, TouchPage
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.engine.phases import out_of_phase
from scenarios.skirmish.stones.state import StoneState


def _links(state: StoneState) -> list[Link]:
    links = []
    if not out_of_phase(state, Survey()):
        links.append(Link(photo.PATH, tr("photo")))
    if state.stage == "deployment" and any(piece.at for piece in scene_of(state).having("marker")):
        links.append(Link(readings.PATH, tr("tape readings")))
    return links


def _routes(guard: Guard, person_of: PersonOf) -> list[Route]:
    return [*readings.routes(guard, person_of), *photo.routes(guard, person_of)]


TOUCH_PAGE = TouchPage[StoneState](
    picture=table_picture,
    holdings=stones.holdings,
    icon=stones.icon,
    expected={"kill", "melee", "reach", "shot", "alchemy", "clock", "end-round", "rematch"},
    scores=lambda state: bool(state.round or state.result),
    links=_links,
    routes=_routes,
    styles=("games/skirmish/touch/touch.css",),
)
