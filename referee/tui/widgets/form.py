"""A form: every field on a line of its own, with the current one marked."""

from collections.abc import Sequence
from operator import ne

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from referee.dialogue.questions import Choice, Field
from referee.language import harmless
from referee.tui import typeset
from referee.tui.controls import PromptState
from referee.tui.form_controls import accepts_text, field_choice, option_choice
from referee.tui.theme import SEAT_GLYPHS, padded, shorten
from referee.tui.widgets.lines import Lines, strips

_WIDEST_LABEL = 26
_BOX_WIDTHS = {"text": 24, "count": 14, "flow": 34}


class Form(Lines):
    def show(self, offers: PromptState) -> None:
        self.display = bool(offers.question.form)
        if self.display:
            self.show_drawing(lambda w, h: strips(self._lines_of(offers, w, h), w))

    def _lines_of(self, offers: PromptState, width: int, height: int) -> list[Text]:
        """Lay out the form. The fields scroll if they must, and the submit button stays in view."""
        form = offers.question.form
        margin = min(max(cell_len(field.label) for field in form), _WIDEST_LABEL)
        blocks = [self._field(field, field == offers.field, margin, width) for field in form]
        # Put a blank line above every field, or only above each group if room is short.
        groups = [field.id.partition(":")[0] for field in form]
        for gaps in [True] * len(form), list(map(ne, groups, ["", *groups])):
            if sum(map(len, blocks)) + sum(gaps) + 2 <= height:
                blocks = [[Text()] * gap + block for gap, block in zip(gaps, blocks, strict=True)]
                break
        lines = [line for block in blocks for line in block]
        shown = form.index(offers.field) + 1 if offers.field else len(form)
        room = height - (2 if len(lines) + 2 <= height else 1)
        lines = lines[max(sum(map(len, blocks[:shown])) - room, 0) :][:room]
        submit = offers.question.choices[0]
        label = Text(typeset.label(submit), Style(color=self.look.palette.accent, bold=True))
        click = typeset.clickable("choice", submit.id)
        button = typeset.pill(label, click, self.look, is_marked=submit == offers.marked)
        gap = [Text()] * min(height - len(lines) - 1, 1)
        return [*lines, *gap, Text.assemble(" " * (margin + 7), button)]

    def _field(self, field: Field, is_current: bool, margin: int, width: int) -> list[Text]:
        look, palette = self.look, self.look.palette
        head = Text(
            " ▶ " if is_current else "   ", typeset.clickable("choice", _click_choice_id(field))
        )
        head.stylize(palette.accent)
        if field.seat is None:
            head.append("  ")
        else:
            head.append(f"{SEAT_GLYPHS[field.seat]} ", look.seat(field.seat))
        label = padded(harmless(field.label[:1].upper() + field.label[1:]), margin)
        head.append(f"{label}  ", Style(color=palette.accent, bold=True) if is_current else "")
        room = width - head.cell_len
        if field.kind == "choice":
            items = [self._option(field, option, room) for option in field.options]
            lines = [Text("  ").join(row) for row in typeset.pack_into_rows(items, room)]
        else:
            lines = [self._box(field, room)]
        error = Text(f"✗ {look.with_fractions(harmless(field.error))}", palette.bad)
        if field.error and lines[-1].cell_len + 1 + error.cell_len <= room:
            lines[-1] = Text.assemble(lines[-1], " ", error)
        elif field.error:
            lines += typeset.wrapped([error], room)
        elif is_current and accepts_text(field):
            lines[0] = Text(" ").join(
                typeset.pack_into_rows([*lines, *self._suggested_answers(field)], room, 1)[0]
            )
        indent = " " * head.cell_len
        return [Text.assemble(indent if n else head, line) for n, line in enumerate(lines)]

    def _box(self, field: Field, room: int) -> Text:
        """A field's text, or its default or hint in a faint colour."""
        look, is_flow = self.look, field.kind == "flow"
        words = look.with_fractions(harmless(field.text or field.default or field.hint))
        width = min(max(_BOX_WIDTHS[field.kind], cell_len(words) + 2), room - 2)
        text = Text(padded(words, width - 2), "" if field.text or is_flow else look.palette.faint)
        text.append(" ›" if is_flow else "  ", look.palette.accent)
        return typeset.pill(text, typeset.clickable("choice", _click_choice_id(field)), look)

    def _option(self, field: Field, option: Choice, room: int) -> Text:
        is_chosen, palette = option.id == field.text, self.look.palette
        style = Style(color=palette.good, bold=True) if is_chosen else Style(color=palette.faint)
        style += typeset.clickable("choice", option_choice(field, option).id)
        return Text(
            shorten(f"{'(●)' if is_chosen else '( )'} {typeset.label(option)}", room), style
        )

    def _suggested_answers(self, field: Field) -> Sequence[Text]:
        """The suggested answers for a text field."""
        underlined = Style(color=self.look.palette.faint, underline=True)
        choices = (option_choice(field, option) for option in field.options)
        return [
            Text(harmless(choice.label), underlined + typeset.clickable("choice", choice.id))
            for choice in choices
        ]


def _click_choice_id(field: Field) -> str:
    return f"open:{field.id}" if field.opens else field_choice(field).id
