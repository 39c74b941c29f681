import pytest

from geometry.footprints import Circle, Poly, Rect
from scenarios.skirmish.layout.stock import ORIGIN, StockPiece
from scenarios.skirmish.layout.stock_file import BadStock, read_stock


def faults(text):
    with pytest.raises(BadStock) as caught:
        read_stock(text)
    return [(found.case, found.facts.get("number")) for found in caught.value.findings]


def test_shapes_counts_and_units_are_read():
    assert read_stock("""
        [[piece]]
        name = “ Old  mill ”
        rect = ["127mm", "3 1/2"]
        count = 2
        [[piece]]
        circle = 4
        [[piece]]
        circle = 9
        count = 0
        [[piece]]
        poly = [[0, 0], ["10cm", 0], [0, -2.5]]
    """) == (
        *[StockPiece(Rect(ORIGIN, 5, 3.5), "Old mill")] * 2,
        StockPiece(Circle(ORIGIN, 4)),
        StockPiece(Poly(((0, 0), (3.937, 0), (0, -2.5)))),
    )


@pytest.mark.parametrize(
    ("piece", "case"),
    [
        ("", "shape"),
        ("circle = 4\nrect = [1, 2]", "shape"),
        ("circle = 4\nweight = 2", "key"),
        ("circle = 4\nheight = 21", "height"),
        *(
            (f"circle = {size}", "circle")
            for size in ("0", "nan", "true", "'1/0'", "'x'", "9" * 400)
        ),
        *((f"rect = {size}", "rect") for size in ("4", "[4]", "[4, -1]", "[1, 2, 3]", "[241, 1]")),
        ("poly = [[0, 0], [1, 1]]", "poly"),
        ("poly = [[0, 0], [1, 1], [2]]", "poly"),
        ("poly = [[0, 0], [1, 1], [2, 2]]", "outline"),
        ("poly = [[0, 0], [2, 2], [2, 0], [0, 2]]", "outline"),
        *((f"circle = 4\ncount = {count}", "count") for count in ("-1", "41", "1.5")),
        *((f"circle = 4\nname = {name}", "name") for name in ("4", '" "', r'"\u001b[2J"')),
    ],
    ids=lambda text: text[:30],
)
def test_each_wrong_piece_is_reported_with_its_number(piece, case):
    text = f"[[piece]]\n{piece}\n[[piece]]\ncircle = 4\n[[piece]]\n{piece}"
    assert faults(text) == [(case, 1), (case, 3)]


@pytest.mark.parametrize(
    ("text", "case"),
    [
        ("", "empty"),
        ("piece = [1]", "empty"),
        ("[piece]\ncircle = 4", "empty"),
        ("[[terrain]]\ncircle = 4", "stray"),
        ("[[piece]", "toml"),
        ("x = " + "[" * 9_000, "toml"),
        ("[[piece]]\ncircle = 4\ncount = 40\n" * 13, "many"),
    ],
    ids=lambda text: text[:30],
)
def test_a_file_that_is_no_collection_is_reported(text, case):
    assert faults(text) == [(case, None)]
