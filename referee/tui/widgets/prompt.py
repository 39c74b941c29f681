"""The prompt. It never loses the focus, and deals with each key before it looks at the next."""

from typing import ClassVar

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from referee.dialogue.completion import complete
from referee.language import harmless
from referee.tui.controls import Controls
from referee.tui.widgets.used import Used

_OLDER, _NEWER = ("up", "ctrl+p"), ("down", "ctrl+n")


class Prompt(Input):
    # Textual runs a binding only after its key has bubbled up, when later letters are already in.
    _EDITS: ClassVar = {
        key: binding.action
        for binding in Binding.make_bindings(Input.BINDINGS)
        for key in binding.key.split(",")
    }

    def __init__(self, controls: Controls) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink = False  # Blinking costs five times the idle power.
        self.disable_messages(Input.Changed)  # Nothing listens, and each would bubble to the app.
        self._controls, self._conversation = controls, controls.conversation
        self._history: list[str] = []
        self._recalled = 0  # How many lines back the prompt shows.

    @property
    def content_width(self) -> int:
        # A width that changed with each letter would have the whole screen laid out again.
        return max(super().content_width, self.size.width)

    def follow_controls(self) -> None:
        if self.value != self._controls.text:
            self.value = self._controls.text
            self.cursor_position = len(self.value)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self.follow_controls()
        key = event.character if event.is_printable and event.character else event.key
        if key == "enter" and self.value.strip() and not self._conversation.asking:
            self._history.append(self.value)
            self._recalled = 0
        if not self._controls.press(key):
            self.follow_controls()
            await self._edit(key)
        # The redraw empties the prompt, so that it is painted in one frame with the verdict.
        self.app.post_message(Used())

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.follow_controls()
        if "\n" in event.text or "\r" in event.text:
            start, end = sorted(self.selection)
            self._controls.paste(self.value[:start] + event.text + self.value[end:])
        else:
            self.replace(harmless(event.text.replace("\t", " ")), *self.selection)
            self._controls.text = self.value
        self.follow_controls()
        self.post_message(Used())

    async def _edit(self, key: str) -> None:
        if len(key) == 1:
            self.replace(key, *self.selection)
        elif key in self._EDITS and key != "enter":
            await self.run_action(self._EDITS[key])
        self._controls.text = self.value
        if self._conversation.asking:
            return
        if key == "tab":
            with self._conversation.guarded():
                self._controls.text = complete(self._conversation, self.value).extended(self.value)
        elif key in _OLDER + _NEWER and (self._recalled or (key in _OLDER and self._history)):
            step = 1 if key in _OLDER else -1
            self._recalled = min(self._recalled + step, len(self._history))
            self._controls.text = self._history[-self._recalled] if self._recalled else ""
