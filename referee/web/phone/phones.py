"""Tells the phones apart. Each keeps its name, language and unit in a cookie that holds no key."""

import re
import secrets
from collections import OrderedDict, defaultdict
from hashlib import sha256

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from referee.dialogue.person import Person
from referee.language import LANGUAGES, UNITS, Display, display
from referee.session.commands import REFEREE, Role, player_role
from referee.web.access import KeyHolder
from referee.web.guard import Guard
from referee.web.page import requested_language
from referee.web.phone.phone import Phone
from scenarios.event.rules import MAX_PLAYERS

ID_FIELD = "phone"  # The page repeats its id in each address, for a browser that keeps no cookie.
MAX_PHONES = 2 * MAX_PLAYERS  # For each key. A forgotten phone loses only its open question.

_COOKIE = "referee-phone"
_BOOKMARK_COOKIE = "referee-game"  # Set by the page, to the game that it shows.
_COOKIE_SECONDS = 365 * 24 * 3600
_ID = re.compile("[0-9a-f]{16}")
# The first of these that is found in the User-Agent header names the device.
_DEVICE_NAMES = "iPhone", "iPad", "Android", "Windows", "Mac", "Linux"


class Phones:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._known = defaultdict[KeyHolder, OrderedDict[str, Phone]](OrderedDict)

    def of(self, request: Request) -> Phone:
        """The phone that sent a request which the guard let in. Call it through `Feed.run`."""
        holder, id = self._guard.holder(request), phone_id(request)
        if holder is None:  # The key was revoked while the request was queued.
            raise HTTPException(403)
        known = self._known[holder]
        if id not in known:
            self._guard.feed.catch_up()  # Without a bookmark, it starts in the game in play.
            role, device = _role(holder, id), _device(request, id)
            bookmark = request.cookies.get(_BOOKMARK_COOKIE, "")
            known[id] = Phone(self._guard, role, device, requested_display(request), bookmark)
        known.move_to_end(id)
        if len(known) > MAX_PHONES:
            known.popitem(last=False)
        return known[id]

    def person_of(self, request: Request) -> Person:
        """The person whose phone sent the request, brought up to date with the session."""
        self._guard.feed.catch_up()
        phone = self.of(request)
        phone.update()
        return phone.person


def phone_id(request: Request) -> str:
    """The phone's id from the query or the cookie, or else a new id."""
    if not hasattr(request.state, ID_FIELD):
        given = request.query_params.get(ID_FIELD) or _cookie(request)[0]
        request.state.phone = given if _ID.fullmatch(given) else secrets.token_hex(8)
    return str(request.state.phone)


def set_phone_cookie(request: Request, shown: Display, response: Response) -> Response:
    value = f"{phone_id(request)}.{shown.language}.{shown.unit}"
    if value != request.cookies.get(_COOKIE):
        response.set_cookie(_COOKIE, value, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


def _role(holder: KeyHolder, id: str) -> Role:
    """A phone's role. Its id is a secret, so the session stores only a digest of it."""
    if holder.role == "referee":
        return REFEREE
    return player_role(holder.event, sha256(f"{holder.event} {id}".encode()).hexdigest()[:32])


def _cookie(request: Request) -> list[str]:
    return request.cookies.get(_COOKIE, "").split(".")


def requested_display(request: Request) -> Display:
    kept = _cookie(request)
    return Display(
        next((each for each in LANGUAGES if each in kept), requested_language(request)),
        next((each for each in UNITS if each in kept), display().unit),
    )


def _device(request: Request, id: str) -> str:
    """The phone's name in the log, such as `iPhone 3F2`."""
    browser = request.headers.get("user-agent", "")
    make = next((each for each in _DEVICE_NAMES if each in browser), "Web")
    return f"{make} {id[:3].upper()}"
