import pytest

from scenarios.skirmish.state import ModelId
from tests.scenarios.skirmish.games import (
    LINE_AND_ROUND_2,
    ROUND_2,
    after,
    last,
    models_in_range,
    refused,
    warned,
)

CHIEF = ModelId("Ana", "chief")
# water1 lies at (10, 14.5).
READY = f"model Ana/chief base 1.2; {LINE_AND_ROUND_2}"
TWO_AP = f"model Ana/chief ap 2; {ROUND_2}"


@pytest.mark.parametrize(
    ("size", "evidence", "expected"),
    [
        ("0", "from 11.599 14.5", ""),
        ("0", "from 11.6 14.5", "take.range"),
        ("0", "from 213.36mm 14.5", "take.range"),
        ("0", "from 10.96 15.78", "take.range"),
        ("0", "from 11.601 14.5", "take.range"),
        ("0", "from 10 14.5", ""),
        ("1", "from 12.099 14.5", ""),
        ("1", "from 12.1 14.5", "take.range"),
        ("0", "tape 0", ""),
        ("0", "tape 0,999", ""),
        ("1", "tape 25.4mm", "take.range"),
        ("0", "tape 8/8", "take.range"),
        ("0", "tape 1.001", "take.range"),
        ("0", "from 0.599 14.5", "table.bounds take.range"),
    ],
)
def test_a_base_is_less_than_an_inch_from_the_stone(size, evidence, expected):
    assert refused(f"set stone-size {size}; {READY}; take chief water1 {evidence}") == expected


@pytest.mark.parametrize(
    ("lines", "unmeasured", "at"),
    [
        ("take chief water1", True, None),
        ("move chief 10 14; take chief water1", False, (10, 14)),
        ("move chief 40 30; take chief water2", True, (40, 30)),
        ("move chief 40 30; take chief water1 seen", True, None),
        ("move chief 40 30; take chief water1 tape 0", False, None),
        ("move chief 40 30; take chief water2 tape 1/2", False, None),
        ("move chief 40 30; take chief water1 from 10 14", False, (10, 14)),
    ],
)
def test_what_a_pickup_is_judged_on(lines, unmeasured, at):
    assert last(f"{READY}; {lines}").unmeasured is unmeasured
    assert after(f"{READY}; {lines}").models[CHIEF].at == at


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("move chief 10 14; take chief water1", ""),
        ("move chief 10 14; end; take chief water1", "position.old/take"),
        ("move chief 10 14; end; take chief water2", ""),
        ("move chief 10 14; end; take chief water1 tape 0", ""),
        ("move chief 10 14; end; take chief water1 from 10 14", ""),
        ("move chief 10 14; move chief 10.1 14", ""),
        ("model Ben/x base 1; move x 9 9; move chief 9.975 9", ""),
        ("model Ben/x base 1; move x 9 9; move chief 9.974 9", "deploy.overlap/moved"),
        ("move Ben/x 10 14; take chief water1 from 10 14", "deploy.overlap/moved"),
        ("move Ben/x 9 9; kill x; move chief 9 9", ""),
    ],
)
def test_an_old_or_doubtful_position_is_warned_of(lines, expected):
    assert warned(f"{READY}; {lines}") == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("skip setup; start; take Ana water", "take.first-round"),
        (
            "skip setup; start; take Ana water1 ! so; take m1 water1",
            "take.first-round take.one-stone take.gone/carried",
        ),
        (f"{READY}; move chief 47.4 35.4", ""),
        (f"{READY}; move chief 47.4 35.401", "table.bounds"),
        (f"{TWO_AP}; spend chief 2", ""),
        (f"{TWO_AP}; spend chief 3", "spend.ap"),
        (f"{TWO_AP}; spend chief 1; take chief air", ""),
        (f"{TWO_AP}; spend chief 1; spend chief 1; take chief air", "take.ap"),
        (f"{TWO_AP}; take chief air; spend chief 1", ""),
        (f"{TWO_AP}; take chief air; spend chief 2", "spend.ap"),
        (f"{TWO_AP}; spend chief 2; end; spend chief 2", ""),
        (f"{TWO_AP}; spend chief 3 ! so; spend chief 0", ""),
        (f"{TWO_AP}; model Ben/x ap 2; spend chief 2; spend x 2; spend chief 1", "spend.ap"),
        (f"{ROUND_2}; spend Ana/chief 99; take chief air; model chief ap 1; spend chief 1", ""),
        (f"model Ana/chief ap 0; {ROUND_2}; take chief air", "take.ap"),
        (f"{READY}; take chief air1; take chief air2", "take.one-stone"),
        (f"{READY}; take chief air1; end; take chief air2", ""),
        (f"{READY}; alchemy chief air1", "stone.alchemy/ground"),
        (f"{READY}; take chief air2; alchemy chief air", "stone.alchemy"),
        (f"{READY}; take Ben air2; alchemy chief air", "stone.alchemy/ground"),
        (f"{READY}; take Ben air2; end; alchemy chief air2", "stone.alchemy"),
    ],
    ids=lambda value: value[-50:],
)
def test_what_a_model_may_do(lines, expected):
    assert refused(lines) == expected


@pytest.mark.parametrize(
    ("retake", "same", "other"),
    [("same", "", "take.one-stone/same"), ("any", "", ""), ("none", *["take.one-stone/none"] * 2)],
)
def test_what_a_model_may_take_after_a_drop(retake, same, other):
    lines = f"{ROUND_2}; take Ana/chief air1; drop air1; set retake {retake}"
    assert refused(f"{lines}; take chief air1") == same
    assert refused(f"{lines}; take chief air2") == other
    assert refused(f"{lines}; take Ana air2") == refused(f"{lines}; end; take chief air2") == ""


def test_a_pickup_repeated_all_round_is_remembered_once():
    state = after(
        f"{ROUND_2}; take Ana/chief air1; drop air; take Ben air1; drop air; take chief air"
    )
    assert state.taken == ((("Ben", "m1"), "air1"), (CHIEF, "air1"))


def test_the_models_in_range_of_a_stone():
    state = after(f"{READY}; move chief 11.5 14.5; move Ben/far 10 17; model Ben/ghost")
    assert [model.id for model in models_in_range(state, state.stones["water1"])] == [CHIEF]
    assert models_in_range(state, state.stones["water2"]) == []


def test_a_carried_stone_has_no_position():
    stone = after(f"{READY}; take chief water1").stones["water1"]
    assert (stone.carrier, stone.at) == (CHIEF, None)
