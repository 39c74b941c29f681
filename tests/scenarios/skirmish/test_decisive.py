import pytest

from referee.games.skirmish.text.endings import say_dead_warbands, say_decisive, say_hindsight
from scenarios.skirmish.engine.outlook import decisive_rules
from tests.scenarios.skirmish.games import ROUND_2, after, read, rounds

WITH = "With the house rule"


def about_to(lines):
    before, _, line = lines.rpartition("; ")
    state = after(before)
    return [say_decisive(each) for each in decisive_rules(state, read(state, line))]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (rounds("w-"), []),
        (rounds("wwwfff-"), []),
        (rounds("ww-", "ff-", "wf-"), [f"{WITH} `sets each`, Ana would win, 7–0."]),
        (
            f"set sets each; {rounds('ww-', 'ff-', 'wf-')}",
            [f"{WITH} `sets once`, the game would go on."],
        ),
        (f"set winning-vp 2; {rounds('w-', 'e-a')}", [f"{WITH} `tie both`, Ana would win, 2–1."]),
        (rounds("www-fff", "a-", "-"), [f"{WITH} `finish higher`, Ana would win, 7–6."]),
        (f"{rounds('w-')}; stop", [f"{WITH} `time draw`, it would be a draw."]),
        (f"{ROUND_2}; stop", []),
        (f"{rounds('w-')}; stop draw", []),
        (f"set rounds 2; {rounds('w-')}", [f"{WITH} `rounds none`, the game would go on."]),
    ],
)
def test_a_house_rule_that_would_change_the_result_is_named_before_the_end(lines, said):
    assert about_to(lines) == said


def test_a_rule_that_mattered_in_an_earlier_round_is_named_once_the_game_is_over():
    game = rounds("-e", "-e", "-a", "-a", "wwwfff-")
    assert after(game).score == {"Ana": 3, "Ben": 4}
    assert say_hindsight(after(game)) == []
    before = after(game)
    ended, named = after("stop", before), decisive_rules(before, read(before, "stop"))
    assert say_hindsight(ended, named) == [
        f"{WITH} `sets each` from the start, Ana would have won, 5–4."
    ]
    assert len(say_hindsight(ended)) == 2
    assert say_hindsight(after("concede Ben", before)) == []


def test_the_note_on_a_dead_warband_stands_until_the_game_ends():
    band = f"{ROUND_2}; model Ana/chief; model Ana/scout; kill chief"
    assert say_dead_warbands(after(band)) == []
    (note,) = say_dead_warbands(after(f"{band}; kill scout; end"))
    assert "Ana" in note
    assert "`stop draw`" in note
    assert say_dead_warbands(after(f"{band}; kill scout; stop draw")) == []
    assert say_dead_warbands(after(f"{ROUND_2}; take Ana water; kill Ana/m1")) == []


def test_an_unnamed_taker_that_dies_is_not_the_model_that_takes_no_stone():
    state = after(f"model Ana/wolf no-take; {ROUND_2}; take Ana water; kill Ana/m1")
    assert say_dead_warbands(state) == []
    assert say_dead_warbands(after("kill wolf", state))
