import pytest

from tests.scenarios.skirmish.games import (
    COMPONENTS,
    ROUND_2,
    STONES_LAID,
    TERRAIN,
    after,
    judged,
    read,
    refused,
)

STAGES = {
    "terrain": "",
    "components": "skip terrain",
    "stones": "skip components",
    "deployment": "skip stones",
    "rounds": ROUND_2,
    "over": "stop",
}
SET_UP = "terrain components stones deployment"
PHASES_OF = {
    "terrain Ana circle 9 9 2": "terrain",
    "survey": "terrain",
    "survey done": "",
    "shift stone 1 1 to 2 2": "",
    "component Ana 9 9": "components",
    "stone Ana air 9 south": "stones",
    "deploy Ana chief": "deployment",
    "skip terrain": "terrain",
    "skip components": "terrain components",
    "skip stones": "terrain components stones",
    "skip setup": SET_UP,
    "set spacing all": "terrain",
    "set base 1": "terrain",
    "set winning-vp 9": "terrain",
    "place water1 9 9": "deployment rounds",
    **dict.fromkeys(
        [
            "end", "move Ana/chief 9 9", "spend Ana/chief 1", "take Ana water", "kill Ana/chief",
            "wound Ana/chief shot", "drop water1", "alchemy Ana/chief water1",
        ],
        "rounds",
    ),
    **dict.fromkeys(
        [
            "side Ana north", "cards Ana 3", "model Ana/chief", "stop", "concede Ana",
            "set retake any", "set tie both", "set sets each", "set finish higher", "set rounds 5",
        ],
        f"{SET_UP} rounds",
    ),
}  # fmt: skip


@pytest.mark.parametrize("phase", STAGES)
def test_what_each_phase_allows(phase):
    state = after(STAGES[phase])
    assert state.phase == phase
    for line, phases in PHASES_OF.items():
        judgement = judged(state, line)
        found = [(each.rule, not each.overrulable) for each in judgement.refusals]
        if phase in phases.split():
            assert ("phase", True) not in found, line
        else:
            assert found == [("game.over" if phase == "over" else "phase", True)], line
            assert judgement.decided == read(state, line)


def test_a_step_ends_with_its_last_piece():
    state = None
    for lines, during, then in (
        (TERRAIN, "terrain", "components"),
        (COMPONENTS, "components", "stones"),
        (STONES_LAID, "stones", "deployment"),
    ):
        most, _, final = lines.rpartition("; ")
        state = after(most, state)
        assert state.phase == during
        state = after(final, state)
        assert state.phase == then
        assert judged(state, f"skip {during}").refusals[0].case == "past"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("start", "phase/terrain"),
        ("skip setup; start; start", "phase/late"),
        ("skip terrain; terrain Ana circle 9 9 2", "phase/late"),
        ("skip setup; start; place water1 1 1", ""),
        ("skip setup; skip setup", "phase/past"),
        ("skip setup; deploy Ana chief", "phase/skipped"),
        ("skip setup; start; deploy Ana chief", "phase/late"),
        ("set retake any; set base 1; set spacing all", ""),
        ("cards Ana 3; set spacing all", "phase/setting"),
        ("terrain Ana circle 9 9 2; survey", "phase/late-survey"),
        ("side Ana north; survey", ""),
        ("skip stones; model Ana/chief; side Ana north; cards Ana 2; side Ana south", ""),
        ("skip stones; side Ana north; deploy Ana chief; side Ana south", "phase/deployed"),
        ("skip stones; side Ana north; deploy Ana chief; cards Ben 2", "phase/deployed"),
        ("skip stones; side Ana north; deploy Ana chief; skip setup; start", ""),
        ("survey; survey", "phase/survey"),
        ("survey; skip setup", "phase/survey"),
        ("survey; side Ana north", ""),
        ("set component-count 0; skip terrain; stone Ana air 9 south", ""),
    ],
)
def test_the_order_of_play(lines, expected):
    assert refused(lines) == expected
