import pytest

from tests.helpers import play
from tests.scenarios.skirmish.games import TERRAIN, last, warned

TWO = "set terrain-count 2"
NARROW = "set table-width 21; skip components; stone Ana water"
SQUARES = f"{TWO}; terrain Ana rect 9 9 5 5; terrain rect 9 27 5 5"


@pytest.mark.parametrize(
    ("lines", "halves"),
    [
        (TERRAIN, []),
        (f"{TWO}; terrain Ana circle 9 9 1", []),
        (SQUARES, []),
        (f"set component-size 1/8; {SQUARES}", ["south", "north"]),
        (f"{TWO}; terrain Ana rect 9 9 5 5; terrain rect 9 27 4.9 4.9", ["north"]),
        (f"{TWO}; terrain Ana rect 9 27 5 5; terrain rect 19 15.5 5 5", ["south"]),
        (
            f"set component-count 4; {TWO}; terrain Ana circle 9 9 5.1; terrain circle 9 27 4.9",
            ["north"],
        ),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_the_last_terrain_piece_is_warned_of_a_half_without_room(lines, halves):
    assert [(found.rule, found.facts["half"]) for found in last(lines).warnings] == [
        ("terrain.room", half) for half in halves
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"{SQUARES}; component Ana 9 9", ""),
        (f"{SQUARES}; component Ana 9 9; component 9 27", "component.stuck"),
        (f"{SQUARES}; component Ana 9 9; component 6.5 24.5", ""),
        (
            f"set component-count 4; {SQUARES}; component Ana 6.5 6.5; component 9 27",
            "component.stuck",
        ),
        ("terrain Ana circle 9 9 1; skip terrain; component Ana 9 9", ""),
        (f"{NARROW} 7 south", ""),
        (f"{NARROW} 7 south; stone earth 14.001; cards Ana 3", ""),
        ("set table-width 10; set stone-size 11; terrain Ana circle 5 9 1", ""),
        (f"{NARROW} 7 south; stone earth 14.001", "stone.stuck"),
        (f"{NARROW} 7.001 south; stone earth 14.002", ""),
    ],
    ids=lambda value: value[-30:],
)
def test_a_placement_that_leaves_no_spot_for_the_next_is_warned_of(lines, expected):
    assert warned(lines) == expected


def test_an_overruled_placement_is_warned_of_too():
    step = play(f"stones Ana Ben; {NARROW} 7 south; stone earth 14 ! agreed").session.current.steps[
        -1
    ]
    assert [found.rule for found in (*step.overruled, *step.warnings)] == [
        "stone.spacing",
        "stone.stuck",
    ]
