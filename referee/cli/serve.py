"""`referee serve`."""

import signal
import time
from contextlib import suppress
from pathlib import Path

from referee.cli.console import Failure, emit
from referee.cli.inputs import load
from referee.language import tr
from referee.web.server import CannotServe, Scoreboard


def serve(file: str, port: int, host: str, scenario: Path | None) -> int:
    checked = load(file, scenario)
    scoreboard = Scoreboard(checked.stored, host, port)
    try:
        scoreboard.start()
    except CannotServe as cannot:
        raise Failure(str(cannot)) from cannot
    for ending in signal.SIGINT, signal.SIGTERM:
        signal.signal(ending, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            _announce(scoreboard, followed=checked.stored.path is not None)
            while True:
                time.sleep(3600)
    finally:
        scoreboard.stop()
    return checked.exit_status


def _announce(scoreboard: Scoreboard, *, followed: bool) -> None:
    """All in one write, so that a script may read the first line and close the pipe."""
    lines = [tr("The scoreboard is at {url}", url=scoreboard.url)]
    if scoreboard.open_to_room:
        lines += scoreboard.qr_lines()
    if not followed:
        lines.append(tr("This is shown as it stands: only a session file is followed."))
    emit("\n".join([*lines, tr("Ctrl+C stops it."), ""]))
