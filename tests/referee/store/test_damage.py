"""Files that cannot be trusted are named for what they are, and left byte for byte."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from referee.files.problem import FileProblem
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.command import referee
from tests.referee.sessions import ROUND_2, fault_of, games, on_disk

PLAYED = play(ROUND_2 + "; take Ana/chief water1; end; blam Ana Ben; 3d4 1e5 2a1")


@pytest.fixture
def path(tmp_path):
    path, stored = tmp_path / "game.referee", StoredSession()
    stored.session = PLAYED.session
    stored.save_as(path)
    return path


def altered(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def is_left_alone(path, *commands):
    """What each command says of the file, having failed and changed nothing."""
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    runs = [referee(command, path, input="stones Ana Ben") for command in commands]
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == before
    assert {(done.status, done.out) for done in runs} == {(2, "")}
    (message,) = {done.err for done in runs}
    assert message.startswith(f"{path}: ")
    return message


@pytest.mark.parametrize("kept", [2, 16, 99, 100, 4096, 5000, -4096, -100, -1])
def test_a_truncated_session(path, kept):
    path.write_bytes(path.read_bytes()[:kept])
    assert "truncated" in is_left_alone(path, "check", "enter", "export", "hint")


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE entries SET body = replace(body, 'water1', 'water2')",
        "UPDATE entries SET rules = 'blam' WHERE number = 2",
        "UPDATE entries SET body = NULL WHERE number = 2",
        "DELETE FROM entries WHERE number = 5",
        "DELETE FROM entries WHERE number = 10",
        "UPDATE entries SET number = 11 WHERE number = 9",
        "DELETE FROM head",
        "DROP TABLE entries",
        "PRAGMA user_version = 0",
    ],
)
def test_a_damaged_session(path, script):
    altered(path, script)
    assert "damaged" in is_left_alone(path, "check", "enter")


def test_a_session_from_a_newer_version(path):
    altered(path, "PRAGMA user_version = 99")
    assert "newer version of referee (format 99;" in is_left_alone(path, "check", "enter")


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_the_database_of_another_program(tmp_path, journal):
    altered(path := tmp_path / "notes.db", f"PRAGMA journal_mode = {journal}; CREATE TABLE t (x)")
    assert "foreign" in is_left_alone(path, "check", "enter")


@pytest.mark.parametrize(
    "content",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", bytes(5_000), Random(0).randbytes(5_000)],
    ids=["picture", "zeros", "noise"],
)
@pytest.mark.parametrize("command", ["check", "enter"])
def test_a_file_of_another_kind(tmp_path, content, command):
    (path := tmp_path / "file").write_bytes(content)
    assert "foreign" in is_left_alone(path, command)


def test_a_transcript_is_no_place_to_store_actions(tmp_path):
    (path := tmp_path / "game.txt").write_text("stones Ana Ben\n")
    assert "open it with `referee FILE`" in is_left_alone(path, "enter")


def test_an_empty_file_is_a_new_session(tmp_path):
    (path := tmp_path / "new").touch()
    assert referee("check", path, "--json").json["games"] == []
    assert path.read_bytes() == b""
    assert games(on_disk(path)) == games(StoredSession.open(path)) != []


def test_a_folder_or_a_missing_folder(tmp_path):
    assert fault_of(StoredSession.open, tmp_path, create=True) == "folder"
    assert fault_of(StoredSession.open, tmp_path / "no" / "game", create=True) == "no-folder"
    assert fault_of(StoredSession.open, tmp_path / "game") == "missing"


def test_a_flipped_bit_never_changes_a_game_unnoticed(path):
    whole, random, noticed = path.read_bytes(), Random(0), 0
    in_use = [at for at, byte in enumerate(whole) if byte]
    for number, at in enumerate([*range(120), *random.sample(in_use, 280)]):
        flipped = bytearray(whole)
        flipped[at] ^= 1 << random.randrange(8)
        (copy := path.with_name(str(number))).write_bytes(flipped)
        try:
            assert StoredSession.open(copy).session.entries == PLAYED.session.entries
        except FileProblem:
            noticed += 1
        assert copy.read_bytes() == flipped
    assert noticed > 250
