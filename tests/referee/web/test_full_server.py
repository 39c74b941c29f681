"""Neither a crowd of viewers nor silent connections keep out those who record."""

import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from referee.web import listener
from tests.referee.web.phone.wire import Wire, recorded

ROOM = 12  # In place of 200, as a test holds both ends of each connection.


@pytest.fixture
def server(serve, monkeypatch):
    monkeypatch.setattr(listener, "MAX_CONNECTIONS", ROOM)
    monkeypatch.setattr(listener, "_IDLE_SPARED", 4)
    return serve(record=True)


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def watch(stack, port, target):
    connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=20)))
    connection.request("GET", target)
    return connection.getresponse()


def viewer(stack, port):
    return watch(stack, port, "/events")


def silent(stack, port):
    return stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=20))


def stalled(stack, port):
    silent(stack, port).sendall(b"GET / HTTP/1.1\r\nHost: ")


def shows(stream, text):
    return any(text.encode() in stream.readline() for _ in range(20))


@pytest.mark.parametrize("crowd", [viewer, silent, stalled])
def test_the_referee_gets_in_and_those_who_came_first_stay(stored, server, stack, crowd):
    port, referee = server.access.port, Wire(server.access.referee_url)
    projector = viewer(stack, port)
    for _ in range(2 * ROOM):
        crowd(stack, port)
    phone = watch(stack, port, f"{urlsplit(server.access.referee_url).path}/events{referee.query}")
    for _ in range(2 * ROOM):
        crowd(stack, port)
    assert referee.request("POST", "/tap", referee.made(choice="end-round"))[0] == 200
    referee.reload()
    referee.tap("confirm")
    assert recorded(stored, 3) == ["end"]
    assert shows(phone, "Round 3")
    assert shows(projector, "Round 3")


def test_the_oldest_silent_connection_is_the_one_that_is_closed(server, stack):
    oldest, second, *_ = [silent(stack, server.access.port) for _ in range(ROOM + 1)]
    with suppress(ConnectionError):
        assert oldest.recv(1) == b""
    second.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert b"200 OK" in second.recv(100)
