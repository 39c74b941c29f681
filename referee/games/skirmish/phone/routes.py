"""The skirmish's own pages for the referee: the table's sheet, and the photo."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from referee.games.skirmish.page.sheet import set_up_of, sheet_bytes
from referee.games.skirmish.photo.page.handlers import PhotoPage
from referee.language import shown_in, tr
from referee.web.access import REFEREE, REFEREE_PATH
from referee.web.guard import Guard
from referee.web.phone.game import PersonOf
from scenarios.skirmish.state import State


def routes(guard: Guard, person_of: PersonOf) -> list[Route]:
    def sheet(request: Request) -> Response:
        person = person_of(request)
        with shown_in(person.display):
            if person.game is None or not isinstance(person.game.state, State):
                return PlainTextResponse(tr("This game has no table to lay."), 404)
            svg = sheet_bytes(set_up_of(person.game), "svg", "a4")
            return Response(svg, media_type="image/svg+xml")

    async def answer_sheet(request: Request) -> Response:
        return await guard.feed.run(lambda: sheet(request))

    sheet_route = guard.get(f"{REFEREE_PATH}/sheet", [REFEREE.role], answer_sheet)
    return [sheet_route, *PhotoPage(guard.feed, person_of).routes(guard)]
