import json
from dataclasses import replace

import pytest

from scenarios.skirmish.actions import End
from scenarios.skirmish.rules import STONES
from tests.scenarios.skirmish.games import LINE_AND_ROUND_2, after


def test_the_summary():
    state = after(
        f"{LINE_AND_ROUND_2}; take Ben water1; end; take Ana fire1; "
        "take Ana/chief air1 from 40.1 14.3; model chief base 0.2; wound chief shot toward e"
    )
    summary = json.loads(json.dumps(STONES.summary(state)))
    stones = summary.pop("stones")
    assert summary == {
        "phase": "rounds",
        "round": 3,
        "rounds": [{"Ana": 0, "Ben": 0}, {"Ana": 0, "Ben": 1}],
        "collected": {
            "Ana": {"water": 0, "earth": 0, "fire": 0, "air": 0},
            "Ben": {"water": 1, "earth": 0, "fire": 0, "air": 0},
        },
    }
    assert [stones[name] for name in ("water1", "fire1", "air1", "air4")] == [
        {"state": "collected"},
        {"state": "carried"},
        {"state": "table", "at": [40.2, 14.3]},
        {"state": "table", "at": None},
    ]
    assert STONES.standing(state) == ({"Ana": 0, "Ben": 1}, None)


def test_an_action_with_no_judge_is_an_error_and_not_accepted():
    with pytest.raises(KeyError):
        STONES.judge(after(LINE_AND_ROUND_2), replace(End(), kind="dance"), ())
