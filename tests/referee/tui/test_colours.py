"""Many terminals have only 256 colours, Terminal.app among them."""

from itertools import combinations
from math import dist

import pytest
from rich.color import Color, ColorSystem

from referee.tui.theme import DARK, LIGHT

GROUNDS = "table", "zone", "terrain", "legal", "legal_terrain", "base", "ghost"
ONE_STEP = 40  # Between neighbours in the 256 colours' cube.


def in_256(colour):
    return Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).get_truecolor()


@pytest.mark.parametrize("palette", [DARK, LIGHT], ids=["dark", "light"])
def test_no_two_grounds_or_seats_look_alike(palette):
    grounds = [getattr(palette, name) for name in GROUNDS]
    pairs = [*combinations(grounds, 2), *combinations(palette.seats, 2)]
    assert [pair for pair in pairs if dist(*map(in_256, pair)) < ONE_STEP] == []
