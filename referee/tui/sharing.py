"""Serving the session to other screens, for as long as the TUI has it open."""

import os
import sys
import webbrowser
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    Section,
    back,
    choose,
    confirm,
    note,
)
from referee.files import home
from referee.language import mark, tr
from referee.stored_session import StoredSession
from referee.wording.verdicts import Remark

if TYPE_CHECKING:
    from referee.web.access import Access
    from referee.web.server import SessionServer

LOOPBACK, ROOM = "127.0.0.1", "0.0.0.0"

_PREFERENCE = "address"
_KINDS = {
    "hotspot": mark("a hotspot"),
    "wi-fi": mark("Wi-Fi"),
    "other": mark("a cable, or another network"),
    "virtual": mark("a virtual network, which phones seldom reach"),
}


class Sharing:
    def __init__(self, person: Person) -> None:
        self._person = person
        self.server: SessionServer | None = None
        self._served: StoredSession | None = None

    def serve(self, host: str, *, record: bool) -> "Access | None":
        """Start the server, or restart it with wider access. If that fails, tell the person why."""
        person, old = self._person, self.server and self.server.access
        if person.stored.path is None:
            person.stored.save_as(home.new_session_path())
            person.front_end.file_changed()
        if old and old.is_on_network:
            host = ROOM
        if not old or old.is_on_network != (host == ROOM) or (record and not old.recording):
            self._start(host, record or bool(old and old.recording))
        if self.server is None:
            return None
        self.server.access.choose_host(home.preferences().get(_PREFERENCE, ""))
        return self.server.access

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None

    def file_changed(self) -> None:
        """Restart the server if the session moved to a new file. Stop it if another was opened."""
        if self.server and self._served is self._person.stored:
            access = self.server.access
            self._start(ROOM if access.is_on_network else LOOPBACK, access.recording)
        elif self.server:
            self.stop()
            self._person.tell(tr("The other session is no longer served."))

    def phone(self) -> Flow:
        if access := self.serve(ROOM, record=True):
            yield from self._show_qr_code(
                access, tr("For the referee's phone alone"), lambda: access.referee_url
            )

    def page(self, title: str, name: str, game: int) -> Flow:
        """Open one of the referee's pages, on a phone or in this computer's browser."""
        places = [
            Choice("phone-code", tr("on a phone"), ROOM, main=True),
            Choice("browser", tr("in this computer's browser"), LOOPBACK),
        ]
        host = yield from choose(title, places)
        if (access := self.serve(host, record=True)) is None:
            return

        def address() -> str:
            return access.referee_url.replace("?", f"/{name}?game={game}&")

        if host == ROOM:
            yield from self._show_qr_code(
                access, tr("For the referee's phone alone"), address, renewed=True
            )
        else:
            self._person.front_end.in_background(partial(_browse, address()), lambda _: None)
            hint = note(tr("If no browser opens, copy this address into one."))
            yield Question(title, [back(tr("close"))], [hint, note(address())], renewed=True)

    def scoreboard(self) -> Flow:
        hosts = [
            Choice("this", tr("this computer only"), LOOPBACK),
            Choice("everyone", tr("every phone in the room"), ROOM),
        ]
        host = LOOPBACK
        if self.server is None:
            host = yield from choose(tr("Who may see the scoreboard?"), hosts)
        if access := self.serve(host, record=False):
            yield from self._show_qr_code(access, tr("Scoreboard"), lambda: access.viewers_url)

    def replace_keys(self) -> Flow:
        from referee.web.keys import AccessKeys

        warning = Remark("warning", tr("Every phone, table and screen must then scan again."))
        yield from confirm(tr("Replace the keys?"), tr("replace them"), [warning])
        (self.server.access.keys if self.server else AccessKeys()).replace()
        self._person.tell(tr("The keys are replaced. The old codes open nothing."))

    def _start(self, host: str, record: bool) -> None:
        # Imported late, because it loads the web server.
        from referee.web.server import PORT, CannotServe, SessionServer

        stored = self._person.stored
        port = self.server.access.port if self.server else PORT
        assert stored.path is not None
        self.stop()
        for attempt in port, 0:  # The usual port may be taken.
            server = SessionServer(
                stored.path, host, attempt, record=record, scenario=stored.scenario
            )
            try:
                server.start()
            except CannotServe as error:
                failure = str(error)
            else:
                self.server, self._served = server, stored
                return
        self._person.tell(failure, "refused")

    def _show_qr_code(
        self, access: "Access", title: str, address: Callable[[], str], *, renewed: bool = False
    ) -> Flow:
        """Show a QR code. If it is `renewed`, it closes once a phone has recorded something."""
        while True:
            url = address()
            ways = [Choice("confirm", tr("keep serving"), main=True)]
            if len(access.addresses) > 1:
                ways.append(Choice("address", tr("another address"), "address"))
            ways.append(Choice("stop-serving", tr("stop serving"), "stop"))
            detail = [note(url), *_warnings(access)]
            answer = yield Question(title, ways, detail, [Section(address=url)], renewed=renewed)
            if answer != "address":
                break
            host = yield from _pick_address(access)
            home.save_preference(_PREFERENCE, host)
            access.choose_host(host)
        if answer == "stop":
            self.stop()


def _browse(url: str) -> None:
    # With no desktop, `webbrowser` would start a text browser in this terminal.
    if sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        webbrowser.open(url)


def _pick_address(access: "Access") -> Asking[str]:
    rows = [
        Choice(f"address:{place}", host, host, listed=True, columns=[adapter, tr(_KINDS[kind])])
        for place, (host, adapter, kind) in enumerate(access.addresses, 1)
    ]
    first = next((row.id for row in rows if row.value == access.host), "")
    picked: str = yield Question(tr("Which network are the phones on?"), rows, first=first)
    return picked


def _warnings(access: "Access") -> list[Remark]:
    texts = []
    if access.is_on_network and not access.addresses:
        texts.append(tr("This computer is on no network. Join the phone's hotspot or a Wi-Fi."))
    if not access.keys.is_saved:
        texts.append(tr("The data folder cannot be written, so the keys will change next time."))
    return [Remark("warning", text) for text in texts]
