from itertools import combinations

import pytest

from scenarios.skirmish.setup.turns import to_place
from scenarios.skirmish.stones.placement import legal_colours, open_lines
from scenarios.skirmish.stones.state import COLOURS
from tests.scenarios.skirmish.games import (
    COMPONENTS,
    FIRST_LINE,
    TERRAIN,
    TIGHT,
    TWO_LINES,
    after,
    refused,
)

ONE_LINE = f"skip components; {FIRST_LINE}"


@pytest.mark.parametrize(
    ("lines", "due"),
    [
        ("", None),
        ("terrain Ben circle 9 9 2", "Ana"),
        ("terrain Ben circle 9 9 2; terrain circle 19 9 2", "Ben"),
        ("terrain Ben circle 9 9 2; terrain Ben circle 19 9 2 ! so", "Ana"),
        (TERRAIN, None),
        ("terrain Ben circle 9 9 2; skip terrain; component Ana 9 9", "Ben"),
        (f"skip terrain; {COMPONENTS}", None),
        ("skip components; stone Ben air 9 north", "Ana"),
        ("skip components; stone Ben air 9 north; stone fire 19", "Ben"),
        (ONE_LINE, "Ana"),
        (ONE_LINE.replace("stone air 40", "stone Ana air 40 ! so"), "Ana"),
        ("skip stones; cards Ana 4; cards Ben 5", "Ben"),
        ("skip terrain; component Ana 9 9; skip setup; start", None),
        ("survey; terrain Ben circle 9 9 2", None),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_whose_turn_it_is(lines, due):
    assert to_place(after(lines)) == due


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("terrain circle 9 9 2", "turn/first"),
        ("skip terrain; component Ben 9 9; component Ben 19 9", "turn"),
        ("skip components; stone Ben air 9 north; stone Ben fire 19", "turn"),
        (f"{ONE_LINE}; stone Ben fire 19", "turn/opener"),
        ("skip components; stone Ben air 9 north; stone air 19", "stone.colour"),
        (f"{ONE_LINE}; stone water 10", ""),
        (f"{TWO_LINES}; stone water 10 north", "stone.stock"),
        (f"{TWO_LINES}; stone earth 10 north; stone earth 20", "stone.colour stone.stock"),
        (f"{TIGHT}; stone earth 5 north; stone air 15; stone fire 25", "stone.dead-end"),
        (f"{TIGHT}; stone earth 5 north; stone air 15; stone water 25", ""),
        (f"{TIGHT}; stone earth 5 north; stone air 15; stone Ben fire 25", "turn"),
        (
            f"{TIGHT}; stone earth 5 north; stone air 15; stone fire 25 ! so; stone water 35",
            "stone.stock",
        ),
        (f"{TWO_LINES}; stone water 10 north ! so; stone fire 20", ""),
    ],
    ids=lambda value: value[-30:],
)
def test_turns_and_colours(lines, expected):
    assert refused(lines) == expected


def test_inner_lines_are_filled_before_outer_ones():
    def names(lines):
        return [" ".join(line) for line in open_lines(after(lines))]

    assert names("skip components") == ["south inner", "north inner"]
    assert names(ONE_LINE) == names(f"{ONE_LINE}; stone air 9") == ["north inner"]
    assert names(TWO_LINES) == ["south outer", "north outer"]
    assert names(f"{TWO_LINES}; stone air 9 north") == ["north outer"]


@pytest.mark.parametrize("anas", list(combinations(COLOURS, 2)), ids="-".join)
def test_a_colour_is_legal_exactly_when_the_lines_can_still_be_filled(anas):
    """Checked against a count: each line gives Ana two colours, and she needs each one twice."""
    bens = [colour for colour in COLOURS if colour not in anas]
    second = zip((anas[0], bens[0], anas[1], bens[1]), (10, 20, 30, 40), strict=True)
    state = after("; ".join([ONE_LINE, *(f"stone {colour} {x}" for colour, x in second)]))
    used = ["water", "fire", *anas]
    hands = [
        set(hand)
        for hand in combinations(COLOURS, 2)
        if all(1 <= [*used, *hand].count(colour) <= 2 for colour in COLOURS)
    ]

    def explore(state, line):
        player = to_place(state)
        expected = [
            colour
            for colour in COLOURS
            if colour not in line
            and any(
                all((each in hand) == (n % 2 == 0) for n, each in enumerate([*line, colour]))
                for hand in hands
            )
        ]
        assert legal_colours(state, player) == expected
        for colour in expected if len(line) < 3 else []:
            explore(after(f"stone {colour} {5 + 10 * len(line)} north", state), [*line, colour])

    explore(state, [])
