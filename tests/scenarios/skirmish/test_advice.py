import pytest

from geometry.discs import Point
from scenarios.skirmish.engine.advice import legal_spot
from scenarios.skirmish.rules import STONES
from tests.scenarios.skirmish.games import (
    FIRST_LINE,
    LINE_AND_ROUND_2,
    ROUND_2,
    TERRAIN,
    TIGHT,
    after,
    judged,
    read,
)

WATER = "skip components; stone Ana water 10 south"
SIDES = "set base 1; skip stones; side Ana south"
READY = f"set base 1; {LINE_AND_ROUND_2}"
CARRYING = f"set base 1; {ROUND_2}; take Ana/chief air from 10 10"


def short(value):
    return str(value)[-40:]


def advice(lines):
    before, _, line = lines.rpartition("; ")
    state = after(before)
    return STONES.advise(state, read(state, line))


@pytest.mark.parametrize(
    ("lines", "spot"),
    [
        ("terrain Ana rect 1 1 4 2", (5.125, 4.125)),
        ("terrain Ana circle 47 35 4", (42.875, 30.875)),
        ("terrain Ana poly 1 9 5 9 5 11", (5.125, 10)),
        (f"{TERRAIN}; component Ana 13 9", (12, 9)),
        ("set component-size 1; skip terrain; component Ana 9 9; component 12 9", (15, 9)),
        ("set component-size 1; skip terrain; component Ana 49 9", (47.5, 9)),
        (
            "skip terrain; component Ana 5 5; component 15 5; component 25 5; component 35 5; "
            "component 45 5",
            (45, 18.125),
        ),
        (f"{WATER}; stone earth 20 15", (20, 14.5)),
        (f"{WATER}; stone earth 12 north", (17.125, 14.5)),
        (f"set stone-size 1; {WATER}; stone earth 17 north", (18.125, 14.5)),
        (f"set stone-size 1; {WATER}; stone earth 48", (47.5, 14.5)),
        ("skip components; stone Ana air 9 28.5", (9, 21.5)),
        ("survey; stone air 49 28", (48, 28.5)),
        ("survey; component 49 28", (48, 28)),
        (f"{SIDES}; deploy Ana chief 10 9", (10, 4.5)),
        (f"{SIDES}; deploy Ben brute 10 9 base 3", (10, 32.5)),
        (f"{SIDES}; model Ben/brute base 2; deploy brute 49 33", (47, 33)),
        (f"{SIDES}; deploy Ana chief 10 3; deploy Ana scout 10.5 3", (10.875, 3)),
        (f"{READY}; move Ana/chief 0 9", (0.5, 9)),
        (f"{READY}; take Ana/chief water1 from 15 14.5", (11.375, 14.5)),
        (f"set stone-size 1; {READY}; take Ana/chief water1 from 15 14.5", (11.875, 14.5)),
        (f"{READY}; take Ana/chief water2 from 0 9", (0.5, 9)),
        (f"{READY}; place water2 0 9; take Ana/chief water2 from 0 9", (0.5, 9)),
        (f"{READY}; move Ana/chief 10 9; take chief water1", (10, 13.125)),
        (f"{CARRYING}; wound chief shot at 12 10", (10.625, 10)),
        (f"{CARRYING}; wound chief shot at 10.1 10", (10.375, 10)),
        (f"set stone-size 1; {CARRYING}; wound chief shot at 10.3 10", (10.875, 10)),
        (f"{CARRYING}; move Ben/brute 11 10; wound chief melee brute at 10.5 12", (10.5, 10.375)),
        (f"{CARRYING}; move Ben/brute 13 10; wound chief reach brute at 11.5 12", (11.5, 10.5)),
        (f"{CARRYING}; move Ben/brute 12 12; wound chief reach brute at 10.1 12", (10.75, 11.375)),
        (f"{CARRYING}; wound chief reach Ben/brute at 10.4 10", (10.5, 10)),
        (f"{CARRYING}; wound chief shot at 49 10 seen", (48, 10)),
        (f"set stone-size 1; {CARRYING}; move chief 1.375 9; wound chief shot toward w", (0.5, 9)),
        (f"{CARRYING}; kill chief at 49 10", (47.5, 10)),
        (f"set stone-size 3; {CARRYING}; kill chief at 49 10", (46.5, 10)),
        (f"{CARRYING}; drop air at 49 10", (48, 10)),
        (f"set stone-size 1; {CARRYING}; place fire1 49 10", (47.5, 10)),
    ],
    ids=short,
)
def test_the_nearest_legal_spot(lines, spot):
    assert advice(lines).facts["spot"] == spot


@pytest.mark.parametrize(
    ("lines", "ends"),
    [
        (f"{WATER}; stone earth 16.5", (0, 3, 17, 48)),
        (f"set stone-size 1; {WATER}; stone earth 16.5", (0.5, 2, 18, 47.5)),
        (
            f"set spacing all; skip components; {FIRST_LINE}; stone air 10",
            (0, 10, 10, 20, 20, 30, 30, 40, 40, 48),
        ),
        (
            "set table-width 21; skip components; stone Ana air 0 south; stone fire 14.1; stone "
            "water 7",
            (7, 7.1),
        ),
    ],
    ids=short,
)
def test_the_free_spans_of_a_line_even_where_no_grid_spot_is_in_them(lines, ends):
    assert advice(lines).facts["spans"] == pytest.approx(ends)


@pytest.mark.parametrize(
    "lines",
    [
        "terrain Ana circle 9 9 2",
        "terrain Ana circle 9 9 2; terrain Ana circle 1 1 2",
        "start",
        "survey; stone air 9 9; survey done",
        "skip components; stone Ana air 9",
        "survey; stone air 9",
        f"{WATER}; stone earth tape 5 north",
        f"{ROUND_2}; take Ana air; take Ana air; take Ana air; take Ana air; take Ben air",
        f"{CARRYING}; move Ben/brute 20 10; wound chief melee brute",
        f"{CARRYING}; model chief base 24",
    ],
    ids=short,
)
def test_no_advice_where_a_move_would_not_help(lines):
    assert advice(lines) is None


def test_only_a_stone_that_the_model_may_take_is_suggested():
    lines = (
        f"{READY}; take Ana/chief water1; drop water1 at 30 30; move chief 20 14; take chief water1"
    )
    assert advice(lines).case == "from"
    assert advice(f"set retake any; {lines}").facts == {"stone": "earth1"}


def test_where_nothing_is_legal_the_advice_says_so_or_is_silent():
    assert advice(f"set table-width 17; {WATER}; stone earth 2.5; stone fire 9").case == "nowhere"
    stuck = f"{TIGHT}; stone earth 5 north; stone air 15; stone fire 25 ! so; stone water 35"
    assert advice(stuck) is None


def test_a_surveyed_component_may_go_in_either_half():
    assert advice("survey; component 5 25; component 15 25; component 49 28").facts["spot"] == (
        48,
        28,
    )


@pytest.mark.parametrize(
    ("others", "wound"),
    [
        ("move Ben/brute 11 10", "wound Ana/chief melee Ben/brute"),
        ("model Ben/brute", "wound Ana/chief melee Ben/brute"),
        ("model Ben/brute", "wound Ana/chief melee"),
        ("model Ben/brute", "wound Ana/chief melee seen"),
        ("move Ben/brute 12 10", "wound Ana/chief reach Ben/brute"),
        ("model Ben/brute", "wound Ana/chief shot"),
    ],
)
def test_a_stone_drops_beside_its_carriers_base_and_never_under_it(others, wound):
    state = after(f"{CARRYING}; {others}")
    x, y = legal_spot(state, read(state, wound), Point(10, 10))
    there, under = judged(state, f"{wound} at {x} {y}"), judged(state, f"{wound} at 10 10")
    assert (there.refusals, there.warnings) == ((), ())
    assert under.refusals or under.warnings
