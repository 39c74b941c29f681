"""The skirmish's own pages for the referee: the table's sheet, and the photo."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from referee.games.skirmish.page.sheet import set_up_of, sheet_bytes
from referee.games.skirmish.photo.page.handlers import PhotoPage
from referee.language import shown_in, tr
from referee.photo.picture import MAX_BYTES
from referee.web.access import REFEREE, REFEREE_PATH
from referee.web.guard import Guard
from referee.web.phone.game import PersonOf
from scenarios.skirmish.state import State

_PHOTO_PATH = f"{REFEREE_PATH}/photo"
_MOST_MARKS_BYTES = 200_000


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

    photo, roles = PhotoPage(guard.feed, person_of), [REFEREE.role]
    return [
        guard.get(f"{REFEREE_PATH}/sheet", roles, answer_sheet),
        guard.get(_PHOTO_PATH, roles, photo.open),
        guard.get(f"{_PHOTO_PATH}/picture", roles, photo.picture),
        guard.post(f"{_PHOTO_PATH}/upload", roles, photo.upload, MAX_BYTES),
        guard.post(f"{_PHOTO_PATH}/judge", roles, photo.judge, _MOST_MARKS_BYTES),
        guard.post(f"{_PHOTO_PATH}/record", roles, photo.record, _MOST_MARKS_BYTES),
    ]
