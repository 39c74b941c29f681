"""The Textual application: it lays the widgets out and keeps them up to date."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.theme import Theme
from textual.widgets import Static

from referee.dialogue.front_end import Result
from referee.dialogue.questions import Question
from referee.language import harmless, tr
from referee.stored_session import StoredSession
from referee.tui.keyboard import AnyKeyboardApp
from referee.tui.laptop import Laptop
from referee.tui.look import DARK, LIGHT, Look, Palette
from referee.tui.widgets.banner import Banner
from referee.tui.widgets.key_bar import KeyBar
from referee.tui.widgets.log import Log
from referee.tui.widgets.page import Page
from referee.tui.widgets.prompt import Prompt
from referee.tui.widgets.stage import Stage

SMALLEST = 80, 24
POLL_SECONDS = 0.25  # For other writers, and for a file that was removed or replaced.
_MOST_KEY_ROWS = 8
_LEAST_STAGE_ROWS = 9


class RefereeApp(AnyKeyboardApp):
    CSS_PATH = "referee.tcss"
    TITLE = "referee"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self, stored: StoredSession, look: Look | None = None, *, throwaway: bool = False
    ) -> None:
        super().__init__()
        self.failure: BaseException | None = None
        self.look = look or Look()
        self.look.colourless = self.no_color
        self.laptop = Laptop(stored, self.look, self, throwaway=throwaway)
        self.controls = controls = self.laptop.controls
        self.prompt = Prompt(controls)
        self._title = Static(id="question", markup=False)
        self._too_small = Static(id="too-small", markup=False)
        self._banner, self._stage, self._page = Banner(controls), Stage(controls), Page(controls)
        self._verdicts, self._keys = Log(controls), KeyBar(controls)
        self._redraw_due = False
        self._next_poll: asyncio.TimerHandle | None = None
        self.register_theme(_theme("referee-dark", DARK))
        self.register_theme(_theme("referee-light", LIGHT))
        self._follow_look()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._stage, self._page, self._verdicts, self._too_small)
        yield Horizontal(self._title, self.prompt, id="asking")
        yield self._keys

    def on_mount(self) -> None:
        self.screen.set_focus(self.prompt)
        self._tick = self.set_interval(1, self.changed, pause=True)
        self._poll_later()
        self.changed()

    def on_unmount(self) -> None:
        if self._next_poll:
            self._next_poll.cancel()
        self.laptop.close()

    def on_resize(self) -> None:
        self.changed()

    def on_used(self) -> None:
        self.changed()

    def changed(self) -> None:
        """Redraw soon, and only once for a burst of keys."""
        if not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw)

    def in_background(self, job: Callable[[], Result], done: Callable[[Result], None]) -> None:
        def finish(result: Result) -> None:
            done(result)
            self.changed()

        self.run_worker(lambda: self.call_later(finish, job()), thread=True)

    def _poll_later(self) -> None:
        # A Textual timer would wake the whole app each time, at twice the idle power.
        self._next_poll = asyncio.get_running_loop().call_later(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        self._poll_later()
        if self.controls.conversation.catch_up():
            self.changed()

    def _follow_look(self) -> None:
        self.theme = "referee-dark" if self.look.dark else "referee-light"

    def _redraw(self) -> None:
        self._redraw_due = False
        controls, question = self.controls, Question("")
        controls.settle()
        with controls.conversation.guarded():
            question = controls.question
        self._follow_look()
        self._show_title(question)
        (self._tick.resume if self._clocks_run() else self._tick.pause)()
        width, height = self.size
        too_small = width < SMALLEST[0] or height < SMALLEST[1]
        self.screen.set_class(too_small, "-too-small")
        if too_small:
            self._too_small.update(
                tr(
                    "The window is {width}x{height}. Make it at least 80x24. Nothing is lost.",
                    width=width,
                    height=height,
                )
            )
            return
        paged = bool(question.page) or any(choice.listed for choice in question.choices)
        self.screen.set_class(paged or controls.view is None, "-paged")
        room = height - self._banner.redraw(question, width, 1) - 1
        room -= self._keys.redraw(question, width, _MOST_KEY_ROWS)
        self._verdicts.least = 1 if paged else height // 5
        room -= self._verdicts.redraw(question, width, room - _LEAST_STAGE_ROWS)
        if paged or controls.view is None:
            self._page.show(question)
        else:
            self._stage.redraw(question, width, room)

    def _clocks_run(self) -> bool:
        person = self.controls.person
        games = [person.game] if person.game else person.session.games
        return any(game.clock.running for game in games)

    def _show_title(self, question: Question) -> None:
        printable, asking = self.look.printable, self.controls.conversation.asking
        title = f"{harmless(question.title)} ›" if asking else "›"
        title = printable(f"{title} {self.controls.begun}".rstrip())
        if self._title.content != title:
            self._title.update(title)
        hint = question.typing.hint if question.typing else ""
        if question.searchable:
            hint = tr("Type to search")
        hint = hint if asking else harmless(question.title)
        self.prompt.placeholder = printable(f" {hint}") if hint else ""
        self.prompt.follow_controls()

    def _fatal_error(self) -> None:
        """Leave without Textual's traceback. The command line says what happened."""
        self.failure = self._exception
        self.exit(return_code=2)


def _theme(name: str, palette: Palette) -> Theme:
    return Theme(
        name,
        primary=palette.accent,
        foreground=palette.ink,
        background=palette.paper,
        surface=palette.paper,
        panel=palette.bar,
        dark=palette is DARK,
        variables={"scrollbar": palette.faint, "scrollbar-background": palette.bar},
    )
