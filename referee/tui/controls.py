"""Gives each key, click and line to the question that is open, strictly in order.

Questions are plain state rather than screens, so the focus never moves, and a burst of keys cannot
overtake a dialogue.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from geometry.discs import Point
from referee.dialogue.conversation import Conversation
from referee.dialogue.questions import Choice, Question
from referee.session.game import AnyGame
from referee.tui import strays
from referee.tui.keys import SHARED, Key, is_named, keys_for
from referee.tui.look import Look
from referee.tui.search import matching
from referee.tui.view import VIEWS, AnyView, Tool

_PAGE = 10  # Rows that Page Up and Page Down move by.
_STRIDES = {"up": -1, "left": -1, "down": 1, "right": 1, "pageup": -_PAGE, "pagedown": _PAGE}


class Controls:
    def __init__(self, conversation: Conversation, look: Look) -> None:
        self.conversation, self.person, self.look = conversation, conversation.person, look
        self.text = ""  # In the prompt.
        self.begun = ""  # The start of a key of several characters, such as a model's.
        self.scrolled = 0  # Rows by which the page is yet to be scrolled.
        self._highlight = ""  # The id of the choice that the arrows went to.
        self._opened_by = ""  # The key that began the flow.
        self._views: dict[AnyGame, AnyView] = {}

    @property
    def view(self) -> AnyView | None:
        if (game := self.person.game) is None:
            return None
        if game not in self._views:
            self._views[game] = VIEWS[game.rules.kind](game, self.look)
        return self._views[game]

    @property
    def question(self) -> Question:
        question = self.conversation.question(self.text)
        if question.searchable and self.text.strip():
            return replace(question, choices=matching(question.choices, self.text), first="")
        return question

    def keys(self, question: Question) -> dict[str, list[str]]:
        declared = {id: key.keys for id, key in self._declared().items()}
        return keys_for(question, {**declared, **(self.view.keys(question) if self.view else {})})

    def tools(self, question: Question) -> list[Tool]:
        return self.view.tools(question) if self.view else []

    def highlighted(self, question: Question) -> Choice | None:
        """The choice that Enter would take, in place of the main one."""
        if choice := question.choice(self._highlight) or question.choice(question.first):
            return choice
        if any(choice.main for choice in question.choices):
            return None
        # A model must be picked on purpose, and not by an Enter too many.
        return next((row for row in question.choices if row.listed and row.seat is None), None)

    def complaint(self, question: Question) -> str:
        return strays.complaint(question, self.text, self._declared().values())

    def press(self, key: str) -> bool:
        """Act on the key, or return False to leave it to the line editor."""
        with self._answering():
            return self._press(key)
        return True

    def pick(self, id: str) -> None:
        with self._answering():
            if choice := self.question.choice(id):
                self._take(choice)

    def click(self, column: int, row: int) -> None:
        """On the board."""
        with self._answering():
            question = self.question
            target = self.view.clicked(question, column, row) if self.view else None
            if isinstance(target, Point):
                self.conversation.point(target)
            elif target and (choice := question.choice(target)):
                self._take(choice)

    def paste(self, text: str) -> None:
        with self._answering():
            self.text = ""
            self.conversation.paste(text)

    def settle(self) -> None:
        """Just before the question is drawn."""
        with self._answering():
            self.conversation.settle(typing=bool(self.text))

    def _declared(self) -> dict[str, Key]:
        return {**SHARED, **(self.view.KEYS if self.view else {})}

    @contextmanager
    def _answering(self) -> Iterator[None]:
        """A new question starts with a fresh prompt."""
        conversation = self.conversation
        serial, was_asking = conversation.serial, conversation.asking
        with conversation.guarded():
            yield
        if conversation.serial != serial and (was_asking or conversation.asking):
            typing = conversation.question().typing if conversation.asking else None
            draft = typing.draft if typing else ""
            self.text = draft if draft.isprintable() else ""  # The prompt has only one line.
            self.begun = self._highlight = ""

    def _press(self, key: str) -> bool:
        if self.text:
            return self._press_with_text(key)
        question = self.question
        keys = self.keys(question)
        if self.begun:
            return self._go_on(question, keys, key)
        highlighted = self.highlighted(question)
        if key == "enter" and highlighted:
            self._take(highlighted)
        elif key in _STRIDES and any(choice.listed for choice in question.choices):
            self._move(question, key)
        elif not is_named(key) and _longer(keys, key.lower()):
            self.begun = key.lower()
        elif choice := _keyed(question, keys, key):
            self._opened_by = self._opened_by if self.conversation.asking else key
            self._take(choice)
        elif tool := next((tool for tool in self.tools(question) if key in tool.keys), None):
            if point := tool.use():
                self.conversation.point(point)
        elif self.conversation.asking:
            return self._press_unbound(question, key)
        elif key == "enter":
            self._move(question, "down")
        else:
            return False
        return True

    def _press_unbound(self, question: Question, key: str) -> bool:
        is_reading = question.typing and question.typing.kind == "notation"
        answers = [each for each in question.choices if each.label and each.id != "cancel"]
        if key in _STRIDES:
            self._move(question, key)
        elif is_reading and key in ("enter", self._opened_by):
            self.conversation.start(None)
        elif (is_reading and not key.isalnum()) or _goes_back(question, key):
            self.conversation.start(None)
            return self._press(key)
        elif key == "enter" and len(answers) == 1:
            self._take(answers[0])
        elif key == "enter":
            self._move(question, "down")
        else:
            return False
        return True

    def _press_with_text(self, key: str) -> bool:
        asking = self.conversation.asking
        if key == "enter":
            self._enter_text()
        elif key == "escape":
            self.text = ""
        elif key in ("up", "down") and asking:
            if (question := self.question).searchable:
                self._move(question, key)
        else:
            return False
        return True

    def _enter_text(self) -> None:
        conversation, text = self.conversation, self.text
        if conversation.asking or not text[0].isalnum():
            question = self.question
            if question.searchable:
                if choice := self.highlighted(question):
                    self._take(choice)
                return
            if complaint := self.complaint(question):
                self.text = ""
                self.person.tell(complaint, "refused")
                conversation.start(None)
                return
        self.text = ""
        if text.strip():
            conversation.type(text)

    def _go_on(self, question: Question, keys: dict[str, list[str]], key: str) -> bool:
        """The next character of a key. One that is whole, but begins another, waits for it too."""
        begun, self.begun = self.begun, ""
        both, whole = begun + key.lower(), _keyed(question, keys, begun)
        if key in ("backspace", "escape"):
            self.begun = begun[:-1] if key == "backspace" else ""
        elif not is_named(key) and _longer(keys, both):
            self.begun = both
        elif not is_named(key) and (choice := _keyed(question, keys, both)):
            self._take(choice)
        elif whole:
            self._take(whole)
            return key == "enter" or self._press(key)
        else:
            self.text = begun
            return key == "enter"
        return True

    def _move(self, question: Question, key: str) -> None:
        rows = [choice for choice in question.choices if choice.listed and choice.label]
        if question.page and not rows:
            self.scrolled += _STRIDES[key]
            return
        if not rows and self.conversation.asking:
            rows = [choice for choice in question.choices if choice.label]
        ids, now = [row.id for row in rows], self.highlighted(question)
        if now is None or now.id not in ids:
            self._highlight = next(iter(ids), "")
            return
        place = ids.index(now.id) + _STRIDES[key]
        wraps = abs(_STRIDES[key]) == 1
        self._highlight = ids[place % len(ids) if wraps else min(max(place, 0), len(ids) - 1)]

    def _take(self, choice: Choice) -> None:
        self._highlight = ""
        self.conversation.take(choice)


def _goes_back(question: Question, key: str) -> bool:
    """A wrong action is often noticed as the next one is begun."""
    if key in SHARED["log"].keys:
        return question.choice("undo") is not None
    return key in SHARED["undo"].keys and not question.state


def _keyed(question: Question, keys: dict[str, list[str]], key: str) -> Choice | None:
    """The choice that has the key. Caps Lock may be on."""
    return next((each for each in question.choices if key.lower() in keys[each.id]), None)


def _longer(keys: dict[str, list[str]], start: str) -> bool:
    """Whether a key of several characters begins so."""
    typed = (key for own in keys.values() for key in own if not is_named(key))
    return any(key != start and key.startswith(start) for key in typed)
