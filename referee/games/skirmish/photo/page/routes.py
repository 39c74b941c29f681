"""The photo's addresses. Nothing that handles a picture is loaded until one of them is used."""

from functools import cache
from typing import TYPE_CHECKING

from starlette.routing import Route

from referee.photo import MAX_BYTES
from referee.web.access import REFEREE, REFEREE_PATH
from referee.web.guard import Guard
from referee.web.phone.game import PersonOf

if TYPE_CHECKING:
    from referee.games.skirmish.photo.page.handlers import PhotoPage

PATH = f"{REFEREE_PATH}/photo"

_MOST_MARKS_BYTES = 200_000


def routes(guard: Guard, person_of: PersonOf) -> list[Route]:
    @cache
    def page() -> "PhotoPage":
        from referee.games.skirmish.photo.page.handlers import PhotoPage

        return PhotoPage(guard.feed, person_of)

    roles = [REFEREE.role]
    return [
        guard.get(PATH, roles, lambda request: page().open(request)),
        guard.get(f"{PATH}/picture", roles, lambda request: page().picture(request)),
        guard.post(f"{PATH}/upload", roles, lambda *sent: page().upload(*sent), MAX_BYTES),
        guard.post(f"{PATH}/judge", roles, lambda *sent: page().judge(*sent), _MOST_MARKS_BYTES),
        guard.post(f"{PATH}/record", roles, lambda *sent: page().record(*sent), _MOST_MARKS_BYTES),
    ]
