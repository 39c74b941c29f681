"""`hint`, `rules` and `scenario`, and what all commands share."""

import re

import pytest

from referee.cli.main import explain
from scenarios.skirmish.library.files import read_scenario
from tests.referee.command import IN_ROUND_2, checked, referee


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_hint_is_one_legal_move_for_the_game_in_play(level):
    transcript = "blam Ana Ben Cleo\n3h1\nstones Ana Ben\ngame 1\n"
    done = referee("hint", "-", "--seconds", 0.02, "--level", level, input=transcript)
    assert re.fullmatch("[1-3][a-h][1-8]\n", done.out)
    assert done.status == checked(transcript + done.out).status == 0


@pytest.mark.parametrize(
    ("transcript", "why"),
    [("", "has no game"), (IN_ROUND_2, "are for Blam"), ("blam Ana Ben\nstop", "is over")],
)
def test_why_there_is_no_hint(transcript, why):
    done = referee("hint", "-", input=transcript)
    assert (done.status, done.out) == (1, "")
    assert why in done.err


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_time_that_cannot_be_kept(seconds):
    done = referee("hint", "-", "--seconds", seconds, input="blam Ana Ben")
    assert (done.status, done.out, "--seconds" in done.err) == (2, "", True)


def test_rules_by_their_code(tmp_path):
    every, one = referee("rules").out, referee("rules", "STONE.spacing").out
    assert all(code in every for code in ("stone.spacing", "blam.pass", "history.conflict"))
    assert ("stone.spacing" in one, "take.range" in one, '7"' in one) == (True, False, True)
    (scenario := tmp_path / "club.toml").write_text("stone-spacing = 9")
    assert '9"' in referee("rules", "stone.spacing", "--scenario", scenario).out
    wrong = referee("rules", "stone.spcing")
    assert (wrong.status, "Did you mean `stone.spacing`?" in wrong.err) == (2, True)


def test_the_printed_scenario_can_be_read_back():
    assert read_scenario(referee("scenario").out).stone_spacing == 7


def test_help_and_version():
    assert re.fullmatch(r"referee \d+\.\d+\.\d+\n", referee("--version").out)
    done = referee("--help")
    assert done.status == 0
    assert {"demo", "check", "enter", "export", "hint", "rules"} <= set(done.out.split())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["check"], "FILE"),
        (["check", "-", "--jsno"], "--jsno"),
        (["chekc"], "`check`"),
        (["rules", "--lang", "de"], "en or fr"),
        (["rules", "--units"], "in or cm"),
    ],
)
def test_a_wrong_command_line(arguments, named, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = referee(*arguments)
    assert (done.status, done.out, named in done.err) == (2, "", True)
    assert not list(tmp_path.iterdir())


def test_language_and_unit_change_messages_only():
    transcript = IN_ROUND_2 + "take Ana air tape 1.5"
    english, french = (
        checked(transcript).json,
        checked(transcript, "--lang=fr", "--units", "CM").json,
    )
    assert '1½"' in english["refusals"][0].pop("message")
    assert "3,81 cm" in french["refusals"][0].pop("message")
    assert french == english


def test_a_console_that_is_not_utf_8():
    transcript = "blam Zoé 石\n"
    assert "Zo\\xe9 and \\u77f3" in referee("check", "-", input=transcript, console="ascii").out
    as_json = referee("check", "-", "--json", input=transcript, console="ascii").json
    assert as_json["games"][0]["players"] == ["Zoé", "石"]
    assert referee("export", "-", input=transcript, console="ascii").out == transcript


def test_all_that_is_piped_is_utf_8_whatever_the_code_page():
    done = referee("check", "-", input="blam Zoé 石\nZoé été\n", console="cp1252")
    assert ("Zoé and 石" in done.out, "`été`" in done.err, "\r" in done.out) == (True, True, False)


def test_an_escape_sequence_never_reaches_the_terminal():
    runs = [
        referee("check", "\x1b[2J"),
        referee("rules", "\x1b[2J"),
        referee("check", "-", input="blam Ana Ben\n\x1b[2J 3d4\nstop ! \x1b[2J"),
    ]
    for done in runs:
        assert "\x1b" not in done.out + done.err
        assert "\\x1b[2" in done.err


def test_an_unforeseen_error_says_that_the_game_is_safe():
    assert "(KeyError: 'x'). Every confirmed action is saved." in explain(KeyError("x"))
