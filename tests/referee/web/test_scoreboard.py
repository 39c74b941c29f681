import re

import pytest

from referee.games.skirmish.page.announcements import announce
from referee.language import display
from referee.stored_session import StoredSession
from referee.web.scoreboard.board import board_html
from tests.helpers import CASES, EXAMPLES, play
from tests.referee.pages.reading import Document

ROUND_TWO = "stones Ana Ben; skip setup; start; end"
A_LENGTH_OR_POSITION = re.compile(r'\d[.,]\d|\d ?("|cm|mm)|\(\d')
EVERY_OTHER_ACTION = """
stones Ana Ben; set tolerance 1/4; survey; terrain circle 9 9 4; stone water 8 14.5
shift stone 8 14.5 to 9 14.5; survey done; skip setup; model Ana/chief base 40mm ap 3; start; end
place fire1 20 20; move chief 20 21; take chief fire1; drop fire1 at 20 22; spend chief 1
take chief fire1 tape 1/2; kill chief at 21 21; concede Ana
"""


def shown(transcript):
    return Document(board_html(play(transcript).session)).text


@pytest.mark.parametrize(("language", "unit"), [("en", "in"), ("fr", "cm")])
@pytest.mark.parametrize(
    "transcript",
    [EVERY_OTHER_ACTION, (EXAMPLES / "stones.txt").read_text(), (CASES / "drops.txt").read_text()],
    ids=["other", "whole", "drops"],
)
def test_no_action_is_announced_with_a_length(transcript, language, unit):
    stored = StoredSession()
    for line in transcript.replace("; ", "\n").splitlines():
        list(stored.enter(line))
    display().language, display().unit = language, unit
    moments = [moment for game in stored.session.games for moment in game.replay()]
    assert len(moments) > 15
    for _, step, before, after in moments:
        assert not A_LENGTH_OR_POSITION.search(announce(step.action, before, after))


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("", "Ana's chief takes water 1. Allowed by the referee."),
        (
            "undo",
            "taken back. No longer: Ana's chief takes water 1. Last ruling Ana's chief moves.",
        ),
        ("undo; redo", "Last ruling Ana's chief takes water 1."),
        ("amend 5 move Ana/chief 20.5 20", "corrected. Only a detail differs: Ana's chief moves."),
        ("amend 5 move Ana/chief 20.5 20; undo", "A correction was taken back."),
        ("amend 5 move Ana/chief 20.5 20; undo; redo", "An earlier action was corrected."),
        ("clock start", "The clock is running."),
    ],
)
def test_overrules_undos_and_corrections_give_no_length_away(more, said):
    text = shown(
        f"{ROUND_TWO}; place water1 8.5 14; move Ana/chief 20 20; "
        f'take chief water1 ! it was 1.25" really; {more}'
    )
    assert said in text
    assert not A_LENGTH_OR_POSITION.search(text)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("undo", "The score was Ana 1, Ben 0."),
        ("amend 4 take Ben fire", "No longer: Ana takes fire 1."),
        ("amend 4 take Ben fire", "Now: Ben takes fire 1."),
        ("amend 4 take Ben fire; undo", "The score was Ana 0, Ben 1."),
    ],
)
def test_an_undo_or_a_correction_says_what_changed(more, said):
    assert said in shown(f"{ROUND_TWO}; take Ana fire; end; {more}")


def test_stones_carried_and_collected():
    text = shown(f"{ROUND_TWO}; take Ana fire; end; take Ben/seer air")
    assert "Round 3 Ana 1 Collected water W 0 earth E 0 fire F 1 air A 0 Carried nothing" in text
    assert "Carried air A seer" in text


def test_blam_shows_the_turn_reserves_and_chests():
    text = shown("stones Ana Ben; blam Ana Ben; 3a1 1b2")
    assert "Game 2 · Blam! Ana to move Ana 27" in text
    assert "3-pip pyramid 3 ×4 Chest: 0 pips Ben 32" in text
    assert "Chest: 3 pips" in text


def test_a_session_with_no_game():
    assert "Waiting for the first game" in shown("")
