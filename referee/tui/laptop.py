"""What the TUI adds to the dialogue: help, themes, sharing and quitting."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from referee.dialogue.conversation import Conversation
from referee.dialogue.person import FrontEnd, Person, Result
from referee.dialogue.questions import Asking, Choice, Flow
from referee.files import home
from referee.language import LANGUAGES, UNITS, display, tr
from referee.stored_session import StoredSession
from referee.tui.controls import Controls
from referee.tui.sharing import ROOM, Sharing
from referee.tui.theme import Look

_LOCK_TIMEOUT = 0.3  # Seconds that a key press may wait for a file that another program has locked.


class Host(Protocol):
    def exit(self) -> None: ...

    def in_background(self, job: Callable[[], Result], done: Callable[[Result], None]) -> None: ...


class Laptop(FrontEnd):
    on_laptop = True

    def __init__(self, stored: StoredSession, look: Look, host: Host, *, throwaway: bool) -> None:
        self._look, self._host = look, host
        # A throwaway file is not remembered as a recent session.
        self._throwaway: Path | None = stored.path if throwaway else None
        self.person = Person(stored, display(), self)
        self.sharing = Sharing(self.person)
        self.controls = Controls(Conversation(self.person), look)
        self.file_changed()

    def choices(self) -> list[Choice]:
        phone = "" if self.person.game else tr("phone")  # In a game it is left to the menu.
        help_ = Choice("help", tr("help"), self.controls.help, minor=True)
        return [Choice("phone", phone, self.sharing.phone), help_]

    def menu(self) -> list[Choice]:
        look, sharing = self._look, self.sharing
        items = [Choice("phone", tr("Referee from a phone"), sharing.phone)]
        if self.person.stored.path:
            items.append(Choice("scoreboard", tr("Live scoreboard"), sharing.scoreboard))
        items.append(Choice("new-keys", tr("Replace the phones' keys"), sharing.replace_keys))
        theme = (tr("Light theme"), "light") if look.dark else (tr("Dark theme"), "dark")
        glyphs = (tr("Full glyphs"), "full") if look.ascii_only else (tr("Plain ASCII"), "ascii")
        for name, (label, value) in ("theme", theme), ("glyphs", glyphs):
            items.append(Choice(name, label, partial(self._prefer, name, value)))
        return [*items, Choice("quit", tr("Quit"), self._host.exit)]

    def players_address(self, event: str) -> str | None:
        access = self.sharing.serve(ROOM, record=True)
        return access.players_url(event) if access else None

    def show_page(self, title: str, page: str, game: int) -> Flow:
        return self.sharing.page(title, page, game)

    def file_changed(self) -> None:
        self.sharing.file_changed()
        stored = self.person.stored
        stored.lock_timeout = _LOCK_TIMEOUT
        if stored.path and stored.path != self._throwaway:
            home.remember_session(stored.path)

    def in_background(
        self, job: Callable[[], Result], done: Callable[[Result], Asking[Any] | None]
    ) -> None:
        conversation = self.controls.conversation

        def finish(result: Result) -> None:
            with conversation.guarded():
                if flow := done(result):
                    conversation.start(flow)

        self._host.in_background(job, finish)

    def close(self) -> None:
        self.controls.conversation.end()
        self.sharing.stop()

    def _prefer(self, name: str, value: str) -> None:
        home.save_preference(name, value)
        apply_preferences({name: value}, self._look)


def apply_preferences(preferences: dict[str, str], look: Look) -> None:
    for name, value in preferences.items():
        if name == "lang" and value in LANGUAGES:
            display().language = value
        elif name == "units" and value in UNITS:
            display().unit = value
        elif name == "theme":
            look.dark = value != "light"
        elif name == "glyphs":
            look.ascii_only = value == "ascii"
