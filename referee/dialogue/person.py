"""One person at a session: their language, role and game, what they have seen and been told."""

from referee.dialogue.front_end import FrontEnd
from referee.dialogue.log import Log
from referee.dialogue.questions import Choice, Start, note
from referee.files import home
from referee.files.problem import FileProblem
from referee.language import Display
from referee.session.commands import Begin, Command, GoTo
from referee.session.entries import Began
from referee.session.game import AnyGame
from referee.session.origin import REFEREE, Origin, Role
from referee.session.session import Session
from referee.session.verdict import Verdict
from referee.stored_session import StoredSession
from referee.wording.verdicts import Remark, Tone, say_verdict


class Person:
    """Several may share one stored session."""

    def __init__(
        self,
        stored: StoredSession,
        display: Display | None = None,
        front_end: FrontEnd | None = None,
        *,
        role: Role = REFEREE,
        device: str = "",
    ) -> None:
        self.display, self.front_end = display or Display(), front_end or FrontEnd()
        self.role, self.device = role, device
        self.request = ""  # Names the answer in hand, so that a repeat of it records nothing.
        self.open(stored)

    def open(self, stored: StoredSession) -> None:
        self.stored = stored
        self.revision = stored.session.revision  # The last that they were shown.
        self.last: Verdict | None = None  # Until somebody else moves the game on.
        self.offer: Choice | None = None  # What could follow from the last verdict.
        self.trouble: FileProblem | None = None  # Why the file cannot be written.
        self._game = stored.session.current
        self._logs: dict[AnyGame | None, Log] = {}

    @property
    def session(self) -> Session:
        return self.stored.session

    @property
    def game(self) -> AnyGame | None:
        """They stay in their own game, whichever others go to."""
        game, games = self._game, self.session.games
        if game is None or games[game.number - 1 : game.number] != [game]:
            self._game = self.session.current
        return self._game

    @game.setter
    def game(self, game: AnyGame) -> None:
        self._game = game

    @property
    def log(self) -> Log:
        if (game := self.game) not in self._logs:
            self._logs[game] = Log(self.session, game)
        return self._logs[game]

    @property
    def refused(self) -> Verdict | None:
        return self.last if self.last and not self.last.ok else None

    def tell(self, text: str, tone: Tone = "note") -> None:
        self.log.add(lambda: [Remark(tone, text)])

    def make_offer(self, label: str, start: Start) -> None:
        self.offer = Choice("offer", label, start)

    def has_missed(self) -> bool:
        """Whether their game has entries that they have not been shown."""
        return bool(self.game and self.session.since(self.revision, self.game.number))

    def look(self) -> None:
        """They are shown the session as it now stands."""
        if self.has_missed():
            self.last = None
            self.offer = self.offer if self.trouble else None
        if self.role == REFEREE and self.game and self.game.standing.result:
            begun = [e for e in self.session.entries[self.revision :] if isinstance(e, Began)]
            if begun and begun[0].game <= len(self.session.games):
                self.game = self.session.games[begun[0].game - 1]
        self.revision = self.session.revision

    def submit(self, command: Command) -> Verdict:
        """Raises `FileProblem`. A flow uses `sending.send`, which asks what to do about that."""
        log = self.log  # Made before the command, so that it is not logged twice.
        if isinstance(command, Begin) and self.stored.path is None and self.front_end.on_laptop:
            self.stored.save_as(home.new_session_path())
            self.front_end.file_changed()
        verdict = self.stored.submit(command, self._origin(self.revision))
        self.last, self.offer = verdict, None
        if verdict.ok:
            self.revision, self.trouble = self.session.revision, None
            self.request += "+" if self.request else ""  # One answer may send several commands.
            if isinstance(command, Begin | GoTo) and verdict.game:
                self.game = verdict.game
        if not verdict.stale:
            log.add_verdict(verdict)
        return verdict

    def judge(self, command: Command) -> Verdict:
        """The verdict that the command would get now."""
        return self.stored.preview(command, self._origin(None)._replace(request=""))

    def preview(self, command: Command) -> list[Remark]:
        remarks = say_verdict(self.judge(command))
        return [note(remark.text) if remark.tone == "accepted" else remark for remark in remarks]

    def _origin(self, revision: int | None) -> Origin:
        number = self.game.number if self.game else None
        return Origin(number, revision, self.device, self.request, self.role)
