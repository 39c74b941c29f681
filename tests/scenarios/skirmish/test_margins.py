"""Positions that have a margin: a rule is clear or a fault only if it is so across all of it."""

import random
from dataclasses import replace
from math import cos, dist, sin, tau

import pytest

from geometry.surfaces import depth_in
from referee.games.skirmish.text.narration import narrate
from referee.games.skirmish.text.wording import say_fault
from referee.wording.messages import say_finding
from scenarios.skirmish.engine.faults import table_doubts, table_faults
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.stones.pickups import stone_target
from tests.scenarios.skirmish.games import (
    after,
    codes,
    judged,
    last,
    models_in_range,
    refused,
    warned,
)

WOOD = "set terrain-count 1; survey; terrain rect 10 10 6 6 within 0.25"
PAIR = "survey; stone air 10 14.5 within 0.25; stone fire 17.25 14.5 within 0.25"
CLOSE_COMPONENTS = "survey; component 9 17 within 0.3; component 9 14 within 0.3"
GAP = "gap stone 10 14.5 to 17.25 14.5"
IN_PLAY = "set base 1; survey; stone air 10 14.6 within 0.25; survey done; skip setup; start; end"


def standing(lines):
    return refused(f"{lines}; survey done")


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ("survey; terrain circle 5.251 18 4 within 0.25", ""),
        ("survey; terrain circle 5.25 18 4 within 0.25", "terrain.edge/doubt"),
        ("survey; terrain circle 4.751 18 4 within 0.25", "terrain.edge/doubt"),
        ("survey; terrain circle 4.75 18 4 within 0.25", "terrain.edge"),
        ("survey; component 9 9 within 0.25; component 14.25 9", ""),
        ("survey; component 9 9 within 0.25; component 14.24 9", "component.spacing/doubt"),
        ("survey; component 9 9 within 0.25; component 13.75 9", "component.spacing/doubt"),
        ("survey; component 9 9 within 0.25; component 13.74 9", "component.spacing"),
        ("survey; component 9 18.26 within 0.25", ""),
        ("survey; component 9 18 within 0.25", "component.half/doubt"),
        (f"{WOOD}; component 12.5 10 within 0.25", ""),
        (f"{WOOD}; component 12.51 10 within 0.25", "component.terrain/doubt"),
        (f"{WOOD}; component 13.5 10 within 0.25", "component.terrain/doubt"),
        (f"{WOOD}; component 13.51 10 within 0.25", "component.terrain"),
        ("survey; stone air 9 14.5 within 0.25; stone fire 16.26 14.5", ""),
        ("survey; stone air 9 14.5 within 0.25; stone fire 16.25 14.5", "stone.spacing/doubt"),
        ("survey; stone air 9 14.5 within 0.25; stone fire 15.75 14.5", "stone.spacing"),
        ("survey; stone air 9 14.875 within 0.25", ""),
        ("survey; stone air 9 14.876 within 0.25", "stone.line/off"),
        ("survey; stone air 0.2 14.5 within 0.25", "table.bounds/doubt"),
        ("set stone-size 1; survey; stone air 0.2 14.5 within 0.25", "table.bounds"),
    ],
)  # fmt: skip
def test_each_rule_at_the_ends_of_the_margin(lines, found):
    assert standing(lines) == found


@pytest.mark.parametrize(
    ("reading", "found"),
    [
        ("tape 7 1/16", ""),
        ("tape 7", "stone.spacing"),
        ("seen", ""),
        ("within 0.24", ""),
        ("within 0.25", "stone.spacing/doubt"),
    ],
)
def test_a_reading_settles_a_doubt(reading, found):
    assert standing(f"{PAIR}; {GAP} {reading}") == found
    assert standing(f"{PAIR}; gap stone 17 14.5 to 10 14.5 {reading}") == found


def test_the_referees_word_is_recorded_as_unmeasured():
    assert last(f"{PAIR}; {GAP} seen").unmeasured
    assert not last(f"{PAIR}; {GAP} tape 7.2").unmeasured


def test_a_reading_lapses_when_either_end_is_moved():
    moved = "shift stone 10 14.5 to 10.1 14.5"
    assert standing(f"{PAIR}; {GAP} seen; {moved}") == "stone.spacing/doubt"
    on_rim = f"{WOOD}; component 13 10 within 0.25; gap component 13 10 to terrain tape 0"
    assert standing(on_rim) == ""
    assert standing(f"{on_rim}; shift terrain 10 10 to 10.1 10") == "component.terrain/doubt"


def test_a_component_near_the_median_counts_once_its_half_is_given():
    south = "; ".join(f"component {x} 9" for x in (6, 12, 18, 24))
    lines = f"survey; {south}; component 40 17.9 within 0.25"
    assert standing(lines) == "component.half/doubt"
    assert standing(f"{lines}; gap component 40 18 to median seen north") == ""
    assert standing(f"{lines}; gap component 40 18 to median seen") == "component.half/crowded"
    assert standing(f"{lines}; gap component 40 18 to median tape 0") == "component.half/median"


def test_a_reading_that_belies_a_margin_widens_it():
    lines = "survey; stone air 9 15.5 within 0.25; gap stone 9 15.5 to line tape 0"
    assert warned(lines) == "tape.unlike"
    stone = after(f"{lines}; survey done").stones["air1"]
    assert (stone.at, stone.margin) == ((9, 14.5), 1)


@pytest.mark.parametrize(
    "lines",
    [
        "survey; terrain circle 4 18 4 within 0.3",
        f"{WOOD}; component 15 10 within 0.3",
        f"set terrain-count 0; {CLOSE_COMPONENTS}",
        "survey; stone air 10 14.5 within 0.3; stone fire 15 16 within 0.3",
    ],
)
def test_a_mend_leaves_no_doubt(lines):
    state = after(lines)
    mended = after(write_action(table_faults(state)[0].fix), state)
    assert (table_faults(mended), table_doubts(mended)) == ([], [])


@pytest.mark.parametrize("elsewhere", ["", "; terrain circle 30 25 4 within 0.3"])
def test_a_component_gets_no_move_until_the_terrain_under_it_is_known(elsewhere):
    state = after(CLOSE_COMPONENTS + elsewhere)
    (fault,) = table_faults(state)
    assert fault.fix is None
    assert "outline the terrain under it" in say_fault(fault.finding)

    state = after("terrain rect 12 14.5 9 6 within 0.3", state)
    (fault,) = table_faults(state)
    assert depth_in(state.terrain[-1].footprint, fault.fix.to) >= 0.375


def test_a_component_that_may_be_on_bare_mat_is_moved_before_its_neighbour_is_sent_far():
    tower, field = "terrain circle 9 14 2 within 0.3", "terrain rect 20 14 5 4 within 0.3"
    (fault,) = table_faults(after(f"{CLOSE_COMPONENTS}; {tower}; {field}"))
    assert fault.fix.start == (9, 17)


def test_a_move_never_takes_a_taped_gap_to_its_very_limit():
    places = {"water": "9.72 14.66", "air": "17 14.71", "fire": "23.97 14.73"}
    stones = "; ".join(f"stone {colour} {at} within 0.35" for colour, at in places.items())
    gaps = (
        f"gap stone {places[colour]} to 17 14.71 tape {tape}"
        for colour, tape in (("fire", "6 7/8"), ("water", "7 1/4"))
    )
    (fault,) = table_faults(after(f"survey; {stones}; {'; '.join(gaps)}"))
    assert fault.fix.start.x == 23.97 < fault.fix.to.x


def test_a_photos_error_across_the_line_is_not_told_as_part_of_a_stones_move():
    state, shift = (
        after("survey; stone air 17 14.71 within 0.35"),
        "shift stone 17 14.71 to 16.75 14.5",
    )
    assert narrate(judged(state, shift).decided, state, after(shift, state)).endswith(
        'moved ¼" west.'
    )


def test_taping_a_fault_does_not_send_the_piece_that_has_less_room():
    places = {"air": 8.5, "water": 14, "fire": 22.9}
    stones = "; ".join(f"stone {colour} {x} 14.5 within 0.3" for colour, x in places.items())
    state = after(f"survey; {stones}; gap stone 8.5 14.5 to 14 14.5 tape 5 3/8")
    (fault,) = table_faults(state)
    assert (fault.fix.start.x, fault.fix.to.x) == (8.5, 6.75)


@pytest.mark.parametrize(
    ("lines", "longest"),
    [
        (f"{PAIR}; {GAP} tape 7", 0.125),
        ("survey; terrain circle 4.6 18 4 within 1.3; gap terrain 4.6 18 to edge tape 2 3/8", 0.75),
        (
            "survey; stone air 10 14.5 within 0.3; stone water 24.4 14.5 within 0.3; "
            "stone fire 17.2 15.75 within 0.3",
            1.25,
        ),
    ],
)
def test_the_short_move_is_advised_even_if_a_tape_must_confirm_it(lines, longest):
    state = after(lines)
    fix = table_faults(state)[0].fix
    assert dist(fix.start, fix.to) == pytest.approx(longest)
    assert table_faults(after(write_action(fix), state)) == []


def test_of_two_pieces_that_are_too_close_the_one_with_room_is_moved():
    places = {"air": "15 14.5", "earth": "2 14.5", "fire": "10 14.6"}
    stones = "; ".join(f"stone {colour} {at} within 0.2" for colour, at in places.items())
    (fault,) = table_faults(after(f"survey; {stones}"))
    assert (fault.fix.start, fault.fix.to) == ((15, 14.5), (17.5, 14.5))
    assert say_finding(fault.finding, "stones").startswith('The air stone is 5" from the fire')


def test_a_mend_does_not_step_sideways_only_to_reach_the_grid():
    (fault,) = table_faults(after("survey; terrain circle 4 18.03 4 within 0.3"))
    assert fault.fix.to == (5.375, 18.03)


def test_moving_one_terrain_piece_keeps_a_reading_about_another():
    two = WOOD.replace("count 1", "count 2") + "; terrain circle 30 10 4"
    seen = "component 13 10 within 0.25; gap component 13 10 to terrain seen"
    assert standing(f"{two}; {seen}; shift terrain 30 10 to 31 10") == ""


def test_where_no_spot_is_sure_a_mend_leaves_a_gap_to_tape():
    state = after(f"{WOOD}; component 20 10 within 3")
    mended = after(write_action(table_faults(state)[0].fix), state)
    assert codes(doubt.finding for doubt in table_doubts(mended)) == "component.terrain/doubt"


def test_no_position_within_the_margins_reverses_a_verdict():
    rng, seen = random.Random(7), set()

    def table(centres, margin=""):
        wood, *tokens = (f"{x:.6f} {y:.6f}" for x, y in centres)
        kinds = "component", "component", "stone air", "stone fire"
        pieces = [f"terrain circle {wood} 6", *map(" ".join, zip(kinds, tokens, strict=True))]
        return after("; ".join(["set terrain-count 1; survey", *(p + margin for p in pieces)]))

    def broken(found):
        named = {(each.finding.rule, frozenset(each.finding.pieces)) for each in found}
        return {each for each in named if each[0] != "stone.line"}

    for _ in range(40):
        usual = (6, 10), (6, 7.2), (6, 12.4), (20, 14.5), (27, 14.5)
        photo = [(x + rng.uniform(-1, 1), y + rng.uniform(-0.1, 0.1)) for x, y in usual]
        turns = [rng.uniform(0, tau) for _ in photo]
        real = [(x + cos(t) / 5, y + sin(t) / 5) for (x, y), t in zip(photo, turns, strict=True)]
        state, truth = table(photo, " within 0.21"), broken(table_faults(table(real)))
        assert (
            broken(table_faults(state))
            <= truth
            <= broken([*table_faults(state), *table_doubts(state)])
        )
        seen |= truth
    assert len({rule for rule, _ in seen}) == 4


def test_each_doubt_comes_with_the_action_that_settles_it():
    state = after(f"{WOOD}; component 13 10 within 0.3; component 13 18 within 3")
    assert len(table_doubts(state)) == 3
    for doubt in table_doubts(state):
        state = after(write_action(doubt.gap), state)
    assert table_doubts(state) == []
    pair = after(PAIR)
    assert table_faults(after(write_action(replace(table_doubts(pair)[0].gap, tape=6.9)), pair))


@pytest.mark.parametrize(
    ("how", "found"),
    [
        ("from 11.24 14.5", ""),
        ("from 11.25 14.5", "take.range/doubt"),
        ("from 11.74 14.5", "take.range/doubt"),
        ("from 11.75 14.5", "take.range"),
        ("tape 0.99", ""),
        ("seen", ""),
    ],
)
def test_taking_a_stone_keeps_its_margin(how, found):
    assert refused(f"{IN_PLAY}; take Ana/chief air1 {how}") == found


def test_a_model_is_listed_in_range_only_if_it_surely_is():
    state = after(f"{IN_PLAY}; move Ana/near 11.2 14.5; move Ana/far 8.7 14.5")
    assert [model.id.name for model in models_in_range(state, state.stones["air1"])] == ["near"]


def test_a_stone_keeps_its_margin_until_it_is_moved():
    stone = {"state": "table", "at": [10, 14.5]}
    assert STONES.summary(after(IN_PLAY))["stones"]["air1"] == {**stone, "margin": 0.25}
    assert STONES.summary(after(f"{IN_PLAY}; place air1 10 14.5"))["stones"]["air1"] == stone


def test_a_survey_may_give_the_real_size_of_the_table():
    state = after("side Ana south; survey on 120cm 90cm")
    assert state.scenario.table == pytest.approx((0, 0, 47.244, 35.433), abs=0.001)
    assert warned("survey on 48 20") == "scenario/misfit"


SAID = {
    "survey; stone air 0.2 14.5 within 0.25; survey done": (
        "Is the air stone on the south inner line wholly on the table? "
        "Measure its gap to the west edge, or look."
    ),
    "survey; terrain circle 5.2 18 4 within 0.25; survey done": (
        'Measure from terrain 1 to the west edge: it is 3¼" ± ¼", and must be more than 3".'
    ),
    f"{WOOD}; component 13 10 within 0.25; survey done": (
        "Is the centre of component 1 on terrain 1? It is too near the outline to tell."
    ),
    "survey; component 9 9 within 0.25; component 14 9; survey done": (
        'Measure from component 2 to component 1: it is 5" ± ¼", and must be at least 5".'
    ),
    "survey; component 9 18 within 0.25; survey done": (
        "Which half is component 1 in? It is too near the median to tell."
    ),
    f"{PAIR}; survey done": (
        "Measure from the fire stone on the south inner line to the air stone: "
        'it is 7¼" ± ½", and must be more than 7".'
    ),
    f"{IN_PLAY}; take Ana/chief air1 from 11.4 14.5": (
        'Ana\'s chief is ⅞" ± ¼" from air 1, too close to 1" to call. '
        "Give a reading with `tape 3/4`, or add `seen`."
    ),
    f"{IN_PLAY}; take Ana/chief air1 from 13 14.5": 'That is measured to within ¼".',
    "terrain Ana circle 9 9 2 within 1": "Only a surveyed piece has a margin. Leave out `within`.",
    "survey; stone air 9 14.5; gap stone 9 14.5 to line seen": "No rule rests on a margin there.",
    f"{PAIR}; gap stone 10 14.5 to median seen": "No rule rests on a margin there.",
    f"{PAIR}; {GAP} tape 9": 'That is 1¾" from what the positions give, and their margin is ½"',
}


def findings_on(lines):
    judgement = last(lines)
    return judgement.refusals or judgement.warnings


@pytest.mark.parametrize("lines", SAID, ids=lambda lines: lines[-40:])
def test_what_is_said(lines):
    (finding,) = findings_on(lines)
    assert SAID[lines] in say_finding(finding, "stones")


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        ("survey on 48 30", 'a table of 48" by 30".'),
        ("survey; stone air 9 9 within 0.25", ' ± ¼".'),
        (
            f"{PAIR}; {GAP} tape 7.125",
            'The tape gives 7⅛" from the fire stone on the south inner line to the air stone '
            "on the south inner line.",
        ),
        (f"{PAIR}; {GAP} within 0.1", 'is known to within 0.1".'),
        (f"{PAIR}; gap stone 10 14.5 to line seen", "its line is legal, on the referee's word."),
        ("survey; component 9 18 within 1; gap component 9 18 to median seen south", "south half."),
        (f"{IN_PLAY}; take Ana/chief air1 from 11 14.5", '½" ± ¼" away.'),
    ],
)
def test_what_is_narrated(lines, ending):
    before, _, line = lines.rpartition("; ")
    state = after(before)
    assert narrate(judged(state, line).decided, state, after(line, state)).endswith(ending)


def test_only_a_model_that_the_margin_could_put_either_way_is_in_doubt():
    gaps = {"near": 0.7, "inside": 0.8, "outside": 1.2, "far": 1.3}
    state = after(f"{IN_PLAY}; model Ana/unplaced")
    stone, reach = state.stones["air1"], 0.5 + state.scenario.stone_size / 2
    for name, gap in gaps.items():
        moved = after(f"{IN_PLAY}; model Ana/unplaced; move Ana/{name} {10 + reach + gap:.6f} 14.6")
        in_doubt = [
            m.id.name for m in moved.living() if stone_target(moved, stone).leaves_in_doubt(m)
        ]
        assert in_doubt == ([name] if name in ("inside", "outside") else [])


def test_a_stone_beside_one_with_no_position_is_unmeasured():
    first = "skip components; stone Ana air"
    assert judged(after(f"{first} seen south"), "stone Ben fire 30").unmeasured
    assert not judged(after(f"{first} 10 south"), "stone Ben fire 30").unmeasured
