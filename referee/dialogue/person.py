"""One person at a session: their language, role and game, what they have seen and been told."""

from collections.abc import Callable
from typing import Any, TypeVar

from referee.dialogue.log import PlayersLog, WordedLog
from referee.dialogue.questions import Asking, Choice, Flow, Starter, note
from referee.files import home
from referee.files.problem import FileProblem
from referee.language import Display
from referee.session.commands import (
    REFEREE,
    Begin,
    Command,
    GoTo,
    InGame,
    Organise,
    Origin,
    Play,
    Rewind,
    Role,
)
from referee.session.dispatch.staleness import was_unpaired
from referee.session.entries import Began, Organised
from referee.session.event.commands import NewRound
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.session.verdict import Verdict
from referee.stored_session import StoredSession
from referee.wording.verdicts import Remark, Tone
from scenarios.event.actions import Open

Result = TypeVar("Result")


class FrontEnd:
    """What a conversation may ask of the front end that shows it."""

    on_laptop = False  # Only the laptop's user may give file paths.

    def choices(self) -> list[Choice]:
        """The front end's own choices while no question is open, such as its help."""
        return []

    def menu(self) -> list[Choice]:
        return []

    def file_changed(self) -> None:
        """Called when the person switches to another session file."""

    def players_address(self, event: str) -> str | None:
        """The address of the players' page for this event, or None if it cannot be served."""
        return None

    def show_page(self, title: str, page: str, game: int) -> Flow:
        """Send the referee from the terminal to one of the game's web pages."""
        yield from ()

    def in_background(
        self, job: Callable[[], Result], done: Callable[[Result], Asking[Any] | None]
    ) -> None:
        """Run the job without holding up the person. Then start the flow that `done` gives."""
        done(job())


class Person:
    """Several people may share one stored session, each with their own view of it."""

    def __init__(
        self,
        stored: StoredSession,
        display: Display | None = None,
        front_end: FrontEnd | None = None,
        *,
        role: Role = REFEREE,
        device: str = "",
    ) -> None:
        self.display = display or Display()
        self.front_end = front_end or FrontEnd()
        self.role, self._device = role, device
        self.request = ""  # The id of the current request, so that a repeat is ignored.
        self.open(stored)

    def open(self, stored: StoredSession) -> None:
        self.stored = stored
        self.revision = stored.session.revision  # The last revision that they saw.
        self.last_verdict: Verdict | None = None  # Their last verdict, until someone else acts.
        self.follow_up: Choice | None = None  # A follow-up to the last verdict, such as overruling.
        self.file_problem: FileProblem | None = None  # Why the file cannot be written.
        self._game = stored.session.game_of(Origin(role=self.role))
        self._at_tables = stored.session.evening is not None
        # Games begun up to this revision have been considered by `_go_to_next_game`.
        self._followed = self.revision
        self._unpaired: AnyGame | None = None  # Their last game whose pairing was undone.
        self._rewinds: dict[Rewind, tuple[object, Verdict]] = {}
        self._logs: dict[AnyGame | None, WordedLog] = {}

    @property
    def session(self) -> Session:
        return self.stored.session

    @property
    def player(self) -> str | None:
        """Their name in the event, if they are a player who has picked one."""
        return self.session.player_of(self.role)

    @property
    def device(self) -> str:
        """How the log names them."""
        return self._device if self.role == REFEREE else self.player or ""

    @property
    def game(self) -> AnyGame | None:
        """The game in view. It does not change when someone else goes to another game."""
        game = self.last_game
        return None if self.at_tables else game

    @game.setter
    def game(self, game: AnyGame) -> None:
        self._game, self._at_tables = game, False

    @property
    def last_game(self) -> AnyGame | None:
        """The game that their commands go to, even while they look at all the tables."""
        if not self.session.has_game(self._game):
            self._unpaired = self._game
            self._game = self.session.game_of(Origin(role=self.role))
            self._at_tables = self.session.evening is not None
        return self._game

    @property
    def at_tables(self) -> bool:
        """Whether this is a referee looking at the overview of an event's tables."""
        return self._at_tables and self.role == REFEREE and self.session.evening is not None

    def see_all_tables(self) -> None:
        self._at_tables, self.follow_up = True, None

    def send_commands_to(self, game: AnyGame) -> None:
        """Send commands to this game, without leaving the view of all tables."""
        self._game, self.follow_up = game, None

    @property
    def bookmark(self) -> str:
        """An id for the game in view that still works after a restart."""
        return _bookmark(self.game) if self.game else ""

    def return_to(self, bookmark: str) -> None:
        """Go to the bookmarked game, if this session has it."""
        if self.role != REFEREE:
            return
        for game in self.session.games:
            if _bookmark(game) == bookmark:
                self.game = game

    @property
    def log(self) -> WordedLog:
        if (game := self.game) not in self._logs:
            kind = WordedLog if self.role == REFEREE else PlayersLog
            self._logs[game] = kind(self.session, game)
        return self._logs[game]

    @property
    def refused(self) -> Verdict | None:
        return self.last_verdict if self.last_verdict and not self.last_verdict.ok else None

    def tell(self, text: str, tone: Tone = "note") -> None:
        self.log.add(lambda: [Remark(tone, text)])

    def offer_follow_up(self, label: str, start: Starter, short: str = "") -> None:
        self.follow_up = Choice("offer", label, start, short=short)

    def has_unseen_entries(self) -> bool:
        """Whether their game has entries that they have not been shown."""
        return bool(self.game and self.session.since(self.revision, self.game.number))

    @property
    def context_key(self) -> object:
        """A value that changes whenever anything shown outside their own game does."""
        session, evening = self.session, self.session.evening
        if evening is None:
            return len(session.games)
        if self.game is None:
            return session.revision
        if self.role == REFEREE:
            return len(session.games), session.revision_of(0), tuple(evening.calling)
        if evening.is_over:
            return session.revision
        return self.player, evening.table_of(self.game.number) in evening.calling

    def mark_seen(self, *, stay: bool = False) -> None:
        """Mark the session as seen.

        Unless `stay` is set, move on to their next game if it has begun.
        """
        if self.has_unseen_entries():
            self.last_verdict = None
            self.follow_up = self.follow_up if self.file_problem else None
        self.revision = self.session.revision
        if not stay:
            self._go_to_next_game()
            self._followed = self.revision

    def _go_to_next_game(self) -> None:
        if self.role != REFEREE:
            self._game = self.session.game_of(Origin(role=self.role))
        elif self.game and self.game.standing.result:
            begun = [e for e in self.session.entries[self._followed :] if isinstance(e, Began)]
            if begun and begun[0].game <= len(self.session.games):
                self.game = self.session.games[begun[0].game - 1]
                self._at_tables = self.session.evening is not None

    def submit(self, command: Command) -> Verdict:
        """Submit a command. Raises `FileProblem`; flows use `submit.send`, which handles that."""
        log = self.log
        opens = isinstance(command, Organise) and isinstance(command.action, Open)
        is_unsaved = self.stored.path is None and self.front_end.on_laptop
        if is_unsaved and (opens or isinstance(command, Begin)):
            self.stored.save_as(home.new_session_path())
            self.front_end.file_changed()
        verdict = self.stored.submit(command, self._origin(command, self.revision))
        self.last_verdict, self.follow_up = verdict, None
        if verdict.ok:
            self.revision = self._followed = self.session.revision
            self.file_problem = None
            if self.request:
                self.request += "+"  # One answer may send several commands.
            self._follow(verdict)
            log = self.log if isinstance(verdict.entry, Organised | Began) else log
        elif not verdict.stale:
            # The refusal was judged on the latest state, so they count as having seen it.
            self.revision = self.session.revision
        if not verdict.stale:
            log.add_verdict(verdict)
        return verdict

    def judge(self, command: Command) -> Verdict:
        """The verdict that the command would get now."""
        return self.stored.preview(command, self._origin(command, None)._replace(request=""))

    def judge_rewind(self, command: Rewind) -> Verdict:
        """Like `judge`, but cached: every redraw asks, and an undo may replay a whole game."""
        key = self.session.revision, self.revision, self.last_game
        if command not in self._rewinds or self._rewinds[command][0] != key:
            self._rewinds[command] = key, self.judge(command)
        return self._rewinds[command][1]

    def would_accept(self, command: Command) -> bool:
        """Whether the command would be accepted, given the revision that they last saw."""
        origin = self._origin(command, self.revision)._replace(request="")
        return self.stored.preview(command, origin).ok

    def preview(self, command: Command) -> list[Remark]:
        remarks = self.log.say(self.judge(command))
        return [note(remark.text) if remark.tone == "accepted" else remark for remark in remarks]

    def _follow(self, verdict: Verdict) -> None:
        """After an accepted command, bring the game or the tables that it is about into view."""
        entry, game = verdict.entry, verdict.game
        if isinstance(entry, Organised) and isinstance(entry.action, Open | NewRound):
            self._game, self._at_tables = self.session.current, True
        elif game and isinstance(verdict.command, Begin | GoTo):
            self.game = game
        elif game and isinstance(verdict.command, Play) and not game.standing.result:
            self.game = game  # Show the game, even if the action was typed in the overview.
        elif game:
            self.send_commands_to(game)

    def _origin(self, command: Command, revision: int | None) -> Origin:
        number = self.last_game.number if self.last_game else None
        origin = Origin(number, revision, self.device, self.request, self.role)
        if self._unpaired and isinstance(command, InGame):
            # A command for a game that was unpaired must be refused, not sent to another game.
            meant = origin._replace(game=self._unpaired.number, revision=self.revision)
            return meant if was_unpaired(self.session, meant) else origin
        return origin


def _bookmark(game: AnyGame) -> str:
    return f"{game.number}-{game.began.timestamp()}"
