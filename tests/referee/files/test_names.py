"""On strings alone: opening one of these names would reach a real port."""

from pathlib import Path, PureWindowsPath

import pytest

from referee.files.names import check_name, is_device, read_path, safe_stem
from tests.referee.sessions import fault_of

DEVICES = ["Nul", "AUX", "con", "prn", "COM2", "lpt1", "COM¹"]


@pytest.mark.parametrize("name", DEVICES)
def test_a_device_is_known_with_any_suffix_and_never_becomes_a_stem(name):
    assert all(is_device(name + rest) for rest in ("", ".txt", " .tar.gz", ":", "."))
    assert (safe_stem(name), safe_stem(f" {name} ")) == (f"{name}_", f"{name}_")
    assert not is_device(f"{safe_stem(name)}.txt")


def test_only_windows_refuses_such_a_name(monkeypatch):
    name = PureWindowsPath("C:/club/Nul.txt")
    monkeypatch.setattr("sys.platform", "linux")
    check_name(name)
    monkeypatch.setattr("sys.platform", "win32")
    assert fault_of(check_name, name) == fault_of(read_path, '"Nul.txt"') == "device"


@pytest.mark.parametrize(
    ("system", "typed", "meant"),
    [
        ("darwin", r"/club/Ana\'s\ band\ \(2\).csv ", "/club/Ana's band (2).csv"),
        ("linux", r"'/club/Ana'\''s band.csv' ", "/club/Ana's band.csv"),
        ("linux", "Ana's band.csv", "Ana's band.csv"),
        ("win32", r'"C:\club\Ana band.csv"', r"C:\club\Ana band.csv"),
        ("win32", r"club\Ana.csv", r"club\Ana.csv"),
    ],
)
def test_a_file_dropped_on_the_terminal(monkeypatch, system, typed, meant):
    monkeypatch.setattr("sys.platform", system)
    assert read_path(typed) == Path(meant)


@pytest.mark.parametrize("name", ["Nullah", "COM", "com10", "Conrad", "a.nul", "Aux armes"])
def test_other_names_are_not_devices(name):
    assert not is_device(name)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Ana's band", "Ana's band"),
        ("Zoe\u0301", "Zoé"),
        ("etc. ", "etc_"),
        ("../a:b", "___a_b"),
        (" ", "_"),
        ("x" * 59 + " y", "x" * 59),
    ],
)
def test_a_stem_is_safe_on_every_system(name, stem):
    assert safe_stem(name) == stem
