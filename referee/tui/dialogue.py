"""Gives each key, click and line to the question that is open, strictly in order."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from referee.files import text as text_files
from referee.files.problem import FileProblem
from referee.language import tr, trn
from referee.tui.asks import ARROWS, Ask, Choice, Click, Flow, Typed
from referee.tui.desk import Desk
from referee.tui.shortcuts import resting_ask
from referee.wording.problems import say_file_problem

_PAGE = 10  # Rows that Page Up and Page Down move by.
_UNDO_KEYS = "<", "ctrl+z"
_CANCEL = object()
_STRIDES = {"up": -1, "left": -1, "down": 1, "right": 1, "pageup": -_PAGE, "pagedown": _PAGE}


class Dialogue:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.highlight: int | None = None  # The choice that Enter would take.
        self.scroll = 0  # How far down a page is read.
        self._flow: Flow | None = None
        self._ask: Ask | None = None

    @property
    def ask(self) -> Ask:
        """The question that a flow has open, or else what can be done next."""
        if self._ask and self._ask.preview and self.desk.text:
            return replace(self._ask, detail=self._ask.preview(self.desk.text))
        return self._ask or resting_ask(self.desk)

    def press(self, key: str) -> bool:
        """Act on the key, or return False to leave it to the line editor."""
        with self.guarded():
            return self._press(key)
        return True

    def pick(self, index: int) -> None:
        with self.guarded():
            if index < len(choices := self.ask.choices):
                self._take(choices[index])

    def click(self, click: Click) -> None:
        with self.guarded():
            if self._flow is None and self.desk.view:
                self.start(self.desk.view.clicked(click))
            elif self.ask.clicks:
                self._answer(click)

    def paste(self, text: str) -> None:
        """Judge several lines in order."""
        with self.guarded():
            self.close()
            pieces = text_files.capped(
                [text.encode(errors="replace")], text_files.MAX_TEXT_BYTES, "-"
            )
            stood = [self.desk.enter(line) for line in list(text_files.lines(pieces, "-"))]
            if failed := stood.count(False):
                self.desk.say(
                    trn(
                        "{count} pasted line does not stand. The log has the details.",
                        "{count} pasted lines do not stand. The log has the details.",
                        failed,
                    ),
                    "warning",
                )

    def start(self, flow: Flow | None) -> None:
        self.close()
        if flow:
            self._flow, self.desk.asking = flow, True
            self._resume(None)

    def close(self) -> None:
        flow, self._flow, self._ask = self._flow, None, None
        self.desk.asking, self.highlight, self.scroll = False, None, 0
        if flow:
            flow.close()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A fault in one view must not take the whole table down."""
        try:
            yield
        except FileProblem as problem:
            self.close()
            self.desk.say(say_file_problem(problem), "refused")
        except Exception as error:
            if os.environ.get("REFEREE_DEBUG"):
                raise
            self.close()
            self.desk.say(say_crash(error), "refused")

    def _press(self, key: str) -> bool:
        text = self.desk.text
        if text and key not in ("enter", "escape"):
            return False
        ask = self.ask
        choices = ask.choices
        if key == "escape" and text and self._flow is None:
            self.desk.text = ""
        elif key == "enter" and text.strip():
            self.desk.text = ""
            self._answer(Typed(text))
        elif key == "enter" and self.highlight is not None:
            self._take(choices[self.highlight])
        elif choice := _keyed(choices, key):
            self._take(choice)
        elif key in _STRIDES and (self._flow or ask.page is not None):
            self._move(ask, choices, key)
        elif key in _UNDO_KEYS and self._flow and not self.desk.correcting:
            self.close()  # A wrong action is often noticed as the next one is begun.
            return self._press(key)
        elif (
            key == "enter"
            and len(answers := [c for c in choices if c.label and c.key != "escape"]) == 1
        ):
            self._take(answers[0])
        elif key == "enter" and any(choice.listed for choice in choices):
            self._move(ask, choices, "down")
        else:
            return not ask.typing
        return True

    def _move(self, ask: Ask, choices: Sequence[Choice], key: str) -> None:
        rows = [index for index, choice in enumerate(choices) if choice.listed]
        if ask.page is not None and not rows:
            self.scroll = max(self.scroll + _STRIDES[key], 0)
            return
        rows = rows or [index for index, choice in enumerate(choices) if choice.label]
        if self.highlight not in rows:
            self.highlight = rows[0]
            return
        row = rows.index(self.highlight) + _STRIDES[key]
        self.highlight = rows[row % len(rows) if key in ARROWS else min(max(row, 0), len(rows) - 1)]

    def _take(self, choice: Choice) -> None:
        if choice.value is _CANCEL:
            self.desk.text = ""
            self.close()
        else:
            self._answer(choice.value)

    def _answer(self, answer: Any) -> None:
        if self._flow:
            self.desk.text = ""
            self._resume(answer)
        elif isinstance(answer, Typed):
            self.highlight = None
            self.desk.enter(answer.text)
        else:
            self.start(answer())

    def _resume(self, answer: Any) -> None:
        assert self._flow is not None
        try:
            ask = self._flow.send(answer)
        except StopIteration:
            self.close()
        else:
            cancel = (
                [] if _keyed(ask.choices, "escape") else [Choice(tr("cancel"), _CANCEL, "escape")]
            )
            self._ask = replace(ask, choices=[*ask.choices, *cancel])
            self.highlight, self.scroll, self.desk.text = ask.highlight, 0, ask.draft


def say_crash(error: Exception) -> str:
    cause = f"{type(error).__name__}: {error}"
    return tr(
        "This part of the screen failed ({error}). Every confirmed action is saved.", error=cause
    )


def _keyed(choices: Sequence[Choice], key: str) -> Choice | None:
    """The choice that has the key. Caps Lock may be on."""
    return next((c for wanted in (key, key.lower()) for c in choices if c.key == wanted), None)
