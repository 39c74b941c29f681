import pytest

from scenarios.blam.actions import Pass, Put, SetTiebreak, Stop
from scenarios.blam.grammar import count_moves, write_action
from scenarios.token_reader import Style
from tests.scenarios.notation.reading import blam, fault


@pytest.mark.parametrize(
    "line",
    [
        "3d4 1e5 2a1",
        "3D4\t1E5  2A1",
        "3d4, 1e5; 2a1",
        "1. 3d4 1e5 2. 2a1",
        "1.3d4 2.1e5 3.2a1",
        "1) 3d4 (2) 1e5 3: 2a1",
        "1 3d4 1e5 2 2a1",
        "1 - 3d4 – 1e5 2 - 2a1",
        "12... 3d4 13. … 1e5 2a1",
    ],
)
def test_a_record_as_people_write_it(line):
    assert blam(line) == [Put(3, "d4"), Put(1, "e5"), Put(2, "a1")]
    assert count_moves(line) == 3


def test_a_name_goes_with_the_move_after_it():
    moves = blam('1. Ana 3d4 1e5 "Jean Luc" pass')
    assert moves == [Put(3, "d4", "Ana"), Put(1, "e5"), Pass("Jean Luc")]


def test_a_player_may_be_called_as_a_keyword_or_a_number():
    assert blam("stop 3d4 7 1e5", ("stop", "7")) == [Put(3, "d4", "stop"), Put(1, "e5", "7")]
    assert blam("stop", ("stop", "7")) == [Stop()]


def test_a_wrong_size_or_square_is_left_to_the_rules():
    assert blam("4d4 3i9") == [Put(4, "d4"), Put(3, "i9")]


@pytest.mark.parametrize(
    ("action", "english", "french"),
    [
        (Put(3, "d4"), "3d4", "3d4"),
        (Pass(), "pass", "passer"),
        (Stop(), "stop", "arrêter"),
        (SetTiebreak("pieces"), "set tiebreak pieces", "règle départage pièces"),
    ],
)
def test_both_languages(action, english, french):
    assert blam(english) == blam(french) == [action]
    assert (write_action(action), write_action(action, Style(french=True))) == (english, french)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("d4", ("word", "d4")),
        ("3d4 1e", ("word", "1e")),
        ("3d4 2.", ("word", "2.")),
        ("Ana", ("short", "")),
        ("stones: Ana Ben", ("word", "stones:")),
        ("stop draw", ("word", "draw")),
    ],
)
def test_an_unreadable_line_names_its_word(line, why):
    assert fault(blam, line) == why
