"""Measure a tap on the phone's page, from the finger to the verdict's paint.

Each is set against a tap on a bare page, made just after it in the same browser.

python -m benchmarks.phone
"""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from referee import games
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, EXAMPLES, play
from tests.referee.web.browsing import chromium
from tests.referee.web.phone.thumb import Thumb

ROUNDS = 100  # Of an action and its undo.
PAUSE = 0.45  # Seconds between taps, which is past the time for a double tap.
# A game, and the taps of one action. The last records it.
CASES = {
    "a pickup, with no positions": ("stones Ana Ben; skip setup; start; end", ["air2", "Ana"]),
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


def main() -> None:
    games.register()
    with chromium() as browser:
        for name, case in CASES.items():
            with TemporaryDirectory() as folder:
                os.environ |= {"REFEREE_HOME": folder, "LANGUAGE": "en"}
                print(f"{name}: {measure(browser, Path(folder), *case)}", flush=True)


if __name__ == "__main__":
    main()
