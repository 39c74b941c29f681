"""The prompt. It never loses the focus, and deals with each key before it looks at the next."""

import asyncio
from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from referee.language import harmless, tr
from referee.tui.controls import Controls
from referee.tui.help import KEYS
from referee.tui.widgets.lines import RedrawRequested


class Prompt(Input):
    # Bindings are run in `on_key`. Textual would run one only after its key had bubbled up, by
    # which time later letters may already be in the prompt.
    _ACTIONS: ClassVar = {
        binding.key: binding.action for binding in Binding.make_bindings([*Input.BINDINGS, *KEYS])
    }

    def __init__(self, controls: Controls) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink = False  # Blinking costs five times the idle power.
        self.disable_messages(Input.Changed)  # Nothing listens, and each would bubble to the app.
        self._controls = controls
        self._history: list[str] = []
        self._recalled = 0  # How far back in the history the recalled line is.
        self._keys = 0  # The number of keys received.

    @property
    def content_width(self) -> int:
        # A width that changed with each letter would have the whole screen laid out again.
        return max(super().content_width, self.size.width)

    def sync_text(self) -> None:
        if self.value != self._controls.text:
            self.value = self._controls.text
            self.cursor_position = len(self.value)

    def enter_after(self, seconds: float) -> None:
        """Press Enter after a delay, unless anything else happens first."""

        def moment() -> object:
            return self._keys, self._controls.text, self._controls.conversation.serial

        def enter() -> None:
            if moment() == began:
                self._controls.enter()
                self.post_message(RedrawRequested())

        began = moment()
        # Textual's `set_timer` never fires if the machine stalls past the delay as it starts.
        asyncio.get_running_loop().call_later(seconds, self.call_next, enter)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self.sync_text()
        before, self._keys = self.value, self._keys + 1
        if event.character == "?" and not before:
            self.action_help()
        elif event.is_printable and event.character:
            self.replace(event.character, *self.selection)
        elif event.key in self._ACTIONS:
            await self.run_action(self._ACTIONS[event.key])
        if self.value != before:
            self._recalled = 0
            self._controls.edit(self.value)
        # The redraw clears the prompt, so the empty prompt and the verdict appear in one frame.
        self.app.post_message(RedrawRequested())

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.sync_text()
        if "\n" in event.text or "\r" in event.text:
            start, end = sorted(self.selection)
            self._controls.paste(self.value[:start] + event.text + self.value[end:])
        else:
            self.replace(harmless(event.text.replace("\t", " ")), *self.selection)
            self._controls.edit(self.value, pasted=True)
        self.sync_text()
        self.post_message(RedrawRequested())

    def action_enter(self) -> None:
        line = self.value if self._controls.is_idle else ""
        self._recalled = 0
        if not self._controls.enter():
            self.app.clear_notifications()
            if (
                self._controls.prompt_state().rows
            ):  # Otherwise the prompt's frame says that nothing fits.
                self.notify(tr("Nothing is recorded until one line is marked."), severity="warning")
        elif line.strip():
            self._history.append(line)

    def action_back(self) -> None:
        self._recalled = 0
        self._controls.back()

    def action_tab(self, step: int) -> None:
        self._controls.tab(step)

    def action_arrow(self, east: int, north: int, fine: bool = False) -> None:
        if not (north and self._recalled) and self._controls.arrow(east, north, fine=fine):
            return
        if east:
            (self.action_cursor_right if east > 0 else self.action_cursor_left)(select=fine)
        elif self._controls.is_idle and (self._recalled or north > 0):
            self._recalled = min(self._recalled + north, len(self._history))
            self._controls.edit(self._history[-self._recalled] if self._recalled else "")

    def action_page(self, step: int) -> None:
        self._controls.page(step)

    def action_command(self, id: str) -> None:
        self._controls.command(id)

    def action_help(self) -> None:
        self._controls.help()
