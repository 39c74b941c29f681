"""Enters notation that is typed or pasted on a screen, asking the person when in doubt."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from geometry.lengths import Unit
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    TextInput,
    Typed,
    back,
    choose,
    note,
)
from referee.dialogue.submit import confirm_if_doubtful, send
from referee.language import display, notation_style, tr, trn
from referee.notation.parser import read_line
from referee.session.commands import Command, Play
from referee.wording.game import say_decisive_rules
from referee.wording.problems import quotable, say_unreadable
from referee.wording.verdicts import Remark
from scenarios.tokens import NotationError


def enter(person: Person, line: str) -> Flow:
    yield from _LineEntry(person).enter(line)


def enter_all(person: Person, lines: Sequence[str], unit: Unit | None = None) -> Flow:
    """Enter the lines in order. After a fault the rest wait, since they may depend on that line.

    Give the `unit` of bare lengths if it is known, as it is for a file.
    """
    return _LineEntry(person, unit).enter_all(deque(enumerate(lines, 1)))


def lacks_unit(read: Callable[[Unit], object]) -> bool:
    """Whether the display is in centimetres and the line reads differently in cm and inches."""

    def meaning(unit: Unit) -> object:
        try:
            return read(unit)
        except NotationError as error:
            return error.args

    return display().unit == "cm" and meaning("cm") != meaning("in")


def ask_unit(line: str) -> Asking[Unit | None]:
    ways = [
        Choice("unit:cm", tr("centimetres"), "cm"),
        Choice("unit:in", tr("inches"), "in"),
        back(tr("cancel")),
    ]
    why = tr("`{line}` has a length with no unit.", line=quotable(line.strip()))
    return choose(tr("Centimetres or inches?"), ways, note(why))


class _LineEntry:
    """Enters lines for a person, and asks at most once which unit they are written in."""

    def __init__(self, person: Person, unit: Unit | None = None) -> None:
        self.person, self.unit = person, unit

    def enter(self, line: str) -> Asking[str | None]:
        """Enter one line. If it is refused, return the part of it that was not recorded."""
        person = self.person
        try:
            commands = yield from self._read(line)
        except NotationError as error:
            person.log.add(partial(_say_unreadable_line, line, error))
            if person.game and person.game.standing.result:
                person.tell(tr("This game is over, so none of its actions is on offer."))
            return line
        if commands is None:
            return line
        for done, command in enumerate(commands):
            if not (yield from confirm_if_doubtful(person, command)):
                return line
            if not (verdict := (yield from send(person, command))).ok:
                return self._written(commands[done:]) if done else line
            if verdict.game and verdict.is_play:
                for text in say_decisive_rules(verdict.game):
                    person.tell(text, "warning")
        return None

    def enter_all(self, waiting: deque[tuple[int, str]]) -> Flow:
        try:
            while waiting:
                number, line = waiting[0]
                if left := (yield from self.enter(line)):
                    waiting[0] = number, left
                    answer = yield _fix_line_question(waiting)
                    if isinstance(answer, Typed):
                        waiting[0] = number, answer.text
                        continue
                    if answer is None:
                        return
                waiting.popleft()
        finally:
            if waiting:
                self._offer_to_resume(waiting)

    def _offer_to_resume(self, waiting: deque[tuple[int, str]]) -> None:
        """Offer to go on with the waiting lines, since Esc is often pressed out of habit."""
        person, number = self.person, waiting[0][0]
        text = tr("Stopped at line {line}. Nothing from there on was recorded.", line=number)
        person.tell(text, "warning")
        if not person.file_problem:
            label = tr("go on from line {line}", line=number)
            person.offer_follow_up(label, partial(self.enter_all, waiting))

    def _read(self, line: str) -> Asking[list[Command] | None]:
        """The line's commands, or None if the question of its unit is left unanswered."""
        read = partial(
            read_line, line, self.person.last_game, entrants=self.person.session.entrants
        )
        if self.unit is None and lacks_unit(read):
            self.unit = yield from ask_unit(line)
            if self.unit is None:
                return None
        return read(self.unit or "in")

    def _written(self, commands: Sequence[Command]) -> str:
        """Write out a line's unrecorded moves, so that mending it does not repeat the others."""
        game = self.person.last_game
        assert game is not None
        actions = (command.action for command in commands if isinstance(command, Play))
        return " ".join(game.rules.write_action(action, notation_style()) for action in actions)


def _fix_line_question(waiting: deque[tuple[int, str]]) -> Question:
    (number, faulty), *later = waiting
    count = sum(1 for _, line in later if line.strip() and not line.lstrip().startswith("#"))
    ways = [Choice("skip-line", tr("skip this line"), "skip")]
    detail = []
    if count:
        ways.append(back(tr("drop the rest")))
        waits = trn("{count} more line is waiting.", "{count} more lines are waiting.", count)
        detail.append(note(waits))
    draft = " ".join(faulty.split())
    title = tr("Line {line} does not stand: mend it", line=number)
    return Question(title, ways, detail, typing=TextInput(draft=draft))


def _say_unreadable_line(line: str, error: NotationError) -> list[Remark]:
    quote = "" if line.strip() == error.word else f"`{quotable(line.strip())}`: "
    return [Remark("refused", quote + say_unreadable(error))]
