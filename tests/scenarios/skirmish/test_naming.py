from dataclasses import replace

import pytest

from scenarios.game import hard_refusal
from scenarios.skirmish.actions import ModelRef
from scenarios.skirmish.model_names import MAX_MODELS
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.state import Model, ModelId
from tests.helpers import last_verdict, play
from tests.scenarios.skirmish.games import (
    LINE_AND_ROUND_2,
    ROUND_2,
    STONES_LAID,
    after,
    judged,
    last,
    read,
    refused,
    warned,
)

GUARDS = f"model Ana/Guard; model Ben/guard; model Ben/Brute; {ROUND_2}"
DEPLOYED = "skip stones; side Ana south; deploy Ana chief; deploy Ben guard1"
LAID = f"skip components; {STONES_LAID}; {ROUND_2}"


@pytest.mark.parametrize(
    ("line", "model"),
    [
        ("move BRUTE 9 9", ModelRef("Brute", "Ben")),
        ("spend ana/GUARD 1", ModelRef("Guard", "Ana")),
        ("kill Ana/guard; kill guard", ModelRef("guard", "Ben")),
        ("model ana/Brute", ModelRef("Brute", "Ana", new=True)),
        ("take ana water", ModelRef("m1", "Ana", new=True)),
        ("take Ana water; take Ben water", ModelRef("m1", "Ben", new=True)),
        ("take Ana water; end; take Ana water", ModelRef("m2", "Ana", new=True)),
        ("kill Ana/M1; model Ana/m3; take Ana water", ModelRef("m2", "Ana", new=True)),
    ],
)
def test_which_model_is_meant(line, model):
    judgement = last(f"{GUARDS}; {line}")
    assert (judgement.refusals, judgement.decided.model) == ((), model)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("move guard 9 9", "model.ambiguous"),
        ("move brut 9 9", "model.unknown"),
        ("move Ana 9 9", "model.unknown/player"),
        ("move Cleo/brute 9 9", "name.unknown/player"),
        ("move Ana/ben 9 9", "name.taken/model"),
        ("take Ana/ben water", "name.taken/model"),
        ("kill brute; move brute 9 9", "model.dead"),
        ("kill brute; model Ben/brute", "model.dead"),
        ("take chief water", "model.unknown"),
        ("take Anna water", "name.unknown/player model.unknown"),
        ("model Ben/Anna; take Anna water", ""),
        ("take Ben/Anna water", ""),
    ],
)
def test_an_action_names_one_living_model(line, expected):
    assert refused(f"{GUARDS}; {line}") == expected


def test_with_no_model_yet_an_unknown_taker_may_be_any_misspelt_player():
    assert refused(f"{ROUND_2}; take Cleo water") == "name.unknown/player model.unknown/none"


def test_a_fresh_model_takes_no_name_of_a_player_or_of_a_model_still_to_come():
    state = after(ROUND_2, STONES.begin(("Ana", "M1"), {}))
    lines = ["take Ana air", "wound M1/m4 melee Ana/m3", "end"]
    later = [judged(state, line).decided for line in lines]
    assert STONES.judge(state, read(state, "take Ana water"), later).decided.model.name == "m4"


def test_a_game_holds_only_so_many_models():
    ids = [ModelId("Ana", f"m{number}") for number in range(1, MAX_MODELS)]
    state = replace(after(ROUND_2), models={each: Model(each, 1.0) for each in ids})
    refusals = judged(after("take Ben air", state), "take Ben air").refusals
    assert refusals == (hard_refusal("model.limit", most=MAX_MODELS),)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (f"{DEPLOYED}; start; kill Ana/scout", "model.undeployed"),
        (f"{DEPLOYED}; start; kill Ana/cheif", "model.lookalike/declared model.undeployed"),
        (f"{DEPLOYED}; start; end; take Ana water", ""),
        (f"{DEPLOYED}; start; end; take Ana/m12 water", ""),
        (f"{DEPLOYED}; skip setup; start; kill Ana/scout", ""),
        (f"{DEPLOYED}; deploy Ben guard20", ""),
        (f"{DEPLOYED}; deploy Ben guards", "model.lookalike"),
        (f"{DEPLOYED}; deploy Ben chief", ""),
    ],
)
def test_a_new_name_that_may_be_a_slip_is_warned_of(lines, expected):
    assert warned(lines) == expected


@pytest.mark.parametrize(
    ("start", "lines", "stone"),
    [
        (LAID, "take Ana/chief water from 12 28", "water3"),
        (LAID, "take Ana/chief water from 20 21", "water2"),
        (LAID, "move Ana/chief 15 18; take chief water", "water1"),
        (LAID, "take Ana water north outer", "water3"),
        (LAID, "take Ana eau4", "water4"),
        (LAID, "take Ana WATER2 north", "water2"),
        (LAID, "take Ana water3; take Ana water north", "water2"),
        (LAID, "take Ana water3; take Ana water inner south", "water1"),
        (LAID, "take Ana/chief water3; drop water; take chief water", "water3"),
        (LAID, "take Ana/chief water3; drop water; take chief water from 20 21", "water2"),
        (
            LAID,
            "set retake any; take Ana/x air3; drop air; take x fire2; drop fire; take x air",
            "air3",
        ),
        (
            LAID,
            "set retake any; take Ana/x air3; drop air; take x air2; drop air; take x air",
            "air2",
        ),
        (LINE_AND_ROUND_2, "take Ana/chief water from 40 30", "water1"),
        (LINE_AND_ROUND_2, "take Ana water1; take Ana/chief water from 40 30", "water2"),
        (ROUND_2, "take Ana/chief water3; drop water; take Ben water", "water1"),
        (ROUND_2, "take Ana/chief water3; drop water; end; take chief water", "water1"),
        (ROUND_2, "take Ana water2; take Ana air3; drop air", "air3"),
        (ROUND_2, "take Ana water1; place water 9 9", "water2"),
    ],
    ids=lambda value: value[-40:],
)
def test_which_stone_is_meant(start, lines, stone):
    assert last(f"{start}; {lines}").decided.stone.name == stone


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("take Ana water", "take.ambiguous"),
        ("take Ana water south", "take.ambiguous"),
        ("take Ana water north", ""),
        ("move Ana/chief 10 14; take chief water seen", "take.ambiguous"),
        ("move Ana/chief 10 14; take chief water tape 0", "take.ambiguous"),
        ("take Ana water1; take Ana water2; drop water", "take.ambiguous"),
        ("take Ana water5", "name.unknown/stone"),
        ("take Ana water10", "name.unknown/stone"),
        ("take Ana mud", "name.unknown/colour"),
        ("take Ana waterX", "name.unknown/stone"),
        ("take Ana water1 north", "name.unknown/line"),
        ("take Ana water1; take Ben water1", "take.gone/carried"),
        ("take Ana water1; place water1 9 9", "take.gone/carried"),
        ("take Ana water1; end; take Ben water south inner", "take.gone/collected"),
        ("take Ana water2; take Ana water4; take Ben water north", "take.gone/all"),
        ("drop water1", "take.gone/not-carried"),
    ],
)
def test_a_stone_that_is_not_there_or_not_clear(lines, expected):
    assert refused(f"{LINE_AND_ROUND_2}; {lines}") == expected


def test_a_reference_to_a_model_does_not_introduce_it():
    assert ModelRef.to(ModelId("Ana", "chief")) == ModelRef("chief", "Ana", new=False)


def test_an_ambiguous_model_is_offered_as_it_would_be_typed():
    stored = play('stones Ana Ben; model Ana/"Guard 2"; model Ben/"guard 2"; skip setup; start')
    (refusal,) = last_verdict(stored, 'move "guard 2" 5 5').refusals
    assert refusal.facts["candidates"] == ('Ana/"Guard 2"', 'Ben/"guard 2"')


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("take Ana/chief air", ""),
        ("take Ana air", ""),
        ("take Ana/chief air; take Ana/scout air", "take.nobody"),
        ("take Ana/chief air; take Ana air", "take.nobody"),
        ("take Ana air; take Ana air", "take.nobody"),
        ("take Ana air; take Ana air; end", ""),
        ("take Ana/chief air; kill Ana/scout", "take.nobody"),
        ("take Ana/chief air; spend Ana/scout 1", "take.nobody"),
        ("take Ana air; kill Ana/m1; end; take Ana air", "take.nobody"),
        ("take Ana/chief air; take Ana/scout air; drop air2", "take.nobody"),
        ("take Ana/scout air; take Ana/chief fire; drop fire", ""),
        ("take Ana/chief air; take Ana fire; drop fire", ""),
    ],
)
def test_an_unnamed_pickup_is_warned_of_once_the_warband_has_no_taker_left(lines, expected):
    warband = "model Ana/chief; model Ana/scout ap 1; model Ana/wolf no-take"
    assert warned(f"{warband}; {ROUND_2}; {lines}; take Ana fire") == expected
