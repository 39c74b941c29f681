"""The sheet to lay a table from, for a referee who has no printer."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from referee.games.skirmish.set_up import set_up_of
from referee.language import shown_in, tr
from referee.web.access import REFEREE, REFEREE_PATH
from referee.web.guard import Guard
from referee.web.phone.game import PersonOf
from scenarios.skirmish.stones.state import StoneState

PATH = f"{REFEREE_PATH}/sheet"


def routes(guard: Guard, person_of: PersonOf) -> list[Route]:
    def sheet(request: Request) -> Response:
        from referee.games.skirmish.page.sheet import sheet_bytes  # Brings reportlab.

        person = person_of(request)
        with shown_in(person.display):
            if person.game is None or not isinstance(person.game.state, StoneState):
                return PlainTextResponse(tr("This game has no table to lay."), 404)
            svg = sheet_bytes(set_up_of(person.game), "svg", "a4")
            return Response(svg, media_type="image/svg+xml")

    async def answer(request: Request) -> Response:
        return await guard.feed.run(lambda: sheet(request))

    return [guard.get(PATH, [REFEREE.role], answer)]
