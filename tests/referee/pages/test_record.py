"""The referee's record: the page to sign, and the report of one game."""

import pytest
from pypdf import PdfReader

from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.command import referee
from tests.referee.pages.reading import Document

DISPUTED = (
    "stones Ana Ben; skip setup; start; end; take Ana air1; take Ana air2; take Ana air3; "
    "take Ben fire1 tape 1 ! both agree; take Ben water1; note Ben <b>disputes</b> the tape; "
    "strike 8; end"
)


@pytest.fixture
def session(tmp_path):
    def stored(lines):
        return play(lines, StoredSession.open(tmp_path / "club.referee", create=True)).path

    return stored


def pages(path, *options):
    done = referee("report", path, "-o", path.with_suffix(".pdf"), *options)
    assert done.status == 0, done.err
    return [" ".join(p.extract_text().split()) for p in PdfReader(path.with_suffix(".pdf")).pages]


def test_the_page_to_sign_has_the_score_and_every_decision(session):
    (page,) = pages(session(f"{DISPUTED}; concede Ben"))
    for part in (
        "The collection of stones", "Ana wins", "more stones, 3 to 1", "Ben <b>disputes</b>",
        "both agree", "Corrections", "water 1", "Ana Ben Referee Date",
    ):  # fmt: skip
        assert part in page


def test_each_game_has_one_page_however_long_its_record(session):
    notes = "; ".join(f"note Ruling {number} of a long evening" for number in range(90))
    path = session(f"{DISPUTED}; {notes}; blam Cleo Dan; 3d4")
    first, second = pages(path)
    assert "more entries are in the full report" in first
    assert pages(path, "--game", 2) == [second]


def test_the_report_of_one_game_has_no_other(session):
    path = session(f"{DISPUTED}; blam Cleo Dan")
    assert referee("report", path, "-o", path.with_suffix(".html"), "--game", 1).status == 0
    text = Document(path.with_suffix(".html").read_text("utf-8")).text
    assert ("Ben <b>disputes</b>" in text, "Cleo" in text) == (True, False)
    missing = referee("report", path, "-o", path.with_suffix(".html"), "--game", 3)
    assert (missing.status, "no game 3" in missing.err) == (2, True)


def test_a_default_house_rule_that_changed_the_score_is_named(session):
    takes = "; ".join(f"take Ana {colour}" for colour in ["air", "fire"] * 3)
    (page,) = pages(session(f"stones Ana Ben; skip setup; start; end; {takes}; end"))
    assert ("sets" in page, "standard rules" in page) == (True, False)


def test_a_result_over_live_play_has_the_row_that_makes_up_its_total(session):
    event = "event Ana Ben; every skip setup; every start; pair Ana Ben"
    (page,) = pages(session(f"{event}; end; take Ana air; end; result Ana 6 Ben 2"))
    assert all(part in page for part in ("+1", "+5", "+2", "Total 6 2"))
