"""A question says what it wants, and invites only what can be done."""

import pytest

from tests.referee.dialogue.talking import ROUND_2, Talker, stored_after


@pytest.mark.parametrize(
    ("choices", "model", "stone"),
    [
        (("stone:air1", "tape", "model:Ana/chief"), "Ana's chief", "air 1"),
        (("stone:air1", "tape", "player:Ben"), "one of Ben's models", "air 1"),
        (("take", "model:Ana/chief", "tape", "colour:air"), "Ana's chief", "the air stone"),
    ],
)
def test_a_pickup_by_tape_names_the_gap(choices, model, stone):
    talker = Talker(stored_after(f"{ROUND_2}; model Ana/chief"))
    talker.choose(*choices[:-1])
    assert talker.question.title.endswith("(The distance comes next.)")
    talker.choose(choices[-1])
    assert talker.question.title == f"Gap from the base to {stone}"
    assert talker.detail == f"Measure from the base of {model} to {stone}, edge to edge."


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("", "earth 2"),
        (
            "move Ana/chief 2 2",
            "earth 2 As last recorded, no model is in range of earth 2.",
        ),
    ],
)
def test_the_ruler_speaks_of_range_only_once_a_model_has_a_position(more, said):
    talker = Talker(stored_after(f"{ROUND_2}; place earth2 9 9; {more}".strip()))
    talker.choose("ruler")
    assert talker.detail == said


def test_an_occupied_square_is_not_invited_and_is_refused_by_its_rule():
    talker = Talker(stored_after("blam Ana Ben; 3b4"))
    talker.choose("square:b4")
    assert talker.question.title == "Choose again"
    assert "confirm" not in talker.offered
    talker.choose("confirm")
    assert [found.rule for found in talker.person.refused.refusals] == ["blam.occupied"]
    talker.choose("square:b5")
    assert "confirm" in talker.offered
