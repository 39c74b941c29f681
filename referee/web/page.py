"""A complete HTML page with inline style and script. Its CSP forbids any other script."""

import time
from base64 import b64encode
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.resources import files

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse

from referee.drawing.templates import render
from referee.language import LANGUAGES, Display, Language, display, mark, using_display
from referee.web import feed

DENY_ALL_CSP = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


@dataclass(frozen=True)
class WebPage:
    """Styles and scripts are named by their paths in the `referee` package."""

    title: str  # Marked for translation.
    styles: tuple[str, ...]
    scripts: tuple[str, ...] = ()

    def response(self, body: Markup, status: int = 200) -> HTMLResponse:
        heartbeat, now = feed.HEARTBEAT_SECONDS, f"{time.time():.1f}"
        html = render("web/page.html.j2", page=self, body=body, heartbeat=heartbeat, now=now)
        return HTMLResponse(html, status, {"Content-Security-Policy": self._policy})

    @cached_property
    def style(self) -> Markup:
        return Markup("\n").join(map(_source, self.styles))

    @cached_property
    def script(self) -> Markup:
        return Markup("\n").join(map(_source, self.scripts))

    @cached_property
    def _policy(self) -> str:
        digest = b64encode(sha256(self.script.encode()).digest()).decode()
        return (
            f"{DENY_ALL_CSP}; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
            "connect-src 'self'; img-src data: blob:"
        )


def _source(path: str) -> Markup:
    if path.endswith(".j2"):
        return render(path)
    return Markup(files("referee").joinpath(path).read_text("utf-8"))


_SCAN_AGAIN = WebPage(mark("Scan again"), ("web/message.css",))


def invalid_key_response(request: Request) -> HTMLResponse:
    with using_display(Display(requested_language(request))):
        return _SCAN_AGAIN.response(render("web/scan_again.html.j2"), 403)


def requested_language(request: Request) -> Language:
    """The first of the browser's languages that is on offer, or else the laptop's."""
    wishes = request.headers.get("accept-language", "").lower().split(",")
    offered = (each for wish in wishes for each in LANGUAGES if wish.strip().startswith(each))
    return next(offered, display().language)
