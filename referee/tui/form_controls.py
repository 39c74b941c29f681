"""Filling in a form through the prompt, which holds the current field's text."""

from referee.dialogue.conversation import Conversation
from referee.dialogue.questions import Choice, Field, Filled
from referee.dialogue.search import Matches, search, suggest


def accepts_text(field: Field) -> bool:
    return field.kind in ("text", "count")


def field_choice(field: Field) -> Choice:
    """A choice that goes to the field without changing it."""
    return Choice(f"field:{field.id}", field.label, Filled({field.id: field.text}))


def option_choice(field: Field, option: Choice) -> Choice:
    text = option.label if accepts_text(field) else option.id
    return option._replace(id=f"option:{field.id}={option.id}", value=Filled({field.id: text}))


class FormControls:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        # The id of the current field, or of the button that follows the fields.
        self.current_id = ""

    @property
    def field(self) -> Field | None:
        """The current field, or None if a button is current."""
        question = self._conversation.question() if self._conversation.asking else None
        if question is None or not question.form or question.choice(self.current_id):
            return None
        return next(
            (field for field in question.form if field.id == self.current_id), question.form[0]
        )

    @property
    def text(self) -> str:
        """The text to put in the prompt when the current field is entered."""
        return field.text if (field := self.field) and accepts_text(field) else ""

    def choices(self) -> list[Choice]:
        """Every field and option of the form, as choices that can be clicked."""
        form = self._conversation.question().form
        options = [option_choice(field, option) for field in form for option in field.options]
        return [*map(field_choice, form), *options]

    def find(self, text: str) -> Matches:
        """Search the current field's options, or if none matches, the whole form."""
        question, field = self._conversation.question(), self.field
        if field and accepts_text(field):
            return Matches()
        own = [option_choice(field, option) for option in field.options] if field else []
        everything = [*self.choices(), *(choice for choice in question.choices if choice.label)]
        matches = search(map(suggest, own), text)
        return matches if matches.rows else search(map(suggest, everything), text)

    def fill(self, filled: Filled) -> None:
        self.current_id = next(iter(filled.texts))
        self._conversation.fill(filled.texts)

    def move(self, step: int) -> None:
        """Move through the fields and then the buttons, wrapping round."""
        question = self._conversation.question()
        stops = [field.id for field in question.form]
        stops += (choice.id for choice in question.choices if choice.label)
        place = stops.index(field.id if (field := self.field) else self.current_id)
        self.current_id = stops[(place + step) % len(stops)]

    def cycle_option(self, step: int) -> bool:
        """Select the current field's next or previous option.

        Return False if the field has no options, or holds text that is not one of them.
        """
        field = self.field
        if field is None or not field.options:
            return False
        texts = [option.label if accepts_text(field) else option.id for option in field.options]
        if field.text and field.text not in texts:
            return False
        place = texts.index(field.text) + step if field.text else min(step, 0)
        self.fill(Filled({field.id: texts[place % len(texts)]}))
        return True

    def open(self) -> bool:
        """Start the current field's flow, and say whether it has one."""
        return bool((field := self.field) and self._conversation.choose(f"open:{field.id}"))
