import pytest

from geometry.discs import Point
from geometry.footprints import Circle, Poly, Rect, flaw
from geometry.surfaces import area
from scenarios.skirmish.layout.stock import (
    DEFAULT_STOCK,
    ORIGIN,
    StockPiece,
    default_stock,
    orientations,
    unused,
)
from scenarios.skirmish.library.files import standard_scenario
from scenarios.skirmish.state import Terrain

SMALL, LARGE = StockPiece(Rect(ORIGIN, 4, 3), "Ruin"), StockPiece(Rect(ORIGIN, 6, 4), "Ruin")
POND = StockPiece(Circle(ORIGIN, 4), "pond")


def test_the_standard_table_has_the_ordinary_sizes():
    assert tuple(default_stock(standard_scenario(), 1, {})) == DEFAULT_STOCK


@pytest.mark.parametrize("growth", [0.01, 0.55, 0.7, 1.2, 4])
def test_no_scale_spoils_a_shape(growth):
    assert not any(flaw(piece.shape) for piece in default_stock(standard_scenario(), growth, {}))


@pytest.mark.parametrize(
    ("placed", "left"),
    [
        (Terrain(Rect(Point(9, 9), 4, 6, 30), "ruin"), [SMALL, POND]),
        (Terrain(Rect(Point(9, 9), 4, 6)), [SMALL, POND]),
        (Terrain(Circle(Point(9, 9), 5), "POND"), [SMALL, LARGE]),
        (Terrain(Circle(Point(9, 9), 5), "hill"), [SMALL, LARGE, POND]),
    ],
)
def test_a_placed_piece_is_found_by_name_or_size(placed, left):
    assert unused([SMALL, LARGE, POND], [placed]) == left


def test_an_outline_is_turned_and_never_mirrored():
    turns = orientations(Poly((Point(10, 10), Point(14, 10), Point(10, 11))))
    assert turns[:2] == [Poly(((0, 0), (4, 0), (0, 1))), Poly(((1, 0), (1, 4), (0, 0)))]
    assert [area(turn) for turn in turns] == [2] * 4
