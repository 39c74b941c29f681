"""What the scoreboard shows of a session. Players read it, so no text in it holds a distance."""

from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.drawing.templates import render
from referee.language import display, mark, tr
from referee.notes import Note
from referee.pages.game import announced, page_of
from referee.pages.summary import summarise
from referee.session import entries
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.web.access import VIEWER, Access
from referee.web.feed import Feed, LivePart
from referee.web.guard import Guard
from referee.web.page import WebPage
from referee.web.scoreboard.changes import say_change
from referee.web.scoreboard.room import room_html, room_times
from referee.wording.verdicts import say_notice

_RULINGS_SHOWN = 3
_PAGE = WebPage(
    mark("Scoreboard"),
    ("pages/players.css.j2", "web/scoreboard/board.css", "web/scoreboard/room.css"),
    ("web/live.js", "web/scoreboard/board.js"),
)


class _Ruling(NamedTuple):
    text: str
    overruled: bool  # The reason is not shown: it is free text, and often a tape reading.


class Scoreboard(LivePart):
    """The game in play, or the room's screen in a session with an event."""

    def __init__(self, feed: Feed, access: Access) -> None:
        self._feed, self._access = feed, access

    def depends_on(self) -> object:
        feed, session = self._feed, self._feed.stored.session
        room = session.evening and (room_times(session), self._access.viewers_key)
        return feed.stored, session.revision, feed.trouble, display().language, room

    def draw(self) -> Markup:
        session, trouble = self._feed.stored.session, self._feed.trouble
        if session.evening:
            return room_html(session, trouble, self._access.viewers_key)
        return board_html(session, trouble)


def routes(guard: Guard) -> list[Route]:
    board = Scoreboard(guard.feed, guard.access)

    async def page(request: Request) -> Response:
        return live_page(await guard.feed.current(board), "/events")

    return [
        guard.get("/", [VIEWER.role], page),
        guard.events("/events", [VIEWER.role], lambda request: board),
    ]


def live_page(board: Markup, events: str) -> Response:
    """A viewers' page, which follows the stream at that path."""
    return _PAGE.response(render("web/scoreboard/page.html.j2", board=board, events=events))


def board_html(session: Session, trouble: str | None = None) -> Markup:
    """The part of the page that changes."""
    game = session.current
    if game is None:
        return render("web/scoreboard/board.html.j2", summary=None, place="", trouble=trouble)
    place = tr("Game {number}", number=game.number) if len(session.games) > 1 else ""
    return game_html(session, game, place, trouble)


def game_html(session: Session, game: AnyGame, place: str, trouble: str | None) -> Markup:
    return render(
        "web/scoreboard/board.html.j2",
        summary=summarise(game),
        trouble=trouble,
        place=place,
        picture=page_of(game.rules.kind).picture(game.state),
        notices=_notices(game, session.entries[session.revision_of(game.number) - 1]),
        rulings=_rulings(game),
    )


def _rulings(game: AnyGame) -> list[_Ruling]:
    """The last actions that stand, the newest first."""
    shown = [n for n, step in enumerate(game.steps) if not isinstance(step.action, Note)]
    last = announced(game, game.moments(min(shown[-_RULINGS_SHOWN:], default=len(game.steps))))
    return [_Ruling(text, bool(moment.step.overruled)) for moment, text in last][::-1]


def _notices(game: AnyGame, entry: entries.Entry) -> list[str]:
    """What has just happened, if it is not an action. The log would quote lengths here."""
    if isinstance(entry, entries.Rolled | entries.ClockSet):
        return [say_notice(game, entry)]
    return say_change(game, entry)
