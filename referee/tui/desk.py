"""The referee's desk: the open session, and what has been said about it."""

from collections.abc import Callable
from dataclasses import astuple, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from referee.files import home
from referee.files.problem import FileProblem
from referee.language import display, tr
from referee.notation.reading import read_line
from referee.session.commands import Begin, Command, Correct, Play
from referee.session.entries import Began, Played
from referee.session.game import AnyGame
from referee.session.verdict import Verdict
from referee.stored_session import StoredSession
from referee.tui.answers import read_path, read_reason
from referee.tui.asks import Asking, Choice, Flow, Start, confirm, type_in
from referee.tui.journal import Journal
from referee.tui.look import Look
from referee.tui.view import VIEWS, AnyView
from referee.wording.problems import quotable, say_file_problem, say_unreadable
from referee.wording.verdicts import Remark, Tone, say_verdict
from scenarios.tokens import Unreadable

if TYPE_CHECKING:
    from referee.web.server import Scoreboard

Result = TypeVar("Result")


class Host(Protocol):
    """What the desk needs of the application around it."""

    def in_background(self, job: Callable[[], Result], done: Callable[[Result], None]) -> None: ...

    def exit(self) -> None: ...


class Desk:
    def __init__(
        self, table: StoredSession, look: Look, host: Host, *, throwaway: bool = False
    ) -> None:
        self.look, self.host = look, host
        self.throwaway = throwaway  # The session is not to be offered again.
        self.scoreboard: Scoreboard | None = None
        self.text = ""  # What stands in the prompt.
        self.asking = False  # Whether a flow is under way.
        self.open(table)

    def open(self, table: StoredSession) -> None:
        """Put another session on the desk."""
        self.table = table
        self.offer: Choice | None = None  # What `!` does about the last verdict.
        self.refused: Verdict | None = None  # The last verdict, if it was a refusal.
        self.trouble: FileProblem | None = None  # Why the file cannot be written.
        self.correcting: Correct | None = None
        self._views: dict[int, AnyView] = {}
        self._journals: dict[int, Journal] = {}
        self._shown: AnyView | None = None
        self._file_changed()

    @property
    def game(self) -> AnyGame | None:
        return self.table.session.current

    @property
    def view(self) -> AnyView | None:
        if (game := self.game) is None:
            return None
        if game.number not in self._views:
            self._views[game.number] = VIEWS[game.rules.kind](self, game)
        return self._views[game.number]

    @property
    def journal(self) -> Journal:
        number = self.game.number if self.game else 0
        if number not in self._journals:
            self._journals[number] = Journal(self.game)
        return self._journals[number]

    @property
    def appearance(self) -> tuple[object, ...]:
        """All that a drawing depends on beside the game, for those who keep one."""
        return display().language, display().unit, *astuple(self.look)

    def say(self, text: str, tone: Tone = "note") -> None:
        self.journal.add(lambda: [Remark(tone, text)])

    def settle(self) -> None:
        """Let the views start or stop their own work, now that anything may have changed."""
        if self._shown and self._shown is not self.view:
            self._shown.leave()
        self._shown = self.view
        if self._shown:
            self._shown.settle()

    def close(self) -> None:
        for view in self._views.values():
            view.leave()
        self.stop_scoreboard()

    def stop_scoreboard(self) -> None:
        if self.scoreboard:
            self.scoreboard.stop()
        self.scoreboard = None

    def enter(self, line: str) -> bool:
        """Judge a typed line, and say whether all of it stands."""
        self.catch_up()
        try:
            commands = read_line(line, self.game)
        except Unreadable as error:
            self.journal.add(partial(_say_unread, line, error))
            return False
        return all(self.submit(command).ok for command in commands)

    def submit(self, command: Command) -> Verdict:
        journal = self.journal  # Made before the command, so that it is not logged twice.
        try:
            if isinstance(command, Begin) and self.table.path is None:
                self.table.save_as(home.new_session_path())
                self._file_changed()
            verdict = self.table.submit(command)
        except FileProblem as problem:
            self._not_saved(problem, command)
            return Verdict(command)
        self.trouble = None if verdict.ok else self.trouble
        self.refused, self.offer = None if verdict.ok else verdict, None
        if verdict.can_be_overruled:
            self.make_offer(tr("overrule"), partial(self._overrule, command))
        if not isinstance(verdict.entry, Played | Began):
            (self.journal if verdict.ok else journal).add(partial(say_verdict, verdict))
        if self.view:
            self.view.heard(verdict)
        return verdict

    def preview(self, command: Command) -> list[Remark]:
        """What the verdict would be."""
        verdict = self.table.preview(command)
        if verdict.game and isinstance(verdict.entry, Played):
            after = verdict.game.rules.apply(verdict.before, verdict.entry.step.action)
            verdict = replace(verdict, after=after)
        remarks = say_verdict(verdict)
        return [Remark("note", r.text) if r.tone == "accepted" else r for r in remarks]

    def record(self, action: Any, reason: str | None = None) -> Asking[Verdict]:
        """Play the action, or make it the correction that is under way."""
        if self.correcting:
            return (yield from self.correct(self.correcting._replace(play=Play(action, reason))))
        return self.submit(Play(action, reason))

    def correct(self, command: Correct) -> Asking[Verdict]:
        """Show what the correction changes, and make it once that is confirmed."""
        preview = self.preview(command)
        if preview[0].tone != "refused":
            yield from confirm(tr("Correct it?"), tr("correct"), preview)
        return self.submit(command)

    @staticmethod
    def ask_reason() -> Asking[str]:
        offers = [tr("both players agreed"), tr("the referee's decision")]
        return type_in(tr("Reason"), read_reason, offers)

    def make_offer(self, label: str, start: Start) -> None:
        self.offer = Choice(label, start, "!")

    def catch_up(self) -> bool:
        """Take in another writer's entries, and say whether the screen is out of date."""
        try:
            changed = self.table.catch_up()
        except FileProblem as problem:
            if problem.fault == "busy" or self.trouble:
                return False
            self._not_saved(problem, None)
            return True
        if changed:
            self.refused = self.offer = None
        return changed

    def save_elsewhere(self, retry: Command | None = None) -> Flow:
        offers = []
        for folder in home.folder("sessions"), Path.home(), Path.cwd():
            if folder.is_dir():
                stem = self.table.path.stem if self.table.path else "session"
                offers.append(str(home.unused_path(folder, stem, home.SESSION_SUFFIX)))
        self.table.save_as((yield from type_in(tr("Save as"), read_path, offers)))
        self.throwaway, self.offer, self.trouble = False, None, None
        self._file_changed()
        self.say(tr("The session is now kept in {path}.", path=str(self.table.path)))
        if retry:
            self.submit(retry)

    def _file_changed(self) -> None:
        self.stop_scoreboard()
        if self.table.path and not self.throwaway:
            home.remember_session(self.table.path)

    def _not_saved(self, problem: FileProblem, command: Command | None) -> None:
        self.trouble, self.refused = problem, None
        why = say_file_problem(problem)
        self.say(tr("Not saved. {why}", why=why) if command else why, "refused")
        self.make_offer(tr("save elsewhere"), partial(self.save_elsewhere, command))

    def _overrule(self, command: Command) -> Flow:
        reason = yield from self.ask_reason()
        if isinstance(command, Correct) and command.play:
            yield from self.correct(command._replace(play=command.play._replace(reason=reason)))
        elif isinstance(command, Play):
            self.submit(command._replace(reason=reason))


def _say_unread(line: str, error: Unreadable) -> list[Remark]:
    quote = "" if line.strip() == error.word else f"`{quotable(line.strip())}`: "
    return [Remark("refused", quote + say_unreadable(error))]
