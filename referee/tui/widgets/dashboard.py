"""The middle of the screen: the board, and the game's panels beside it."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.strip import Strip

from referee.dialogue.questions import Question
from referee.tui.controls import Controls, PromptState
from referee.tui.view import AnyView, Panel
from referee.tui.widgets.lines import Framed, Lines, RedrawRequested, strips
from referee.tui.widgets.page import Page
from referee.tui.widgets.result import Result
from referee.tui.widgets.welcome import Welcome

HIGHLIGHT_SECONDS = 0.03
_MAX_PANELS = 4
_NARROW_ROW = 34  # The longest comparison row, in characters, that fits beside the board.
_CORNERS = 4  # The cells at the ends of a border that its title cannot use.


class Board(Lines, Framed):
    _margin = 0, 0  # The left and top margins that centre the picture.

    def show(self, view: AnyView, question: Question) -> None:
        def draw(width: int, height: int) -> Sequence[Strip]:
            lines = view.board(question, width, height)[:height]
            self.set_titles(Text(view.title()), view.footer(question, width - _CORNERS))
            left, top = max(width - lines[0].cell_length, 0) // 2, (height - len(lines)) // 2
            self._margin = left, top
            return [*[Strip([])] * top, *(Strip.join([Strip.blank(left), s]) for s in lines)]

        self.show_drawing(draw)

    def cell_on_screen(self, column: int, row: int) -> tuple[int, int]:
        return self.content_region.offset + self._margin + (column, row)

    def clicked(self, column: int, row: int) -> None:
        if self.size.contains(column, row):
            self.controls.click(column - self._margin[0], row - self._margin[1])

    def on_mouse_scroll_up(self) -> None:
        self.controls.pick("tool:zoom-in")
        self.post_message(RedrawRequested())

    def on_mouse_scroll_down(self) -> None:
        self.controls.pick("tool:zoom-out")
        self.post_message(RedrawRequested())


class SidePanel(Lines, Framed):
    _choice = ""

    def show(self, panel: Panel) -> None:
        def draw(width: int, height: int) -> Sequence[Strip]:
            self.set_titles(panel.title(width - _CORNERS), panel.footer(width - _CORNERS))
            return strips(panel.draw(width, height)[:height], width)

        self._choice = panel.choice
        self.show_drawing(draw)

    def clicked(self, column: int, row: int) -> None:
        if row < 0:
            self.controls.pick(self._choice)


class Dashboard(Horizontal):
    """A plain list replaces the panels. A page, a form or a wide list hides the board too."""

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self._board, self._page = Board(controls), Page(controls)
        self._result, self._welcome = Result(controls), Welcome(controls)
        self._panels = [SidePanel(controls) for _ in range(_MAX_PANELS)]
        self._shown: tuple[object, ...] = ()
        self._pending: tuple[AnyView, Question] | None = None

    def compose(self) -> ComposeResult:
        yield self._board
        yield Container(*self._panels, id="panels")
        yield from (self._result, self._welcome, self._page)

    @property
    def has_page(self) -> bool:
        return self.has_class("-page") or self.has_class("-list")

    def show(self, offers: PromptState) -> None:
        controls, view, question = self._controls, self._controls.view, offers.question
        has_list = offers.has_list or bool(question.comparison)
        is_page = bool(question.page or question.form or question.searchable)
        is_page |= any(each.columns for each in question.choices) or (has_list and view is None)
        is_start = view is None and controls.is_idle and not controls.person.session.evening
        is_won = bool(view and view.game.standing.result) and controls.is_idle
        # A correction's table has whole sentences in it.
        is_page |= any(len(row.before + row.after) > _NARROW_ROW for row in question.comparison)
        self.set_class(is_page, "-page")
        self.set_class(has_list and not is_page, "-list")
        self.set_class(is_start or not (view or is_page), "-welcome")
        self.set_class(bool(question.form), "-form")
        self.set_class(is_won and not self.has_page, "-result")
        if self.has_page:
            self._page.show(offers)
        if self.has_class("-welcome"):
            self._welcome.show()
        if view is None or is_page:
            return
        if is_won:
            self._result.show(view.game)
        # Most keys are letters, which change nothing here.
        shown = view, controls.version, question.state, question.highlights, question.pointer
        before, self._shown = self._shown, shown
        if shown[:2] != before[:2] or question.pointer:
            self._show_game(view, question)
        elif shown != before:  # Paint the matches now, and their highlights a moment later.
            self._pending = view, question
            self.set_timer(HIGHLIGHT_SECONDS, self.show_pending)

    def show_pending(self) -> bool:
        """Draw the delayed highlights, and return whether there were any."""
        if pending := self._pending:
            with self._controls.conversation.guarded():
                self._show_game(*pending)
        return bool(pending)

    def _show_game(self, view: AnyView, question: Question) -> None:
        self._pending = None
        self.set_class(view.side_by_side(question), "-side-by-side")
        self.set_class(not view.framed, "-unframed")
        self._board.show(view, question)
        panels = view.panels(question)
        for place, widget in enumerate(self._panels):
            widget.display = place < len(panels)
            if widget.display:
                widget.show(panels[place])
