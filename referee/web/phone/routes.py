"""The page, its stream and its taps: at one path for the referee, and at another for players."""

from collections.abc import Callable
from functools import partial
from mimetypes import guess_type
from urllib.parse import quote

from markupsafe import Markup
from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from referee.drawing.templates import render
from referee.language import mark, tr, using_display
from referee.web.access import PLAYERS_PATH, REFEREE_PATH
from referee.web.guard import Guard
from referee.web.page import WebPage
from referee.web.phone.game import PHONE_PAGES
from referee.web.phone.phone import Phone, Tap
from referee.web.phone.phones import ID_FIELD, Phones, phone_id, requested_display, set_phone_cookie
from referee.web.phone.screen import DOWNLOAD_PATH

DOUBLE_TAP_SECONDS = 0.4

_STYLES = "web/app.css", "pages/seats.css.j2", "web/phone/phone.css"
_SCRIPTS = (
    "web/live.js",
    "web/clocks.js",
    "web/keypad.js",
    "web/unsent.js",
    "web/phone/layout.js",
    "web/phone/morph.js",
    "web/phone/sending.js",
    "web/phone/phone.js",
)


def routes(guard: Guard) -> list[Route]:
    feed, phones, games = guard.feed, Phones(guard), list(PHONE_PAGES.values())
    styles = [style for game in games for style in game.styles]
    frame = WebPage(mark("Referee"), (*_STYLES, *styles), _SCRIPTS)

    async def page(request: Request) -> Response:
        phone = await feed.run(lambda: phones.of(request))
        screen = await feed.current(phone)
        with using_display(phone.person.display):
            body = render(
                "web/phone/page.html.j2",
                screen=screen,
                query=f"{ID_FIELD}={phone_id(request)}",
                double_tap=DOUBLE_TAP_SECONDS,
            )
            return set_phone_cookie(request, phone.person.display, frame.response(body))

    async def handle_post(
        take: Callable[[Phone, Tap], Markup], request: Request, body: bytes
    ) -> Response:
        def answer() -> Response:
            phone = phones.of(request)
            try:
                tap = Tap.model_validate_json(body)
            except ValidationError:
                with using_display(phone.person.display):
                    return PlainTextResponse(tr("That tap cannot be read. Reload the page."), 400)
            return set_phone_cookie(request, phone.person.display, HTMLResponse(take(phone, tap)))

        return await feed.run(answer)

    async def download(request: Request) -> Response:
        offered = await feed.run(lambda: phones.of(request).download())
        if offered is None:
            with using_display(requested_display(request)):
                return PlainTextResponse(tr("That file is no longer on offer. Ask again."), 404)
        name, content = offered
        saving = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name)}"}
        return Response(content, headers=saving, media_type=guess_type(name)[0])

    made = [route for game in games for route in game.routes(guard, phones.person_of)]
    made.append(guard.get(DOWNLOAD_PATH, ["referee"], download))
    for path, role in (REFEREE_PATH, "referee"), (PLAYERS_PATH, "players"):
        made += [
            guard.get(path, [role], page),
            guard.events(f"{path}/events", [role], phones.of),
            guard.post(f"{path}/tap", [role], partial(handle_post, Phone.tap)),
            guard.post(f"{path}/preview", [role], partial(handle_post, Phone.preview)),
        ]
    return made
