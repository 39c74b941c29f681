"""Measure a large event: how long pairing takes, and a tap while every table is recording.

The phones run in another process, on loopback. Each follows its own stream, and the two at a table
take turns to record a pickup (two taps) or take one back. The room's screen and the referee's
view of all the tables are followed too. The figure is set against one phone alone in the same run.

python -m benchmarks.event
"""

import asyncio
import json
import os
import re
import secrets
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from referee import games
from referee.session.entries import Played, Rewound
from referee.stored_session import StoredSession
from referee.web.server import SessionServer

PLAYERS, ROUNDS = 64, 6
TURNS, SECONDS = 4, 20.0  # The two cases take turns, so that both meet the machine's other work.
PAUSE = 2.0, 4.0  # Between a table's entries: far above the pace of a real game.


def enter(stored: StoredSession, *lines: str) -> None:
    for line in lines:
        assert all(verdict.ok for verdict in stored.enter(line)), line


def opened(path: Path, players: int) -> StoredSession:
    stored = StoredSession.open(path, create=True)
    names = " ".join(f"P{number}" for number in range(players))
    enter(stored, f"event {names}", "every skip setup", "every start", "every end")
    enter(stored, "round limit 90")
    return stored


def pairing_times(path: Path) -> list[float]:
    """Each includes storing the round's games, and the second includes loading the library."""
    stored, random, times = opened(path, PLAYERS), Random(0), []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        enter(stored, "pair")
        times.append(time.perf_counter() - start)
        for one, other in stored.session.evening.event.last_round.tables:
            enter(stored, f"result {one} {random.randint(0, 6)} {other} {random.randint(0, 6)}")
    return times


class Phone:
    def __init__(self, url: str) -> None:
        self._address = urlsplit(url)
        self._query = f"?{self._address.query}&phone={secrets.token_hex(8)}"
        self.screen = ""

    async def _send(self, method: str, path: str, body: str = "") -> asyncio.StreamReader:
        host, path = self._address.netloc, self._address.path.rstrip("/") + path + self._query
        reader, self._writer = await asyncio.open_connection(
            self._address.hostname, self._address.port, limit=1 << 22
        )
        head = f"Host: {host}\r\nOrigin: http://{host}\r\nContent-Length: {len(body)}\r\n"
        self._writer.write(f"{method} {path} HTTP/1.0\r\n{head}\r\n{body}".encode())
        return reader

    async def follow(self) -> None:
        reader, writer = await self._send("GET", "/events"), self._writer
        try:
            async for line in reader:
                if line.startswith(b'data: "'):
                    self._show(json.loads(line.removeprefix(b"data: ")))
        finally:
            writer.close()

    def _show(self, screen: str) -> None:
        if not self.screen or int(_data(screen, "version")) >= int(_data(self.screen, "version")):
            self.screen = screen

    async def tap(self, choice: str) -> float:
        """The seconds until its answer has come whole."""
        shown = {name: _data(self.screen, name) for name in ("screen", "revision")}
        tap = {"request": secrets.token_hex(8), "choice": choice, "screen": shown["screen"]}
        start = time.perf_counter()
        body = json.dumps({**tap, "revision": int(shown["revision"])})
        answer = (await (await self._send("POST", "/tap", body)).read()).decode()
        seconds = time.perf_counter() - start
        self._writer.close()
        assert " 200 " in answer[:20], answer[:200]
        assert "was not recorded" not in answer
        self._show(answer)
        return seconds


def _data(screen: str, name: str) -> str:
    found = re.search(f'<main [^>]*data-{name}="([^"]*)"', screen)
    return found[1] if found else "0"


async def play(phones: list[Phone], random: Random) -> list[float]:
    """The time of each tap that records."""
    times, end = [], time.monotonic() + SECONDS
    await asyncio.sleep(random.uniform(0, PAUSE[1]))
    while time.monotonic() < end:
        phone = phones[len(times) // 2 % len(phones)]
        if len(times) % 2:
            times.append(await phone.tap("undo"))
        else:
            await phone.tap("stone:air1")
            await asyncio.sleep(random.uniform(0.4, 0.8))
            player = re.search('value="(player:[^"]*)"', phone.screen)[1]
            times.append(await phone.tap(player))
        await asyncio.sleep(random.uniform(*PAUSE))
    return times


async def room(url: str, names: list[list[str]], watchers: list[str]) -> list[list[float]]:
    phones = [[Phone(url) for _ in seated] for seated in names]
    everyone = [*(phone for table in phones for phone in table), *map(Phone, watchers)]
    streams = [asyncio.create_task(phone.follow()) for phone in everyone]
    while not all(phone.screen for phone in everyone):
        await asyncio.sleep(0.1)
    for table, seated in zip(phones, names, strict=True):
        for phone, name in zip(table, seated, strict=True):
            await phone.tap(f"player:{name}")
            await phone.tap("confirm")
    times = await asyncio.gather(*(play(table, Random(n)) for n, table in enumerate(phones)))
    for stream in streams:
        stream.cancel()
    return times


def run_room(url: str, names: list[list[str]], watchers: list[str]) -> list[list[float]]:
    return asyncio.run(room(url, names, watchers))


def tap_times(path: Path, tables: int, phones_each: int) -> list[float]:
    enter(stored := opened(path, 2 * tables), "pair", "round start")
    evening = stored.session.evening
    server = SessionServer(path, port=0, record=True)
    server.start()
    access = server.access
    url = access.players_url(evening.id)
    names = [list(game.players[:phones_each]) for game in evening.tables]
    watchers = [access.viewers_url, access.referee_url] if tables > 1 else []
    try:
        with ProcessPoolExecutor(1, get_context("spawn")) as far_end:
            times = far_end.submit(run_room, url, names, watchers).result()
    finally:
        server.stop()
    entries = StoredSession.open(path).session.entries
    for table, answered in enumerate(times, 1):
        kept = [e for e in entries if e.game == table and isinstance(e, Played | Rewound)]
        assert len(kept) == len(answered), f"table {table} lost or doubled an entry"
    return [seconds for table in times for seconds in table]


def main() -> None:
    games.register()
    with TemporaryDirectory() as folder:
        os.environ["REFEREE_HOME"] = folder  # For the keys.
        pairing = pairing_times(Path(folder, "pairing"))
        print(f"{PLAYERS} players: the slowest of {ROUNDS} pairings takes {max(pairing):.2f} s")
        alone, crowd = [], []
        for turn in range(TURNS):
            alone += tap_times(Path(folder, f"alone{turn}"), 1, 1)
            crowd += tap_times(Path(folder, f"crowd{turn}"), PLAYERS // 2, 2)
    for name, times in ("1 phone", alone), (f"{PLAYERS} phones", crowd):
        usual, slow = median(times) * 1000, quantiles(times, n=10)[-1] * 1000
        print(f"{name}: {len(times)} entries, median {usual:.1f} ms, 90th percentile {slow:.1f} ms")
    print(f"ratio of the medians {median(crowd) / median(alone):.2f}; nothing lost or doubled")


if __name__ == "__main__":
    main()
