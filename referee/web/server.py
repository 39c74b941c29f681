"""The scoreboard's server, which runs in a thread beside the TUI or under `referee serve`."""

import asyncio
import socket
import threading
from contextvars import copy_context
from io import StringIO
from pathlib import Path

import segno
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from referee.files.problem import FileProblem
from referee.stored_session import StoredSession
from referee.web.access import BACKLOG, Access, CannotServe, listen
from referee.web.app import build_app, security_headers
from referee.web.feed import Feed
from referee.wording.problems import say_file_problem

__all__ = ["CannotServe", "Scoreboard"]

# A process may have as few as 256 open files, and the referee needs some to save an action.
MOST_CONNECTIONS = 160
_QR_BORDER = 2


class Scoreboard:
    def __init__(
        self, source: Path | StoredSession, host: str = "127.0.0.1", port: int = 8048
    ) -> None:
        """The source is a session file, or a table that nothing else will use."""
        self._source, self._host, self._port = source, host, port
        self._access = Access(host, port)
        self._running: tuple[uvicorn.Server, threading.Thread, socket.socket] | None = None

    @property
    def url(self) -> str:
        """The address to give out. Its port and token are known once the server has started."""
        return self._access.url

    @property
    def open_to_room(self) -> bool:
        return self._access.token is not None

    def qr_lines(self) -> list[str]:
        """The address as a QR code, to be shown light on dark."""
        text = StringIO()
        segno.make_qr(self.url, error="L").terminal(text, border=_QR_BORDER, compact=True)
        return text.getvalue().splitlines()

    def start(self) -> None:
        """Return once viewers can connect. Raises `CannotServe`."""
        if self._running:
            return
        try:
            feed = Feed(
                self._source
                if isinstance(self._source, StoredSession)
                else StoredSession.open(self._source)
            )
        except FileProblem as problem:
            raise CannotServe(say_file_problem(problem)) from problem
        listener = listen(self._host, self._port)
        self._access = Access.to(self._host, *listener.getsockname()[:2])
        server = _Server(feed, self._access)
        thread = threading.Thread(
            target=copy_context().run, args=(server.run, [listener]), name="web", daemon=True
        )
        thread.start()
        self._running = server, thread, listener

    def stop(self) -> None:
        """Drop every viewer, and return once the port is free."""
        if self._running:
            (server, thread, listener), self._running = self._running, None
            server.should_exit = True
            thread.join()
            listener.close()


class _Connection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()


class _Server(uvicorn.Server):
    def __init__(self, feed: Feed, access: Access) -> None:
        config = uvicorn.Config(
            build_app(feed, access),
            http=_Connection,
            ws="none",
            loop="asyncio",
            lifespan="off",
            workers=1,
            timeout_graceful_shutdown=2,  # Stopping must never hang the referee.
            backlog=BACKLOG,
            headers=security_headers(),
            server_header=False,
            proxy_headers=False,
            # The terminal belongs to the TUI.
            log_config=None,
            log_level="critical",
            access_log=False,
        )
        super().__init__(config)
        self._feed = feed

    async def main_loop(self) -> None:
        following = asyncio.create_task(self._feed.follow())
        await super().main_loop()
        following.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """An event stream never ends and a stalled viewer never reads, so none is waited for."""
        for server in self.servers:
            server.close()
        await asyncio.sleep(0.01)  # For the connections that were just accepted to be counted.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)
