"""The socket on which the server listens."""

import errno
import os
import socket
from contextlib import suppress
from typing import Any

from referee.language import harmless, tr

BACKLOG = 64
# A process may have as few as 256 open files, and the referee needs some to save an action.
MOST_CONNECTIONS = 200


class CannotServe(Exception):
    """The server cannot start. The message is ready to be shown."""


class Listener(socket.socket):
    """Keeps count of its connections, so as to limit them and to end them all."""

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, fileno=bound.detach())
        self._connections: list[socket.socket] = []
        self._room = MOST_CONNECTIONS

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        self._connections = [each for each in self._connections if each.fileno() >= 0]
        if len(self._connections) >= self._room:
            connection.close()
            raise ConnectionAbortedError
        # An answer's body would otherwise wait some 40 ms for its headers to be acknowledged.
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._connections.append(connection)
        return connection, address

    def hang_up(self) -> None:
        """An event stream never ends and a stalled viewer never reads, so none is waited for."""
        self._room = 0
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


def listen(host: str, port: int) -> Listener:
    """Raises `CannotServe`."""
    try:
        found = socket.getaddrinfo(bare(host), port, type=socket.SOCK_STREAM) if host else []
    except (OSError, ValueError):
        found = []
    if not found:
        raise CannotServe(_say_bad_host(host))
    family, *_, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    try:
        return Listener(socket.create_server(address, family=family, backlog=BACKLOG))
    except OSError as error:
        raise CannotServe(_say_failure(error, host, port)) from error


def bare(host: str) -> str:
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
