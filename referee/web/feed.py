"""Follows a session, draws it once for each change, and hands that to every viewer."""

import asyncio
import json
import time
from collections.abc import AsyncIterator

from referee.files.problem import FileProblem
from referee.language import display
from referee.stored_session import StoredSession
from referee.web.scoreboard import board_html

POLL_SECONDS = 0.2
HEARTBEAT_SECONDS = 3.0
REOPEN_SECONDS = 1.0
_HEARTBEAT = b"event: alive\ndata: 1\n\n"


class Feed:
    """A viewer takes only the newest board when it is ready for one, so nothing queues for it."""

    def __init__(self, table: StoredSession) -> None:
        self._table = table
        self._failed_at: float | None = None
        self._reading = asyncio.Lock()
        self._news = asyncio.Event()
        self._watched = asyncio.Event()
        self._viewers = 0
        self._draw()

    async def refresh(self) -> bool:
        """Catch up with the file, and say whether the board changed."""
        async with self._reading:
            # In a thread, since a file that another program holds makes its reader wait.
            changed = await asyncio.to_thread(self._catch_up)
        if changed:
            self._wake_viewers()
        return changed

    async def follow(self) -> None:
        """Heartbeats come from here, so that a page which is not being followed knows it."""
        last_beat = time.monotonic()
        while await self._watched.wait():
            await self.refresh()
            if time.monotonic() - last_beat >= HEARTBEAT_SECONDS:
                last_beat = time.monotonic()
                self._wake_viewers()
            await asyncio.sleep(POLL_SECONDS)

    async def events(self) -> AsyncIterator[bytes]:
        """One viewer's server-sent events: the board now, then each new one or a heartbeat."""
        self._viewers += 1
        self._watched.set()
        sent = None
        try:
            while True:
                news, event = self._news, self._event
                yield _HEARTBEAT if event is sent else event
                sent = event
                await news.wait()
        finally:
            self._viewers -= 1
            if not self._viewers:
                self._watched.clear()

    def _wake_viewers(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    def _catch_up(self) -> bool:
        failed_before, path = self._failed_at is not None, self._table.path
        try:
            if self._failed_at is None or path is None:
                changed = self._table.catch_up(follow=True)
            elif changed := time.monotonic() - self._failed_at >= REOPEN_SECONDS:
                self._table, self._failed_at = StoredSession.open(path), None
        except FileProblem:
            self._failed_at, changed = time.monotonic(), not failed_before
        if changed := changed or self._language != display().language:
            self._draw()
        return changed

    def _draw(self) -> None:
        self._language = display().language
        self.board = board_html(self._table.session, unreadable=self._failed_at is not None)
        self._event = f"data: {json.dumps(self.board)}\n\n".encode()
