"""Shorthands that many tests share."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from referee.stored_session import StoredSession

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "referee"]


def play(transcript, stored=None):
    """A stored session in which every line was accepted. Lines may be parted by `;` and a space."""
    stored = stored or StoredSession()
    for line in transcript.replace("; ", "\n").splitlines():
        for verdict in stored.enter(line):
            assert verdict.ok, (line, verdict.refusals)
    return stored


def assert_snapshot(path, text):
    """`UPDATE_SNAPSHOTS=1 pytest` writes the file anew, to be read before it is committed."""
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, "utf-8", newline="\n")
    assert text == path.read_text("utf-8")


def last_verdict(stored, line):
    return list(stored.enter(line))[-1]


def heed_interrupts():
    """For a child process. A job started in the background hands down that it ignores them."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def run(*arguments, input=b"", **options):
    """The real command, in a process of its own."""
    data = input.encode() if isinstance(input, str) else input
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=60, **options)
    done.stdout, done.stderr = (s.decode(errors="replace") for s in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr
    assert "unexpected error" not in done.stderr
    return done
