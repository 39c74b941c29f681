"""The Textual application: it lays the widgets out and keeps them up to date."""

import asyncio
import os
from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.filter import LineFilter
from textual.theme import Theme
from textual.widgets import Static

from referee.dialogue.person import Result
from referee.dialogue.questions import Question
from referee.language import tr
from referee.stored_session import StoredSession
from referee.tui.controls import PromptState
from referee.tui.keyboard import AnyKeyboardApp
from referee.tui.laptop import Laptop
from referee.tui.theme import DARK, LIGHT, Look, Palette, PlainAscii
from referee.tui.widgets.banner import Banner
from referee.tui.widgets.button_bar import ButtonBar
from referee.tui.widgets.command_box import CommandBox
from referee.tui.widgets.dashboard import Dashboard
from referee.tui.widgets.log import Log

SMALLEST = 80, 24
POLL_SECONDS = 0.25  # How often to check for other writers, and for a removed or replaced file.
# A quick answer's initial is entered automatically if no other key follows within this time.
INITIAL_SECONDS = 0.5
_BANNER_ROWS = 1
_MIN_BELOW = 8  # The fewest rows for the log, the prompt and the buttons together.


class RefereeApp(AnyKeyboardApp):
    CSS_PATH = "referee.tcss"
    TITLE = "referee"
    ENABLE_COMMAND_PALETTE = False  # The prompt is the palette, and keeps the keyboard.
    ALLOW_SELECT = False
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012

    def __init__(
        self, stored: StoredSession, look: Look | None = None, *, throwaway: bool = False
    ) -> None:
        super().__init__()
        # Silence Textual's traceback, because the command line reports the error itself.
        self.error_console.quiet = not os.environ.get("REFEREE_DEBUG")
        self.look = look or Look()
        self.look.colourless = self.no_color
        self.laptop = Laptop(stored, self.look, self, throwaway=throwaway)
        self.controls = controls = self.laptop.controls
        self._banner, self._dashboard = Banner(controls), Dashboard(controls)
        self._verdicts, self._buttons = Log(controls), ButtonBar(controls)
        self._box = CommandBox(controls)
        self.prompt = self._box.prompt
        self._too_small = Static(id="too-small", markup=False)
        self._plain = PlainAscii(self.look.ascii_only)
        self._redraw_due = False
        self._next_poll: asyncio.TimerHandle | None = None
        self.register_theme(_theme("referee-dark", DARK))
        self.register_theme(_theme("referee-light", LIGHT))
        self._apply_theme()

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._dashboard, self._verdicts, self._box, self._buttons)
        yield self._too_small

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._plain] if self._plain.enabled else filters

    def on_mount(self) -> None:
        self.screen.set_focus(self.prompt)
        self._tick = self.set_interval(1, self.request_redraw, pause=True)
        self._poll_later()
        self.request_redraw()

    def on_unmount(self) -> None:
        if self._next_poll:
            self._next_poll.cancel()
        self.laptop.close()

    def on_resize(self) -> None:
        self.request_redraw()

    def on_redraw_requested(self) -> None:
        self.request_redraw()

    def request_redraw(self) -> None:
        """Redraw soon, and only once for a burst of keys."""
        if not self._redraw_due:
            self._redraw_due = True
            self.call_later(self._redraw)

    def in_background(self, job: Callable[[], Result], done: Callable[[Result], None]) -> None:
        def finish(result: Result) -> None:
            done(result)
            self.controls.input_count += 1
            self.request_redraw()

        self.run_worker(lambda: self.call_later(finish, job()), thread=True)

    def _poll_later(self) -> None:
        # A Textual timer would wake the whole app each time, which doubles the power used at idle.
        self._next_poll = asyncio.get_running_loop().call_later(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        self._poll_later()
        if self.controls.conversation.catch_up():
            self.controls.input_count += 1
            self.request_redraw()

    def _apply_theme(self) -> None:
        self.theme = "referee-dark" if self.look.dark else "referee-light"
        if self._plain.enabled != self.look.ascii_only:
            self._plain.enabled = self.look.ascii_only
            for widget in self.query("*"):
                widget.refresh()

    def _redraw(self) -> None:
        self._redraw_due = False
        controls, offers = self.controls, PromptState(Question(""))
        controls.refresh_question()
        with controls.conversation.guarded():
            offers = controls.prompt_state()
        self._apply_theme()
        (self._tick.resume if self._clocks_run() else self._tick.pause)()
        with controls.conversation.guarded():
            self._show(offers)
        if controls.is_quick_answer_key(offers.question):
            self.prompt.enter_after(INITIAL_SECONDS)

    def _show(self, offers: PromptState) -> None:
        width, height = self.size
        too_small = width < SMALLEST[0] or height < SMALLEST[1]
        self.screen.set_class(too_small, "-too-small")
        if too_small:
            text = tr(
                "The window is {width}x{height}. Make it at least 80x24. Nothing is lost.",
                width=width,
                height=height,
            )
            self._too_small.update(text)
        self.screen.set_class(any(section.address for section in offers.question.page), "-code")
        self._banner.show(offers.question)
        self._dashboard.show(offers)
        in_panel = self._dashboard.has_page
        view = None if self._dashboard.has_class("-page") else self.controls.view
        below = height - _BANNER_ROWS - (view.least_rows if view else 0)
        taken = self._buttons.show(offers)
        taken += self._box.show(offers, in_panel=in_panel, spare_rows=below - taken)
        is_reading = self._dashboard.has_class("-page") and not self.controls.is_idle
        # The log shrinks first, so that the board stays still while the prompt grows.
        room = min(max(height // 3, _MIN_BELOW), below) - taken
        if not (self.controls.text or self._dashboard.has_class("-side-by-side")):
            room = max(room, 2)  # Keep two rows for the last verdict, unless the rosters need them.
        self._verdicts.show(0 if is_reading else room, may_grow=not offers.question.searchable)

    def _clocks_run(self) -> bool:
        person = self.controls.person
        games = [person.game] if person.game else person.session.games
        return any(game.clock.running for game in games)


def _theme(name: str, palette: Palette) -> Theme:
    return Theme(
        name,
        primary=palette.accent,
        warning=palette.warning,
        foreground=palette.ink,
        background=palette.paper,
        surface=palette.paper,
        panel=palette.bar,
        dark=palette is DARK,
        variables={
            "faint": palette.faint,
            "frame": palette.frame,
            "scrollbar": palette.faint,
            "scrollbar-background": palette.bar,
        },
    )
