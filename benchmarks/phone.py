"""Measure a tap on the phone's page, from the finger to the verdict's paint.

Each is set against a tap on a bare page, made just after it in the same browser. Then come the
times that other screens take to follow. Needs a POSIX system.

python -m benchmarks.phone
"""

import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.terminal import Terminal
from referee import games
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, EXAMPLES, play
from tests.referee.web.browsing import chromium
from tests.referee.web.phone.thumb import Thumb

ROUNDS = 100  # Of an action and its undo.
PAUSE = 0.45  # Seconds between taps, which is past the time for a double tap.
FOLLOWED = 20  # Actions.
NO_POSITIONS = "stones Ana Ben; skip setup; start; end"
# A game, and the taps of one action. The last records it.
CASES = {
    "a pickup, with no positions": (NO_POSITIONS, ["air2", "Ana"]),
    "a pickup, with every position": (
        (EXAMPLES / "stones.txt").read_text("utf-8").split("# Round 3")[0],
        ["air2", "Ana"],
    ),
    "a move in Blam!": ("blam Ana Ben; 3d4 2e5 1h8 2g7 3a1 2b3 1f3 3c7", ["d6", "play"]),
}
TIMING = """() => {
  addEventListener("click", (event) => {
    window.took = new Promise((resolve) => {
      const painted = () => resolve(performance.now() - event.timeStamp);
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(painted));
      });
      watcher.observe(document.getElementById("verdict"), { childList: true });
    });
  }, true);
}"""
CHANGES = """() => {
  window.changes = {};
  const note = () => (changes[document.querySelector("h1").textContent] ??= Date.now() / 1000);
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
}"""
CHANGED = "number => changes[`Round ${number}`]"


def served(stack: ExitStack, command: list[object], lines: int) -> str:
    """The address on the last of these lines."""
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    return [re.search(r"http\S+", process.stdout.readline())[0] for _ in range(lines)][-1]


def timed(thumb: Thumb, name: str) -> float:
    """The browser is left alone meanwhile."""
    box = thumb.button(name).bounding_box()
    thumb.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(PAUSE / 2)
    return thumb.page.evaluate("took")


def measure(browser, folder: Path, transcript: str, taps: list[str]) -> str:
    play(transcript, StoredSession.open(folder / "club.referee", create=True))
    with ExitStack() as stack:
        serve = [*COMMAND, "serve", folder / "club.referee", "--record", "--port", "0"]
        url = served(stack, serve, 2)
        bare_url = served(stack, [sys.executable, "-m", "benchmarks.bare_page", folder / "bare"], 1)
        phone, bare = Thumb(browser, url), Thumb(browser, bare_url)
        size = len(phone.page.request.get(url).body())
        for thumb in phone, bare:
            stack.callback(thumb.context.close)
            thumb.page.evaluate(TIMING)
        own, least = [], []
        for _ in range(ROUNDS):
            phone.tap(*taps[:-1])
            time.sleep(PAUSE)
            for name in taps[-1], "undo":
                own.append(timed(phone, name))
                least.append(timed(bare, "record"))
    slow, bare_slow = (quantiles(times, n=20)[-1] for times in (own, least))
    return (
        f"95th percentile x{slow / bare_slow:.2f} ({slow:.0f} ms against {bare_slow:.0f}), "
        f"median x{median(own) / median(least):.2f}, first load {size / 1000:.0f} kB"
    )


def follow(browser, folder: Path) -> Iterator[str]:
    """From a tap to its showing elsewhere, and from waking to being current."""
    stored = play(NO_POSITIONS, StoredSession.open(folder / "club.referee", create=True))
    with ExitStack() as stack:
        url = served(stack, [*COMMAND, "serve", stored.path, "--record", "--port", "0"], 2)
        terminal = stack.enter_context(Terminal([*COMMAND, stored.path]))
        phone, other, sleeper = (Thumb(browser, url) for _ in range(3))
        viewer = Thumb(browser, url.partition("referee")[0])
        for thumb in other, viewer, sleeper:
            thumb.page.evaluate(CHANGES)
        terminal.wait_for("Round 2")
        took = defaultdict(list)
        for number in range(3, 3 + FOLLOWED):
            sleeper.hide(True)
            phone.tap("end round")
            time.sleep(PAUSE + number % 7 / 30)  # Out of step with those who poll.
            box, start = phone.button("end the round").bounding_box(), time.time()
            phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            terminal.wait_for(f"Round {number}")
            took["the TUI"].append(time.time() - start)
            time.sleep(1)
            woken = sleeper.hide(False)
            time.sleep(1)
            took["another phone"].append(other.page.evaluate(CHANGED, number) - start)
            took["the scoreboard"].append(viewer.page.evaluate(CHANGED, number) - start)
            took["a phone, from waking"].append(sleeper.page.evaluate(CHANGED, number) - woken)
    for name, times in took.items():
        yield f"{name}: follows in {median(times):.2f} s, at worst {max(times):.2f} s"


def main() -> None:
    games.register()
    with chromium() as browser, TemporaryDirectory() as home:
        os.environ |= {"REFEREE_HOME": home, "LANGUAGE": "en"}
        for name, case in CASES.items():
            print(f"{name}: {measure(browser, Path(mkdtemp(dir=home)), *case)}", flush=True)
        print(*follow(browser, Path(mkdtemp(dir=home))), sep="\n")


if __name__ == "__main__":
    main()
