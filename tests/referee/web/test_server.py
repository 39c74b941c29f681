import json
import signal
import socket
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import segno

from referee.stored_session import StoredSession
from referee.web.access import Access
from referee.web.scoreboard import board as boards
from referee.web.server import CannotServe, SessionServer, qr_lines
from tests.helpers import COMMAND, EXAMPLES, play, run
from tests.referee.pages.reading import Document


@contextmanager
def request(url, target="/", method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=20)) as connection:
        connection.request(method, target, headers=headers)
        yield connection.getresponse()


def fetch(url, *arguments, **headers):
    with request(url, *arguments, **headers) as response:
        return response.status, response.read().decode()


def next_board(stream):
    line = next(line for line in stream if line.startswith(b'data: "'))
    return Document(json.loads(line.removeprefix(b"data: "))).text


def test_the_page_holds_the_score_as_served(stored, serve):
    url = serve().url
    play("take Ben🎲 fire; end", stored)
    page = Document(fetch(url)[1])
    assert "Round 3 <b>Ana 0" in page.text
    assert "Ben🎲 1" in page.text
    assert "b" not in page.tags


def test_events_follow_an_action_an_undo_and_another_game(stored, serve):
    with request(serve().url, "/events") as stream:
        assert "Round 2" in next_board(stream)
        for line, expected in ("end", "Round 3"), ("undo", "Round 2"), ("blam Cy Di", "Cy to move"):
            play(line, stored)
            assert expected in next_board(stream)


def test_a_change_is_drawn_once_for_fifty_viewers(stored, serve, monkeypatch):
    url, drawn, draw = serve().url, [], boards.board_html
    fetch(url)
    monkeypatch.setattr(boards, "board_html", lambda *a, **k: drawn.append(1) or draw(*a, **k))
    with ExitStack() as stack:
        streams = [stack.enter_context(request(url, "/events")) for _ in range(50)]
        assert all("Round 2" in next_board(stream) for stream in streams)
        play("end", stored)
        assert all("Round 3" in next_board(stream) for stream in streams)
    assert len(drawn) == 1


def test_a_stalled_viewer_holds_up_neither_the_others_nor_the_end(stored, serve, monkeypatch):
    scoreboard, draw = serve(), boards.board_html
    # More than the system will buffer, so that the stalled viewer really is in the way.
    monkeypatch.setattr(boards, "board_html", lambda *a, **k: draw(*a, **k) + " " * 3_000_000)
    with request(scoreboard.url, "/events"), request(scoreboard.url, "/events") as stream:
        next_board(stream)
        for number in range(3, 7):
            play("end", stored)
            assert f"Round {number}" in next_board(stream)
        scoreboard.stop()
    with pytest.raises(ConnectionRefusedError):
        fetch(scoreboard.url)


def move(path, target):
    """Windows moves no file during the instant in which the server is reading it."""
    for _ in range(100):
        with suppress(PermissionError):
            return path.rename(target)
        time.sleep(0.01)
    return path.rename(target)


def test_a_file_that_goes_away_is_said_to_be_out_of_date_until_it_is_back(stored, serve):
    away = stored.path.with_name("away")
    with request(serve().url, "/events") as stream:
        next_board(stream)
        move(stored.path, away)
        board = next_board(stream)
        assert "the session file cannot be read" in board
        assert "Round 2" in board
        assert stored.path.name not in board
        away.rename(stored.path)
        assert "cannot be read" not in next_board(stream)
        play("end", stored)
        assert "Round 3" in next_board(stream)


def test_it_changes_nothing_and_serves_no_other_file(stored, serve):
    url, before = serve().url, stored.path.read_bytes()
    for method in "POST", "PUT", "DELETE":
        assert [fetch(url, target, method)[0] for target in ("/", "/events")] == [405, 405]
    for target in f"/{stored.path.name}", "/page.js", "/events/", f"/../{stored.path.name}":
        assert fetch(url, target)[0] == 404
    assert fetch(url, "/events", "HEAD") == (200, "")
    assert stored.path.read_bytes() == before


def test_another_host_name_is_refused_and_every_answer_has_security_headers(serve):
    url = serve().url
    for host, status in ("localhost", 200), ("site.example", 400):
        with request(url, Host=host) as response:
            assert response.status == status
            assert (b"Ana" in response.read()) == (status == 200)
            assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert response.headers["Referrer-Policy"] == "no-referrer"
            assert response.headers["Cache-Control"] == "no-store"


def test_nothing_is_served_without_the_token(serve):
    url = serve(token=True).url
    query = urlsplit(url).query
    for target in "/", "/events", "/other", "/?k=", "/?k=%C3%A9%FF", f"/?{query[:-1]}":
        status, body = fetch(url, target)
        assert status == 403
        assert "Ana" not in body
    assert "Round 2" in fetch(url, f"/?{query}")[1]


def test_the_qr_code_holds_the_address_and_fits_a_small_terminal():
    url = Access("192.168.100.100", 65535).referee_url
    lines = qr_lines(url)
    assert len(lines) <= 19
    halves = " ▄", " ▀"  # The characters that are dark above, and those that are dark below.
    rows = [[int(c in dark) for c in line[2:-2]] for line in lines for dark in halves]
    matrix = segno.make_qr(url, error="L").matrix
    assert rows[2 : 2 + len(matrix)] == list(map(list, matrix))


def test_a_port_in_use_is_refused_and_can_be_had_again_at_once(serve):
    first = serve()
    port = urlsplit(first.url).port
    with pytest.raises(CannotServe, match=f"Port {port} is in use"):
        serve(port)
    with request(first.url, "/events"):
        first.stop()
    assert fetch(serve(port).url)[0] == 200


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(CannotServe, match="absent"):
        SessionServer(tmp_path / "absent" / "club.referee", port=0).start()


@contextmanager
def serving(*arguments):
    """The real command, and a way to read its next line."""
    command = [*COMMAND, "serve", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, ExitStack() as stack:
        stack.callback(process.kill)
        yield lambda: process.stdout.readline().decode()


@pytest.mark.parametrize(("exists", "said"), [(True, "no game yet"), (False, "does not exist yet")])
def test_the_command_waits_for_the_first_game_and_says_so(tmp_path, exists, said):
    path = tmp_path / "new.referee"
    if exists:
        path.touch()
    with serving(path) as next_line, request(next_line().split()[-1], "/events") as stream:
        assert said in next_line()
        assert "Waiting for the first game" in next_board(stream)
        assert path.exists() == exists
        play("blam Cy Di", StoredSession.open(path, create=True))
        assert any("Cy to move" in next_board(stream) for _ in range(2))


def test_the_command_prints_the_viewers_address_and_then_the_referees(tmp_path):
    with serving(tmp_path / "new.referee", "--record") as next_line:
        viewers, referees = (next_line().split()[-1] for _ in range(2))
        assert referees.startswith(f"{viewers}referee?k=")
        assert referees.partition("=")[2] not in fetch(viewers)[1]


def test_recording_needs_a_session_file():
    done = run("serve", EXAMPLES / "blam.txt", "--record", "--port", "0")
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs a session file" in done.stderr


def test_viewers_that_drop_while_connecting_do_not_end_the_server(serve):
    scoreboard = serve()
    for _ in range(40):
        with socket.create_connection(("127.0.0.1", scoreboard.access.port)) as viewer:
            linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            viewer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)  # Closing resets.
    assert "Round 2" in fetch(scoreboard.url)[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals.")
@pytest.mark.parametrize(("ending", "piped"), [(signal.SIGINT, False), (signal.SIGTERM, True)])
def test_the_command_prints_its_address_and_ends_quietly_with_a_viewer(stored, ending, piped):
    command = [*COMMAND, "serve", "-" if piped else stored.path, "--port", "0"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process, ExitStack() as stack:
        stack.callback(process.kill)
        process.stdin.write(b"blam Cy Di\n")
        process.stdin.close()
        url = process.stdout.readline().decode().split()[-1]
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as garbled:
            garbled.sendall(b"hello\r\n\r\n")
            assert b"400" in garbled.recv(100)
        with request(url, "/events") as stream:
            assert ("Cy to move" if piped else "Round 2") in next_board(stream)
            process.send_signal(ending)
            assert process.wait(20) == 0
        assert process.stderr.read() == b""


def test_the_command_says_when_the_port_is_in_use(stored, serve):
    done = run("serve", stored.path, "--port", urlsplit(serve().url).port)
    assert (done.returncode, done.stdout) == (2, "")
    assert "is in use" in done.stderr
