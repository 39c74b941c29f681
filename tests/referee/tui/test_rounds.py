"""Recording a round: by a few letters, by the buttons, and by the mouse."""

import pytest

from referee.dialogue.recorder import Recorder
from tests.referee.tui.driving import DEPLOYED, NO_POSITIONS, TWELVES, in_terminal, running


@in_terminal
async def test_with_no_positions_and_no_warbands():
    async with running(NO_POSITIONS) as ui:
        await ui.answer("ben e")
        assert ui.last == "take Ben/m1 earth1"
        await ui.answer("ben shot")
        assert ui.last == "wound Ben/m1 shot"
        await ui.press("ctrl+z")
        await ui.answer("earth kil")
        assert ui.last == "kill Ben/m1"
        await ui.answer("ana fi", "end r")
        assert ui.game["score"] == {"Ana": 1, "Ben": 0}
        await ui.press("ctrl+z")
        assert ui.last == "take Ana/m1 fire1"
        await ui.press("ctrl+y")
        assert ui.last == "end"


@in_terminal
async def test_with_set_up_and_deployment_recorded_but_no_moves():
    async with running(DEPLOYED) as ui:
        await ui.answer("ana w")
        assert ui.shows("Which stone?")
        await ui.answer("4", "chi f3")
        assert ui.transcript.splitlines()[-2:] == [
            "take Ana/m1 water4",
            "take Ana/chief fire3 seen",
        ]
        await ui.answer("chi mel", "wat kil")
        assert ui.game["stones"]["water4"] == {"state": "table", "at": None}


@in_terminal
async def test_a_tape_reading_or_a_new_position_is_asked_for():
    async with running(DEPLOYED) as ui:
        await ui.answer("chi fi tap", "3", "1")
        assert ui.shows('1" from fire 3 and must be less than 1" away')
        await ui.answer("chi fi tap", "3", "3/4")
        assert ui.last == "take Ana/chief fire3 tape 0.75"
        await ui.answer("take", "seer", "new pos", "wat", "1", "8 13.5")
        assert ui.last == "take Ben/seer water1 from 8 13.5"


@in_terminal
async def test_a_drop_by_a_carrier_with_a_fresh_position_asks_for_one_fact_more():
    async with running(DEPLOYED + "take chief water1 from 8 14\nmove brute 8 15.8\n") as ui:
        for answers, line in [
            (("chi sh", "e"), "wound Ana/chief shot toward e"),
            (("chi mel", "br"), "wound Ana/chief melee Ben/brute"),
            (("chi rea", "arc"), "wound Ana/chief reach Ben/archer seen"),  # Its position is old.
            (("chi dro",), "drop water1"),
        ]:
            await ui.answer(*answers)
            assert ui.last.startswith(line)
            await ui.press("ctrl+z")


@in_terminal
async def test_the_mouse_alone_does_all_of_it():
    async with running(DEPLOYED) as ui:
        for label in "Take", "■ Ben", "Air ", "Air 2", "Hurt", "carrier of air 2", "Killed":
            await ui.click_on(label)
        assert ui.transcript.splitlines()[-2:] == ["take Ben/m1 air2", "kill Ben/m1"]
        await ui.click_table(18, 14.5)
        await ui.click_on("● Ana")
        assert ui.last == "take Ana/m1 earth1"
        await ui.click_on("Undo")
        assert ui.last == "kill Ben/m1"


@in_terminal
async def test_tab_and_the_arrows_alone_do_it_too():
    async with running(NO_POSITIONS) as ui:
        await ui.press("tab", "enter", "right", "right")
        assert ui.marked == "Ben"
        await ui.press("enter", "tab", "tab", "tab", "shift+tab", "enter")
        assert ui.last == "take Ben/m1 earth1"


@in_terminal
async def test_a_tie_records_nothing_until_a_line_is_marked():
    async with running(TWELVES) as ui:
        await ui.answer("ghu w")
        assert (ui.last, ui.marked, ui.app.prompt.value) == ("end", None, "ghu w")
        await ui.press("down", "down", "enter")
        assert ui.last == 'take Ben/"Ghulam 2" water1'
        await ui.type("ghu fi")
        await ui.click_on("Ghulam 3 takes a fire stone ")
        assert ui.last == 'take Ben/"Ghulam 3" fire1'


@in_terminal
async def test_an_illegal_action_is_listed_with_its_rule_and_can_be_overruled():
    async with running(TWELVES.removesuffix("; end")) as ui:
        await ui.type("sul fi")
        assert ui.shows("Suleman takes a fire stone ✗")
        assert ui.shows("[take.first-round]")
        await ui.press("enter")
        assert ui.last == "start"
        await ui.answer("overr", "")
        assert ui.transcript.endswith("take Ben/Suleman fire1 ! both players agreed\n")


@in_terminal
async def test_the_end_of_a_round_is_previewed_and_only_the_rows_shown_are_judged(monkeypatch):
    judged, preview = set(), Recorder.preview
    monkeypatch.setattr(Recorder, "preview", lambda *a: judged.add(a[1]) or preview(*a))
    async with running(f"{TWELVES}; take Wolf air") as ui:
        await ui.type("e")
        assert len(ui.controls.prompt_state().rows) > 40
        assert 0 < len(judged) <= 4
        await ui.type("nd r")
        assert ui.shows("Ana +1 VP")
        assert ui.game["round"] == 2


@in_terminal
async def test_a_roster_shows_ap_stones_and_deaths():
    async with running(f"{TWELVES}; take Garlan water; kill Priest; take Wolf air; end") as ui:
        await ui.answer("gar fi")
        assert ui.shows("Garlan F1 ●●●○")
        assert ui.shows("Priest ✗")
        assert ui.shows("1W 0E 0F 1A now +1")
        assert ui.shows("Ana · 1 VP")
        assert ui.shows("Rounds 0 1")


@in_terminal
async def test_a_roster_that_is_too_long_keeps_its_carriers_and_the_rest_can_be_found():
    models = [f'model {side}/"Novice {n}"' for side in ("Ana", "Ben") for n in range(1, 16)]
    async with running("; ".join([NO_POSITIONS, *models])) as ui:
        await ui.answer("ben 15 air", "ana nov 1 w")
        assert ui.transcript.splitlines()[-2:] == [
            'take Ben/"Novice 15" air1', 'take Ana/"Novice 1" water1',
        ]  # fmt: skip
        assert ui.shows("Novice 15 A1")
        assert ui.shows("and 4 more")


@in_terminal
async def test_undo_and_help_work_in_the_middle_of_a_question():
    async with running(NO_POSITIONS) as ui:
        await ui.answer("ana w", "take", "ben")
        await ui.press("?")
        assert ui.shows("Ctrl+Z")
        await ui.press("escape")
        assert ui.shows("Which colour?")
        await ui.press("ctrl+z")
        assert ui.last == "end"
        assert not ui.conversation.asking


@pytest.mark.parametrize(
    "keys", ["\n" * 9, "take\n\n\n\n\n", "+aw\n", ".\n", "take\nzz\nana\nw\n", "hurt\n7\n", "<\n"]
)
@in_terminal
async def test_keys_that_answer_nothing_record_nothing(keys):
    async with running(f"{TWELVES}; take Wolf water") as ui:
        before = ui.transcript
        await ui.type(keys)
        assert ui.transcript == before
