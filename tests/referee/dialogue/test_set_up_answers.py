"""What a set-up makes of the answers that it is given."""

import pytest

from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import Member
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


def after_too_short_a_reading():
    talker = Talker(stored_after("stones Ana Ben; skip terrain; component Ana seen north"))
    talker.choose("set-up")
    talker.type("1")
    return talker


def test_a_reading_that_no_half_would_mend_is_refused_at_once_and_can_be_taken_again():
    talker = after_too_short_a_reading()
    assert 'is 1" from the nearest one' in talker.said
    assert talker.offered == ["offer", "ruling", "cancel"]
    talker.type("6")
    talker.choose("half:south")
    assert talker.lines[2:] == ["component Ben tape 6 south"]


@pytest.mark.parametrize("first", [(), ("cancel",)])
def test_overruling_a_reading_that_was_refused_at_once_asks_for_the_half(first):
    talker = after_too_short_a_reading()
    talker.choose(*first, "offer", "half:south", "text:both players agreed")
    assert talker.lines[2:] == ["component Ben tape 1 south ! both players agreed"]


def test_a_half_that_follows_a_refused_reading_does_not_accept_the_piece():
    talker = after_too_short_a_reading()
    talker.choose("half:south")
    assert talker.person.refused
    assert talker.lines[2:] == []


@pytest.mark.parametrize(
    ("before", "typed", "line"),
    [
        ("skip terrain; component Ana seen north", "6 1/2 s", "component Ben tape 6.5 south"),
        ("skip terrain; component Ana seen north", "15cm north", "component Ben tape 150mm north"),
        ("skip components; stone Ana air seen north", "8f", "stone Ben fire tape 8 north inner"),
    ],
)
def test_a_gap_and_its_half_or_colour_are_typed_together(before, typed, line):
    talker = Talker(stored_after(f"stones Ana Ben; {before}"))
    talker.choose("set-up")
    talker.type(typed)
    assert talker.lines[-1] == line
