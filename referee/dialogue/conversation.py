"""One person's conversation: the question that is open, and the way to answer it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from geometry.discs import Point
from referee.dialogue import submit, typed_lines
from referee.dialogue.game import DIALOGUES, AnyDialogue
from referee.dialogue.idle_prompt import idle_question, with_backdrop
from referee.dialogue.person import Person
from referee.dialogue.questions import RENEW, Asking, Choice, Filled, Question, Typed
from referee.files import text as text_files
from referee.files.problem import FileProblem
from referee.language import tr, using_display
from referee.session.game import AnyGame
from referee.wording.problems import say_file_problem

_CANCEL = object()


class Conversation:
    """Runs one person's flows, in their language. No method raises on bad input."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.serial = 0  # Changes whenever a flow asks a question or ends.
        self._flow: Asking[Any] | None = None
        self._open: Question | None = None
        # When the open question was asked.
        self._asked_at, self._asked_in = 0, self._game_and_event
        self._dialogues: dict[AnyGame, AnyDialogue] = {}

    @property
    def asking(self) -> bool:
        """Whether a flow is under way."""
        return self._flow is not None

    @property
    def dialogue(self) -> AnyDialogue | None:
        if (game := self.person.game) is None:
            return None
        if game not in self._dialogues:
            self._dialogues[game] = DIALOGUES[game.rules.kind](self.person, game)
        return self._dialogues[game]

    def question(self, text: str = "") -> Question:
        """Return the open question, or else the idle prompt. `text` is typed but not entered."""
        with using_display(self.person.display):
            if self._open is None:
                return idle_question(self.person, self.dialogue, text)
            typing = self._open.typing
            # If a number is expected, typing letters searches the question's choices instead.
            is_search = typing and typing.kind in ("count", "length") and text[:1].isalpha()
            if text and typing and typing.preview and not is_search:
                return _with_cancel(typing.preview(text))
            return with_backdrop(self.person, self._open)

    def choose(self, id: str) -> bool:
        """Take the choice with this id. Return False if the question has no such choice."""
        choice = self.question().choice(id)
        if choice:
            self.take(choice)
        return choice is not None

    def take(self, choice: Choice) -> None:
        with self.guarded():
            if self._flow and choice.value is not _CANCEL:
                self._resume(choice.value)
            elif self._flow:
                self.start(None)
            else:
                self.start(choice.value())

    def type(self, text: str) -> None:
        """Answer with text. If no question is open, the text is entered as notation."""
        with self.guarded():
            if self._open is None:
                self.start(typed_lines.enter(self.person, text))
            elif self._open.typing:
                self._resume(Typed(text))

    def fill(self, texts: Mapping[str, str]) -> None:
        """Set fields of the open form, by their ids, without moving on to another question."""
        with self.guarded():
            if self._open and self._open.form:
                serial = self.serial
                self._resume(Filled(texts))
                self.serial = serial

    def point(self, at: Point) -> None:
        with self.guarded():
            if self._open and self._open.pointer:
                self._resume(at)
            elif self._open is None and self.dialogue:
                self.start(self.dialogue.flow_for_point(at))

    def paste(self, text: str) -> None:
        """Paste several lines.

        They answer a question that takes a list, and are otherwise notation.
        """
        with self.guarded():
            if self._open and self._open.typing and self._open.typing.kind == "lines":
                self._resume(Typed(text))
                return
            content = [text.encode(errors="replace")]
            lines = text_files.lines(
                text_files.capped(content, text_files.MAX_TEXT_BYTES, "-"), "-"
            )
            self.start(typed_lines.enter_all(self.person, list(lines)))

    def start(self, flow: Asking[Any] | None) -> None:
        """Close the flow that is under way, and run this one up to its first question."""
        with self.guarded():
            self._close()
            if flow:
                self._flow = flow
                self._resume(None)

    def catch_up(self) -> bool:
        """Load other writers' entries. Return whether there is anything new to show."""
        person = self.person
        revision = person.session.revision
        try:
            person.stored.catch_up()
        except FileProblem as problem:
            if person.file_problem:
                return False
            with using_display(person.display):
                submit.report_file_problem(person, problem, "")
            return True
        return person.session.revision != revision

    def refresh(self, *, typing: bool = False) -> None:
        """Bring the question up to date. Call it just before drawing.

        A command is checked against the revision that the person last saw. An open question keeps
        the revision at which its flow began. Only a `live` or `renewed` question moves to the
        newest one, and not while the person is `typing`.
        """
        with self.guarded():
            if self._open is None:
                self.person.mark_seen()
            elif self._open.live:
                if not (typing and self._open.typing):
                    self._redraw(self._open)
            elif self._open.renewed and not typing and self.person.has_unseen_entries():
                self.person.mark_seen()
                self._resume(RENEW)
            shown = self.dialogue
            for dialogue in self._dialogues.values():
                dialogue.refresh(idle=dialogue is shown and not self.asking)

    def end(self) -> None:
        self.start(None)
        for dialogue in self._dialogues.values():
            dialogue.refresh(idle=False)

    @contextmanager
    def guarded(self, *, drawing: bool = False) -> Iterator[None]:
        """Report an error in the log instead of raising it.

        The open flow is closed, unless the error was only in `drawing` it.
        """
        with using_display(self.person.display):
            try:
                yield
            except FileProblem as problem:
                self._close()
                self.person.tell(say_file_problem(problem), "refused")
            except Exception as error:
                if os.environ.get("REFEREE_DEBUG"):
                    raise
                if not drawing:
                    self._close()
                self.person.tell(say_crash(error), "refused")

    @property
    def _game_and_event(self) -> object:
        """The game and event in which a flow began.

        The flow is closed if an undo removes either.
        """
        return self.person.last_game, self.person.session.evening

    def _redraw(self, question: Question) -> None:
        if self._asked_at == self.person.session.revision:
            return
        if self._asked_in != self._game_and_event:
            self._close()
        else:
            serial = self.serial
            self.person.mark_seen(stay=True)
            self._resume(RENEW)
            if self._open and self._open.title == question.title:
                self.serial = serial  # The question is the same, so typed text is kept.
        if self._open is None:
            self.person.mark_seen()

    def _resume(self, answer: Any) -> None:
        assert self._flow is not None
        self.serial += 1
        try:
            self._open = _with_cancel(self._flow.send(answer))
        except StopIteration:
            self._flow = self._open = None
        self._asked_at, self._asked_in = self.person.session.revision, self._game_and_event

    def _close(self) -> None:
        flow, self._flow, self._open = self._flow, None, None
        if flow:
            self.serial += 1
            flow.close()


def say_crash(error: Exception) -> str:
    cause = f"{type(error).__name__}: {error}"
    return tr(
        "This part of the screen failed ({error}). Every confirmed action is saved.", error=cause
    )


def _with_cancel(question: Question) -> Question:
    if question.choice("cancel"):
        return question
    cancel = Choice("cancel", question.cancel_label or tr("cancel"), _CANCEL)
    return replace(question, choices=[*question.choices, cancel])
