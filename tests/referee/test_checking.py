"""Titles, and the limits on a transcript."""

from itertools import repeat

import pytest

from referee import transcript
from referee.stored_session import StoredSession
from referee.transcript import check_file, check_lines, check_text
from tests.helpers import EXAMPLES, play
from tests.referee.command import IN_ROUND_2, checked
from tests.referee.sessions import fault_of, games


@pytest.mark.parametrize(
    "title", ["Club night, 12 March", "Blam!", "Game 1", "End of season", '"Open', "====="]
)
def test_a_title_above_the_first_game_is_passed_over(title):
    done = checked(f"{title}\n\n{IN_ROUND_2}")
    assert (done.status, done.err, done.json["titles"]) == (0, "", [1])
    assert done.json["games"] == checked(IN_ROUND_2).json["games"]


@pytest.mark.parametrize(
    ("transcript", "errors", "refusals"),
    [
        ("stnoes Ana Ben\nskip setup\nblam Ana Ben", [1], [2]),
        ("blam Ana Ben\nSecond game\nblam Ana Ben", [2], []),
        ("Only a title", [1], []),
        ("A title\nblam Ana\nblam Ana Ben", [], [2]),
    ],
)
def test_what_may_be_more_than_a_title_is_reported(transcript, errors, refusals):
    report = checked(transcript).json
    assert [error["line"] for error in report["errors"]] == errors
    assert [refusal["line"] for refusal in report["refusals"]] == refusals


def test_a_transcript_is_played_on_in_a_new_session(tmp_path):
    (text := tmp_path / "game.txt").write_bytes(original := (EXAMPLES / "blam.txt").read_bytes())
    stored = check_file(str(text)).stored
    stored.save_as(tmp_path / "game.referee")
    play("undo; stop", stored)
    assert games(StoredSession.open(tmp_path / "game.referee")) == games(stored)
    assert text.read_bytes() == original


def test_an_endless_file_is_refused():
    assert fault_of(check_text, repeat(b"# a comment\n" * 5_000), "-") == "too-big"


@pytest.mark.parametrize("line", ["end", "", "# a comment", "3d4 1e5 2a1"])
def test_a_file_with_too_much_in_it_is_refused_unjudged(line, monkeypatch):
    monkeypatch.setattr(transcript, "MAX_ACTIONS", 100)
    monkeypatch.setattr(transcript, "MAX_LINES", 400)
    monkeypatch.delattr(StoredSession, "enter")
    assert fault_of(check_lines, repeat(line), "-") == "too-long"


def test_every_move_of_a_line_counts_towards_the_limit(monkeypatch):
    monkeypatch.setattr(transcript, "MAX_ACTIONS", 4)
    assert check_lines(["blam Ana Ben", "# 1h1", "1. 3d4 1a1 2. 1h8"], "-").exit_status == 0
    assert fault_of(check_lines, ["blam Ana Ben", "3d4 3d4 1a1 1h8"], "-") == "too-long"


@pytest.mark.parametrize("correction", ["amend 3 end", "insert 3 stop"])
def test_so_do_the_actions_that_a_correction_judges_again(correction, monkeypatch):
    monkeypatch.setattr(transcript, "MAX_ACTIONS", 50)
    lines = [*IN_ROUND_2.splitlines(), *["end"] * 10]
    assert check_lines([*lines, correction], "-").stored.session.games
    assert fault_of(check_lines, lines + [correction] * 4, "-") == "too-long"


@pytest.mark.parametrize("line", ["start", "nonsense"])
def test_faults_on_and_just_past_their_limit(line, monkeypatch):
    monkeypatch.setattr(transcript, "MAX_FAULTS", 3)
    assert check_lines(["stones Ana Ben", *[line] * 3], "-").faults == 3
    assert fault_of(check_lines, ["stones Ana Ben", *[line] * 4], "-") == "too-faulty"


def test_too_many_corrections_are_refused_unjudged(monkeypatch):
    monkeypatch.setattr(transcript, "MAX_ACTIONS", 100)
    long_game, corrections = [*IN_ROUND_2.splitlines(), *["end"] * 20], ["amend 3 end"] * 5
    short_game = IN_ROUND_2.splitlines()
    assert check_lines([*long_game, *short_game, *corrections], "-").exit_status == 0
    assert check_lines([*long_game, *["undo"] * 20, *corrections], "-").exit_status == 0
    monkeypatch.delattr(StoredSession, "enter")
    for between in [], [*short_game, "game 1"]:
        assert fault_of(check_lines, [*long_game, *between, *corrections], "-") == "too-long"
