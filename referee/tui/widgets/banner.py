"""The top line: the phase, whose turn it is, and the clocks."""

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from referee.dialogue.questions import Question
from referee.language import harmless, tr
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.tui.theme import SEAT_GLYPHS
from referee.tui.widgets.lines import Lines
from referee.wording.clocks import say_minutes, say_time
from referee.wording.event import say_calls, say_name_and_date, say_round
from referee.wording.game import WORDINGS, say_title


class Banner(Lines):
    def show(self, question: Question) -> None:
        self.show_texts([self._text(question, self.app.size.width)])

    def _text(self, question: Question, width: int) -> Text:
        game = self.controls.person.game
        if game is None and (evening := self.controls.person.session.evening):
            return self._event_text(evening, width)
        if game is None:
            alarm = f"  {tr('NOT SAVED')}" if self.controls.person.file_problem else ""
            return Text(f" referee{alarm}", "bold")
        left, right = self._progress(game, question), self._clocks(game)
        room, goal = max(width - right.cell_len, 0), WORDINGS[game.rules.kind].goal(game.state)
        for words in f"   {harmless(say_title(game))}", f", {goal}" if goal else "":
            if left.cell_len + cell_len(words) >= room:
                break
            left.append(words, self.look.palette.faint)
        left.truncate(room, overflow="ellipsis", pad=True)
        return Text.assemble(left, right)

    def _event_text(self, evening: EventSession, width: int) -> Text:
        person, alarm = self.controls.person, self._alarm
        clock = evening.clock.at(person.session.now())
        time, is_up = ("", False) if evening.is_between_rounds else (say_time(clock), clock.is_up)
        parts = [
            Text(tr("NOT SAVED") if person.file_problem else "", alarm),
            Text(say_calls(evening.calling) if evening.calling else "", alarm),
            Text(tr("TIME IS UP {over}", over=time), alarm) if is_up else Text(time, "bold"),
            Text(tr("paused") if evening.paused else ""),
        ]
        right = Text.assemble(*(Text.assemble(part, " ") for part in parts if part))
        left = Text(f" {say_round(evening)} ", "bold")
        left.append(
            f"  {harmless(say_name_and_date(evening))}",
            Style(color=self.look.palette.faint, bold=False),
        )
        left.truncate(max(width - right.cell_len, 0), overflow="ellipsis", pad=True)
        return Text.assemble(left, right)

    @property
    def _alarm(self) -> Style:
        return Style(color=self.look.palette.bad, bold=True, reverse=True)

    def _progress(self, game: AnyGame, question: Question) -> Text:
        dialogue, as_it_stands = self.controls.conversation.dialogue, question.state is None
        state = game.state if as_it_stands else question.state
        status = WORDINGS[game.rules.kind].status(state)
        turn = dialogue.turn() if dialogue and as_it_stands else ""
        text = Text.assemble(" ", (harmless(status), "bold"))
        text.append(f" · {harmless(turn)}" if turn else "", self.look.palette.accent)
        return text

    def _clocks(self, game: AnyGame) -> Text:
        person = self.controls.person
        clock, parts = game.clock_at(person.session.now()), []
        alarm, evening = self._alarm, person.session.evening
        if person.file_problem:
            parts.append(Text(tr("NOT SAVED"), alarm))
        for seat, player in enumerate(game.players):
            if (left := clock.left_to(player)) is not None:
                sign = "▶" if player == clock.on_move else ""
                shown = f"{sign}{SEAT_GLYPHS[seat]}{say_minutes(left)}"
                parts.append(Text(shown, alarm if left <= 0 else ""))
        if clock.left is not None and clock.is_up and not clock.over:
            parts.append(Text(tr("TIME IS UP {over}", over=say_minutes(clock.left)), alarm))
        elif clock.left is not None:
            parts.append(Text(say_minutes(clock.left)))
        elif clock.player_limit is None and (clock.elapsed or clock.time_runs):
            parts.append(Text(say_minutes(clock.elapsed)))
        if clock.paused:
            parts.append(Text(tr("paused")))
        if table := evening and evening.table_of(game.number):
            parts.append(Text(tr("Table {table}", table=table), "bold"))
        elif (games := len(person.session.games)) > 1:
            parts.append(Text(f"#{game.number}/{games}", self.look.palette.faint))
        return Text.assemble(*(Text.assemble(part, " ") for part in parts))
