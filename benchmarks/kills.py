"""Kills `referee enter` at random moments while it writes, and looks at what each kill leaves.

python -m benchmarks.kills [COUNT]
"""

import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from referee import games
from referee.notation.export import export
from referee.stored_session import StoredSession
from referee.transcript import check_lines

# Each line makes one entry. The corrections and the long reason make some span several pages.
LINES = [
    "stones Ana Ben",
    "skip setup",
    "start",
    "take Ana/chief water1 ! " + "as agreed " * 90,
    *["move Ana/chief 10 10", "end"] * 12,
    "amend 3 take Ana/chief fire1 ! " + "on reflection " * 70,
    "undo",
    "redo",
    "blam Ana Ben",
    "3d4",
    "1e5",
    "strike 1",
    "game 1",
] * 30
LATEST_KILL = 40  # In confirmed lines.


def kill_once(folder: Path, random: Random) -> str:
    """Say at what point the writer died. Raises `AssertionError` if the promise was broken."""
    session, journal = folder / "game.referee", folder / "game.referee-journal"
    confirmed = _confirmed_before_a_kill(session, journal, random)
    within_a_write = journal.exists()
    opened = StoredSession.open(session)
    stored = len(opened.session.entries)
    assert stored in (confirmed, confirmed + 1), f"{confirmed} confirmed, {stored} stored"
    assert export(opened.session) == export(check_lines(LINES[:stored], "").stored.session)
    assert all(verdict.ok for verdict in opened.enter(LINES[stored]))
    assert len(StoredSession.open(session).session.entries) == stored + 1
    if within_a_write:
        return "within a write"
    return "between two writes" if stored == confirmed else "between a write and its verdict"


def _confirmed_before_a_kill(session: Path, journal: Path, random: Random) -> int:
    script = session.with_name("lines.txt")
    script.write_text("\n".join(LINES), "utf-8")
    command = [sys.executable, "-m", "referee", "enter", str(session), "--json"]
    with (
        script.open("rb") as lines,
        subprocess.Popen(command, stdin=lines, stdout=subprocess.PIPE) as writer,
    ):
        assert writer.stdout is not None
        verdicts = [writer.stdout.readline() for _ in range(random.randrange(LATEST_KILL))]
        while not (verdicts or journal.exists()) and writer.poll() is None:
            time.sleep(0.0002)  # This kill is for the write that makes the file.
        time.sleep(random.uniform(0, 0.004))
        was_running = writer.poll() is None
        writer.kill()
        verdicts += writer.stdout.readlines()
    assert was_running, "the writer ended before it was killed"
    return sum(verdict.endswith(b"\n") for verdict in verdicts)


def main() -> None:
    games.register()
    count, moments = int(sys.argv[1]) if sys.argv[1:] else 1_000, Counter[str]()
    for seed in range(count):
        with TemporaryDirectory() as folder:
            moments[kill_once(Path(folder), Random(seed))] += 1
    print(f"{count} kills: no confirmed action lost, none half stored, and every game played on.")
    for moment, times in moments.most_common():
        print(f"{times:6} {moment}")


if __name__ == "__main__":
    main()
