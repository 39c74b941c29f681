"""The ASGI app: every route, behind the guard that checks each request."""

from collections.abc import Callable

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.dialogue.conversation import say_crash
from referee.drawing.templates import render
from referee.language import mark, tr, using_display
from referee.web.access import PLAYERS_PATH, REFEREE_PATH, VIEWER, Access
from referee.web.feed import Feed
from referee.web.guard import Guard
from referee.web.listener import Listener
from referee.web.page import DENY_ALL_CSP, WebPage
from referee.web.phone.phones import requested_display
from referee.web.phone.routes import routes as phone_routes
from referee.web.scoreboard import board, tables

_HEADERS = {
    "Content-Security-Policy": DENY_ALL_CSP,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # The address holds the key.
    "X-Content-Type-Options": "nosniff",
}
_PRIORITIES = {"viewer": 1, "players": 2, "referee": 3}  # The lowest is dropped when full.
ErrorReporter = Callable[[str], None]  # Shows a line of text on the laptop.

_PAGE = WebPage(mark("Nothing is lost"), ("web/app.css", "web/message.css"))
_HOMES = {"referee": REFEREE_PATH, "players": PLAYERS_PATH}


def build_app(
    feed: Feed, access: Access, listener: Listener, report: ErrorReporter | None
) -> ASGIApp:
    guard = Guard(feed, access)
    routes = board.routes(guard) + tables.routes(guard)
    if access.recording:
        routes += phone_routes(guard)
    site = Starlette(
        routes=routes, exception_handlers={Exception: ErrorHandler(guard, report).answer}
    )
    site.router.redirect_slashes = False

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        if refusal := guard.refusal(request):
            await refusal(scope, receive, send_with_headers)
        else:
            holder = guard.holder(request) or VIEWER
            with listener.serving(request.client, _PRIORITIES[holder.role]):
                await site(scope, receive, send_with_headers)

    return guarded


class ErrorHandler:
    """Answers a request whose route raised an unexpected error."""

    def __init__(self, guard: Guard, report: ErrorReporter | None) -> None:
        self._guard, self._report = guard, report
        self._last = ""

    async def answer(self, request: Request, error: Exception) -> Response:
        self._report_once(request, error)
        with using_display(requested_display(request)):
            if request.method == "POST":  # The page that sent it shows the text.
                return PlainTextResponse(say_crash(error), 500)
            holder = self._guard.holder(request)
            home = _HOMES.get(holder.role, "/") if holder else "/"
            back = f"{home}?{request.url.query}"
            return _PAGE.response(
                render("web/failure.html.j2", why=say_crash(error), back=back), 500
            )

    def _report_once(self, request: Request, error: Exception) -> None:
        """Report a failure once, by its path only, since the query holds a key."""
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        line = tr(
            "{path} failed ({error}). Every confirmed action is saved.",
            path=request.url.path,
            error=cause,
        )
        if self._report and line != self._last:
            self._report(line)
        self._last = line
