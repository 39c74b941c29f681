from math import sqrt

import pytest

from scenarios.skirmish.rules import STONES
from scenarios.skirmish.state import ModelId
from tests.scenarios.skirmish.games import ROUND_2, after, codes, judged, last, refused, warned

CHIEF = ModelId("Ana", "chief")
# The chief, on a 1" base, carries water1. The brute's base is 2".
CARRYING = f"model Ana/chief base 1; model Ben/brute base 2; {ROUND_2}; take chief water1"
STANDING = f"{CARRYING}; move chief 10.1 10"
MELEE = f"{STANDING}; move brute 11.6 10"
REACH = f"{STANDING}; move brute 10.1 12.5"
SIZED = "set stone-size 1; "
ASIDE = sqrt(8) / 3  # Of a 1" stone that touches both bases, which is then 1/3" ahead.


def short(value):
    return str(value)[-40:]


@pytest.mark.parametrize(
    ("lines", "at"),
    [
        (f"{MELEE}; wound chief melee brute", (10.6, 10)),
        (f"{MELEE}; wound chief melee brute at 10.6 10.2", (10.6, 10.2)),
        (f"{SIZED}{MELEE}; wound chief melee brute", (10.1 + 1 / 3, 10 + ASIDE)),
        (
            f"{SIZED}{STANDING}; move brute 8.6 10; wound chief melee brute",
            (10.1 - 1 / 3, 10 - ASIDE),
        ),
        (
            f"{SIZED}{CARRYING}; move chief 9 35; move brute 10.5 35; wound chief melee brute",
            (9 + 1 / 3, 35 - ASIDE),
        ),
        (f"{REACH}; wound chief melee brute ! so", (10.1, 11)),
        (f"{REACH}; wound chief reach brute", (10.1, 11)),
        (f"{SIZED}{REACH}; wound chief reach brute", (10.1, 11)),
        (f"{REACH}; wound chief reach brute at 10.5 11", (10.5, 11)),
        (f"{STANDING}; wound chief shot at 10.1 9.4", (10.1, 9.4)),
        (f"{SIZED}{STANDING}; wound chief alchemy toward s", (10.1, 9)),
        (f"{STANDING}; kill chief", (10.1, 10)),
        (f"{STANDING}; kill chief at 20 21", (20, 21)),
        (f"{STANDING}; drop water at 20 21", (20, 21)),
        (f"{STANDING}; drop water; place water1 20 21", (20, 21)),
        (f"{CARRYING}; wound chief shot at 20 21", (20, 21)),
        (f"{MELEE}; wound chief melee brute at 20 21 seen", (20, 21)),
    ],
    ids=short,
)
def test_where_a_stone_falls(lines, at):
    stone = after(lines).stones["water1"]
    assert (stone.free, stone.at) == (True, pytest.approx(at))


def test_the_eight_directions():
    state, slant = after(STANDING), sqrt(0.125)
    offsets = {"n": (0, 0.5), "e": (0.5, 0), "s": (0, -0.5), "w": (-0.5, 0)}
    for ns, north in ("n", slant), ("s", -slant):
        offsets |= {f"{ns}e": (slant, north), f"{ns}w": (-slant, north)}
    for toward, (east, north) in offsets.items():
        fell = judged(state, f"wound chief shot toward {toward}").decided.fell
        assert fell == pytest.approx((10.1 + east, 10 + north)), toward


@pytest.mark.parametrize(
    "lines",
    [
        f"{CARRYING}; wound chief shot",
        f"{CARRYING}; wound chief alchemy toward n",
        f"{CARRYING}; kill chief",
        f"{CARRYING}; move brute 9 9; wound chief reach brute",
        f"{STANDING}; wound chief melee brute",
        f"{STANDING}; wound chief reach",
        f"{STANDING}; wound chief shot seen",
        f"{REACH}; wound chief melee brute seen",
        f"{STANDING}; kill chief seen",
        f"{STANDING}; drop water1",
    ],
    ids=short,
)
def test_without_the_positions_a_drop_is_unmeasured_and_the_stone_has_none(lines):
    assert last(lines).unmeasured is True
    stone = after(lines).stones["water1"]
    assert (stone.free, stone.at) == (True, None)


@pytest.mark.parametrize(
    "line", ["wound chief melee brute", "wound chief shot toward n", "kill chief"]
)
def test_with_the_positions_a_drop_is_measured(line):
    assert last(f"{MELEE}; {line}").unmeasured is False


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"{STANDING}; move brute 11.725 10; wound chief melee brute", ""),
        (f"{STANDING}; move brute 11.726 10; wound chief melee brute", "drop.contact/bases"),
        (f"{STANDING}; move brute 11.475 10; wound chief melee brute", ""),
        (f"set tolerance 0; {MELEE}; wound chief melee brute", ""),
        (f"{MELEE}; wound chief melee brute at 9.6 10", "drop.contact"),
        (f"{MELEE}; wound chief melee brute at 12.6 10", "drop.contact"),
        (f"{STANDING}; wound chief melee brute at 9.6 10", ""),
        (f"{STANDING}; wound chief melee brute at 9 10", "drop.contact"),
        (f"{CARRYING}; move brute 9 9; wound chief melee brute at 9 11", "drop.contact"),
        (f"{STANDING}; wound chief shot at 10.725 10", ""),
        (f"{STANDING}; wound chief shot at 10.726 10", "drop.contact"),
        (f"{STANDING}; wound chief shot at 10.475 10", ""),
        (f"{STANDING}; wound chief shot at 10.474 10", "drop.contact/under"),
        (f"{SIZED}{STANDING}; wound chief alchemy at 11.225 10", ""),
        (f"{SIZED}{STANDING}; wound chief alchemy at 10.6 10", "drop.contact/under"),
        (f"{STANDING}; wound chief shot", "drop.where"),
        (f"{STANDING}; wound chief alchemy", "drop.where"),
        (f"{REACH}; wound chief reach brute at 10.1 10.5", ""),
        (f"{REACH}; wound chief reach brute at 10.1 10.499", "drop.between/under"),
        (f"{REACH}; wound chief reach brute at 10.1 11.501", "drop.between/under"),
        (f"{REACH}; wound chief reach brute at 10.814 11", ""),
        (f"{REACH}; wound chief reach brute at 10.815 11", "drop.between"),
        (f"{REACH}; wound chief reach brute at 10.1 9.4", "drop.between"),
        (f"{STANDING}; wound chief reach brute at 30 30", ""),
        (f"{STANDING}; wound chief reach brute at 10 10", "drop.between/under"),
        (f"{CARRYING}; move chief 1/2 9; wound chief shot toward w", ""),
        (f"{SIZED}{CARRYING}; move chief 1.499 9; wound chief shot toward w", "table.bounds"),
        (f"{CARRYING}; wound chief shot at 49 9", "table.bounds"),
        (
            f"set stone-size 4; {CARRYING}; move chief 0.5 1; move brute 2 1; "
            "wound chief melee brute",
            "table.bounds",
        ),
        (f"{CARRYING}; kill chief at 1/2 9", ""),
        (f"{CARRYING}; kill chief at 0.499 9", "table.bounds"),
        (f"set stone-size 3; {CARRYING}; kill chief at 1.499 9", "table.bounds"),
        (f"set stone-size 3; {CARRYING}; kill brute at 1 9", ""),
        (f"{CARRYING}; model Ben/imp base 1/2; kill imp at 1/4 9", ""),
        (f"{SIZED}{CARRYING}; drop water at 0.499 9", "table.bounds"),
        (f"{SIZED}{CARRYING}; place air1 0.499 9", "table.bounds"),
        (f"{CARRYING}; wound chief melee CHIEF", "model.duplicate/attacker"),
        (f"{CARRYING}; wound Ana/imp melee Ana/IMP", "model.duplicate/attacker"),
        (f"{CARRYING}; wound Ana/imp melee Ben/imp", ""),
        (f"{CARRYING}; wound chief melee Ana/imp", ""),
        (f"{CARRYING}; kill brute; wound chief melee brute", "model.dead"),
    ],
    ids=short,
)
def test_where_a_stone_may_fall(lines, expected):
    assert refused(lines) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"{STANDING}; move brute 13.6 10; wound chief reach brute", ""),
        (f"{STANDING}; move brute 13.601 10; wound chief reach brute", "drop.far"),
        (f"{STANDING}; end; take chief air; kill chief", "game.warband position.old"),
        (f"{STANDING}; end; take chief air; kill chief at 9 9", "game.warband"),
        (f"{STANDING}; end; kill chief", "game.warband"),
        (f"{STANDING}; end; take chief air; wound chief shot toward n", "position.old"),
        (f"{STANDING}; end; take chief air; wound chief melee brute", ""),
        (f"{MELEE}; end; take chief air from 10.1 10; wound chief melee brute", "position.old"),
    ],
    ids=short,
)
def test_a_position_that_may_be_out_of_date_is_warned_of(lines, expected):
    assert warned(lines) == expected


@pytest.mark.parametrize("cause", ["shot", "melee chief", "reach chief at 99 99"])
def test_a_wound_to_a_model_that_carries_nothing_changes_nothing(cause):
    state = after(REACH)
    assert after(f"wound brute {cause}", state) == state
    assert judged(state, f"wound brute {cause}").unmeasured is False


def test_seen_forgets_the_wounded_models_position_and_a_kill_takes_it_off_the_table():
    assert after(f"{MELEE}; wound chief melee brute").models[CHIEF].at == (10.1, 10)
    assert [model.at for model in after(f"{MELEE}; wound chief melee brute seen").living()] == [
        None,
        (11.6, 10),
    ]
    assert after(f"{MELEE}; kill chief").models[CHIEF].disc is None


@pytest.mark.parametrize("line", ["wound chief melee brute", "kill chief"])
def test_a_drop_judged_again_is_worked_out_afresh(line):
    decided = judged(after(MELEE), line).decided
    again = STONES.judge(after(f"{MELEE}; drop water"), decided, ())
    assert (codes(again.refusals), again.decided.dropped, again.decided.fell) == ("", None, None)


def test_a_dropped_stone_is_not_collected_and_anyone_may_take_it():
    state = after(f"{MELEE}; wound chief melee brute")
    assert after("end", state).score == {"Ana": 0, "Ben": 0}
    assert after("take brute water; end", state).score == {"Ana": 0, "Ben": 1}
