"""The answer to a request whose route fails in a way that nobody foresaw."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from referee.dialogue.conversation import say_crash
from referee.drawing.templates import render
from referee.language import mark, shown_in, tr
from referee.web.access import PLAYERS_PATH, REFEREE_PATH
from referee.web.guard import Guard
from referee.web.page import WebPage
from referee.web.phone.phones import display_asked

Report = Callable[[str], None]  # Takes a line for whoever is at the laptop.

_PAGE = WebPage(mark("Nothing is lost"), ("web/app.css", "web/message.css"))
_HOMES = {"referee": REFEREE_PATH, "players": PLAYERS_PATH}


class Failures:
    def __init__(self, guard: Guard, report: Report | None) -> None:
        self._guard, self._report = guard, report
        self._last = ""

    async def answer(self, request: Request, error: Exception) -> Response:
        self._tell_laptop(request, error)
        with shown_in(display_asked(request)):
            if request.method == "POST":  # The page that sent it shows the text.
                return PlainTextResponse(say_crash(error), 500)
            holder = self._guard.holder(request)
            home = _HOMES.get(holder.role, "/") if holder else "/"
            back = f"{home}?{request.url.query}"
            return _PAGE.response(
                render("web/failure.html.j2", why=say_crash(error), back=back), 500
            )

    def _tell_laptop(self, request: Request, error: Exception) -> None:
        """By its path alone, as the query holds a key. A stream that keeps trying is told once."""
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        line = tr(
            "{path} failed ({error}). Every confirmed action is saved.",
            path=request.url.path,
            error=cause,
        )
        if self._report and line != self._last:
            self._report(line)
        self._last = line
