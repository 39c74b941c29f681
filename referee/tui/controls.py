"""Gives each key, click and line to the question that is open, strictly in order.

Questions are plain state rather than screens, so the focus never moves, and a burst of keys cannot
overtake a dialogue.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from geometry.discs import Point
from referee.dialogue import finder
from referee.dialogue.completion import Completion, complete
from referee.dialogue.conversation import Conversation
from referee.dialogue.questions import ARROW_STEPS, Choice, Field, Filled, Flow, Question
from referee.dialogue.search import Preview, Suggestion, search_page
from referee.language import tr
from referee.session.game import AnyGame
from referee.tui.form_controls import FormControls, accepts_text
from referee.tui.help import help_page
from referee.tui.theme import Look
from referee.tui.view import VIEWS, AnyView
from scenarios.tokens import fold_accents

_PAGE = 10  # Rows that Page Up and Page Down move by.


class PromptState(NamedTuple):
    """The open question as the screen shows it, with the text that is in the prompt."""

    question: Question
    # The text's matches, or the question's list if nothing is typed.
    rows: Sequence[Suggestion] = ()
    buttons: Sequence[Choice] = ()
    marked: Choice | None = None  # The highlighted choice, which Enter takes.
    preview: Preview = Preview()  # The marked choice's preview.
    field: Field | None = None  # In a form, the field that the prompt edits.

    @property
    def has_list(self) -> bool:
        """Whether the choices need a list panel. Models need none: the rosters show them."""
        return any(each.listed and each.seat is None for each in self.question.choices)


class Controls:
    def __init__(self, conversation: Conversation, look: Look) -> None:
        self.conversation, self.person, self.look = conversation, conversation.person, look
        self.text = ""  # The text in the prompt.
        self.pending_scroll = 0  # Rows by which the page is yet to be scrolled.
        self.input_count = 0  # Counts the keys, clicks and background updates that were handled.
        self.shows_more = False  # Whether every button is shown, and not just one row of them.
        self._form = FormControls(conversation)
        self._marked_id = ""  # The id of the choice that was marked with Tab or the arrows.
        self._pasted = False  # A line that is pasted is notation, and never a search.
        self._is_help_open = False  # The help covers the question, which stays open underneath.
        self._views: dict[AnyGame, AnyView] = {}

    @property
    def view(self) -> AnyView | None:
        proposed = self.conversation.question().game if self.conversation.asking else None
        if (game := proposed or self.person.game) is None:
            return None
        if game not in self._views:
            self._views[game] = VIEWS[game.rules.kind](game, self.look)
        return self._views[game]

    @property
    def question(self) -> Question:
        return help_page(self.view) if self._is_help_open else self.conversation.question(self.text)

    @property
    def is_idle(self) -> bool:
        return not (self.conversation.asking or self._is_help_open)

    @property
    def version(self) -> object:
        """A value that changes whenever anything other than typing may have changed the screen."""
        return self.input_count, self.person.session.revision, self.look.fingerprint

    @property
    def more(self) -> Choice:
        """The button that shows the other buttons."""
        return Choice("tool:more", tr("more…"), lambda: setattr(self, "shows_more", True))

    def prompt_state(self) -> PromptState:
        question, text = self.question, self.text.strip()
        if self.view and (tools := [tool for tool in self.view.tools(question) if tool.label]):
            question = replace(question, choices=[*question.choices, *tools])
        offered = [choice for choice in question.choices if choice.label]
        buttons = [choice for choice in offered if not choice.listed]
        buttons.sort(key=lambda button: button.id == "cancel")
        if question.form:
            return self._form_prompt_state(question, buttons)
        rows: Sequence[Suggestion] = [Suggestion(each, ()) for each in offered if each.listed]
        if text and question.searchable:
            return PromptState(
                replace(question, page=search_page(question.page, text)), (), buttons
            )
        if text and self._pasted and self.is_idle:
            return PromptState(question, (), buttons)
        if text:
            rows, sure = finder.find(self.conversation, question, self.text)
            default = rows[0].choice if sure else None
        else:
            default = _default(question)
        reachable = [*(row.choice for row in rows), *buttons]
        marked = next((choice for choice in reachable if choice.id == self._marked_id), default)
        preview = next((row.preview() for row in rows if row.choice is marked), Preview())
        if preview.highlights:
            question = replace(question, highlights=preview.highlights)
        return PromptState(question, rows, buttons, marked, preview)

    def _form_prompt_state(self, question: Question, buttons: Sequence[Choice]) -> PromptState:
        rows, sure = self._form.find(self.text)
        marked = (
            rows[0].choice
            if sure
            else None
            if self.text
            else question.choice(self._form.current_id)
        )
        marked = next((row.choice for row in rows if row.choice.id == self._marked_id), marked)
        return PromptState(question, rows, buttons, marked, field=self._form.field)

    def completion(self) -> Completion:
        is_notation = self.text and self.is_idle
        return complete(self.conversation, self.text) if is_notation else Completion("", [], [])

    def is_quick_answer_key(self, question: Question) -> bool:
        """Whether the text is a quick answer's initial. It is entered if no key follows soon."""
        if self._marked_id or self._pasted or question.form:
            return False
        return fold_accents(self.text) in finder.initials(self.conversation, question)

    def edit(self, text: str, *, pasted: bool = False) -> None:
        """Set the prompt's text.

        Typing also closes a page that was being read, or opens a field's flow.
        """
        self._pasted = pasted
        if text != self.text:
            if field := self._form.field:
                with self._handling_input():
                    if accepts_text(field):
                        self._form.fill(Filled({field.id: text}))
                    elif self._form.open():
                        text = text.lstrip()
            if self.conversation.asking and not self.text:
                typing = self.conversation.question().typing
                if typing and typing.kind == "notation":
                    self.conversation.start(None)
            self.text, self._marked_id, self._is_help_open = text, "", False

    def enter(self) -> bool:
        """Press Enter. Return False if the text is ambiguous, and leave it in the prompt."""
        with self._handling_input():
            text = self.text
            if self._is_notation():
                self.text = ""
                self.conversation.type(text)
                return True
            offers = self.prompt_state()
            if offers.question.form:
                return self._enter_in_form(offers)
            if offers.marked:
                self._take(offers.marked)
            elif text.strip():
                is_own = finder.is_complete_answer(self.conversation, offers.question, text)
                # With no question open, the text goes to the notation, which says what it cannot
                # read.
                if not is_own and (offers.rows or self.conversation.asking):
                    return offers.question.searchable
                self.text = ""
                self.conversation.type(text)
        return True

    def _is_notation(self) -> bool:
        """Whether the text is a whole line of notation, which takes priority over any match."""
        is_typed = self.is_idle and self.text.strip() and not self._marked_id
        return bool(is_typed) and finder.is_complete_answer(
            self.conversation, self.question, self.text
        )

    def _enter_in_form(self, offers: PromptState) -> bool:
        """Go to the next field, or submit the form after the last."""
        marked, field = offers.marked, offers.field
        if marked:
            self._take(marked)
        elif self.text.strip() and not (field and accepts_text(field)):
            return False
        if marked is None or marked.id.startswith("option:"):
            self._leave_field(1)
            if self._form.current_id == "submit":
                self.conversation.choose("submit")
        return True

    def _leave_field(self, step: int) -> None:
        self._form.move(step)
        self.text, self._marked_id = self._form.text, ""

    def back(self) -> None:
        if self.text or ((self._marked_id or self.shows_more) and self.is_idle):
            self.edit("")
            self._marked_id, self.shows_more = "", False
        else:
            self.pick("cancel")

    def tab(self, step: int) -> None:
        with self._handling_input():
            offers = self.prompt_state()
            if offers.question.form and not (offers.rows and offers.marked is None):
                if offers.rows and offers.marked and offers.marked.id.startswith("option:"):
                    self._take(offers.marked)
                self._leave_field(step)
            elif step > 0 and (completion := self.completion()).words:
                self.edit(completion.extended(self.text))
            elif self.text:
                self._move(offers, [row.choice for row in offers.rows] or offers.buttons, step)
            else:
                self._move(
                    offers, [*(row.choice for row in offers.rows[:1]), *offers.buttons], step
                )

    def arrow(self, east: int, north: int, *, fine: bool = False) -> bool:
        """Press an arrow key. Return False if there is nothing to move that way."""
        with self._handling_input():
            offers, view = self.prompt_state(), self.view
            question, rows = offers.question, [row.choice for row in offers.rows]
            way = question.choice(
                next(id for id in ARROW_STEPS if ARROW_STEPS[id] == (east, north))
            )
            if north and rows:
                self._move(offers, rows, -north)
            elif question.form:
                return self._arrow_in_form(offers, east, north)
            elif north and question.page:
                self.pending_scroll -= north
            elif self.text:
                return False
            elif way and not way.label:
                self._take(way)
            elif question.pointer and view:
                self._marked_id = ""
                self.conversation.point(view.move_pointer(question.pointer, east, north, fine=fine))
            elif north > 0 and self.is_idle:
                return False
            else:
                self._move(offers, offers.buttons, east - north)
        return True

    def _arrow_in_form(self, offers: PromptState, east: int, north: int) -> bool:
        if north or offers.field is None:
            self._leave_field(east - north)
        elif self._form.cycle_option(east):
            self.text = self._form.text
        else:
            return east > 0 and self._form.open()
        return True

    def page(self, step: int) -> None:
        with self._handling_input():
            offers = self.prompt_state()
            if offers.rows:
                self._move(offers, [row.choice for row in offers.rows], step * _PAGE)
            elif offers.question.page:
                self.pending_scroll += step * _PAGE

    def help(self) -> None:
        self._is_help_open, self._marked_id = not self._is_help_open, ""

    def command(self, id: str) -> None:
        """Run a command such as undo, even from the middle of a question."""
        with self._handling_input():
            if self.question.form and id != "menu":
                return  # The command would discard the form, and change a game that is not on show.
            self.text, self._is_help_open = "", False
            question = self.question
            if question.choice(id) is None:
                if question.state is not None and id != "menu":
                    return  # The screen shows a preview, not the game that would change.
                self.conversation.start(None)
            self.pick(id)

    def pick(self, id: str) -> None:
        with self._handling_input():
            offers = self.prompt_state()
            choices = (
                *(row.choice for row in offers.rows),
                *offers.buttons,
                *offers.question.choices,
                *(self._form.choices() if offers.question.form else [self.more]),
            )
            if choice := next((each for each in choices if each.id == id), None):
                self._take(choice)

    def click(self, column: int, row: int) -> None:
        """Click a cell of the board."""
        with self._handling_input():
            target = self.view.click_target(self.question, column, row) if self.view else None
            if isinstance(target, Point):
                self.conversation.point(target)
            elif target:
                self.pick(target)

    def start(self, flow: Flow) -> None:
        with self._handling_input():
            self.conversation.start(flow)

    def paste(self, text: str) -> None:
        with self._handling_input():
            self.text, self._is_help_open = "", False
            self._form.open()  # A list can be pasted straight into its field.
            self.conversation.paste(text)

    def refresh_question(self) -> None:
        """Bring the question up to date, just before it is drawn."""
        answers = self.input_count
        with self._handling_input():
            self.conversation.refresh(typing=bool(self.text))
        self.input_count = answers

    @contextmanager
    def _handling_input(self) -> Iterator[None]:
        """Run an answer with errors caught. If it leads to a new question, reset the prompt."""
        conversation = self.conversation
        serial, was_asking = conversation.serial, conversation.asking
        self.input_count += 1
        with conversation.guarded():
            yield
        if conversation.serial != serial and (was_asking or conversation.asking):
            question = conversation.question() if conversation.asking else Question("")
            self._form.current_id, self._marked_id, self.shows_more = question.first, "", False
            draft = question.typing.draft if question.typing else self._form.text
            self.text = draft if draft.isprintable() else ""  # The prompt has only one line.

    def _move(self, offers: PromptState, choices: Sequence[Choice], step: int) -> None:
        """Move the mark. A single step wraps round, and a page stops at the end."""
        if not choices:
            return
        if offers.marked in choices:
            place = choices.index(offers.marked) + step
        else:
            is_in_list = offers.marked is not None and offers.marked.listed and choices[0].listed
            place = -1 if step < 0 else int(is_in_list)
        place = place % len(choices) if abs(step) == 1 else min(max(place, 0), len(choices) - 1)
        self._marked_id = choices[place].id

    def _take(self, choice: Choice) -> None:
        self.text = ""
        if choice.id.startswith("tool:"):
            choice.value()
        elif self._is_help_open:
            self.help()
        elif isinstance(choice.value, Filled):
            self._form.fill(choice.value)
            self.text, self._marked_id = self._form.text, ""
        else:
            self._marked_id, self.shows_more = "", False
            self.conversation.take(choice)


def _default(question: Question) -> Choice | None:
    """The choice that Enter takes while nothing is typed. It is never a model."""
    answers = [each for each in question.choices if each.label and each.id != "cancel"]
    is_reading = bool(question.page) and not answers
    expected = (
        question.choice("cancel" if is_reading else question.first),
        *(each for each in question.choices if each.main),
        *(each for each in answers if each.listed and each.seat is None),
        answers[0] if len(answers) == 1 and not question.typing else None,
    )
    return next(filter(None, expected), None)
