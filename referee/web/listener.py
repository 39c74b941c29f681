"""The socket on which the server listens."""

import errno
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from referee.language import harmless, tr

BACKLOG = 64
# A process may have as few as 256 open files, and the referee needs some to save an action.
MAX_CONNECTIONS = 200
_MAX_CLOSING = 16
_IDLE_SPARED = BACKLOG
_IDLE = 0


class CannotServe(Exception):
    """The server cannot start. The message is ready to be shown."""


@dataclass(eq=False)
class _Connection:
    socket: socket.socket
    peer: tuple[str, int]
    priority: int = _IDLE  # The priority of the request that it is serving.
    ended: bool = False

    def end(self) -> None:
        """Shut the socket down. The server sees a disconnection, and closes it soon after."""
        self.ended = True
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)


class Listener(socket.socket):
    """Limits the connections. When it is full, the least important one makes way for a new one.

    uvicorn would keep a silent connection for ever, and its own limit turns everyone away alike.
    """

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, fileno=bound.detach())
        self._connections: list[_Connection] = []  # The oldest first.
        self._stopped = False
        # Tells the server to drop these peers. On Windows it misses an idle socket's shutdown.
        self.abort: Callable[[set[tuple[str, int]]], None] = lambda peers: None

    def accept(self) -> tuple[socket.socket, Any]:
        self._connections = [each for each in self._connections if each.socket.fileno() >= 0]
        self.abort({each.peer for each in self._connections if each.ended})
        if self._stopped or len(self._connections) >= MAX_CONNECTIONS + _MAX_CLOSING:
            raise BlockingIOError  # The event loop asks again on its next turn.
        accepted, address = super().accept()
        live = [each for each in self._connections if not each.ended]
        if len(live) >= MAX_CONNECTIONS:
            _least_important(live).end()
        # An answer's body would otherwise wait some 40 ms for its headers to be acknowledged.
        with suppress(OSError):
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._connections.append(_Connection(accepted, address[:2]))
        return accepted, address

    @contextmanager
    def serving(self, peer: object, priority: int) -> Iterator[None]:
        """Give the peer's connection a priority above 0 for as long as its request lasts."""
        found = [each for each in self._connections if each.peer == peer]
        for connection in found:
            connection.priority = priority
        try:
            yield
        finally:
            for connection in found:
                connection.priority = _IDLE

    def close_connections(self) -> None:
        """Close every connection at once, since streams and stalled viewers would never finish."""
        self._stopped = True
        for connection in self._connections:
            connection.end()


def _least_important(connections: list[_Connection]) -> _Connection:
    """The oldest idle connection, or else the newest of the lowest priority.

    The newest idle ones are spared, since any of them may be about to send the referee's key.
    """
    idle = [each for each in connections if each.priority == _IDLE]
    if len(idle) > _IDLE_SPARED:
        return idle[0]
    busy = (each for each in reversed(connections) if each.priority != _IDLE)
    return min(busy, key=lambda each: each.priority)


def listen(host: str, port: int) -> Listener:
    """Raises `CannotServe`."""
    try:
        found = (
            socket.getaddrinfo(strip_brackets(host), port, type=socket.SOCK_STREAM) if host else []
        )
    except (OSError, ValueError):
        found = []
    if not found:
        raise CannotServe(_say_bad_host(host))
    family, *_, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    try:
        return Listener(socket.create_server(address, family=family, backlog=BACKLOG))
    except OSError as error:
        raise CannotServe(_say_failure(error, host, port)) from error


def strip_brackets(host: str) -> str:
    return host.removeprefix("[").removesuffix("]")


def _say_bad_host(host: str) -> str:
    return tr(
        "`{host}` is not an address of this computer. "
        "Leave --host out for this computer alone, or give 0.0.0.0 for the room.",
        host=harmless(host),
    )


def _say_failure(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return tr(
            "Port {port} is in use, perhaps by another scoreboard. "
            "Choose another with `referee serve --port N`; 0 picks a free one.",
            port=port,
        )
    if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
        return _say_bad_host(host)
    return tr(
        "The scoreboard cannot listen on port {port}: {cause}. Try a port above 1023.",
        port=port,
        cause=os.strerror(error.errno or 0),
    )
