"""The Textual application: it lays the widgets out and keeps them up to date."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.theme import Theme
from textual.widgets import Static

from referee.language import tr
from referee.stored_session import StoredSession
from referee.tui.asks import Ask
from referee.tui.desk import Desk, Result
from referee.tui.dialogue import Dialogue
from referee.tui.look import DARK, LIGHT, Look, Palette
from referee.tui.widgets.banner import Banner
from referee.tui.widgets.key_bar import KeyBar
from referee.tui.widgets.log import Log
from referee.tui.widgets.prompt import Prompt
from referee.tui.widgets.stage import Stage

SMALLEST = 80, 24
_POLL_SECONDS = 2.0  # For other writers, and for a file that was removed or replaced.
_MOST_KEY_ROWS = 8
_LEAST_STAGE_ROWS = 9


class RefereeApp(App[None]):
    CSS_PATH = "referee.tcss"
    TITLE = "referee"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self, table: StoredSession, look: Look | None = None, *, throwaway: bool = False
    ) -> None:
        super().__init__()
        self.failure: BaseException | None = None
        self.desk = Desk(table, look or Look(), self, throwaway=throwaway)
        self.desk.look.colourless = self.no_color
        self.dialogue = Dialogue(self.desk)
        self.prompt = Prompt(self.dialogue)
        self._question = Static(id="question", markup=False)
        self._too_small = Static(id="too-small", markup=False)
        self._banner, self._stage = Banner(self.dialogue), Stage(self.dialogue)
        self._verdicts, self._keys = Log(self.dialogue), KeyBar(self.dialogue)
        self._redraw_due = False
        self.register_theme(_theme("referee-dark", DARK))
        self.register_theme(_theme("referee-light", LIGHT))
        self._follow_look()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._stage, self._verdicts, self._too_small)
        yield Horizontal(self._question, self.prompt, id="asking")
        yield self._keys

    def on_mount(self) -> None:
        self.screen.set_focus(self.prompt)
        self._tick = self.set_interval(1, self._show_time, pause=True)
        self.set_interval(_POLL_SECONDS, self._poll)
        self._redraw()

    def on_unmount(self) -> None:
        self.desk.close()

    def on_resize(self) -> None:
        self.changed()

    def on_prompt_used(self) -> None:
        self.changed()

    def on_pane_used(self) -> None:
        self.changed()

    def changed(self) -> None:
        """Redraw soon, and only once for a burst of keys."""
        if not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw)

    def in_background(self, job: Callable[[], Result], done: Callable[[Result], None]) -> None:
        def finish(result: Result) -> None:
            with self.dialogue.guarded():
                done(result)
            self.changed()

        self.run_worker(lambda: self.call_later(finish, job()), thread=True)

    def _poll(self) -> None:
        if self.desk.catch_up():
            self.changed()

    def _show_time(self) -> None:
        self._banner.redraw(Ask(""), self.size.width, 1)

    def _follow_look(self) -> None:
        self.theme = "referee-dark" if self.desk.look.dark else "referee-light"

    def _redraw(self) -> None:
        self._redraw_due = False
        ask = Ask("", typing=True)
        with self.dialogue.guarded():
            self.desk.settle()
            ask = self.dialogue.ask
        self._follow_look()
        self._show_question(ask)
        game = self.desk.game
        running = game and game.clock.running_since and not game.standing.result
        (self._tick.resume if running else self._tick.pause)()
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
        room = height - self._banner.redraw(ask, width, 1) - 1
        room -= self._keys.redraw(ask, width, _MOST_KEY_ROWS)
        self._verdicts.least = 1 if ask.page is not None else height // 5
        room -= self._verdicts.redraw(ask, width, room - _LEAST_STAGE_ROWS)
        self._stage.redraw(ask, width, room)

    def _show_question(self, ask: Ask) -> None:
        printable, asking = self.desk.look.printable, self.desk.asking
        question = printable(f"{ask.title} ›" if asking else "›")
        if self._question.content != question:
            self._question.update(question)
        self.prompt.placeholder = "" if asking else printable(f" {ask.title}")
        self.prompt.follow_desk()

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
    )
