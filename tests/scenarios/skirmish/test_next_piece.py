import pytest

from referee.games.skirmish.text.setup import say_deployment, say_next_piece
from referee.language import display
from scenarios.skirmish.engine.next_piece import next_piece
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.setup.turns import to_deploy
from tests.scenarios.skirmish.games import LINE_AND_ROUND_2, TIGHT, after, read

OPENED = "skip components; stone Ana water seen north; stone fire seen"


def aloud(lines, **roll_winners):
    state = after(lines)
    return say_next_piece(state, next_piece(state, roll_winners))


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        ("", 'The first player places a terrain piece, more than 3" from every edge.'),
        ("terrain Ana seen", 'Ben places a terrain piece, more than 3" from every edge.'),
        ("skip terrain", "The first player places a component on terrain, in either half."),
        (
            "skip terrain; component Ana seen north; component seen north; "
            "component seen north; component seen south",
            'Ana places a component on terrain, in the south half, at least 5" from the others.',
        ),
        (
            "skip components",
            'The first player places a stone on either inner line, 14.5" from the north or south '
            "edge. Water, earth, fire or air.",
        ),
        (
            OPENED,
            'Ana places a stone on the north inner line, 14.5" from the north edge, more than 7" '
            "from the others. Earth or air.",
        ),
        (
            f"{OPENED}; stone air seen",
            'Ben places an earth stone on the north inner line, 14.5" from the north edge, more '
            'than 7" from the others.',
        ),
        (
            f"{TIGHT}; stone earth 5 north; stone air 15",
            'Ana places a water stone on the north outer line, 7.5" from the north edge, more '
            'than 7" from the others.',
        ),
    ],
)
def test_the_next_piece_can_be_read_aloud(lines, sentence):
    assert aloud(lines) == sentence


def test_it_is_read_aloud_in_french():
    display().language = "fr"
    assert aloud(f"{OPENED}; stone earth seen").startswith("Ben place une pierre d'air sur la")


def test_the_winner_of_the_roll_begins():
    assert aloud("", terrain="Ben").startswith("Ben places")
    assert aloud("terrain Ben seen", terrain="Ben").startswith("Ana places")


@pytest.mark.parametrize("lines", ["survey", "skip stones", "skip setup; start"])
def test_no_piece_is_due_unless_they_are_placed_in_turn(lines):
    assert next_piece(after(lines), {}) is None


def test_more_cards_deploy_first_and_the_roll_settles_level_ones():
    sides, roll = "skip stones; side Ana south", {"deployment": "Ben"}
    assert to_deploy(after(f"{sides}; cards Ana 6; cards Ben 5"), roll) == ["Ana", "Ben"]
    assert to_deploy(after(f"{sides}; cards Ana 5; cards Ben 5"), roll) == ["Ben", "Ana"]
    assert to_deploy(after(f"{sides}; deployed Ben"), roll) == ["Ana"]
    assert say_deployment(after(sides), "Ben") == (
        'Ben deploys on the north side, at least 13" from the median: within 5" of the north edge.'
    )


@pytest.mark.parametrize(
    ("since", "line", "seen"),
    [
        ("", "take Ana/chief water1", False),
        ("end", "take Ana/chief water1", True),
        ("end", "take Ana/chief water1 tape 1/2", False),
        ("end; take chief water1", "kill Ana/chief", True),
        ("end; take chief water1", "wound Ana/chief melee at 11 14", True),
        ("end; take chief water1", "wound Ana/chief melee at 10 14", False),
    ],
)
def test_the_referees_word_stands_in_for_an_old_position(since, line, seen):
    state = after(f"{LINE_AND_ROUND_2}; move Ana/chief 10 14; {since}")
    assert mark_seen_if_stale(state, read(state, line)).seen == seen
