"""Every speed and memory figure beside its baseline: `python -m benchmarks.speed [NAME ...]`."""

import compileall
import gc
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil

from benchmarks.terminal import Terminal
from referee import games
from referee.__main__ import OBJECTS_BETWEEN_COLLECTIONS
from referee.session.commands import REDO, UNDO
from referee.stored_session import StoredSession
from referee.transcript import check_lines

ROOT = Path(__file__).parent.parent
REFEREE = [sys.executable, "-m", "referee"]
BARE = [sys.executable, ROOT / "benchmarks" / "bare_app.py"]
GAME = (ROOT / "examples" / "stones.txt").read_text("utf-8")
BLAM = (ROOT / "examples" / "blam.txt").read_text("utf-8")
RUNS, PRESSES, IDLE_SECONDS = 15, 100, 30
_PAUSE = 0.08  # Between keys, so that each finds the app at rest.


def full_table():
    """The example's set-up with thirty models deployed, in round 2."""
    bases = [
        f"deploy {name} model{n + 1} {2 + 3 * n} {y}"
        for name, y in (("Ben", 33), ("Ana", 3))
        for n in range(15)
    ]
    return GAME[: GAME.index("deploy Ben")] + "\n".join([*bases, "start", "end\n"])


def long_game(actions):
    loop = ["take Ana/a water1 from 10 10", "wound a shot toward n", "move Ben/b 20 20", "end"]
    return "\n".join(
        ["stones Ana Ben", "skip setup", "start", "end", *loop * (actions // len(loop))]
    )


def session(folder, name, transcript):
    checked = check_lines(transcript.splitlines(), name)
    assert checked.exit_status == 0
    checked.stored.save_as(folder / name)
    return folder / name


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def medians(*works, runs=RUNS):
    """Run by turns, so that a change in the machine's load falls on all alike."""
    return [
        median(times)
        for times in zip(*([timed(w) for w in works] for _ in range(runs)), strict=True)
    ]


def ratio(what, measured, baseline, goal):
    row(
        what,
        f"{measured * 1000:.1f} ms",
        f"{baseline * 1000:.1f} ms",
        measured / baseline,
        goal,
        "x",
    )


def row(what, measured, baseline, figure, goal, unit):
    verdict = "met" if figure <= goal else "NOT MET"
    figures = f"{what:<34}{measured:>11}{baseline:>11}{figure:>8.2f}{unit:<3}"
    print(f"{figures} goal {goal}{unit}: {verdict}", flush=True)


def launch(folder):
    def until(command, text):
        with Terminal(command) as terminal:
            terminal.wait_for(text)

    path = session(folder, "launch", full_table())
    ratio(
        "launch to the game screen",
        *medians(lambda: until([*REFEREE, path], "end round"), lambda: until(BARE, "ready")),
        1.3,
    )


def check(folder):
    def run(*command):
        return lambda: subprocess.run(command, check=True, capture_output=True)

    imports = run(sys.executable, "-c", "import shapely, pydantic, typer")
    ratio(
        "check of one whole game",
        *medians(run(*REFEREE, "check", ROOT / "examples" / "stones.txt"), imports),
        1.5,
    )
    traced = run(sys.executable, "-X", "importtime", "-m", "referee", "--help")().stderr.decode()
    heavy = [name for name in ("textual", "shapely") if f" {name}\n" in traced]
    row("--help: Textual, shapely imported", ", ".join(heavy) or "neither", "", len(heavy), 0, "")


def keys(folder):
    def slowest(terminal, presses):
        """The 95th percentile, from a key to the paint that shows what it did."""
        times = []
        for before, key, painted in presses:
            terminal.send(before)
            terminal.rest(_PAUSE)
            times.append(
                timed(
                    lambda key=key, painted=painted: (
                        terminal.send(key),
                        terminal.wait_for(painted),
                    )
                )
            )
        return quantiles(times, n=20)[-1]

    baselines = {}
    for name, rows in ("line", 1), ("screen", 40):
        with Terminal([*BARE, rows]) as terminal:
            terminal.wait_for("ready")
            presses = [("", "x", f"key {n + 1}.") for n in range(PRESSES)]
            baselines[name] = slowest(terminal, presses)
    with Terminal([*REFEREE, session(folder, "keys", full_table())]) as terminal:
        terminal.wait_for("end round")
        moves = [
            (f"move Ana/model3 {10 + n % 2} 9", "\r", f"to ({10 + n % 2}, 9)")
            for n in range(PRESSES)
        ]
        stored = slowest(terminal, moves)
        terminal.send("*m1b")
        steps = [("", "\x1b[C", "(3, 33)"), ("", "\x1b[D", "(2, 33)")] * (PRESSES // 2)
        cursor = slowest(terminal, steps)
    for name, bare in baselines.items():
        goal = 4 if name == "line" else 2
        ratio(f"stored action, and a bare {name}", stored, bare, goal)
        ratio(f"cursor move, and a bare {name}", cursor, bare, goal)


def start(folder):
    def start_screen(sessions):
        home = folder / f"home{sessions}"
        (home / "sessions").mkdir(parents=True)
        for number in range(sessions):
            shutil.copy(saved, home / "sessions" / f"{number}.referee")
        os.environ["REFEREE_HOME"] = str(home)
        return Terminal(REFEREE)

    def press(terminal, key, painted):
        terminal.rest(_PAUSE)
        return timed(lambda: (terminal.send(key), terminal.wait_for(painted)))

    saved, times = session(folder, "saved", GAME), ([], [])
    with start_screen(500) as many, start_screen(8) as few:
        for terminal in many, few:
            terminal.wait_for("Ana wins")
        for key, painted in [("b", "blam"), ("\x7f", "choose")] * (PRESSES // 2):
            for terminal, own in zip((many, few), times, strict=True):
                own.append(press(terminal, key, painted))
    os.environ["REFEREE_HOME"] = str(folder)
    ratio("start screen key, 500 sessions : 8", *map(median, times), 1.1)


def scaling(folder):
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # As the command does.
    cases = {"games": (GAME * 10, GAME * 100), "length": (long_game(1_000), long_game(10_000))}
    for name, texts in cases.items():
        small, large = medians(
            *(lambda t=text: check_lines(t.splitlines(), "") for text in texts), runs=5
        )
        ratio(f"checking ten times the {name}", large, small, 11)
        paths = [session(folder, f"{name}{n}", text) for n, text in enumerate(texts)]
        small, large = medians(*(lambda p=path: StoredSession.open(p) for path in paths), runs=5)
        ratio(f"opening ten times the {name}", large, small, 11)


def undo(folder):
    sessions = [StoredSession.open(session(folder, f"undo{n}", long_game(n))) for n in (1_000, 100)]
    # Sixteen in a row, since the cost of one depends on how far it is from a checkpoint.
    times = [[], []]
    for command in ([UNDO] * 16 + [REDO] * 16) * 5:
        for stored, own in zip(sessions, times, strict=True):
            seconds = timed(partial(stored.submit, command))
            if command == UNDO:
                own.append(seconds)
    ratio("undo in 1,000 actions, and in 100", *map(median, times), 2)


def rest(folder):
    evening = session(folder, "evening", (GAME + BLAM) * 5 + full_table() + BLAM)
    with Terminal([*REFEREE, evening]) as terminal, Terminal(BARE) as bare:
        terminal.wait_for("next game")
        for key in "," * 12:
            terminal.send(key)
            terminal.rest(_PAUSE)
        terminal.send("=")
        terminal.wait_for("Hint:")
        terminal.rest(2)
        bare.rest(0.1)
        processes = [psutil.Process(each.process.pid) for each in (terminal, bare)]
        own, least = (process.memory_info().rss / 1e6 for process in processes)
        row("memory, 12 games and a hint", f"{own:.0f} MB", f"{least:.0f} MB", own, 150, " MB")
        before = [sum(process.cpu_times()[:2]) for process in processes]
        time.sleep(IDLE_SECONDS)
        own, least = (
            100 * (sum(p.cpu_times()[:2]) - b) / IDLE_SECONDS
            for p, b in zip(processes, before, strict=True)
        )
        row("idle, clocks stopped", f"{own:.2f}%", f"{least:.2f}%", own, 0.3, "%")


if __name__ == "__main__":
    for package in "geometry", "referee", "scenarios":
        compileall.compile_dir(ROOT / package, quiet=1)
    print(f"{'':<34}{'measured':>11}{'baseline':>11}")
    games.register()
    with TemporaryDirectory() as home:
        os.environ |= {"REFEREE_HOME": home, "LANGUAGE": "en"}
        for figure in launch, check, keys, start, scaling, undo, rest:
            if figure.__name__ in sys.argv or len(sys.argv) == 1:
                figure(Path(home))
