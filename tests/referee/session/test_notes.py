"""The referee's notes and rulings."""

import pytest

from referee.notation.export import export
from referee.notes import MAX_NOTE, Note
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from referee.transcript import check_lines
from referee.web.scoreboard.board import board_html
from tests.helpers import CASES, play
from tests.referee.dialogue.talking import ROUND_2, Talker, stored_after
from tests.referee.event.evenings import phone_of
from tests.referee.sessions import games, on_disk

AWKWARD = 'Ben says "6" is  enough! # <b>[red]{0} with { a = 1 }'


def check_text(text):
    return check_lines(text.splitlines(), "game.txt")


def notes(stored):
    return [s.action.text for s in stored.session.current.steps if isinstance(s.action, Note)]


@pytest.mark.parametrize("opening", ["stones Ana Ben", "blam Ana Ben", "play jin-posts Ana Ben"])
@pytest.mark.parametrize("word", ["note", "Note:", "- noter", "3. NOTE :"])
def test_the_rest_of_the_line_is_kept_in_the_file_and_the_export(opening, word, tmp_path):
    stored = on_disk(tmp_path / "club.referee", opening)
    before = games(stored)
    assert all(verdict.ok for verdict in stored.enter(f"{word} {AWKWARD} "))
    reopened = StoredSession.open(stored.path)
    assert notes(reopened) == notes(check_text(export(reopened.session)).stored) == [AWKWARD]
    assert games(reopened) == before


@pytest.mark.parametrize("case", ["whole-game.txt", "corrections.txt"])
def test_a_note_before_each_action_changes_no_result(case):
    clean = check_text((CASES / case).read_text(encoding="utf-8")).stored
    opening, *lines = export(clean.session).splitlines()
    noted = check_text("\n".join([opening, *(f"{line}\nnote seen" for line in lines if line)]))
    assert (noted.refused, noted.unreadable) == ([], [])
    assert games(noted.stored) == games(clean)


def test_undo_and_corrections_treat_a_note_as_any_action():
    stored = play(f"{ROUND_2}; note one; take Ana water; note two; end; concede Ben; note three")
    assert notes(stored) == ["one", "two", "three"]
    play("undo; amend 4 note first! # of all; insert 4 take Ben fire; strike 7", stored)
    assert notes(stored) == ["first! # of all"]
    assert games(stored)[0]["score"] == {"Ana": 0, "Ben": 0}
    play("amend 4 note it was never taken", stored)
    assert games(stored)[0]["score"] == {"Ana": 1, "Ben": 0}


def test_a_player_or_a_model_may_be_called_note():
    stored = play("blam Note Ben; Note 3d4; noter 2a1")
    assert notes(stored) == notes(check_text(export(stored.session)).stored) == ["2a1"]
    assert notes(play(f"{ROUND_2}; take Ana/note fire")) == []


@pytest.mark.parametrize(
    ("line", "said"),
    [("note", "the note's text"), (f"note {'x' * (MAX_NOTE + 1)}", "longer than 2000")],
)
def test_an_empty_or_endless_note_is_explained(line, said):
    referee = Talker(stored_after(ROUND_2))
    referee.type(line)
    assert said in referee.said


def test_one_choice_keeps_a_refusal_with_its_reading_and_rule():
    referee = Talker(stored_after(ROUND_2))
    referee.type("take Ana/chief water tape 1")
    referee.choose("ruling")
    (ruling,) = notes(referee.person.stored)
    assert all(part in ruling for part in ("Ana's chief takes water", '1"', "[take.range]"))
    assert "ruling" not in referee.offered
    assert "[take.range]" in report_html(referee.person.session)


def test_a_free_note_is_in_the_menu():
    referee = Talker(stored_after(f"{ROUND_2}; concede Ben"))
    referee.choose("menu", "note")
    referee.type(AWKWARD)
    assert notes(referee.person.stored) == [AWKWARD]


@pytest.mark.parametrize("then", ["", "undo", "undo; redo", "amend 5 note secret too", "strike 5"])
def test_viewers_and_players_never_see_a_note(then):
    stored = play("event Ana Ben; pair Ana Ben; skip setup; start; end; take Ana water")
    player = Talker(stored, role=phone_of(stored, "Ana").role)
    seen = player.said
    play(f"note secret; {then}", stored)
    player.look()
    assert player.said == seen
    alone = play(f"{ROUND_2}; take Ana water")
    board = board_html(alone.session)
    assert board_html(play(f"note secret; {then}", alone).session) == board
