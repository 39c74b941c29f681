"""Measure what viewers cost the referee, and how soon they see an action.

The scoreboard runs in the referee's own process, as it does beside the TUI. The viewers run in
another, on loopback. Each case is set against one with no scoreboard in the same run.

python -m benchmarks.scoreboard
"""

import multiprocessing
import selectors
import socket
import time
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

from referee.stored_session import StoredSession
from referee.web.server import SessionServer

GAME = (Path(__file__).parent.parent / "examples" / "stones.txt").read_text().split("# Round 2")[0]
ACTIONS = 60
IDLE_SECONDS = 5.0
CASES = {
    "no viewer": (0, 0),
    "1 viewer": (1, 0),
    "50 viewers": (50, 0),
    "50 and 1 stalled": (50, 1),
}


class Measured(NamedTuple):
    actions: list[float]  # Seconds to judge and store each.
    delays: list[float]  # Seconds from then until the last viewer has it.
    idle: float  # The share of a core that the process takes while nothing happens.


def connect(port: int) -> socket.socket:
    viewer = socket.create_connection(("127.0.0.1", port))
    viewer.sendall(b"GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n")
    return viewer


def view(port: int, reading: int, stalled: int, pipe: Connection) -> None:
    """Send the time whenever one more board has reached every viewer that reads."""
    viewers = [connect(port) for _ in range(reading + stalled)]
    boards, tails = dict.fromkeys(viewers[:reading], 0), dict.fromkeys(viewers[:reading], b"")
    selector, seen = selectors.DefaultSelector(), 0
    for viewer in boards:
        selector.register(viewer, selectors.EVENT_READ, viewer)
    while True:
        for key, _ in selector.select():
            received = tails[key.data] + key.data.recv(1 << 20)
            boards[key.data] += received.count(b"</main>")
            tails[key.data] = received[-6:]
        if min(boards.values()) > seen:
            seen += 1
            pipe.send(time.time())


def measure(path: Path, audience: tuple[int, int] | None) -> Measured:
    stored = StoredSession.open(path, create=True)
    for line in GAME.splitlines():
        list(stored.enter(line))
    pipe, far_end = multiprocessing.Pipe()
    watched = audience is not None and audience[0] > 0
    with ExitStack() as stack:
        if audience is not None:
            scoreboard = SessionServer(path, port=0)
            scoreboard.start()
            stack.callback(scoreboard.stop)
        if watched:
            arguments = urlsplit(scoreboard.url).port, *audience, far_end
            viewers = multiprocessing.get_context("spawn").Process(target=view, args=arguments)
            viewers.start()
            stack.callback(viewers.terminate)
            pipe.recv()
        actions, delays, random = [], [], Random(0)
        for number in range(ACTIONS):
            # The same pace in every case, and out of step with the scoreboard's own.
            due = time.monotonic() + random.uniform(0.25, 0.45)
            start = time.perf_counter()
            list(stored.enter(f"move chief {10 + number / 4} 4"))
            actions.append(time.perf_counter() - start)
            stored = time.time()
            if watched:
                delays.append(pipe.recv() - stored)
            time.sleep(max(due - time.monotonic(), 0))
        start = time.process_time()
        time.sleep(IDLE_SECONDS)
        return Measured(actions, delays, (time.process_time() - start) / IDLE_SECONDS)


def main() -> None:
    with TemporaryDirectory() as folder:
        alone = measure(Path(folder, "alone"), None)
        print(f"no scoreboard: an action takes {median(alone.actions) * 1000:.1f} ms")
        for name, audience in CASES.items():
            actions, delays, idle = measure(Path(folder, name), audience)
            ratio = median(actions) / median(alone.actions)
            slow = quantiles(actions, n=10)[-1] / quantiles(alone.actions, n=10)[-1]
            line = f"{name}: median x{ratio:.2f}, 90th percentile x{slow:.2f}, idle {idle:.1%}"
            if delays:
                line += f", seen in {median(delays):.2f} s (at worst {max(delays):.2f} s)"
            print(line)


if __name__ == "__main__":
    main()
