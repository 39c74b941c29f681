"""One phone: its conversation, the screen that it is shown, and what its taps do."""

import secrets
from collections import deque
from collections.abc import Callable
from threading import Thread
from typing import Annotated, Any, TypeVar

from markupsafe import Markup
from pydantic import BaseModel, ConfigDict, Field

from geometry.discs import Point
from referee.dialogue import typed_lines
from referee.dialogue.conversation import Conversation
from referee.dialogue.person import FrontEnd, Person
from referee.dialogue.questions import Asking, Choice, Flow, Question, Section, TextInput, back
from referee.drawing.templates import render
from referee.language import Display, tr, using_display
from referee.session.commands import REFEREE, Role
from referee.web.feed import LiveView
from referee.web.guard import Guard
from referee.web.phone.buttons import point_step
from referee.web.phone.screen import ScreenStamp, screen_html

_MAX_COORDINATE = 10_000  # Inches.

_Token = Annotated[str, Field(pattern=r"^[0-9a-z.]{1,40}$")]
_Inches = Annotated[float, Field(gt=-_MAX_COORDINATE, lt=_MAX_COORDINATE)]
Result = TypeVar("Result")

_TAPS_KEPT = 64


class Tap(BaseModel):
    """What a page sends when it is tapped: a choice, a text or a point, and any form's fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    request: _Token  # The same each time that the page sends this tap.
    screen: _Token  # Names the question that the page showed.
    revision: Annotated[int, Field(ge=0)]  # The session revision that the page showed.
    choice: str | None = None
    text: str | None = None
    fields: dict[str, str] | None = None
    point: tuple[_Inches, _Inches] | None = None


class Phone(LiveView, FrontEnd):
    """One phone. Use it only through `Feed.run`, which keeps it on the session's thread."""

    def __init__(
        self, guard: Guard, role: Role, device: str, display: Display, bookmark: str = ""
    ) -> None:
        """The `bookmark` names the game that the phone's page last showed."""
        self._feed, self._access = guard.feed, guard.access
        self.person = Person(self._feed.stored, display, self, role=role, device=device)
        self.person.return_to(bookmark)
        self._conversation = Conversation(self.person)
        self._run_id = secrets.token_hex(4)  # Tells this run's screens from those before a restart.
        self._screen_number = 0  # Counts the questions that this phone has been shown.
        self._version = 0
        self._revision, self._game, self._surroundings = -1, self.person.game, object()
        self._answered = deque([""], maxlen=_TAPS_KEPT)
        self._refused_at: int | None = None  # The revision of a page whose tap was out of date.
        self._log_at_last_tap: object = None  # The log's last entry when the phone was last tapped.

    def tap(self, tap: Tap) -> Markup:
        """Handle a tap and return the next screen.

        Anything that it shows as recorded is on disk.
        """
        self._feed.catch_up()
        self._catch_up()
        if tap.request not in self._answered:
            self._answered.append(tap.request)
            self._version += 1
            if tap.screen == self._screen_id:
                self._apply_tap(tap)
            elif tap.request not in self.person.session.requests:
                self._refused_at = tap.revision
        self.update()
        return self.html

    def preview(self, tap: Tap) -> Markup:
        """The question as it would be with the tap's text typed but not entered."""
        conversation = self._conversation
        if tap.screen != self._screen_id or not conversation.asking:
            return Markup()
        with using_display(self.person.display):
            remarks = conversation.question(tap.text or "").detail
            return render("web/phone/remarks.html.j2", remarks=remarks, device="", with_codes=True)

    def download(self) -> tuple[str, bytes] | None:
        """The name and content of the file that the current question offers, if any."""
        with using_display(self.person.display):
            offered = self._conversation.question().download
            return offered and (offered.name, offered.content())

    def update(self) -> bool:
        self._catch_up()
        return super().update()

    def render_key(self) -> object:
        return self._version, self._feed.file_problem

    def draw(self) -> Markup:
        """Draw the screen. An error is shown on it, and stops neither this phone nor the others."""
        with self._conversation.guarded(drawing=True):
            return self._html(with_game=True)
        return self._html(with_game=False)

    def menu(self) -> list[Choice]:
        if self.person.role != REFEREE:
            return []
        return [
            Choice("notation", tr("Type a line"), self._type_line),
            Choice("scoreboard", tr("The scoreboard's code"), self._show_scoreboard),
        ]

    def players_address(self, event: str) -> str:
        return self._access.players_url(event)

    def in_background(
        self, job: Callable[[], Result], done: Callable[[Result], Asking[Any] | None]
    ) -> None:
        def finish(result: Result) -> None:
            asked = self._question_key()
            with self._conversation.guarded():
                if flow := done(result):
                    self._conversation.start(flow)
            self._version += 1
            # A cancelled job must not change the screen's id, or the next tap would be stale.
            if self._question_key() != asked:
                self._next_screen()

        def work() -> None:
            result = job()
            self._feed.run_soon(lambda: finish(result))

        Thread(target=work, name="phone", daemon=True).start()

    @property
    def _screen_id(self) -> str:
        return f"{self._run_id}.{self._screen_number}"

    def _html(self, *, with_game: bool) -> Markup:
        stamp = ScreenStamp(
            self._screen_id, self._version, self.person.session.revision, self._answered[-1]
        )
        with using_display(self.person.display):
            return screen_html(
                self._conversation,
                stamp,
                with_game=with_game,
                refused_at=self._refused_at,
                news=self._last_log_entry() != self._log_at_last_tap,
                unreadable=self._feed.file_problem is not None,
            )

    def _apply_tap(self, tap: Tap) -> None:
        conversation, person = self._conversation, self.person
        self._refused_at = None
        # The page takes the next screen as the tap's answer, so any error must be on it.
        with conversation.guarded():
            self._log_at_last_tap, person.request = self._last_log_entry(), tap.request
            pointer = conversation.question().pointer if tap.point else None
            if tap.fields is not None:
                conversation.fill(tap.fields)
            if tap.choice is not None:
                conversation.choose(tap.choice)
            elif tap.text is not None:
                conversation.type(tap.text)
            elif tap.point and pointer:
                conversation.point(pointer.snapped(Point(*tap.point), point_step()))
        person.request = ""
        self._next_screen()

    def _next_screen(self) -> None:
        conversation = self._conversation
        conversation.refresh()
        typing = conversation.question().typing if conversation.asking else None
        # No flow should ask a phone for a file path, and a phone must never supply one.
        if typing and typing.kind == "path":
            conversation.start(None)
        self._screen_number += 1
        self._version += 1
        self._game = self.person.game

    def _catch_up(self) -> None:
        """Catch up with what others recorded. If the question changes, start a new screen."""
        conversation, person = self._conversation, self.person
        if person.stored is not self._feed.stored:
            conversation.end()
            bookmark = person.bookmark
            person.open(self._feed.stored)
            person.return_to(bookmark)
        elif self._revision == person.session.revision:
            return
        session, missed, serial = person.session, person.has_unseen_entries(), conversation.serial
        was_open = self._question_content()
        conversation.refresh()
        redrawn = conversation.serial != serial or self._question_content() != was_open
        renewed = redrawn or (missed and not conversation.asking)
        if renewed or person.game is not self._game:
            self._next_screen()
        elif missed or person.context_key != self._surroundings:
            self._version += 1
        self._revision, self._surroundings = session.revision, person.context_key

    def _question_key(self) -> object:
        question = self._conversation.question()
        return self._conversation.serial, question.title, [each.id for each in question.choices]

    def _question_content(self) -> object:
        """The open question's visible content, for detecting a change."""
        if not self._conversation.asking:
            return None
        question = self._conversation.question()
        choices = [(each.id, each.label, each.columns) for each in question.choices]
        return choices, question.detail, question.page, question.comparison

    def _last_log_entry(self) -> object:
        return self.person.log.last(1), self.person.last_verdict

    def _type_line(self) -> Flow:
        typed = yield Question(tr("A line of notation"), typing=TextInput())
        yield from typed_lines.enter(self.person, typed.text)

    def _show_scoreboard(self) -> Flow:
        text = tr("Whoever scans this can watch the game, and cannot record.")
        page = [Section(text=text, address=self._access.viewers_url)]
        yield Question(tr("Scoreboard"), [back(tr("close"))], page=page)
