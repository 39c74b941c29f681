"""What the scoreboard shows of a session. Players read it, so no text in it holds a distance."""

from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.drawing.templates import render
from referee.language import LANGUAGES, Display, Language, mark, tr, using_display
from referee.notes import Note
from referee.pages.game import PAGES, announced
from referee.pages.summary import summarise
from referee.session import entries
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.web.access import VIEWER, Access
from referee.web.clocks import game_clock_html
from referee.web.feed import Feed, LiveView
from referee.web.guard import Guard
from referee.web.page import WebPage, requested_language
from referee.web.scoreboard.changes import say_change
from referee.web.scoreboard.room import room_html, room_times
from referee.wording.verdicts import say_notice

_ACTIONS_SHOWN = 3
_PAGE = WebPage(
    mark("Scoreboard"),
    ("pages/players.css.j2", "web/scoreboard/board.css", "web/scoreboard/room.css"),
    ("web/live.js", "web/clocks.js", "web/scoreboard/board.js"),
)


class _RecentAction(NamedTuple):
    text: str
    overruled: bool  # The reason is not shown: it is free text, and often a tape reading.


class SpectatorView(LiveView):
    """A view for spectators. There is one per language, so they all share each rendering."""

    def __init__(self, feed: Feed, language: Language) -> None:
        self._feed, self._language = feed, language

    def update(self) -> bool:
        with using_display(Display(self._language)):
            return super().update()

    async def page(self, events: str) -> Response:
        """Render the whole page. `events` is the path of the stream that keeps it up to date."""
        board = await self._feed.current(self)
        with using_display(Display(self._language)):
            return _PAGE.response(render("web/scoreboard/page.html.j2", board=board, events=events))


class Scoreboard(SpectatorView):
    """The game in play, or the room's screen in a session with an event."""

    def __init__(self, feed: Feed, language: Language, access: Access) -> None:
        super().__init__(feed, language)
        self._access = access

    def render_key(self) -> object:
        feed, session = self._feed, self._feed.stored.session
        room = session.evening and (room_times(session), self._access.viewers_key)
        return feed.stored, session.revision, feed.file_problem, room

    def draw(self) -> Markup:
        session, trouble = self._feed.stored.session, self._feed.file_problem
        if session.evening:
            return room_html(session, trouble, self._access.viewers_key)
        return board_html(session, trouble)


def routes(guard: Guard) -> list[Route]:
    boards = {language: Scoreboard(guard.feed, language, guard.access) for language in LANGUAGES}

    def board_for(request: Request) -> Scoreboard:
        return boards[requested_language(request)]

    return [
        guard.get("/", [VIEWER.role], lambda request: board_for(request).page("/events")),
        guard.events("/events", [VIEWER.role], board_for),
    ]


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
        clock=game_clock_html(game.clock_at(session.now())),
        picture=PAGES[game.rules.kind].picture(game.state),
        notices=_notices(game, session.entries[session.revision_of(game.number) - 1]),
        rulings=_recent_actions(game),
    )


def _recent_actions(game: AnyGame) -> list[_RecentAction]:
    """The latest actions that are still in force, the newest first."""
    shown = [n for n, step in enumerate(game.steps) if not isinstance(step.action, Note)]
    last = announced(game, game.replay(min(shown[-_ACTIONS_SHOWN:], default=len(game.steps))))
    return [_RecentAction(text, bool(moment.step.overruled)) for moment, text in last][::-1]


def _notices(game: AnyGame, entry: entries.Entry) -> list[str]:
    """Announce a roll, clock change, undo or correction, without the lengths that the log gives."""
    if isinstance(entry, entries.Rolled | entries.ClockSet):
        return [say_notice(game, entry)]
    return say_change(game, entry)
