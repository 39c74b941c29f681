"""`referee serve`."""

import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import click

from referee.cli.console import LEGAL, Failure, emit, print_error
from referee.cli.files import load, load_scenario
from referee.files.text import STANDARD_INPUT
from referee.language import harmless, tr
from referee.stored_session import StoredSession
from referee.web.access import Access
from referee.web.server import CannotServe, SessionServer, qr_lines


def serve(
    file: str, port: int, host: str, scenario: Path | None, record: bool, new_keys: bool
) -> int:
    source: Path | StoredSession
    if _is_missing_or_empty(file):
        source, status = Path(file), LEGAL
    else:
        checked = load(file, scenario)
        source, status = checked.stored, checked.exit_status
        if record and source.path is None:
            raise Failure(
                tr(
                    "--record needs a session file, in which to keep what is recorded. "
                    "To play on from a transcript, open it with `referee FILE`."
                )
            )
    server = SessionServer(
        source, host, port, record=record, scenario=load_scenario(scenario), report=print_error
    )
    try:
        server.start()
    except CannotServe as cannot:
        raise Failure(str(cannot)) from cannot
    if new_keys:
        server.access.keys.replace()
    for ending in signal.SIGINT, signal.SIGTERM:
        signal.signal(ending, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            # All in one write, so that a script may read the first line and close the pipe.
            lines = [*_addresses(server.access), *_for_players(server.access, source)]
            lines += [*_remarks(source), tr("Ctrl+C stops it."), ""]
            emit("\n".join(lines))
            while True:
                time.sleep(3600)
    finally:
        server.stop()
    return status


def _is_missing_or_empty(file: str) -> bool:
    """Whether the file is missing or empty. A club usually starts the server before any game."""
    if file == STANDARD_INPUT:
        return False
    with suppress(OSError):
        return not os.path.lexists(file) or (Path(file).is_file() and not Path(file).stat().st_size)
    return False


def _addresses(access: Access) -> list[str]:
    lines = [tr("The scoreboard is at {url}", url=access.viewers_url)]
    if access.recording:
        lines.append(tr("The referee's page is at {url}", url=access.referee_url))
    if access.is_on_network:
        lines += [tr("For the viewers:"), *_qr_code(access.viewers_url)]
    if access.recording:
        lines += [tr("For the referee alone:"), *_qr_code(access.referee_url)]
    if access.recording and not access.is_on_network:
        lines.append(tr("Only this computer can reach it. For a phone, add --host 0.0.0.0."))
    if others := [each.host for each in access.addresses if each.host != access.host]:
        lines.append(tr("If phones cannot reach it, give --host {hosts:or}.", hosts=others))
    if not access.keys.is_saved:
        lines.append(tr("The data folder cannot be written, so the keys will change next time."))
    return lines


def _for_players(access: Access, source: Path | StoredSession) -> list[str]:
    evening = source.session.evening if isinstance(source, StoredSession) else None
    if evening is None or not access.recording:
        return []
    url = access.players_url(evening.id)
    return [
        tr("The players' page is at {url}", url=url),
        *(_qr_code(url) if access.is_on_network else ()),
    ]


def _remarks(source: Path | StoredSession) -> list[str]:
    if isinstance(source, StoredSession):
        followed = source.path is not None
        return (
            [] if followed else [tr("This is shown as it stands: only a session file is followed.")]
        )
    name = harmless(str(source))
    if source.exists():
        return [tr("{file} has no game yet. Waiting for the first.", file=name)]
    return [tr("{file} does not exist yet. Waiting for it.", file=name)]


def _qr_code(url: str) -> list[str]:
    """White on black whatever the terminal's colours are, since an inverted code may not scan."""
    if not sys.stdout.isatty():
        return qr_lines(url)
    return [click.style(line, fg="bright_white", bg="black") for line in qr_lines(url)]
