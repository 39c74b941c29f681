"""A tap on a phone: against a bare page, and in a full room against an empty one. Needs POSIX.

python -m benchmarks.phone
"""

import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory, mkdtemp
from threading import Thread
from urllib.parse import urlsplit

from referee.register import register_games
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, play
from tests.referee.tui.driving import DEPLOYED, NO_POSITIONS, TWELVES
from tests.referee.web.browsing import chromium
from tests.referee.web.phone.thumb import Thumb
from tests.referee.web.phone.wire import Wire

REPEATS = 40  # Of an action and its undo.
PAUSE = 0.45  # Seconds between taps, which is past the time for a double tap.
ROOM_SECONDS = 40
# A game, and the taps of one action. The last records it.
CASES = {
    "a pickup": (NO_POSITIONS, ["air 2", "Ana"]),
    "a pickup, with warbands": (TWELVES, ["air 2", "Ana"]),
    "a pickup, on the map": (DEPLOYED, ["air 2", "Ana"]),
    "a move in Blam!": ("blam Ana Ben; 3d4 2e5 1h8 2g7 3a1 2b3 1f3 3c7", ["d6", "play"]),
}
TIMING = """() => addEventListener("click", (event) => {
  window.took = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - event.timeStamp)));
    });
    watcher.observe(document.getElementById("verdict"), { childList: true });
  });
}, true)"""


def started(stack, command, count):
    """The last of the first so many addresses that it prints."""
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    found = (re.search(r"http\S+", line) for line in process.stdout)
    return next(islice(filter(None, found), count - 1, None))[0]


def served(stack, folder, transcript, count):
    path = Path(mkdtemp(dir=folder), "club.referee")
    play(transcript, StoredSession.open(path, create=True))
    return started(stack, [*COMMAND, "serve", path, "--record", "--port", "0"], count)


def finger_to_paint(thumb, name):
    box = thumb.button(name).bounding_box()
    thumb.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(PAUSE / 2)
    return thumb.page.evaluate("took")


def against_a_bare_page(browser, folder, transcript, taps):
    with ExitStack() as stack:
        url = served(stack, folder, transcript, 2)
        bare_page = [sys.executable, "-m", "benchmarks.bare_page", Path(mkdtemp(dir=folder), "db")]
        phone, bare = Thumb(browser, url), Thumb(browser, started(stack, bare_page, 1))
        size = len(phone.page.request.get(url).body())
        for thumb in phone, bare:
            stack.callback(thumb.context.close)
            thumb.page.evaluate(TIMING)
        own, least = [], []
        for _ in range(REPEATS):
            time.sleep(PAUSE)
            phone.tap(*taps[:-1])
            time.sleep(PAUSE)
            for name in taps[-1], "undo":
                own.append(finger_to_paint(phone, name))
                least.append(finger_to_paint(bare, "record"))
    slow, bare_slow = (quantiles(times, n=20)[-1] for times in (own, least))
    return f"{slow:.0f} ms, {slow / bare_slow:.2f} times the bare page; {size / 1000:.0f} kB"


def follow(stack, url, query):
    """Holds the phone's stream open, and reads it as a page would."""
    address = urlsplit(url)
    peer = stack.enter_context(socket.create_connection((address.hostname, address.port)))
    stack.callback(peer.shutdown, socket.SHUT_RDWR)
    peer.sendall(f"GET {address.path}/events{query} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    Thread(target=lambda: all(iter(lambda: peer.recv(1 << 16), b"")), daemon=True).start()


def pickups_and_undos(wire, player):
    """The times of its taps that record, at a pace far above a real game's."""
    times, dice, end = [], Random(player), time.monotonic() + ROOM_SECONDS
    while time.monotonic() < end:
        for *first, last in ["stone:air1", f"player:{player}"], ["undo"]:
            time.sleep(dice.uniform(2, 4))
            wire.tap(*first)
            time.sleep(PAUSE)
            began = time.perf_counter()
            wire.tap(last)
            times.append(time.perf_counter() - began)
    return times


def in_a_room(folder, tables):
    """Both players of each table follow it, and one of them records."""
    players = [f"P{number}" for number in range(2 * tables)]
    names = " ".join(players)
    event = f"event {names}; every skip setup; every start; every end; pair {names}"
    with ExitStack() as stack:
        url, wires = served(stack, folder, event, 3), []
        for player in players:
            time.sleep(PAUSE / 3)  # One computer may send a key's writes only so fast.
            wires.append(wire := Wire(url))
            wire.tap(f"player:{player}", "confirm")
            follow(stack, url, wire.query)
        with ThreadPoolExecutor(tables) as pool:
            times = pool.map(pickups_and_undos, wires[::2], players[::2])
            return median(seconds for table in times for seconds in table)


def main():
    register_games()
    with TemporaryDirectory() as folder:
        os.environ |= {"REFEREE_HOME": folder, "LANGUAGE": "en"}
        with chromium() as browser:
            for name, case in CASES.items():
                print(f"{name}: {against_a_bare_page(browser, folder, *case)}", flush=True)
        alone, full = in_a_room(folder, 1), in_a_room(folder, 32)
        print(f"with 32 tables: {full * 1000:.1f} ms, {full / alone:.2f} times one table's")


if __name__ == "__main__":
    main()
