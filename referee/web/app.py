"""All that is served, behind the check that every request passes."""

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from referee.web.access import VIEWER, Access
from referee.web.failure import Failures, Report
from referee.web.feed import Feed
from referee.web.guard import Guard
from referee.web.listener import Listener
from referee.web.page import NOTHING_ALLOWED
from referee.web.phone.routes import routes as phone_routes
from referee.web.scoreboard import board, tables

_HEADERS = {
    "Content-Security-Policy": NOTHING_ALLOWED,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # The address holds the key.
    "X-Content-Type-Options": "nosniff",
}
_PRIORITIES = {"viewer": 1, "players": 2, "referee": 3}  # Who stays when the server is full.


def build_app(feed: Feed, access: Access, listener: Listener, report: Report | None) -> ASGIApp:
    guard = Guard(feed, access)
    routes = board.routes(guard) + tables.routes(guard)
    if access.recording:
        routes += phone_routes(guard)
    site = Starlette(routes=routes, exception_handlers={Exception: Failures(guard, report).answer})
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
