"""A form: several fields that are shown at once, and submitted as a whole.

    def fields(values: Values) -> Iterator[Field]:
        counts = [Choice(str(count), str(count), count) for count in (2, 3, 4)]
        yield Field("players", tr("Players"), "choice", options=counts)
        for seat in range(values["players"]):  # `values` has every field that was yielded so far.
            yield Field(f"name:{seat}", tr("Name"), read=read_name)
        yield Field("rounds", tr("Rounds"), "count", default="3", read=read_rounds)
        rules = values.get("rules", USUAL)
        yield Field("rules", tr("Rules"), "flow", default=say(rules), opens=partial(pick, rules))

    values = yield from fill_in(tr("New game"), fields, tr("begin"))

A front end draws `Question.form`. It passes what was typed or chosen to `Conversation.fill`, one
field or all at once, and then takes a choice: `submit`, `cancel`, or `open:ID` for a field's flow.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from referee.dialogue.questions import Asking, Choice, Field, Filled, Question, Section, back
from referee.language import tr
from referee.wording.problems import say_unreadable
from scenarios.tokens import NotationError

Values = Mapping[str, Any]  # By field id. A value is None if its text cannot be read.

_SUBMIT, _BACK = object(), object()


class Invalid(Exception):
    """Raised by a field's `read`, with a sentence to show beside the field."""


def fill_in(
    title: str,
    fields: Callable[[Values], Iterable[Field]],
    submit: str,
    page: Sequence[Section] = (),
) -> Asking[Values]:
    """Show the form until every field is valid.

    A `flow` field that was never opened has no value.
    """
    texts: dict[str, str] = {}
    opened: dict[str, Any] = {}
    first, was_submitted = "", False
    while True:
        values = dict(opened)
        form = [_read(field, texts.get(field.id, ""), values) for field in fields(values)]
        faulty = [field.id for field in form if field.error]
        if not was_submitted:  # Empty fields show no error until the first submit.
            form = [field if field.text else field._replace(error="") for field in form]
        choices = [
            Choice("submit", submit, _SUBMIT, main=True),
            *(Choice(f"open:{field.id}", "", field) for field in form if field.opens),
        ]
        if opened or any(field.text for field in form if field.kind != "choice"):
            choices.append(back(tr("cancel"))._replace(value=_BACK))
        answer = yield Question(title, choices, page=page, form=form, first=first)
        if isinstance(answer, Filled):
            texts |= answer.texts
        elif answer is _SUBMIT and faulty:
            first, was_submitted = faulty[0], True
        elif answer is _SUBMIT:
            return values
        elif answer is _BACK:
            yield _leave_question()
        else:
            first = answer.id
            if (result := (yield from _run_field_flow(answer.opens()))) is not _BACK:
                opened[answer.id] = result


def _leave_question() -> Question:
    """Confirm leaving a form. Cancelling this question is what closes the form."""
    stay = Choice("stay", tr("keep it"), main=True)
    return Question(tr("Throw away what you typed?"), [stay], cancel_label=tr("throw it away"))


def _read(field: Field, text: str, values: dict[str, Any]) -> Field:
    """Parse the text into `values`, and return the field with its text and error set."""
    if field.kind == "flow":
        return field
    if field.kind == "choice":
        by_id = {option.id: option for option in field.options}
        chosen = by_id.get(text) or by_id.get(field.default) or field.options[0]
        values[field.id] = chosen.value
        return field._replace(text=chosen.id)
    values[field.id], error = None, ""
    try:
        values[field.id] = field.read(text.strip() or field.default)
    except NotationError as unreadable:
        error = say_unreadable(unreadable)
    except Invalid as invalid:
        error = str(invalid)
    return field._replace(text=text, error=error)


def _run_field_flow(flow: Asking[Any]) -> Asking[Any]:
    """Run a field's flow. Backing out of it returns to the form with its text kept."""
    leave = back(tr("back"))._replace(value=_BACK)
    answer = None
    with closing(flow):
        while answer is not _BACK:
            try:
                question = flow.send(answer)
            except StopIteration as end:
                return end.value
            if not question.choice("cancel"):
                question = replace(question, choices=[*question.choices, leave])
            answer = yield question
    return _BACK
