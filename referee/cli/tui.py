"""`referee`, `referee SESSION` and `referee demo`."""

import os
import sys
from pathlib import Path
from pkgutil import get_data
from tempfile import TemporaryDirectory

from referee.cli.console import LEGAL, Failure
from referee.cli.files import load_scenario
from referee.dialogue.flows import sessions
from referee.files import home
from referee.language import display, tr
from referee.stored_session import StoredSession
from referee.transcript import check_lines
from referee.tui.app import RefereeApp
from referee.tui.laptop import apply_preferences
from referee.tui.theme import Look


def open_session(session: Path | None, scenario: Path | None, ascii_only: bool) -> int:
    look, figures = _look(ascii_only), load_scenario(scenario)
    if session is None:
        return _run(RefereeApp(StoredSession(figures), look))
    opened = sessions.open_session(session, figures)
    return _run(RefereeApp(opened.stored, look), opened)


def demo(event: bool, scenario: Path | None, ascii_only: bool) -> int:
    look, stored = _look(ascii_only), demo_session(event=event)
    stored.scenario = load_scenario(scenario)
    with TemporaryDirectory(prefix="referee-demo-") as folder:
        stored.save_as(Path(folder, f"demo{home.SESSION_SUFFIX}"))
        return _run(RefereeApp(stored, look, throwaway=True))


def demo_session(*, event: bool = False) -> StoredSession:
    transcript = (get_data("referee", "demo_event.txt" if event else "demo.txt") or b"").decode()
    return check_lines(transcript.splitlines(), "demo").stored


def _look(ascii_only: bool) -> Look:
    """Apply the saved preferences. The command line and the console's encoding override them."""
    look = Look()
    saved = home.preferences()
    apply_preferences({name: saved[name] for name in saved if name not in display().chosen}, look)
    encoding = getattr(sys.stdout, "encoding", None) or ""
    look.ascii_only |= ascii_only or not encoding.lower().startswith("utf")
    return look


def _run(app: RefereeApp, opened: sessions.Opened | None = None) -> int:
    if not (sys.stdin and sys.stdin.isatty()) and not os.environ.get("TEXTUAL_DRIVER"):
        raise Failure(
            tr("The TUI needs a terminal. In a script, use `referee enter` or `referee check`.")
        )
    if opened:
        app.controls.start(sessions.resume_transcript(app.controls.person, opened))
    app.run()
    if app.return_code:
        raise Failure(tr("The screen failed. Every confirmed action is saved."))
    return LEGAL
