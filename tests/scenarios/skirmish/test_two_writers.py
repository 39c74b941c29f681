"""An action passes those that its author did not see only if it then does the very same."""

from dataclasses import replace
from random import Random

import pytest

from scenarios.skirmish.rules import STONES
from tests.scenarios.skirmish import strategies
from tests.scenarios.skirmish.games import LINE_AND_ROUND_2, ROUND_2, after, judged, read


def passes(line, unseen):
    state = after(f"{ROUND_2}; take Ben/brute air1")
    return STONES.is_unaffected(read(state, line), [judged(state, each).decided for each in unseen])


@pytest.mark.parametrize(
    "line",
    ["take Ana fire", "take ana feu seen", "take Ana/chief water2", "take Ana fire tape 1/2"],
)
def test_a_pickup_passes_the_other_players(line):
    assert passes(line, ["take Ben water", "take Ben/scout earth"])


@pytest.mark.parametrize(
    ("line", "unseen"),
    [
        ("take Ana EAU", "take Ben water"),
        ("take Ana water north", "take Ben water"),
        ("take ANA fire", "take Ana/chief water"),
        ("take Ana/chief fire2", "take Ana water"),
        ("take Ana fire from 9 9", "take Ben water"),
        ("take Ana fire", "end"),
        ("take Ana air", "kill brute"),
        ("take Ana fire", "set retake none"),
        ("end", "take Ben water"),
        ("stop", "take Ben water"),
        ("kill brute", "take Ben water"),
    ],
)
def test_anything_else_is_asked_again(line, unseen):
    assert not passes(line, ["take Ben earth", unseen])


def any_line(random, state):
    """Models are also named without their player, as at the prompt."""
    line = strategies.next_line(random, state)
    return line.replace("Ana/", "").replace("Ben/", "") if random.random() < 0.2 else line


def stands(judgement):
    """If need be by an overrule."""
    return all(found.overrulable for found in judgement.refusals)


def test_what_passes_gets_the_verdict_that_it_would_have_got_and_leaves_the_others_theirs():
    random, passed = Random(10), 0
    for opening in [ROUND_2, LINE_AND_ROUND_2] * 100:
        state = after(f"set retake {random.choice(['same', 'any', 'none'])}; {opening}")
        history = []
        while len(history) < 12 and not state.result:
            judgement = judged(state, any_line(random, state))
            if stands(judgement):
                history.append((state, judgement))
                state = STONES.apply(state, judgement.decided)
                passed += sum(check_passing(random, history[-n:], state) for n in (1, 1, 2, 3))
    assert passed > 150


def check_passing(random, missed, now):
    seen = missed[0][0]
    action = read(seen, any_line(random, seen))
    late = STONES.judge(now, action, ())
    if not (stands(late) and STONES.is_unaffected(action, [each.decided for _, each in missed])):
        return False
    assert late == STONES.judge(seen, action, ())
    state = STONES.apply(seen, late.decided)
    for _, other in missed:
        assert stands(STONES.judge(state, other.decided, ()))
        state = STONES.apply(state, other.decided)
    in_this_order = STONES.apply(now, late.decided)
    assert replace(state, taken=()) == replace(in_this_order, taken=())
    assert set(state.taken) == set(in_this_order.taken)
    return True
