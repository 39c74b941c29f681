"""The two things that are served, the page and its events, and the check that guards both."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from referee.language import tr
from referee.web.access import TOKEN_KEY, Access
from referee.web.feed import HEARTBEAT_SECONDS, Feed
from referee.web.scoreboard import content_policy, page_html


def security_headers() -> list[tuple[str, str]]:
    return [
        ("Content-Security-Policy", content_policy()),
        ("Cache-Control", "no-store"),
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("Referrer-Policy", "no-referrer"),  # The address holds the token.
        ("X-Content-Type-Options", "nosniff"),
    ]


def build_app(feed: Feed, access: Access) -> ASGIApp:
    async def page(request: Request) -> Response:
        await feed.refresh()
        return HTMLResponse(page_html(feed.board, HEARTBEAT_SECONDS))

    async def events(request: Request) -> Response:
        await feed.refresh()
        stream = feed.events() if request.method == "GET" else ()
        return StreamingResponse(stream, media_type="text/event-stream")

    routes = Starlette(routes=[Route("/", page), Route("/events", events)])
    routes.router.redirect_slashes = False

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        await (_refusal(Request(scope), access) or routes)(scope, receive, send)

    return guarded


def _refusal(request: Request, access: Access) -> Response | None:
    if not access.knows_host(request.headers.get("host", "")):
        return PlainTextResponse(tr("Use the address that the referee's screen shows."), 400)
    if not access.accepts_token(request.query_params.get(TOKEN_KEY, "")):
        return PlainTextResponse(tr("Scan the code on the referee's screen to see the score."), 403)
    return None
