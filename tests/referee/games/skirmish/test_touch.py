import random
import re
from itertools import combinations

from geometry.discs import Box, Point
from geometry.regions import Region
from referee.dialogue.questions import Question
from referee.games.skirmish.phone.table import shading, table_picture
from referee.games.skirmish.phone.targets import TapTargets
from tests.helpers import play

TABLE = Box(0, 0, 48, 36)
FINGER = 44 / 344 * 48  # In inches, where the table is 344 px wide.


def test_no_two_targets_overlap_however_pieces_crowd():
    chance, targets = random.Random(1), TapTargets(TABLE)
    wanted = [Point(chance.uniform(0, 48), chance.uniform(0, 36)) for _ in range(60)]
    given = [spot for at in wanted if (spot := targets.claim(at, 1.25))]
    assert 25 < len(given) < len(wanted)
    for one, other in combinations(given, 2):
        assert max(abs(one.x - other.x), abs(one.y - other.y)) >= FINGER


def test_legal_stones_are_tapped_exactly_where_they_lie():
    targets = TapTargets(TABLE)
    stones = [Point(3 + 7.125 * n, y) for n in range(4) for y in (7.5, 14.5, 21.5, 28.5)]
    assert [targets.claim(at, 1.25) for at in stones] == stones


def test_every_lying_stone_has_a_button_even_if_all_are_dropped_on_one_spot():
    names = [f"{colour}{line}" for colour in ("water", "earth", "fire", "air") for line in "1234"]
    places = "; ".join(f"place {name} 24 18" for name in names)
    state = play(f"stones Ana Ben; skip setup; start; end; {places}").session.current.state
    html = table_picture(state, Question("")).html
    assert sorted(re.findall('value="stone:([^"]*)"', html)) == sorted(names)
    assert 'class="tray"' in html


def test_the_shading_of_a_line_has_a_bar_for_each_legal_stretch():
    line = Region(Box(0, 10, 48, 10), (lambda xs, ys: (xs <= 4) | (xs >= 20),))
    assert shading(line) == "M-0.06 9.25H4.06v1.5H-0.06zM19.94 9.25H48.06v1.5H19.94z"
    assert shading(Region(TABLE, (lambda xs, ys: xs < 0,))) == ""
