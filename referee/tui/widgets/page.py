"""A titled frame with text to read, and a list to pick from or a form to fill in."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.style import Style
from rich.text import Text
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from referee.dialogue.questions import Question, Section, Stressed
from referee.language import harmless, tr
from referee.tui import typeset
from referee.tui.controls import Controls, Offers
from referee.tui.theme import Look
from referee.tui.widgets.form import Form
from referee.tui.widgets.lines import Framed

if TYPE_CHECKING:
    from referee.tui.widgets.choice_list import ChoiceList


class Page(Vertical, Framed):
    """Its child widgets are made on first use, since a game opens without them."""

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls, self._look = controls, controls.look
        self._parts: tuple[VerticalScroll, Static, ChoiceList, Form] | None = None
        self._shown: object = None
        self._asked: object = None

    def show(self, offers: Offers) -> None:
        question, (scroller, text, rows, form) = offers.question, self._parts or self._make_parts()
        self.set_titles(Text(harmless(question.title)))
        self.set_class(bool(offers.rows or question.form), "-with-list")
        page = [*question.page, *_comparison(question)]
        if (asked := (question.title, self._controls.text)) != self._asked:
            self._asked = asked
            scroller.scroll_home(animate=False)
        if (shown := (page, self._look.fingerprint)) != self._shown:
            self._shown, scroller.display = shown, bool(page)
            text.update(Group(*_parts_of(page, self._look)))
        rows.show(offers._replace(rows=()) if question.form or question.comparison else offers)
        form.show(offers)
        if self._controls.scrolled:
            scroller.scroll_relative(y=self._controls.scrolled, animate=False)
            self._controls.scrolled = 0

    def _make_parts(self) -> "tuple[VerticalScroll, Static, ChoiceList, Form]":
        from referee.tui.widgets.choice_list import ChoiceList

        text, rows, form = Static(markup=False), ChoiceList(self._controls), Form(self._controls)
        scroller = VerticalScroll(text, can_focus=False)
        self.mount(scroller, rows, form)
        self._parts = scroller, text, rows, form
        return self._parts


def _comparison(question: Question) -> list[Section]:
    rows = [
        (what, before, after if after == before else Stressed(after))
        for what, before, after, _ in question.comparison
    ]
    if not rows:
        return []
    notes = (Section(text=remark.text) for remark in question.detail if remark.tone == "note")
    return [Section(rows=rows, columns=["", tr("Before"), tr("After")]), *notes]


def _parts_of(page: Sequence[Section], look: Look) -> Iterator[RenderableType]:
    for section in page:
        if section.is_grand:
            words = look.printable(f"  ★ ★ ★  {harmless(section.title)}  ★ ★ ★  ")
            yield from (
                Text(),
                Text(words, Style(color=look.palette.accent, bold=True, reverse=True)),
            )
        elif section.title:
            yield typeset.heading(look.printable(harmless(section.title)), look)
        if section.text:
            yield typeset.cell(section.text, look)
        if section.rows:
            yield _table(section, look)
        if section.address:
            from referee.web.server import qr_lines  # Whoever has an address is serving.

            code = Style(color="white", bgcolor="black")
            yield from (
                Text.assemble((line, code), no_wrap=True) for line in qr_lines(section.address)
            )
        else:
            yield Text()


def _table(section: Section, look: Look) -> RenderableType:
    from rich.table import Table

    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True, max_width=30, overflow="crop")
    if section.columns:
        table.add_row(*(typeset.faint(look.printable(name), look) for name in section.columns))
    for row in section.rows:
        table.add_row(*(typeset.cell(text, look) for text in row))
    return table
