"""Phones against a real `referee serve` on loopback: over a bad network, and in a crowded room.

python -m benchmarks.network [ACTIONS]
"""

import os
import re
import socket
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from referee.register import register_games
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, play
from tests.referee.web.phone.proxy import Proxy
from tests.referee.web.phone.test_bad_network import from_a_phone, from_the_laptop
from tests.referee.web.phone.wire import Wire, recorded

CHANCE = 0.3  # That a tap is dropped, delayed or repeated.
MODELS = "abcd"
GAME = "stones Ana Ben; skip setup; start; end; " + "; ".join(f"model Ben/{m}" for m in MODELS)
PHONES, VIEWERS, SILENT = 64, 250, 250  # The last two are each more than the server holds.
PAUSE = 0.25  # Seconds between timed taps.


@contextmanager
def served(path):
    """A new game, and the address of the referee's page for it."""
    stored = play(GAME, StoredSession.open(path, create=True))
    command = [*COMMAND, "serve", path, "--record", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            server.stdout.readline()
            yield stored, re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def moves(model, count):
    """The rules would accept any of them twice, and no two are alike."""
    return [f"move Ben/{model} {4 + each % 40} {4 + each // 40}" for each in range(count)]


def bad_network(stored, url, count):
    """Three phones and the laptop write at once. Says whether each action was recorded once."""
    own, *others = wanted = [moves(model, count // len(MODELS)) for model in MODELS]
    before = len(recorded(stored))
    with Proxy(urlsplit(url).port, CHANCE) as proxy, ThreadPoolExecutor(len(others)) as pool:
        phones = [pool.submit(from_a_phone, Wire(url, proxy.port), lines) for lines in others]
        from_the_laptop(stored, own)
        for phone in phones:
            phone.result()
        proxy.deliver_late()
    found = Counter(recorded(stored, before))
    lost = sum(line not in found for lines in wanted for line in lines)
    doubled = found.total() - len(found)
    fates = ", ".join(f"{fate}: {times}" for fate, times in proxy.met.items() if fate)
    print(f"{found.total()} actions recorded, {lost} lost, {doubled} doubled")
    print(f"Of {proxy.met.total()} taps sent, {fates}")
    return not (lost or doubled)


def crowd(url, count):
    """The time from the referee's tap to its answer, as the room fills up."""
    referee = Wire(url)

    def tap_time():
        times = []
        for line in moves("a", count):
            time.sleep(PAUSE)
            began = time.perf_counter()
            referee.type(line)
            times.append(time.perf_counter() - began)
        return median(times)

    streams = {
        "phones": [f"{urlsplit(url).path}/events{Wire(url).query}" for _ in range(PHONES)],
        "viewers": ["/events"] * VIEWERS,
        "silent connections": [None] * SILENT,
    }
    alone = tap_time()
    print(f"A tap, alone: {alone * 1000:.1f} ms")
    for name, targets in streams.items():
        with ExitStack() as stack:
            for target in targets:
                peer = stack.enter_context(socket.create_connection(("127.0.0.1", referee.port)))
                if target:
                    peer.sendall(f"GET {target} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
                    peer.recv(1)
            print(f"With {len(targets)} {name}: {tap_time() / alone:.2f} times that")


def main(actions=1000):
    register_games()
    with TemporaryDirectory() as folder:
        os.environ |= {"REFEREE_HOME": folder, "LANGUAGE": "en"}
        with served(Path(folder, "bad.referee")) as (stored, url):
            sound = bad_network(stored, url, actions)
        with served(Path(folder, "crowd.referee")) as (_, url):
            crowd(url, max(actions // 20, 1))
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
