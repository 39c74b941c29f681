"""The promise that no confirmed action is lost, tried by causing each fault."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random

import pytest

from benchmarks.durability import kill_once
from referee.files import header
from referee.store import connection
from referee.store.store import Store
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, heed_interrupts, last_verdict, play, run
from tests.referee.command import referee
from tests.referee.sessions import ROUND_2, disk_with_room_for, fault_of, games, on_disk, on_posix


@pytest.fixture
def path(tmp_path):
    (tmp_path / "club").mkdir()
    return tmp_path / "club" / "soirée #1 100%.referee"


@contextmanager
def entering(path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, "enter", path, "--json"]
    prepare = heed_interrupts if os.name == "posix" else None
    with subprocess.Popen(command, bufsize=0, preexec_fn=prepare, **pipes) as process:
        try:
            process.stdin.write(b"blam Ana Ben\n")
            assert json.loads(process.stdout.readline())["ok"]
            yield process
        finally:
            process.kill()


def is_not_saved_but_can_be_elsewhere(stored, elsewhere):
    before = games(stored)
    fault = fault_of(play, "take Ana water", stored)
    assert games(stored) == before
    stored.save_as(elsewhere)
    play("take Ana fire; end; undo; undo; undo; redo", stored)
    assert games(StoredSession.open(elsewhere)) == games(stored) == before
    return fault


@pytest.mark.parametrize("seed", [0, 31])
def test_a_kill_while_writing(tmp_path, seed):
    assert kill_once(tmp_path, Random(seed))


def test_a_write_that_died_half_done_is_rolled_back(path):
    before, whole = games(on_disk(path)), path.read_bytes()
    dies = """if True:
        import os, sqlite3, sys
        database = sqlite3.connect(sys.argv[1])
        database.execute("PRAGMA cache_size = 1")
        database.execute("UPDATE entries SET body = zeroblob(100000)")
        os.kill(os.getpid(), 9)
    """
    subprocess.run([sys.executable, "-S", "-c", dies, path], timeout=60)
    assert path.read_bytes() != whole
    assert games(StoredSession.open(path)) == before
    assert list(path.parent.iterdir()) == [path]


@on_posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGHUP", -1)])
def test_ctrl_c_or_a_closed_terminal(path, name, status):
    with entering(path) as process:
        process.send_signal(getattr(signal, name))
        assert (process.wait(60), process.stderr.read().strip()) == (status, b"")
    assert games(StoredSession.open(path))[0]["to_move"] == "Ana"


def test_a_closed_pipe_stops_the_lines_that_nobody_would_see_judged(path):
    with entering(path) as process:
        process.stdout.close()
        process.stdin.write(b"3d4\n1a1\n")
        assert (process.wait(60), process.stderr.read()) == (2, b"")
    assert list(games(StoredSession.open(path))[0]["board"]) == ["d4"]


@on_posix
@pytest.mark.parametrize("room", [0, 1_000, 5_000, 9_000])
def test_a_disk_that_is_full_at_any_point_of_a_write(path, room):
    stored = on_disk(path)
    before = games(stored)
    with disk_with_room_for(room):
        assert fault_of(play, "take Ana water", stored) == "full"
    assert games(stored) == games(StoredSession.open(path)) == before
    play("take Ana water", stored)
    assert games(stored) == games(StoredSession.open(path)) != before


@on_posix
def test_a_disk_that_fills_up_keeps_exactly_what_was_confirmed(path):
    on_disk(path)
    with disk_with_room_for(20_000):
        done = referee("enter", path, "--json", input="end\n" * 500)
    *confirmed, last = done.objects
    assert (done.status, last["ok"], last["stored"]) == (2, False, 0)
    assert "Not saved" in done.err
    assert games(StoredSession.open(path))[0]["round"] == 2 + len(confirmed) > 2


@on_posix
def test_saving_elsewhere_on_a_full_disk_leaves_no_file(path):
    stored = on_disk(path)
    with disk_with_room_for(5_000):
        assert fault_of(stored.save_as, path.with_name("copy")) == "full"
    assert list(path.parent.iterdir()) == [stored.path] == [path]


@pytest.mark.parametrize("locked", ["file", pytest.param("folder", marks=on_posix)])
def test_a_read_only_place_can_be_read_and_saved_elsewhere(path, tmp_path, locked):
    stored, content = on_disk(path), path.read_bytes()
    (path if locked == "file" else path.parent).chmod(0o555)
    assert games(StoredSession.open(path)) == games(stored)
    assert is_not_saved_but_can_be_elsewhere(stored, tmp_path / "copy") == "read-only"
    assert path.read_bytes() == content


@on_posix
def test_no_session_is_begun_in_a_read_only_folder(path):
    path.parent.chmod(0o555)
    assert fault_of(StoredSession.open, path, create=True) == "read-only"
    assert not path.exists()


@pytest.mark.parametrize("remove", [lambda p: p.unlink(), lambda p: shutil.rmtree(p.parent)])
def test_a_file_that_is_removed_while_open(path, tmp_path, remove):
    stored = on_disk(path)
    remove(path)
    assert is_not_saved_but_can_be_elsewhere(stored, tmp_path / "copy") == "removed"
    assert not path.exists()


@pytest.mark.parametrize("put", [shutil.copyfile, os.replace])
@pytest.mark.parametrize("stranger", ["older copy", "longer session", "text", "empty"])
def test_a_file_that_is_replaced_while_open(path, tmp_path, put, stranger):
    stored, other = on_disk(path), tmp_path / "other"
    if stranger == "longer session":
        on_disk(other, ROUND_2 + "; end; end; end")
    else:
        contents = {"older copy": path.read_bytes(), "text": b"notes\n", "empty": b""}
        other.write_bytes(contents[stranger])
    play("end", stored)
    content = other.read_bytes()
    put(other, path)
    assert is_not_saved_but_can_be_elsewhere(stored, tmp_path / "copy") == "replaced"
    assert path.read_bytes() == content


def test_saving_elsewhere_never_replaces_a_file(path, tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    assert fault_of(on_disk(path).save_as, notes) == "exists"
    assert notes.read_text() == "mine"


def test_a_copy_of_the_open_file_holds_every_confirmed_action(path, tmp_path):
    stored = StoredSession.open(path, create=True)
    for line in (ROUND_2 + "; take Ana water; undo; blam Ana Ben; 3d4").split("; "):
        play(line, stored)
        assert list(path.parent.iterdir()) == [path]
        copy = StoredSession.open(shutil.copy(path, tmp_path / "copy"))
        assert copy.session.entries == stored.session.entries


def test_a_second_writer_is_judged_after_the_first(path):
    first, second = on_disk(path), StoredSession.open(path)
    play("take Ana/chief water1", first)
    assert last_verdict(second, "take Ben/brute water1").refusals[0].rule == "take.gone"
    play("take Ben/brute fire1", second)
    play("end", first)
    collected = games(StoredSession.open(path))[0]["collected"]
    assert (collected["Ana"]["water"], collected["Ben"]["fire"]) == (1, 1)


def test_a_writer_that_is_overtaken_between_judging_and_storing_judges_again(path, monkeypatch):
    first, second = on_disk(path), StoredSession.open(path)

    def overtaken(store, entries):
        monkeypatch.setattr(Store, "append", append)
        play("take Ana/chief water1", first)
        return append(store, entries)

    append = Store.append
    monkeypatch.setattr(Store, "append", overtaken)
    assert last_verdict(second, "take Ben/brute water1").refusals[0].rule == "take.gone"
    assert games(second) == games(first)


def test_each_writer_stays_in_its_own_game_and_a_viewer_follows(path):
    first, second, viewer = on_disk(path), StoredSession.open(path), StoredSession.open(path)
    play("blam Ana Ben", second)
    play("end", first)
    play("3d4", second)
    assert viewer.catch_up(follow=True)
    assert not viewer.catch_up(follow=True)
    assert [stored.session.current.number for stored in (first, second, viewer)] == [1, 2, 2]


def test_two_processes_that_write_at_once_lose_nothing(path):
    on_disk(path)
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: run("enter", path, input="end\n" * 40), range(2)))
    numbers = [int(line.split(".")[0]) for done in runs for line in done.stdout.splitlines()]
    assert sorted(numbers) == list(range(4, 84))
    assert games(StoredSession.open(path))[0]["round"] == 82


def test_a_reader_holds_no_lock_while_it_decodes(path, monkeypatch):
    writer = on_disk(path)

    def decoded_slowly(store, kind, body):
        monkeypatch.setattr(Store, "_decoded", decoded)
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.execute("BEGIN EXCLUSIVE")
        return decoded(store, kind, body)

    decoded = Store._decoded
    monkeypatch.setattr(Store, "_decoded", decoded_slowly)
    assert games(StoredSession.open(path)) == games(writer)


def test_another_program_that_holds_the_file_is_named(path):
    stored = on_disk(path)
    stored.lock_timeout = 0
    with closing(sqlite3.connect(path)) as database:
        database.execute("BEGIN IMMEDIATE")
        assert fault_of(play, "end", stored) == "busy"
    assert games(play("end", stored))[0]["round"] == 3


def test_a_session_never_grows_past_what_can_be_opened(path, monkeypatch):
    stored = on_disk(path)
    monkeypatch.setattr(header, "MAX_SESSION_BYTES", path.stat().st_size)
    assert fault_of(play, "end; " * 100, stored) == "too-big"
    assert games(StoredSession.open(path)) == games(stored)
    monkeypatch.setattr(header, "MAX_SESSION_BYTES", path.stat().st_size - 1)
    assert fault_of(StoredSession.open, path) == "too-big"


def test_polling_a_file_that_has_not_changed_needs_no_lock(path):
    stored = on_disk(path)
    stored.lock_timeout = 0
    stored.catch_up()
    with closing(sqlite3.connect(path)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert not stored.catch_up()


def test_polling_notices_a_write_that_leaves_the_size_and_time_as_they_were(path):
    writer, viewer, status = on_disk(path), StoredSession.open(path), path.stat()
    play("end", writer)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert path.stat().st_size == status.st_size
    assert viewer.catch_up()
    path.unlink()
    assert fault_of(viewer.catch_up) == "removed"


def test_another_thread_that_holds_the_file_is_not_waited_for(path):
    stored = on_disk(path)
    stored.lock_timeout = 0
    with connection.transaction(path, writing=False):
        assert fault_of(play, "end", stored) == "busy"


def test_polling_leaves_a_locked_file_to_the_next_poll(path, monkeypatch):
    writer, viewer, waits = on_disk(path), StoredSession.open(path), []
    play("end", writer)
    connect = sqlite3.connect

    def noting_the_wait(*arguments, timeout, **options):
        waits.append(timeout)
        return connect(*arguments, timeout=timeout, **options)

    with closing(connect(path)) as database:
        database.execute("BEGIN EXCLUSIVE")
        monkeypatch.setattr(sqlite3, "connect", noting_the_wait)
        assert not viewer.catch_up()
    assert max(waits) < 0.05
    assert viewer.catch_up()
