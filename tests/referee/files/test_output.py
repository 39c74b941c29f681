import os
import stat
from pathlib import Path

import pytest

from referee.files.output import write_output
from referee.files.text import read_settings
from tests.referee.command import IN_ROUND_2, referee
from tests.referee.sessions import disk_with_room_for, fault_of, on_disk, on_posix


@pytest.mark.parametrize("command", ["export", "report"])
@pytest.mark.parametrize("target", ["game.txt", "club.toml", "game.referee", "link"])
def test_no_output_goes_over_a_session_or_an_input(tmp_path, command, target):
    (transcript := tmp_path / "game.txt").write_text(IN_ROUND_2)
    (scenario := tmp_path / "club.toml").write_text("rounds = 5")
    (tmp_path / "link").hardlink_to(transcript)
    on_disk(tmp_path / "game.referee")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = referee(command, transcript, "--scenario", scenario, "-o", tmp_path / target)
    assert (done.status, "never overwritten" in done.err) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_nor_over_the_file_that_is_standard_input(tmp_path, monkeypatch):
    (path := tmp_path / "game.txt").write_text(IN_ROUND_2)
    with path.open() as stream:
        monkeypatch.setattr("sys.stdin", stream)
        assert fault_of(write_output, path, b"", [Path("-")]) == "input"


def test_nor_over_what_is_left_of_a_session(tmp_path):
    on_disk(path := tmp_path / "game")
    path.write_bytes(b"?" + path.read_bytes()[1:200])
    assert fault_of(write_output, path, b"new") == "protected"


@pytest.mark.parametrize(
    ("command", "name", "way_out"),
    [
        ("report", "r.png", ".html"),
        ("report", "r.TXT", ".html"),
        ("export", "e.html", ".txt"),
        ("export", "e.json", ".txt"),
        ("export", "e.referee", ".txt"),
        ("layout", "t.png", ".pdf, .svg, .txt"),
        ("layout", "t.html", ".pdf, .svg, .txt"),
    ],
)
def test_a_name_that_promises_another_kind_of_file_is_refused(tmp_path, command, name, way_out):
    source = ["--seed", 1] if command == "layout" else ["-"]
    done = referee(command, *source, "-o", tmp_path / name, input=IN_ROUND_2)
    assert (done.status, way_out in done.err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("name", ["r.HTM", "r", "round 1.5"])
def test_any_other_name_will_do(tmp_path, name):
    assert referee("report", "-", "-o", tmp_path / name, input=IN_ROUND_2).status == 0
    assert b"<html" in (tmp_path / name).read_bytes()


def test_the_scenario_needs_no_redirection(tmp_path):
    assert referee("scenario", "-o", tmp_path / "club.toml") == (0, "", "")
    assert (tmp_path / "club.toml").read_bytes().decode() == referee("scenario").out


def test_a_dash_is_standard_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "<html" in referee("report", "-", "-o", "-", input=IN_ROUND_2).out
    assert referee("layout", "--seed", 1, "-o", "-") == referee("layout", "--seed", 1)
    assert not list(tmp_path.iterdir())


def test_a_folder_is_called_a_folder(tmp_path):
    assert fault_of(write_output, tmp_path, b"") == fault_of(read_settings, tmp_path) == "folder"


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds a file that is open")
def test_a_file_that_is_open_in_a_viewer_is_called_busy(tmp_path):
    (path := tmp_path / "sheet.pdf").write_text("old")
    with path.open("rb"):
        assert fault_of(write_output, path, b"new") == "busy"
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")
    path.chmod(stat.S_IREAD)
    assert fault_of(write_output, path, b"new") == "read-only"


def test_the_export_of_a_wrong_file_spares_an_earlier_one(tmp_path):
    (path := tmp_path / "export.txt").write_text(IN_ROUND_2)
    assert referee("export", "-", "-o", path, input="a shopping list").status == 2
    assert path.read_text() == IN_ROUND_2


@on_posix
def test_an_output_is_written_whole_or_not_at_all(tmp_path):
    (path := tmp_path / "out").write_text("old")
    with disk_with_room_for(10):
        assert fault_of(write_output, path, bytes(11)) == "full"
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@on_posix
def test_an_output_keeps_its_link_and_its_mode(tmp_path):
    (path := tmp_path / "out").touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_output(link, b"new")
    assert (link.is_symlink(), path.read_text()) == (True, "new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@on_posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_output(path, b"new")
        assert (reader.read(), path.is_fifo()) == (b"new", True)


def test_places_that_cannot_be_written(tmp_path):
    (tmp_path / "locked").touch(0o444)
    faults = {"locked": "read-only", "no/x": "no-folder"}
    assert {name: fault_of(write_output, tmp_path / name, b"") for name in faults} == faults


def test_a_read_only_folder_is_shut_except_on_windows_which_marks_documents_so(tmp_path):
    (shut := tmp_path / "shut").mkdir()
    shut.chmod(0o555)
    if os.name == "nt":
        write_output(shut / "x", b"new")
        assert (shut / "x").read_bytes() == b"new"
    else:
        assert fault_of(write_output, shut / "x", b"") == "read-only"
        assert fault_of(write_output, shut, b"") == "folder"
