"""The server, which runs in a thread beside the TUI or under `referee serve`."""

import asyncio
import threading
from contextvars import copy_context
from functools import partial
from io import StringIO
from pathlib import Path

import segno
import uvicorn

from referee.files.problem import FileProblem
from referee.stored_session import StoredSession
from referee.web.access import Access
from referee.web.app import ErrorReporter, build_app
from referee.web.feed import Feed
from referee.web.listener import BACKLOG, CannotServe, Listener, listen
from referee.wording.problems import say_file_problem
from scenarios.game import Options

__all__ = ["PORT", "CannotServe", "SessionServer", "qr_lines"]

PORT = 8048

_QR_BORDER = 2
_TICK_SECONDS = 0.1


class SessionServer:
    def __init__(
        self,
        source: Path | StoredSession,
        host: str = "127.0.0.1",
        port: int = PORT,
        *,
        record: bool = False,
        scenario: Options | None = None,
        report: ErrorReporter | None = None,
    ) -> None:
        """`source` is a path, which need not exist yet, or a session for the server's sole use."""
        self.access = Access(host, port, recording=record)
        self._source, self._scenario, self._host, self._port = source, scenario, host, port
        self._report = report
        self._thread: threading.Thread | None = None
        self._stopping = threading.Event()

    @property
    def url(self) -> str:
        """The viewers' address. Its port and key are known once the server has started."""
        return self.access.viewers_url

    def start(self) -> None:
        """Return once viewers can connect. Raises `CannotServe`."""
        if self._thread:
            return
        feed = Feed(self._open_source(), self._scenario)
        listener = listen(self._host, self._port)
        self.access.set_bound_address(*listener.getsockname()[:2])
        self._stopping.clear()
        self._thread = threading.Thread(
            target=copy_context().run, args=(self._run, feed, listener), name="web", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        """Drop every connection, and return once the port is free."""
        if self._thread:
            self._stopping.set()
            self._thread.join()
            self._thread = None

    def _open_source(self) -> StoredSession | Path:
        if isinstance(self._source, StoredSession):
            return self._source
        try:
            return StoredSession.open(self._source, self._scenario, create=self.access.recording)
        except FileProblem as problem:
            if problem.fault == "missing" and self._source.parent.is_dir():
                return self._source
            raise CannotServe(say_file_problem(problem)) from problem

    def _run(self, feed: Feed, listener: Listener) -> None:
        # Windows' default loop closes the listening socket if a viewer drops while connecting.
        with listener, asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(feed, listener))
        feed.close()

    async def _serve(self, feed: Feed, listener: Listener) -> None:
        config = uvicorn.Config(
            build_app(feed, self.access, listener, self._report),
            http="h11",
            ws="none",
            lifespan="off",
            workers=1,
            timeout_graceful_shutdown=2,  # Stopping must never hang the referee.
            backlog=BACKLOG,
            server_header=False,
            proxy_headers=False,
            # The terminal belongs to the TUI, and a log of requests would hold the keys.
            log_config=None,
            log_level="critical",
            access_log=False,
        )
        server = uvicorn.Server(config)
        listener.abort = partial(_abort, server)
        serving = asyncio.create_task(server.serve([listener]))
        following = asyncio.create_task(feed.follow())
        while not self._stopping.is_set():
            await asyncio.sleep(_TICK_SECONDS)
            self.access.keys.reload()
        listener.close_connections()
        await asyncio.sleep(0.01)  # For the connections to see that they have ended.
        following.cancel()
        serving.cancel()


def _abort(server: uvicorn.Server, peers: set[tuple[str, int]]) -> None:
    for connection in server.server_state.connections:
        peer = connection.transport.get_extra_info("peername")
        if peer and peer[:2] in peers:
            connection.transport.abort()


def qr_lines(url: str) -> list[str]:
    """The address as a QR code, to be shown light on dark."""
    text = StringIO()
    segno.make_qr(url, error="L").terminal(text, border=_QR_BORDER, compact=True)
    return text.getvalue().splitlines()
