from random import Random

import pytest

from scenarios.event.actions import Join, Leave, Open, Pair, SetPoints
from scenarios.event.rules import MAX_PLAYERS, judge
from scenarios.event.state import Event
from scenarios.game import Refused, Standing
from tests.scenarios.event.evenings import after, opened, paired

THREE = after(opened("Ana Ben Cleo Dan"), Leave("Dan"))


@pytest.mark.parametrize(
    ("event", "action", "rule", "case"),
    [
        (Event(), Open(("Ana",)), "event.players", "few"),
        (Event(), Open(("Ana", "Ben", "ANA")), "name.taken", "player"),
        (Event(), Open(tuple(map(str, range(MAX_PLAYERS + 1)))), "event.players", "many"),
        (Event(), Open(tuple(f"{n:200}" for n in range(80))), "event.players", "many"),
        (THREE, Open(("Eve", "Fay")), "event.one", ""),
        (THREE, Join("ana"), "name.taken", "event"),
        (THREE, Leave("Zoe"), "name.unknown", "player"),
        (THREE, Leave("dan"), "event.players", "left"),
        (THREE, Pair(("Ana", "Ben", "Zoe")), "name.unknown", "player"),
        (THREE, Pair(("Ana", "Ben", "Cleo", "Dan")), "event.players", "left"),
        (THREE, Pair(("Ana", "Ben", "Cleo", "ana")), "event.pairing", "twice"),
        (THREE, Pair(("Ana", "Ben")), "event.pairing", "missing"),
        (after(THREE, Leave("Ana"), Leave("Ben")), Pair(), "event.players", "few"),
        (THREE, SetPoints(1, 3, 0), "event.points", ""),
        (THREE, SetPoints(1, 1, 1), "event.points", ""),
    ],
)
def test_refusals(event, action, rule, case):
    with pytest.raises(Refused) as refused:
        judge(event, action, [], Random(0))
    assert (refused.value.finding.rule, refused.value.finding.case) == (rule, case)


def test_unfinished_games_are_named():
    with pytest.raises(Refused) as refused:
        judge(paired("Ana Ben"), Pair(), [Standing({"Ana": 0, "Ben": 0}, None)], Random(0))
    assert refused.value.finding.facts == {"games": ("Ana – Ben",)}


def test_a_pairing_by_hand_stands_but_is_warned_of_what_it_repeats():
    judgement = judge(paired("Ana Ben Cleo"), Pair(("ben", "ana", "cleo")), [], Random(0))
    assert judgement.decided == Pair(("Ben", "Ana", "Cleo"))
    assert [warning.case for warning in judgement.warnings] == ["rematch", "bye"]


def test_a_player_who_comes_back_is_the_same_player():
    assert after(THREE, Join("DAN")) == opened("Ana Ben Cleo Dan")
