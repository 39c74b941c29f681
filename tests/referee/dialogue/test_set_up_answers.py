"""What a set-up makes of the answers that it is given."""

import pytest

from referee.games.stones.warband import saved
from referee.games.stones.warband.members import Member
from tests.referee.dialogue.talking import Laptop, Talker, stored_after


@pytest.mark.parametrize(
    ("typed", "sizes"),
    [
        *((typed, "150mm 100mm") for typed in ("15 x 10 cm", "15x10cm", "15cm sur 100 mm")),
        ("6 x 1/2", "6 0.5"),
        ("6 4", "6 4"),
        ('6" X 10cm', "6 100mm"),
    ],
)
def test_the_size_of_a_rectangle(typed, sizes):
    talker = Talker(stored_after("stones Ana Ben"))
    talker.choose("position", "player:Ana", "rectangle")
    talker.type(typed)
    talker.type("20 20")
    assert talker.lines == [f"terrain Ana rect 20 20 {sizes}"]


def test_whoever_was_named_to_choose_a_side_still_does_when_models_are_deployed_one_by_one():
    talker = Talker(stored_after("stones Ana Ben; skip stones"))
    talker.choose("set-up", "player:Ben", "position")
    assert talker.question.title == "Ben's side"


def test_saved_warbands_are_looked_up_once_and_offered_until_they_are_loaded(monkeypatch):
    saved.save_warband("Ana", [Member("chief")])
    talker = Talker(stored_after("stones Ana Ben"), front_end=Laptop())
    with monkeypatch.context() as patch:
        patch.delattr(saved, "saved_warbands")
        assert talker.look().choice("offer").label == "saved warband: Ana"
    talker.choose("offer", "confirm")
    assert "offer" not in talker.offered
