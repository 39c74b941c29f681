"""Enter alone records nothing that somebody should have measured, counted or meant."""

import pytest

from geometry.discs import Point
from referee.dialogue.flows.outputs import save_transcript
from referee.games.skirmish.flows import layout_proposal
from tests.referee.dialogue.talking import ROUND_2, Laptop, Talker, stored_after

NEW = "stones Ana Ben"
CHIEF = f"{ROUND_2}; move Ana/chief 10 10"
SIDES = "stones Ana Ben; skip stones; side Ana north"


def default(referee):
    return [each.id for each in referee.question.choices if each.main or each.id == "confirm"]


@pytest.mark.parametrize(
    ("before", "way"),
    [
        (ROUND_2, "take player:Ana tape colour:water"),
        (ROUND_2, "take player:Ana point colour:water"),
        (NEW, "roll own-dice"),
        (NEW, "position player:Ana rectangle"),
        (NEW, "position player:Ana circle"),
        (NEW, "position player:Ana circle text:4"),
        (NEW, "position player:Ana outline"),
        (CHIEF, "model:Ana/chief spend"),
        (CHIEF, "model:Ana/chief move"),
        (SIDES, "position"),
        (SIDES, "set-up"),
    ],
)
def test_a_measurement_has_no_default(before, way):
    referee = Talker(stored_after(before))
    referee.choose(*way.split())
    assert referee.question.typing
    assert default(referee) == []


def test_a_spot_can_be_confirmed_once_it_is_pointed_at():
    referee = Talker(stored_after(CHIEF))
    referee.choose("model:Ana/chief", "move")
    referee.conversation.point(Point(12, 10))
    referee.choose("confirm")
    assert referee.lines[-1] == "move Ana/chief 12 10"


def test_deploying_model_by_model_begins_with_the_player_who_has_more_cards():
    referee = Talker(stored_after(SIDES))
    referee.choose("position", "text:3")
    referee.type("many")
    referee.type("5")
    assert referee.lines[-2:] == ["cards Ana 3", "cards Ben 5"]
    assert referee.offered == ["player:Ben", "cancel"]


def test_cards_may_be_left_uncounted():
    referee = Talker(stored_after(SIDES))
    referee.choose("position", "seen")
    assert referee.offered == ["player:Ana", "player:Ben", "cancel"]


def test_a_pickup_that_no_model_could_make_is_asked_about():
    referee = Talker(stored_after(f"{ROUND_2}; model Ana/chief; take Ana/chief water"))
    before = referee.lines
    referee.choose("take", "player:Ana", "colour:fire")
    referee.choose(*default(referee))
    assert referee.lines == before
    referee.type("take Ana fire")
    referee.choose("record-it")
    assert len(referee.lines) == len(before) + 1


def test_a_file_with_other_content_is_replaced_only_on_purpose(tmp_path):
    referee, path = Talker(stored_after(NEW), front_end=Laptop()), tmp_path / "game.txt"
    path.write_text("blam Cleo Dan\n")
    referee.conversation.start(save_transcript(referee.person))
    referee.type(str(tmp_path / "game.pdf"))
    assert "another kind of file" in referee.detail
    referee.type(str(path))
    referee.choose(*default(referee))
    assert path.read_text() == "blam Cleo Dan\n"
    referee.type(str(path))
    referee.choose("replace")
    assert NEW in path.read_text()


def test_the_sheet_shows_the_set_up_whenever_it_is_printed(tmp_path):
    laid = "stones Ana Ben; skip components; stone Ana water 8 south; skip setup; start"
    sheets = []
    for lines in laid, f"{laid}; end; take Ana water1; move Ben/chief 9 9; end":
        referee = Talker(stored_after(lines), front_end=Laptop())
        path = tmp_path / f"{len(sheets)}.svg"
        referee.conversation.start(
            layout_proposal.save_sheet(referee.conversation.dialogue.recorder)
        )
        referee.choose("a4")
        referee.type(str(path))
        sheets.append(path.read_bytes())
    assert sheets[0] == sheets[1]
