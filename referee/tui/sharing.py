"""Serving the session to other screens, for as long as the TUI has it open."""

from typing import TYPE_CHECKING

from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, choose, note
from referee.language import tr

if TYPE_CHECKING:
    from referee.web.server import Scoreboard

_LOOPBACK, _ROOM = "127.0.0.1", "0.0.0.0"


class Sharing:
    def __init__(self) -> None:
        self.server: Scoreboard | None = None

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None

    def scoreboard(self, person: Person) -> Flow:
        if self.server is None:
            yield from self._start(person)
        if self.server is None:
            return
        ways = [
            Choice("confirm", tr("keep serving"), False, main=True),
            Choice("stop-serving", tr("stop serving"), True),
        ]
        url = self.server.url
        if (yield Question(tr("Scoreboard"), ways, [note(url)], [Section(address=url)])):
            self.stop()

    def _start(self, person: Person) -> Flow:
        from referee.web.server import CannotServe, Scoreboard  # Brings the whole web server.

        assert person.stored.path is not None
        hosts = [
            Choice("this", tr("this computer only"), _LOOPBACK),
            Choice("everyone", tr("every phone in the room"), _ROOM),
        ]
        host = yield from choose(tr("Who may see the scoreboard?"), hosts)
        server = Scoreboard(person.stored.path, host)
        try:
            server.start()
        except CannotServe:
            server = Scoreboard(person.stored.path, host, port=0)  # The usual port may be taken.
            try:
                server.start()
            except CannotServe as error:
                person.tell(str(error), "refused")
                return
        self.server = server
