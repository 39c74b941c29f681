"""The promised key counts. Every press is listed, Enter included.

Both warbands of the example have a model in `c` and one in `s`, whose keys end with whose it is.
"""

import pytest

from referee.language import display
from tests.referee.tui.driving import DEPLOYED, NO_POSITIONS, in_terminal, running


@pytest.mark.parametrize(("language", "earth", "killed", "shot"), [("en", *"eks"), ("fr", *"tks")])
@in_terminal
async def test_with_no_positions(language, earth, killed, shot):
    display().language = language
    async with running(NO_POSITIONS) as ui:
        await ui.press("+", "b", earth)
        assert ui.last == "take Ben/m1 earth1"
        await ui.press("-", earth, shot)
        assert ui.last == "wound Ben/m1 shot"
        await ui.press("<")
        assert ui.game["stones"]["earth1"]["state"] == "carried"
        await ui.press("-", earth, killed)
        assert ui.last == "kill Ben/m1"
        await ui.press("+", "a", "f")
        await ui.press(".", "enter")
        assert ui.game["score"] == {"Ana": 1, "Ben": 0}


@in_terminal
async def test_with_set_up_and_deployment_recorded_but_no_moves():
    async with running(DEPLOYED) as ui:
        await ui.press("+", "a", "w", "a")
        assert ui.last == "take Ana/m1 water4"  # The northmost.
        await ui.press("+", "c", "a", "f", "d")
        assert ui.last == "take Ana/chief fire3 seen"
        assert ui.shows("Ana/chief takes fire3. (unmeasured)")
        await ui.press("-", "c", "a", "m")
        assert ui.last == "wound Ana/chief melee"
        await ui.press("-", "w", "k")
        assert ui.game["stones"]["water4"] == {"state": "table", "at": None}
        await ui.press(".", "enter")
        assert ui.game["round"] == 3
        await ui.press("<")
        assert ui.game["round"] == 2


@in_terminal
async def test_a_tape_reading_or_a_new_position_is_one_key_further():
    async with running(DEPLOYED) as ui:
        await ui.type("+ca=fd1\n")
        assert ui.shows('Ana/chief is 1" from fire3 and must be less than 1" away')
        await ui.type("+ca=fd3/4\n")
        assert ui.last == "take Ana/chief fire3 tape 0.75"
        await ui.type("+sb*wc8 13.5\n")
        assert ui.last == "take Ben/seer water1 from 8 13.5"


@in_terminal
async def test_a_drop_by_a_carrier_with_a_fresh_position_takes_four_keys():
    fresh = DEPLOYED + "take chief water1 from 8 14\nmove brute 8 15.8\n"
    async with running(fresh) as ui:
        await ui.press("-", "c", "a", "s", "e")
        assert ui.last == "wound Ana/chief shot toward e"
        await ui.press("<", "-", "c", "a", "m", "r")
        assert ui.last == "wound Ana/chief melee Ben/brute"
        assert ui.game["stones"]["water1"]["at"] is not None
        await ui.press("<", "-", "c", "a", "r", "c", "b")
        assert ui.last == "wound Ana/chief reach Ben/archer seen"  # Its position is old.
        await ui.press("<", "-", "c", "a", "*", "a", "enter")
        assert ui.last.startswith("wound Ana/chief alchemy at ")


@in_terminal
async def test_the_mouse_alone_does_all_of_it():
    async with running(DEPLOYED) as ui:
        for label in "+ take", "Ben", "air", "air2", "- hurt", "carrier of air2", "killed":
            await ui.click_on(label)
        assert ui.transcript.splitlines()[-2:] == ["take Ben/m1 air2", "kill Ben/m1"]
        await ui.click_table(18, 14.5)
        await ui.click_on("a Ana")
        assert ui.last == "take Ana/m1 earth1"
        await ui.click_on(". end round")
        await ui.click_on("end the round")
        assert ui.game["score"] == {"Ana": 1, "Ben": 0}
        await ui.click_on("< undo")
        assert ui.game["score"] == {"Ana": 0, "Ben": 0}


@in_terminal
async def test_a_model_keeps_the_key_that_the_map_shows_whoever_else_acts():
    twins = (
        "stones Ana Ben; skip stones; side Ana south; deploy Ana chief 9 3; deploy Ben chief 9 33"
    )
    async with running(f"{twins}; start; end") as ui:
        assert ui.shows("○ca")
        assert ui.shows("□cb")
        await ui.type("+caw+cbf-cbs-cak")
        assert ui.transcript.splitlines()[-4:] == [
            "take Ana/chief water1 seen", "take Ben/chief fire1 seen",
            "wound Ben/chief shot", "kill Ana/chief",
        ]  # fmt: skip


@in_terminal
async def test_thirty_models_are_listed_and_each_has_a_key():
    models = [f'model {side}/"Templar novice {n}"' for side in ("Ana", "Ben") for n in range(1, 16)]
    async with running("; ".join([NO_POSITIONS, *models])) as ui:
        await ui.press("+")
        assert ui.shows("t1a ●Templar novice 1")
        await ui.press("up", "up")
        assert ui.shows("t14b ■Templar novice 14")
        await ui.click_on("■Templar novice 14")
        await ui.press("a")
        assert ui.last == 'take Ben/"Templar novice 14" air1'
        await ui.type("+t1aw+t12af")
        assert ui.transcript.splitlines()[-2:] == [
            'take Ana/"Templar novice 1" water1', 'take Ana/"Templar novice 12" fire1',
        ]  # fmt: skip


@in_terminal
async def test_undo_works_in_the_middle_of_the_next_question():
    async with running(NO_POSITIONS) as ui:
        await ui.type("+aw+b<")
        assert ui.last == "end"
        assert not ui.conversation.asking


@in_terminal
async def test_a_stray_key_ends_nothing():
    async with running(NO_POSITIONS) as ui:
        before = ui.transcript
        await ui.press(".", ".", "x", "escape", "escape", "enter")
        await ui.press(*"/end", "enter", "t", "t", "enter", "enter")
        assert ui.transcript == before


@pytest.mark.parametrize("language", ["en", "fr"])
@in_terminal
async def test_the_keys_that_apply_fit_and_need_no_digit(language):
    display().language = language
    busy = "blam Ana Ben; " + DEPLOYED + "clock chess 30\ntake Ana fire1\ntake Ana air1\nundo\n"
    async with running(busy) as ui:
        await ui.type("take chief water1\n")
        question = ui.controls.question
        choices, keys = question.choices, ui.controls.keys(question)
        assert len([choice for choice in choices if choice.label]) == 15
        assert all(ui.shows(f"{keys[c.id][0]} {c.label}") for c in choices if c.label)
        assert not any(key.isalnum() and len(key) == 1 for own in keys.values() for key in own)
