import pytest

from geometry.discs import Point
from scenarios.skirmish.actions import Shift
from scenarios.skirmish.engine.faults import table_faults
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.table import places
from tests.scenarios.skirmish.games import (
    COMPONENTS,
    TERRAIN,
    after,
    codes,
    judged,
    last,
    refused,
    warned,
)

LINE = "stone water 10 14.5; stone earth 20 14.5; stone fire 30 14.5; stone air 40 14.5"
EVERY_STONE = "; ".join(LINE.replace("14.5", y) for y in ("28.5", "14.5", "7.5", "21.5"))
FOUR_SOUTH = "component 5 5; component 15 5; component 25 16; component 35 5"


def short(value):
    return str(value)[-40:]


def test_a_legal_table_may_be_entered_in_any_order_and_played_on():
    state = after(f"survey; {EVERY_STONE}; {COMPONENTS}; {TERRAIN}")
    assert state.phase == "terrain"
    assert judged(state, "survey done").warnings == ()
    state = after("survey done", state)
    assert state.phase == "deployment"
    assert [state.stones[f"air{number}"].at.y for number in "1234"] == [14.5, 21.5, 7.5, 28.5]
    lines = "side Ana north; deploy Ana x; deploy Ben y; start; end; take x air from 40 28; end"
    assert after(lines, state).stones["air4"].collector == "Ana"


def test_what_was_left_out_is_unrecorded():
    lines = "survey; stone fire 9 28.6; stone air 19 north outer; survey done"
    assert warned(lines) == "survey.partial/terrain survey.partial/components survey.partial/stones"
    stones = after(lines).stones
    assert len(stones) == 16
    assert {name: stone.at for name, stone in stones.items() if stone.at} == {
        "fire4": (9, 28.5),
        "air4": (19, 28.5),
    }


def test_who_placed_a_piece_may_be_unknown():
    state = after("survey; terrain ben circle 9 9 2; terrain circle 19 9 2; component ana 9 9")
    assert [piece.player for piece in (*state.terrain, *state.components)] == ["Ben", None, "Ana"]
    assert judged(state, "stone ben air 9 9").decided.by == "Ben"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("terrain circle 1 1 9; component 9 18; component 9 18; stone air 9 9; stone air 9 9", ""),
        ("terrain circle 9 9 0", "terrain.shape/flat"),
        ("component 49 9", "table.bounds"),
        ("stone air 9 37", "table.bounds"),
        ("stone air 9 north", "stone.line/unsurveyed"),
        ("component Cleo 9 9", "name.unknown/player"),
        (f"{COMPONENTS}; component 1 1", "phase/full"),
        (f"{EVERY_STONE}; stone air 1 1", "phase/full"),
        ("component 9 9; shift stone 9 9 to 1 1", "name.unknown/no-piece"),
        ("component 9 9; shift component 9.5 9 to 1 1", ""),
        ("component 9 9; shift component 9.501 9 to 1 1", "name.unknown/piece"),
        ("component 9 9; shift component 9 9 to 0 1", ""),
        ("component 9 9; shift component 9 9 to -1 1", "table.bounds"),
        ("stone air 9 9; shift stone 9 9 to 0.4 1", "table.bounds"),
        ("terrain circle 9 9 2; shift terrain 9 9 to -1 1", ""),
    ],
    ids=short,
)
def test_only_what_no_real_table_could_hold_is_refused_at_once(lines, expected):
    assert refused(f"set stone-size 1; survey; {lines}") == expected


@pytest.mark.parametrize(
    ("kind", "lines", "spots"),
    [
        ("terrain", "terrain circle 9 9 2; terrain poly 20 8 24 8 24 10", [(5, 6), (22, 9)]),
        ("terrain", "terrain circle 9 9 14; terrain circle 9 9 2", [(5, 6), (9, 9)]),
        ("component", "component 9 9; component 9.25 9", [(5, 6), (9.25, 9)]),
        ("component", "component 1 1; component 9 9; component 9 9", [(1, 1), (9, 9), (5, 6)]),
        ("stone", "stone air 1 1; stone air 9 9", [(1, 1), (5, 6)]),
    ],
)
def test_a_shift_moves_the_piece_that_stands_there(kind, lines, spots):
    state = after(f"survey; {lines}; shift {kind} 9 9 to 5 6")
    assert list(places(state, kind).values()) == spots


@pytest.mark.parametrize(
    ("lines", "expected", "mended_by"),
    [
        ("terrain circle 9 9 2; terrain rect 5 20 4 2", "terrain.edge", [(5.125, 20)]),
        (f"{TERRAIN}; component 13 9", "component.terrain", [(12, 9)]),
        ("component 9 9; component 13 9", "component.spacing", [(14, 9)]),
        ("component 9 9; component 14 9", "", []),
        (f"{FOUR_SOUTH}; component 45 18", "component.half/median", [(45, 18.125)]),
        (FOUR_SOUTH, "", []),
        (f"{FOUR_SOUTH}; component 45 5", "component.half/crowded", [(25, 18.125)]),
        (
            f"{FOUR_SOUTH}; component 45 5; component 5 17",
            "component.half/crowded component.half/crowded",
            [(5, 18.125), (25, 18.125)],
        ),
        ("stone air 9 14.625", "", []),
        ("stone air 9 15", "stone.line/off", [(9, 14.5)]),
        ("stone air 9 14.6; stone fire 16 14.4", "stone.spacing", [(16.125, 14.5)]),
        ("stone air 9 14.5; stone fire 9 21.5", "", []),
        ("stone air 9 14.5; stone air 9 21.5", "", []),
        ("stone fire 9 7.5; stone water 19 7.5; stone fire 29 7.5", "stone.colour", ["earth"]),
        (LINE.replace("air", "earth"), "stone.colour", ["air"]),
        (f"{LINE}; stone air 2 14.5; stone air 20 21.5", "stone.colour", [(2, 7.5)]),
        (f"{LINE}; stone air 2 14.5; stone air 20 7.5", "stone.colour", [(2, 21.5)]),
    ],
    ids=short,
)
def test_every_fault_comes_with_a_short_move_that_mends_it(lines, expected, mended_by):
    state = after(f"survey; {lines}")
    assert codes(judged(state, "survey done").refusals) == expected
    fixes = [fault.fix for fault in table_faults(state)]
    assert [fix.to or fix.colour for fix in fixes] == mended_by
    for fix in fixes:
        state = STONES.apply(state, STONES.judge(state, fix, ()).decided)
    assert table_faults(state) == []


def test_spacing_between_lines_is_surveyed_if_the_house_says_so():
    (fault,) = table_faults(after("set spacing all; survey; stone air 0 14.5; stone fire 0 21.5"))
    assert fault.fix == Shift("stone", Point(0, 21.5), Point(0.125, 21.5))


def test_all_the_faults_come_at_once():
    lines = "survey; stone air 9 9; component 9 18; terrain circle 2 9 2; component 9 18"
    assert refused(f"{lines}; survey done") == (
        "terrain.edge component.half/median component.spacing component.half/median stone.line/off"
    )


def test_a_fault_may_have_no_mend():
    assert [fault.fix for fault in table_faults(after("survey; terrain circle 24 18 31"))] == [None]


def test_a_fifth_stone_of_a_colour_is_not_sent_to_a_line_that_has_one():
    others = "; ".join(f"stone air 20 {y}" for y in (7.5, 21.5, 28.5))
    (fault,) = table_faults(after(f"survey; {LINE}; stone air 2 14.5; {others}"))
    assert fault.fix is None


def test_a_fault_may_be_overruled_but_not_two_stones_of_a_colour_on_a_line():
    assert after("survey; stone air 9 9; survey done ! so").stones["air3"].at == (9, 9)
    assert (
        not last("survey; stone air 9 7.5; stone air 29 7.5; survey done").refusals[0].overrulable
    )


def test_a_stone_keeps_its_colour_when_it_is_moved_and_its_place_when_it_is_swapped():
    lines = (
        "survey; stone air 9 9; stone air 19 9; shift stone 9 9 to 5 6; shift stone 19 9 to fire"
    )
    assert tuple((stone.colour, stone.at) for stone in after(lines).surveyed) == (
        ("air", (5, 6)),
        ("fire", (19, 9)),
    )


def test_a_crowded_half_is_a_fault_even_if_the_other_has_no_room():
    lines = f"set terrain-count 1; survey; terrain rect 24 10.5 40 13; {FOUR_SOUTH}; component 42 5"
    (fault,) = table_faults(after(lines))
    assert (fault.finding.case, fault.fix) == ("crowded", None)


def test_a_fifth_stone_goes_to_a_line_with_room_even_if_its_own_lacks_a_colour():
    five = f"{LINE.replace('earth', 'air')}; stone fire 2 14.5"
    full = LINE.replace("14.5", "21.5").replace("air 40", "fire 47.5").replace("30", "28")
    finding, fix = table_faults(after(f"survey; {five}; {full}"))[0]
    assert (finding.facts["piece"], fix.to) == ("stone4", (40, 7.5))
