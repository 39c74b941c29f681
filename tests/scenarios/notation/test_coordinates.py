import pytest

from geometry.footprints import Circle, Poly, Rect
from tests.scenarios.notation.reading import fault, stones


def point(text):
    return stones(f"move chief {text}").to


def shape(text):
    return stones(f"terrain Ana {text}").footprint


@pytest.mark.parametrize(
    "length",
    [
        "3.5", "3,5", "3 1/2", "3-1/2", "3½", "3 ½", "7/2", '3.5"', '3.5 "', "3.5”", "3.5″",
        "3.5''", "3.5’’", '3 1/2"', '3½ "', "3.5in", "3.5 IN", "3 1/2 in", "3,5 pouces",
        "8.89cm", "8,89 cm", "88.9mm", "88.9\u00a0mm",
    ],
)  # fmt: skip
def test_every_way_to_write_a_length(length):
    assert stones(f"take chief water tape {length}").tape == 3.5
    assert stones(f"model Ana/chief base {length} ap 2").base == 3.5
    for pair in "{0} {0}", "{0}, {0}", "({0}, {0})", "( {0} ; {0} )", "W{0} S{0}":
        assert point(pair.format(length)) == (3.5, 3.5), pair
    assert point(f"(N{length}, E{length})") == (44.5, 32.5)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("E6 N4", (42, 32)),
        ("N4 E6", (42, 32)),
        ("e6,n4", (42, 32)),
        ("S4 O6", (6, 4)),
        ("N4 6", (6, 32)),
        ("4 E6", (42, 4)),
        ("E39.7 N½", (8.3, 35.5)),
        ("12, 8", (12, 8)),
        ("12 , 8", (12, 8)),
        ("(12,8)", (12, 8)),
        ("12.5,8", (12.5, 8)),
        ("12,5 8,5", (12.5, 8.5)),
        ("(12,5, 8,5)", (12.5, 8.5)),
        ("12 1/2 8", (12.5, 8)),
        ("12 8 1/2", (12, 8.5)),
        ("1/2 8", (0.5, 8)),
        ("12.0 1/2", (12, 0.5)),
        ("12, 1/2", (12, 0.5)),
        ("(12 , ½)", (12, 0.5)),
    ],
)
def test_a_position(text, expected):
    assert point(text) == expected


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("12,8", ("comma", "12,8")),
        ("12 1/2", ("short", "")),
        ("E6 W4", ("same-axis", "")),
        ("nan 3", ("not-finite", "nan")),
        ("3 -Infinity", ("not-finite", "-Infinity")),
        ("1/0 3", ("zero-division", "1/0")),
        ("1e999 3", ("word", "1e999")),
        ("٣ 3", ("word", "٣")),
        ("9" * 5000 + " 3", ("too-large", "9" * 5000)),
        ("E-1000000 3", ("too-large", "E-1000000")),
        ("1 2 3", ("word", "3")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_position(text, why):
    assert fault(point, text) == why


@pytest.mark.parametrize(
    "line",
    [
        "component Ana 12,8",
        "deploy Ana chief 12,8 base 40mm",
        "terrain Ana circle 12,8 4",
        "terrain Ana rect 12,8 6 4 as ruin",
        "terrain Ana poly 12,8 20,8 20,12 16,12 16,14 12,14",
    ],
)
def test_a_comma_that_could_mean_either_is_named(line):
    assert fault(stones, line) == ("comma", "12,8")


def test_a_stone_needs_no_pair_so_only_brackets_make_one():
    alone, bracketed = stones("stone Ana air 12,8"), stones("stone Ana air (12,8)")
    assert (alone.x, alone.y, bracketed.x, bracketed.y) == (12.8, None, 12, 8)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("circle (10, 12) 1/2", Circle((10, 12), 0.5)),
        ("rect (10 1/2, 12 1/2), 6 1/2, 4 1/2, 45°", Rect((10.5, 12.5), 6.5, 4.5, 45)),
        ("rect 10 12 6 4 -22,5", Rect((10, 12), 6, 4, -22.5)),
        ("poly (8,8) (14,8) (14,11)", Poly(((8, 8), (14, 8), (14, 11)))),
        ("poly 8,5 8,25 14,5 8,25 14,5 11,0", Poly(((8.5, 8.25), (14.5, 8.25), (14.5, 11)))),
    ],
)
def test_a_footprint(text, expected):
    assert shape(text) == expected


@pytest.mark.parametrize("angle", ["45mm", '45"', "°"])
def test_an_angle_is_no_length(angle):
    assert fault(shape, f"rect 10 12 6 4 {angle}") == ("word", angle)
