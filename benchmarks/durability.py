"""Try to lose or change a game: kill a writer, damage a file, and press keys at random.

python -m benchmarks.durability kills|flips|monkey [COUNT]
"""

import argparse
import asyncio
import os
import subprocess
import sys
import time
from collections import Counter
from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from referee.files.problem import FileProblem
from referee.language import Display, using_display
from referee.notation.export import export
from referee.register import register_games, register_views
from referee.stored_session import StoredSession
from referee.transcript import check_lines
from referee.tui import app
from tests.helpers import play
from tests.referee.tui.monkey import run_monkey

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
TWO_GAMES = "stones Ana Ben; skip setup; start; end; take Ana water; end; blam Ana Ben; 3d4 2e5"
PRESSES = 300  # For each of the monkey's seeds.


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


def kills(folder: Path, count: int = 1_000) -> Counter[str]:
    moments = Counter[str]()
    for seed in range(count):
        (own := folder / str(seed)).mkdir()
        moments[kill_once(own, Random(seed))] += 1
    return moments


def flips(folder: Path, count: int | None = None) -> Counter[str]:
    """Flip one bit of a small session at a time: all of them, or this many."""
    stored = play(TWO_GAMES, StoredSession.open(folder / "whole", create=True))
    whole, path, outcomes = stored.path.read_bytes(), folder / "flipped", Counter[str]()
    bits = range(8 * len(whole))
    for bit in Random(0).sample(bits, count or len(bits)):
        flipped = bytearray(whole)
        flipped[bit // 8] ^= 1 << bit % 8
        path.write_bytes(flipped)
        try:
            assert StoredSession.open(path).session.entries == stored.session.entries, bit
            outcomes["left every entry as it was"] += 1
        except FileProblem as problem:
            outcomes[f"refused as {problem.fault}"] += 1
        assert path.read_bytes() == flipped, "opening altered the file"
    return outcomes


def monkey(folder: Path, count: int = 20) -> Counter[str]:
    """The tests' monkey, for more seeds. It compares what is stored with what was shown."""
    app.POLL_SECONDS = 3_600  # The monkey says when the screen catches up, so that a seed repeats.
    compared = Counter[str]()
    for seed in range(count):
        (home := folder / str(seed)).mkdir()
        os.environ |= {"REFEREE_HOME": str(home), "REFEREE_DEBUG": "1"}
        with chdir(home), using_display(Display()):
            compared += asyncio.run(run_monkey(seed, PRESSES, home / "game.referee"))
    return compared


def main() -> None:
    trials = {trial.__name__: trial for trial in (kills, flips, monkey)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=trials)
    parser.add_argument("count", type=int, nargs="?")
    options = parser.parse_args()
    register_games()
    register_views()
    with TemporaryDirectory() as folder:
        outcomes = trials[options.trial](Path(folder), *filter(None, [options.count]))
    print(f"No failure in {outcomes.total():,}:")
    for outcome, times in outcomes.most_common():
        print(f"{times:8,} {outcome}")


if __name__ == "__main__":
    main()
