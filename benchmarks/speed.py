"""Speed and memory, each beside a baseline from the same run. Needs a POSIX system.

python -m benchmarks.speed [--runs N] [NAME ...]
"""

import argparse
import compileall
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from benchmarks.terminal import Terminal
from referee.register import register_games
from referee.stored_session import StoredSession
from referee.transcript import check_lines
from scenarios.skirmish.library.files import SHIPPED
from tests.helpers import COMMAND, EXAMPLES, ROOT, play
from tests.referee.command import referee

BARE = [sys.executable, ROOT / "benchmarks" / "bare_app.py"]
GAME = (EXAMPLES / "stones.txt").read_text("utf-8")
ROUND_1 = "stones Ana Ben\nskip setup\nstart\n"
PAUSE = 0.08  # Seconds between keys, so that each finds the app at rest.


def full_table():
    """The example's set-up with thirty models deployed, in round 2."""
    bases = [
        f"deploy {name} model{n + 1} {2 + 3 * n} {y}"
        for name, y in (("Ben", 33), ("Ana", 3))
        for n in range(15)
    ]
    return GAME[: GAME.index("deploy Ben")] + "\n".join([*bases, "start", "end\n"])


def saved(path, transcript):
    checked = check_lines(transcript.splitlines(), path.name)
    assert checked.exit_status == 0
    checked.stored.save_as(path)
    return path


def run(*command, status=0):
    assert subprocess.run(command, capture_output=True).returncode == status


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def medians(runs, *works):
    """They run by turns, so that a change in the machine's load falls on all alike."""
    rounds = [[timed(work) for work in works] for _ in range(runs)]
    return [median(times) for times in zip(*rounds, strict=True)]


def report(what, seconds, baseline=None):
    against = f"{baseline * 1000:9.1f} ms{seconds / baseline:7.2f}x" if baseline else ""
    print(f"{what:<40}{seconds * 1000:9.1f} ms{against}", flush=True)


def launch(folder, runs):
    def until(command, text):
        with Terminal(command) as terminal:
            terminal.wait_for(text)

    ours = partial(until, [*COMMAND, saved(folder / "launch", full_table())], "Round 2")
    report("launch, and a bare app's", *medians(runs, ours, partial(until, BARE, "ready")))


def check(folder, runs):
    ours = partial(run, *COMMAND, "check", EXAMPLES / "stones.txt")
    imports = partial(run, sys.executable, "-c", "import click, pydantic.main, shapely")
    report("check of a game, and its libraries", *medians(runs, ours, imports))


def keys(folder, runs):
    """The 95th percentile, from a key to the paint that shows what it did."""

    def slowest(terminal, presses):
        times = []
        for typed, key, painted in presses:
            terminal.send(typed)
            terminal.rest(PAUSE)
            times.append(timed(terminal.send, key) + timed(terminal.wait_for, painted))
        return quantiles(times, n=20, method="inclusive")[-1]

    count = range(7 * runs)
    with Terminal(BARE) as terminal:
        terminal.wait_for("ready")
        line = slowest(terminal, [("", "x", f"key {n + 1}.") for n in count])
        screen = slowest(terminal, [("", "y", f"key {len(count) + n + 1}.") for n in count])
    with Terminal([*COMMAND, saved(folder / "keys", full_table())]) as terminal:
        terminal.wait_for("Round 2")
        letters = [
            ("\x15ana model3 ", "fw"[n % 2], ("fire", "water")[n % 2] + " stone") for n in count
        ]
        report("a letter's matches, and a bare line", slowest(terminal, letters), line)
        terminal.send("\x15")  # Ctrl+U empties the prompt.
        moves = [(f"move Ana/model3 {10 + n % 2} 9", "\r", f"to ({10 + n % 2}, 9)") for n in count]
        report("a stored action, and a bare screen", slowest(terminal, moves), screen)
        megabytes = psutil.Process(terminal.process.pid).memory_info().rss / 1e6
        print(f"{'memory after those actions':<40}{megabytes:9.0f} MB")


def scaling(folder, runs):
    loop = "take Ana/a water1 from 10 10\nwound a shot toward n\nmove Ben/b 20 20\nend\n"
    for name, start, part in ("games", "", GAME * 10), ("length", ROUND_1 + "end\n", loop * 250):
        texts = start + part * 10, start + part
        checks = [partial(check_lines, text.splitlines(), "") for text in texts]
        report(f"checking ten times the {name}", *medians(runs, *checks))
        paths = [saved(folder / f"{name}{len(text)}", text) for text in texts]
        opens = [partial(StoredSession.open, path) for path in paths]
        report(f"opening ten times the {name}", *medians(runs, *opens))


def limits(folder, runs):
    """How soon a file is refused. Faulty lines are the slowest, as each has to be judged."""
    components = "stones Ana Ben\nskip terrain\ncomponent Ana 10 10\n"
    files = {
        "17 MB": "# padding\n" * 1_700_000,
        "250,000 actions": ROUND_1 + "end\n" * 250_000,
        "10,001 faults": components + "".join(f"component 11.{n:05} 10\n" for n in range(10_001)),
    }
    for name, text in files.items():
        (path := folder / "large.txt").write_text(text)
        report(f"refusing {name}", *medians(runs, partial(run, *COMMAND, "check", path, status=2)))


def layouts(folder, runs):
    def lay_out(stem, seed):
        done = referee("layout", "--scenario", stem, "--seed", seed)
        assert done.status == 0 == check_lines(done.out.splitlines(), "").exit_status, seed

    for stem in SHIPPED:
        times = [timed(lay_out, stem, seed) for seed in range(10 * runs)]
        report(f"slowest layout of {stem}, and median", max(times), median(times))


def pairing(folder, runs):
    names, random, times = " ".join(f"P{n}" for n in range(64)), Random(0), []
    stored = play(f"event {names}", StoredSession.open(folder / "event", create=True))
    for _ in range(6):
        times.append(timed(play, "pair", stored))
        for one, other in stored.session.evening.event.last_round.tables:
            play(f"result {one} {random.randint(0, 6)} {other} {random.randint(0, 6)}", stored)
    report("slowest of 6 pairings of 64 players", max(times))


def main():
    figures = {f.__name__: f for f in (launch, check, keys, scaling, limits, layouts, pairing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(figures), help=", ".join(figures))
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    for package in "geometry", "referee", "scenarios":  # As an installation does.
        compileall.compile_dir(ROOT / package, quiet=1)
    register_games()
    with TemporaryDirectory() as home:
        os.environ |= {"REFEREE_HOME": home, "LANGUAGE": "en"}
        for name in options.names:
            figures[name](Path(home), options.runs)


if __name__ == "__main__":
    main()
