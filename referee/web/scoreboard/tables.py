"""The viewers' page for one table. It shows that table's game in each round."""

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.drawing.templates import render
from referee.language import LANGUAGES, Language, tr
from referee.session.game import AnyGame
from referee.web.access import VIEWER
from referee.web.feed import Feed
from referee.web.guard import Guard
from referee.web.page import requested_language
from referee.web.scoreboard.board import SpectatorView, game_html
from referee.wording.event import say_place
from scenarios.event.rules import MAX_PLAYERS


class TableScoreboard(SpectatorView):
    def __init__(self, feed: Feed, language: Language, table: int) -> None:
        super().__init__(feed, language)
        self._table = table

    @property
    def _game(self) -> AnyGame | None:
        evening = self._feed.stored.session.evening
        return evening.game_at(self._table) if evening else None

    def render_key(self) -> object:
        feed, game = self._feed, self._game
        revision = game and feed.stored.session.revision_of(game.number)
        return game, revision, feed.file_problem

    def draw(self) -> Markup:
        session, trouble = self._feed.stored.session, self._feed.file_problem
        if session.evening and (game := self._game):
            return game_html(session, game, say_place(session.evening, game), trouble)
        place = tr("Table {table}", table=self._table)
        return render("web/scoreboard/board.html.j2", summary=None, place=place, trouble=trouble)


def routes(guard: Guard) -> list[Route]:
    boards = {
        (language, str(table)): TableScoreboard(guard.feed, language, table)
        for language in LANGUAGES
        for table in range(1, MAX_PLAYERS // 2 + 1)
    }

    def board_for(request: Request) -> TableScoreboard:
        if board := boards.get((requested_language(request), request.path_params["table"])):
            return board
        raise HTTPException(404)

    async def page(request: Request) -> Response:
        return await board_for(request).page(f"/table/{request.path_params['table']}/events")

    return [
        guard.get("/table/{table}", [VIEWER.role], page),
        guard.events("/table/{table}/events", [VIEWER.role], board_for),
    ]
