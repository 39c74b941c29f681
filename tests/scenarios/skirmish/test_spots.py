import pytest

from geometry.discs import Point
from tests.scenarios.skirmish.games import after, read


@pytest.mark.parametrize(
    ("line", "before", "moved"),
    [
        ("terrain rect 9 3 2 4", (9, 3), "terrain rect 5 6 2 4"),
        ("stone air 9 north outer", (9, 18), "stone air 5 6"),
        ("shift stone 1 1 to 9 3", (9, 3), "shift stone 1 1 to 5 6"),
        ("wound chief shot toward n", None, "wound chief shot at 5 6"),
        ("take chief air tape 1", None, "take chief air from 5 6"),
        ("take chief air seen", None, "take chief air from 5 6"),
        ("end", None, "end"),
    ],
)
def test_aiming_an_action_replaces_whatever_said_where(line, before, moved):
    state = after()
    assert read(state, line).target_spot(state) == before
    assert read(state, line).with_target_spot(Point(5, 6)) == read(state, moved)
