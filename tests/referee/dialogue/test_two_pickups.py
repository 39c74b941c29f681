"""Both players record their own pickups at the same moment."""

from tests.referee.dialogue.talking import ROUND_2, Talker, stored_after


def overtaken(by):
    """Ana says water, just after the other phone has recorded something."""
    stored = stored_after(ROUND_2)
    ana, other = Talker(stored, device="phone 1"), Talker(stored, device="phone 2")
    ana.choose("take", "player:Ana")
    other.type(by)
    ana.look()
    ana.choose("colour:water")
    return ana


def test_the_other_players_pickup_of_another_colour_is_no_reason_to_ask_again():
    ana = overtaken("take Ben fire")
    assert ana.lines[3:] == ["take Ben/m1 fire1", "take Ana/m1 water1"]
    assert not ana.conversation.asking


def test_after_one_of_the_same_colour_the_next_stone_is_offered():
    ana = overtaken("take Ben water")
    assert "It would now be: Ana takes water 2." in ana.detail
    ana.choose("confirm")
    assert ana.lines[3:] == ["take Ben/m1 water1", "take Ana/m1 water2"]


def test_a_pickup_that_both_phones_record_is_not_stored_twice():
    ana = overtaken("take Ana water")
    assert "Meanwhile: Ana takes water 1." in ana.detail
    assert ana.lines[3:] == ["take Ana/m1 water1"]
