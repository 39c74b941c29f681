"""Sessions on a network share, and on a memory stick in a Mac."""

import os
import sqlite3
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from referee.store.connection import file_uri
from referee.stored_session import StoredSession
from referee.transcript import check_file
from tests.helpers import play
from tests.referee.sessions import ROUND_2, games, on_disk


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\club\games\a.referee"), "file:////club/games/a.referee"),
        (PureWindowsPath(r"C:\Zoé\a #1.referee"), "file:///C:/Zo%C3%A9/a%20%231.referee"),
        (PureWindowsPath(r"\\?\UNC\club\games\a"), "file:////%3F/UNC/club/games/a"),
        (PurePosixPath("/games/100%?mode=ro"), "file:///games/100%25%3Fmode%3Dro"),
    ],
)
def test_an_address_never_has_a_host(path, address):
    assert file_uri(path) == address


def test_a_name_that_needs_escaping_is_the_file_that_is_written(tmp_path):
    stored = on_disk(path := tmp_path / "Zoé #1 100%41.referee")
    assert list(tmp_path.iterdir()) == [path]
    assert games(StoredSession.open(path)) == games(stored)


@pytest.fixture
def on_a_stick(tmp_path, monkeypatch):
    """As macOS does on FAT: opening an empty file writes `S` in it, which changes its inode."""
    if os.name != "posix":
        pytest.skip("only the POSIX build of SQLite writes and knows this byte")
    path, connect = tmp_path / "stick.referee", sqlite3.connect

    def connect_on_fat(*arguments, **options):
        if path.exists() and not path.stat().st_size:
            (marked := tmp_path / "marked").write_bytes(b"S")
            marked.replace(path)
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", connect_on_fat)
    return path


def test_a_session_is_begun_on_a_stick(on_a_stick):
    StoredSession.open(on_a_stick, create=True)
    assert on_a_stick.read_bytes() == b"S"
    assert not check_file(str(on_a_stick)).faults
    assert games(on_disk(on_a_stick)) == games(StoredSession.open(on_a_stick)) != []


def test_a_session_is_saved_elsewhere_on_a_stick(on_a_stick):
    (stored := play(ROUND_2)).save_as(on_a_stick)
    assert games(play("end", stored)) == games(StoredSession.open(on_a_stick))


def test_a_new_session_that_a_mac_left_on_a_stick_is_played_in_on_any_system(tmp_path):
    (path := tmp_path / "stick.referee").write_bytes(b"S")
    assert games(on_disk(path)) == games(StoredSession.open(path)) != []
