"""A file gives the same result however it was saved."""

import codecs
from unicodedata import normalize

import pytest

from referee.files.text import MAX_SETTINGS_BYTES, file_lines, lines, read_settings
from referee.games.skirmish.warband.members import Member
from referee.games.skirmish.warband.reader import read_warband
from scenarios.skirmish.library.files import read_scenario, standard_scenario
from scenarios.tokens import MAX_LINE, is_undecoded
from tests.referee.command import checked
from tests.referee.sessions import fault_of

SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "mac os roman": lambda text: text.replace("½", " 1/2").encode("mac_roman"),
    "two files joined": lambda text: text.replace("\n", "\n\ufeff").encode(),
    "cr lf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "cr cr lf": lambda text: text.replace("\n", "\r\r\n").encode(),
    "line separator": lambda text: text.replace("\n", "\u2028").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode("cp1252"),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”").encode(),
    "decomposed accents": lambda text: normalize("NFD", text).encode(),
    "blank and padded lines": lambda text: text.replace("\n", " \n\n  ").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "dos end of file": lambda text: text.encode() + b"\x1a",
}
TRANSCRIPT = """stones Zoé "Jean Luc"
sauter composants # déjà posés
stone Zoé water 8½ 14.5"
blam Zoé Cœur
1. 3d4 Cœur 1e5
"""


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_every_kind_of_file_however_it_is_saved(save, tmp_path):
    done = checked(save(TRANSCRIPT))
    stones, blam = done.json["games"]
    assert (done.status, stones["players"]) == (0, ["Zoé", "Jean Luc"])
    assert (stones["stones"]["water1"]["at"], blam["score"]) == (
        [8.5, 14.5],
        {"Zoé": 27, "Cœur": 29},
    )

    (path := tmp_path / "règles du club").write_bytes(save('# é\nbase = "½"\nrounds = 5\n'))
    assert read_scenario(read_settings(path)).differences(standard_scenario()) == {
        "base": 0.5,
        "rounds": 5,
    }

    path.write_bytes(save('Iëcha socle 2" pa 3\n "Garde 2"\n'))
    assert read_warband(read_settings(path)).items == [Member("Iëcha", 2, 3), Member("Garde 2")]


def test_lines_that_arrive_a_byte_at_a_time():
    data = "début\r\n\r\nfin\rété".encode("utf-8-sig")
    assert list(lines((bytes([byte]) for byte in data), "-")) == ["début", "", "fin", "été"]


def test_a_line_is_given_before_the_next_is_waited_for():
    pieces = iter([b"end\r", b"\nundo\n"])
    assert next(lines(pieces, "-")) == "end"
    assert list(pieces) == [b"\nundo\n"]


def test_a_piped_byte_that_is_not_utf_8_spoils_its_own_line_only():
    first, second = lines([b"Zo\xe9\nZo\xc3\xa9"], "-")
    assert (is_undecoded(first), second) == (True, "Zoé")


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "utf-8"])
@pytest.mark.parametrize("text", ["Léa", "stones Léa Hélène", "1 prêtre, 2 épéistes", "Loïc"])
def test_windows_and_mac_text_are_told_apart(text, encoding):
    assert list(file_lines(text.encode(encoding), "-")) == [text]


def test_an_accent_far_down_a_file_counts():
    *_, last = file_lines(b"end\n" * 60_000 + "Zoé".encode(), "-")
    assert last == "Zoé"


def test_broken_utf_16_is_named():
    assert fault_of(file_lines, TRANSCRIPT.encode("utf-16") + b"e", "-") == "encoding"


def test_a_line_on_and_just_past_its_limit():
    assert list(lines([("é" * MAX_LINE).encode()], "-")) == ["é" * MAX_LINE]
    assert fault_of(list, lines([b"x" * (MAX_LINE + 1)], "-")) == "long-line"


def test_an_endless_line_is_refused_without_the_rest():
    assert fault_of(list, lines(iter(lambda: b"x" * 4096, None), "-")) == "long-line"


@pytest.mark.parametrize(
    ("content", "fault"),
    [(b"\n" * (MAX_SETTINGS_BYTES + 1), "too-big"), (bytes(9), "binary")],
    ids=["big", "zeros"],
)
def test_a_settings_file_that_cannot_be_read(tmp_path, content, fault):
    (path := tmp_path / "club.toml").write_bytes(content)
    assert fault_of(read_settings, path) == fault
