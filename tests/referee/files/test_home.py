import os

import pytest

from referee.files import home
from tests.referee.sessions import fault_of, on_disk


def test_a_new_session_never_takes_the_name_of_an_old_one():
    paths = [on_disk(home.new_session_path(), "blam Ana Ben").path for _ in range(3)]
    assert sorted(home.folder("sessions").iterdir()) == sorted(paths)
    assert len(set(paths)) == 3


def test_recent_sessions_are_those_that_hold_something_last_played_first(tmp_path):
    own, elsewhere = on_disk(home.new_session_path()).path, on_disk(tmp_path / "soirée 1").path
    home.new_session_path().touch()
    for path in elsewhere, tmp_path / "removed", tmp_path, own:
        home.remember_session(path)
    os.utime(own, (0, 0))
    assert home.recent_sessions() == [elsewhere.resolve(), own.resolve()]


def test_only_the_newest_of_many_sessions_are_listed():
    paths = [home.ensure_folder("sessions").resolve() / f"{n}.referee" for n in range(50)]
    for age, path in enumerate(paths):
        path.write_bytes(b"S")
        os.utime(path, (0, 1_000_000_000 - age))
    assert home.recent_sessions() == paths[:20]


def test_preferences_are_kept():
    home.save_preference("language", "fr")
    home.save_preference("theme", "clair é")
    assert home.preferences() == {"language": "fr", "theme": "clair é"}


@pytest.mark.parametrize(
    "content", [b"", b"[1]", b'{"a": 1}', b"{", bytes(99), b"[" * 9_000], ids=len
)
def test_a_broken_convenience_file_is_passed_over(content):
    for name in "preferences.json", "recent.txt":
        home.folder(name).write_bytes(content)
    assert (home.preferences(), home.recent_sessions()) == ({}, [])


def test_a_data_folder_that_cannot_be_made_stops_only_a_new_session(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("REFEREE_HOME", str(tmp_path / "file" / "home"))
    home.save_preference("language", "fr")
    assert home.preferences() == {}
    assert fault_of(home.new_session_path) == "no-folder"
