from dataclasses import replace

import pytest

from geometry.discs import Point
from geometry.footprints import Circle
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.state import Component, Terrain
from scenarios.skirmish.stones.placement import stones_in_hand
from scenarios.skirmish.stones.state import Line, Stone
from tests.helpers import play
from tests.scenarios.skirmish.games import (
    FIRST_LINE,
    STONES_LAID,
    TERRAIN,
    after,
    codes,
    judged,
    last,
    read,
    refused,
    warned,
)

WATER = "skip components; stone Ana water 1.3 south"


@pytest.mark.parametrize(
    ("edge", "under", "on", "over"),
    [
        ("west", "rect 4.099 10 2.2 2", "rect 4.1 10 2.2 2", "rect 4.101 10 2.2 2"),
        ("east", "circle 43.901 10 2.2", "circle E4,1 S10 2,2", "circle 43.899 10 2.2"),
        ("north", "rect 10 31.901 2.2 2 90", "rect 10 31.9 2.2 2 90", "rect 10 31.899 2.2 2 90"),
        ("south", "poly 9 76.1mm 9 9 12 9", "poly 9 76.2mm 9 9 12 9", "poly 9 76.3mm 9 9 12 9"),
    ],
)
def test_terrain_is_more_than_three_inches_from_each_edge(edge, under, on, over):
    assert refused(f"terrain Ana {under}") == "terrain.edge"
    assert refused(f"terrain Ana {over}") == ""
    (found,) = last(f"terrain Ana {on}").refusals
    assert (found.facts["edge"], found.measured, found.limit) == (edge, pytest.approx(3), 3)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("terrain Ana rect 5.2 10 4 4", ""),
        ("terrain Ana rect 5.2 10 4 4 45", "terrain.edge"),
        ("terrain Ana circle 1 10 2", "terrain.edge"),
        ("terrain Ana circle 0.999 10 2", "terrain.edge/off"),
        ("terrain Ana circle 10 10 0", "terrain.shape/flat"),
        ("terrain Ana poly 5 5 9 9 9 5 5 9", "terrain.shape/crossed"),
        ("terrain Ana circle 9 9 2; terrain Ana circle 1 9 2", "turn terrain.edge"),
        ("terrain Ana circle 9 9 2; terrain Ana circle 9 9 0", "turn terrain.shape/flat"),
        ("terrain Cleo circle 9 9 2", "name.unknown/player"),
    ],
)
def test_terrain(lines, expected):
    assert refused(lines) == expected


def test_overlapping_terrain_is_only_warned_of():
    assert warned("terrain Ana circle 9 9 4; terrain circle 13 9 4") == ""
    assert warned("terrain Ana circle 9 9 4; terrain circle 12.99 9 4") == "terrain.overlap"


def test_a_piece_is_recorded_with_its_player():
    state = after("terrain ben circle 9 9 2 as pond; skip terrain; component ana 5 6")
    assert state.terrain == (Terrain(Circle(Point(9, 9), 2), "pond", "Ben"),)
    assert state.components == (Component(Point(5, 6), "Ana"),)
    assert after(WATER).stones == {"water1": Stone("water", 1, Point(1.3, 14.5), "Ana")}


def test_a_piece_that_a_correction_makes_the_first_keeps_its_player():
    state = after()
    second = replace(read(state, "terrain circle 9 9 2"), by="Ben")
    assert STONES.judge(state, second, ()).decided == second
    assert STONES.judge(state, second, ()).refusals == ()


def test_a_component_is_on_terrain_outline_included():
    state = after(f"set component-size 1; {TERRAIN}")
    for spot, expected in (
        ("12 12", ""),
        ("304.8mm 6", ""),
        ("39 27", ""),
        ("12.001 12", "component.terrain"),
    ):
        judgement = judged(state, f"component Ana {spot}")
        assert (codes(judgement.refusals), judgement.unmeasured) == (expected, False)


def test_components_are_not_checked_against_terrain_if_any_was_skipped():
    judgement = last(f"{TERRAIN.rpartition('; ')[0]}; skip terrain; component Ana 1 1")
    assert (judgement.refusals, judgement.unmeasured) == ((), True)


@pytest.mark.parametrize(
    ("size", "spot", "expected"),
    [
        ("0", "13.1 14.099", "component.spacing"),
        ("0", "13.1 14.1", ""),
        ("0", "383.54mm 10.1", ""),
        ("0", "10.1 10.1", "component.spacing"),
        ("1/2", "15.599 10.1", "component.spacing"),
        ("1/2", "15.6 10.1", ""),
        ("1/2", "10.5 10.1", "component.spacing/overlap"),
        ("0", "48 36", ""),
        ("0", "48.001 36", "table.bounds"),
        ("1/2", "1/4 35.75", ""),
        ("1/2", "0.249 30", "table.bounds"),
        ("0", "30 17.999", ""),
        ("0", "30 457.2mm", "component.half/median"),
        ("0", "30 18.001", ""),
    ],
)
def test_a_second_component(size, spot, expected):
    first = f"set component-size {size}; skip terrain; component Ana 10.1 10.1"
    assert refused(f"{first}; component Ben {spot}") == expected


def test_each_player_places_two_components_in_each_half():
    state = after(
        "skip terrain; component Ana 5 5; component 15 30; component 25 5; component 35 5"
    )
    assert codes(judged(state, "component 45 5").refusals) == "component.half"
    state = after("component 45 30", state)
    assert judged(state, "component 5 30").refusals == ()
    assert judged(state, "component 15 5").refusals == ()


def test_a_component_overruled_onto_the_median_counts_for_neither_half():
    lines = "skip terrain; component Ana 5 5; component 15 5; component 25 18 ! so; component 35 5"
    assert refused(f"{lines}; component 45 5") == ""


@pytest.mark.parametrize(
    ("size", "spot", "expected"),
    [
        ("0", "8.299", "stone.spacing"),
        ("0", "8.3", "stone.spacing"),
        ("0", "210.82mm", "stone.spacing"),
        ("0", "8.3 14 5/8", "stone.spacing"),
        ("0", "8.301", ""),
        ("1", "9,3", "stone.spacing"),
        ("1", "9.301", ""),
        ("1", "2.3", "stone.spacing"),
        ("1", "2.299", "stone.spacing/overlap"),
        ("0", "48", ""),
        ("0", "48.001", "table.bounds"),
        ("1", "47.5", ""),
        ("1", "47.501", "table.bounds"),
        ("0", "20 14.374", "stone.line/off"),
        ("0", "20 14 3/8", ""),
        ("0", "20 371.475mm", ""),
        ("0", "20 14.626", "stone.line/off"),
        ("0", "20 21.5", "stone.line/off"),
        ("0", "20 south inner", ""),
        ("0", "20 north", "stone.line/other"),
        ("0", "20 south outer", "stone.line/other"),
        ("0", "2 15", "stone.line/off stone.spacing"),
    ],
)
def test_a_second_stone(size, spot, expected):
    assert refused(f"set stone-size {size}; {WATER}; stone earth {spot}") == expected


def test_the_tolerance_is_a_house_rule():
    assert refused(f"set tolerance 0; {WATER}; stone earth 20 14.501") == "stone.line/off"
    assert refused(f"set tolerance 1/2; {WATER}; stone earth 20 15") == ""


@pytest.mark.parametrize(
    ("spot", "at"),
    [("20 14.6", (20, 14.5)), ("20 22 ! so", (20, 22)), ("20 north ! so", (20, 21.5))],
)
def test_a_stone_is_moved_onto_its_line_or_belongs_to_it_all_the_same(spot, at):
    state = after(f"{WATER}; stone earth {spot}")
    assert (state.stones["earth1"].at, state.lines) == (at, (Line("south", "inner"),))


@pytest.mark.parametrize(
    ("spot", "expected"),
    [
        ("9", "stone.line/unsettled"),
        ("9 inner", "stone.line/unsettled"),
        ("9 north", ""),
        ("9 21.5", ""),
        ("9 14.5", ""),
        ("9 28.5", "stone.line/off"),
        ("9 north outer", "stone.line/other"),
    ],
)
def test_the_first_stone_chooses_an_inner_line(spot, expected):
    assert refused(f"skip components; stone Ben air {spot}") == expected


def test_stones_are_numbered_by_when_their_line_was_filled():
    stones = after(f"skip components; {STONES_LAID}").stones
    assert [stones[f"air{number}"].at.y for number in "1234"] == [14.5, 21.5, 28.5, 7.5]


def test_unrecorded_lines_take_the_numbers_left_inner_first_then_south():
    state = after("skip components; stone Ana air 9 north; skip stones")
    lines = [" ".join(state.line_of(state.stones[f"air{number}"])) for number in "1234"]
    assert lines == ["north inner", "south inner", "south outer", "north outer"]
    assert len(state.stones) == 16
    assert [name for name, stone in state.stones.items() if stone.at] == ["air1"]


@pytest.mark.parametrize(
    ("spacing", "x", "expected"),
    [("line", 10, ""), ("all", 10, "stone.spacing"), ("all", 10.01, "")],
)
def test_which_stones_count_for_the_spacing(spacing, x, expected):
    lines = f"set spacing {spacing}; skip components; {FIRST_LINE}; stone earth {x}"
    assert refused(lines) == expected


def test_spacing_is_measured_on_a_diagonal_from_a_stone_that_is_off_its_line():
    lines = "skip components; stone Ana water 10.1 8.9 ! so; stone earth"
    assert refused(f"{lines} 14.3") == "stone.spacing"
    assert refused(f"{lines} 14.301") == ""


def test_the_nearest_piece_is_the_one_at_fault_and_all_are_marked():
    (found,) = last(f"{WATER}; stone earth 10; stone fire 5.3").refusals
    assert (found.facts["other"], found.measured, found.pieces) == (
        "water1",
        4,
        ("water1", "earth1"),
    )


@pytest.mark.parametrize(
    ("spot", "rule", "measured"), [("49 9", "table.bounds", -1), ("13 9", "component.terrain", 1)]
)
def test_a_limit_of_nothing_is_reported_as_zero(spot, rule, measured):
    found = last(f"{TERRAIN}; component Ana {spot}").refusals[0]
    assert (found.rule, found.measured, found.limit) == (rule, measured, 0)


def test_the_stones_in_hand_are_those_not_yet_placed():
    stored = play("stones Ana Ben; skip components; stone Ana fire 5 south; stone Ben air 15")
    state = stored.session.current.state
    assert stones_in_hand(state, "Ana") == ["water"] * 2 + ["earth"] * 2 + ["fire", "air", "air"]
    assert stones_in_hand(state, "Ben")[-3:] == ["fire", "fire", "air"]
