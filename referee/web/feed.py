"""Follows a session, redraws each view once per change, and streams it to its watchers."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import Literal, TypeVar

from markupsafe import Markup

from referee.files.problem import FileProblem
from referee.stored_session import StoredSession
from scenarios.game import Options

Result = TypeVar("Result")

POLL_SECONDS = 0.2
HEARTBEAT_SECONDS = 3.0
REOPEN_SECONDS = 1.0


class LiveView(ABC):
    """The part of a page that changes. Its methods are only ever called through `Feed.run`."""

    html, event = Markup(), b""
    draw_error: Exception | None = None  # The error from the last attempt to draw, if any.
    _last_render_key: object = None

    @abstractmethod
    def render_key(self) -> object:
        """A cheap value that differs whenever the drawing would."""

    @abstractmethod
    def draw(self) -> Markup: ...

    def update(self) -> bool:
        """Redraw if needed, and return whether it was redrawn."""
        if self.event and self.render_key() == self._last_render_key:
            return False
        self.html = self.draw()
        self._last_render_key = self.render_key()
        self.event = f"data: {json.dumps(self.html)}\n\n".encode()
        return True

    def try_update(self) -> bool:
        """Like `update`, but an error is kept for this part's watchers and stops no other part."""
        try:
            drawn, self.draw_error = self.update(), None
        except Exception as error:
            drawn, self.draw_error = True, error
        return drawn


class Feed:
    """Each watcher gets only the newest drawing, when it is ready for one, so nothing queues."""

    def __init__(self, source: StoredSession | Path, scenario: Options | None = None) -> None:
        """The `source` is a session, or the path of one that does not exist yet."""
        self.file_problem: Literal["awaited", "unreadable"] | None = None
        if isinstance(source, Path):
            self.stored, self.file_problem = StoredSession(scenario), "awaited"
        else:
            self.stored = source
        self._path = source if isinstance(source, Path) else source.path
        self._tried_at = 0.0
        self._thread = ThreadPoolExecutor(1, "session")
        self._watchers = Counter[LiveView]()
        self._watched, self._refreshed = asyncio.Event(), asyncio.Event()
        self._beats = 0

    async def run(self, job: Callable[[], Result]) -> Result:
        """Do the job in the one thread that touches the session, where it may wait for the disk."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, copy_context().run, job)

    def run_soon(self, job: Callable[[], None]) -> None:
        """Like `run`, but from any thread and without waiting.

        It does nothing once the server has stopped.
        """
        with suppress(RuntimeError):
            self._thread.submit(copy_context().run, job)

    async def current(self, view: LiveView) -> Markup:
        await self.refresh(view)
        if view.draw_error:
            raise view.draw_error
        return view.html

    async def refresh(self, *others: LiveView) -> None:
        """Catch up with the file, and send out the views that have changed."""
        views = deque([*others, *self._watchers])

        def draw_one() -> None:
            """Draw one view at a time, so that a tap never waits for a whole room's drawings."""
            while views and not views.popleft().try_update():
                pass

        def begin() -> None:
            self.catch_up()
            draw_one()

        await self.run(begin)
        while views:
            await self.run(draw_one)
        self._refreshed.set()
        self._refreshed = asyncio.Event()

    async def follow(self) -> None:
        """Poll the file and send heartbeats.

        If this stops, the pages can tell that they are stale.
        """
        last_beat = time.monotonic()
        while await self._watched.wait():
            if time.monotonic() - last_beat >= HEARTBEAT_SECONDS:
                last_beat, self._beats = time.monotonic(), self._beats + 1
            await self.refresh()
            await asyncio.sleep(POLL_SECONDS)

    async def events(
        self, view: LiveView, allowed: Callable[[], bool] = lambda: True
    ) -> AsyncIterator[bytes]:
        """One watcher's server-sent events: the view now, then each new one or a heartbeat."""
        self._watchers[view] += 1
        self._watched.set()
        sent, beats = b"", self._beats
        try:
            await self.refresh()
            while True:
                news = self._refreshed
                if view.draw_error:
                    raise view.draw_error
                if view.event is not sent or beats != self._beats:
                    if not allowed():
                        return
                    last, sent, beats = sent, view.event, self._beats
                    # The first drawing comes with a heartbeat, since a page that has slept needs
                    # the time.
                    yield _heartbeat() if sent is last else sent if last else sent + _heartbeat()
                await news.wait()
        finally:
            self._watchers -= Counter([view])
            if not self._watchers:
                self._watched.clear()

    def catch_up(self) -> None:
        try:
            if self.file_problem is None:
                self.stored.catch_up(follow=True)
            elif self._path and time.monotonic() - self._tried_at >= REOPEN_SECONDS:
                self.stored = StoredSession.open(self._path, self.stored.scenario)
                self.file_problem = None
        except FileProblem as problem:
            self._tried_at = time.monotonic()
            if self.file_problem != "awaited" or problem.fault != "missing":
                self.file_problem = "unreadable"

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _heartbeat() -> bytes:
    return f"event: alive\ndata: {time.time():.1f}\n\n".encode()
