"""A titled frame with text to read, and a list to pick from or a form to fill in."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from referee.dialogue.questions import Emphasised, Question, Section
from referee.language import harmless, tr
from referee.tui import typeset
from referee.tui.controls import Controls, PromptState
from referee.tui.theme import Look
from referee.tui.widgets.choice_list import ChoiceList
from referee.tui.widgets.form import Form
from referee.tui.widgets.lines import Framed


class Page(Vertical, Framed):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls, self._look = controls, controls.look
        self._text = Static(markup=False)
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._rows, self._form = ChoiceList(controls), Form(controls)
        self._shown: object = None
        self._asked: object = None

    def compose(self) -> ComposeResult:
        yield from (self._scroller, self._rows, self._form)

    def show(self, offers: PromptState) -> None:
        question, scroller = offers.question, self._scroller
        self.set_titles(Text(harmless(question.title)))
        self.set_class(bool(offers.rows or question.form), "-with-list")
        page = [*question.page, *_comparison(question)]
        if (asked := (question.title, self._controls.text)) != self._asked:
            self._asked = asked
            scroller.scroll_home(animate=False)
        if (shown := (page, self._look.fingerprint)) != self._shown:
            self._shown, scroller.display = shown, bool(page)
            self._text.update(Group(*_parts_of(page, self._look)))
        self._rows.show(
            offers._replace(rows=()) if question.form or question.comparison else offers
        )
        self._form.show(offers)
        if self._controls.pending_scroll:
            scroller.scroll_relative(y=self._controls.pending_scroll, animate=False)
            self._controls.pending_scroll = 0


def _comparison(question: Question) -> list[Section]:
    rows = [
        (what, before, after if after == before else Emphasised(after))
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
            # Imported late. A section has an address only when the server is already loaded.
            from referee.web.server import qr_lines

            code = Style(color="white", bgcolor="black")
            yield from (
                Text.assemble((line, code), no_wrap=True) for line in qr_lines(section.address)
            )
        else:
            yield Text()


def _table(section: Section, look: Look) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True, max_width=30, overflow="crop")
    if section.columns:
        table.add_row(*(typeset.faint(look.printable(name), look) for name in section.columns))
    for row in section.rows:
        table.add_row(*(typeset.cell(text, look) for text in row))
    return table
