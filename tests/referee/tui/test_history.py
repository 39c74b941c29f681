"""Overruling, correcting, looking ahead and measuring."""

import re

import pytest

from tests.referee.tui.driving import DEPLOYED, EXAMPLE, NO_POSITIONS, in_terminal, running

TWO_ROUNDS = f"{NO_POSITIONS}; take Ana/chief water; take Ben/brute fire; end; take chief air; end"


@in_terminal
async def test_a_refusal_marks_its_pieces_leads_to_its_rule_and_can_be_overruled():
    async with running(DEPLOYED) as ui:
        await ui.type("take chief water3\n")
        assert ui.shows(">W3<")
        assert ui.shows('needs less than 1"')
        assert ui.shows("The position of Ana's chief is from deployment")
        await ui.answer("rules")
        assert ui.shows("The last refusal take.range The taker's base")
        await ui.press("escape")
        await ui.answer("overr", "the tape says so")
        assert ui.transcript.endswith("take Ana/chief water3 ! the tape says so\n")


@in_terminal
async def test_a_line_of_the_log_is_struck_after_a_preview():
    async with running(TWO_ROUNDS) as ui:
        await ui.answer("log")
        await ui.click_on("Ben's brute takes fire 1")
        await ui.answer("str")
        assert ui.shows("Ana 1 2")
        assert ui.game["score"]["Ana"] == 1
        await ui.press("enter")
        assert ui.game["score"]["Ana"] == 2
        await ui.press("ctrl+z")
        assert ui.game["score"]["Ana"] == 1


@in_terminal
async def test_the_buttons_and_the_prompt_both_amend_and_insert():
    async with running(TWO_ROUNDS) as ui:
        await ui.answer("log", "brute fire")
        await ui.answer("ins", "take", "ben", "ear", "")
        assert ui.game["rounds"][1] == {"Ana": 0, "Ben": 1}
        await ui.answer("log")
        await ui.click_on("Ana's chief takes air 1")
        await ui.answer("am", "")
        assert ui.app.prompt.value == "take Ana/chief air1"
        await ui.press("backspace", "3", "enter", "enter")
        assert ui.game["stones"]["air3"]["state"] == "collected"
        assert ui.controls.question.state is None


@in_terminal
async def test_a_typed_correction_is_previewed_before_enter():
    async with running(TWO_ROUNDS) as ui:
        await ui.type("strike 7")
        assert ui.shows("The score goes from Ana 1, Ben 0 to Ana 0, Ben 0.")
        assert ui.game["score"]["Ana"] == 1


@in_terminal
async def test_a_scoring_rule_set_just_after_a_round_is_offered_for_that_round():
    async with running(f"{NO_POSITIONS}; take Ana water; take Ben fire; end") as ui:
        await ui.type("set tie both\n")
        assert ui.shows("Round 2 too")
        await ui.answer("too", "")
        assert ui.game["score"] == {"Ana": 1, "Ben": 1}


@in_terminal
async def test_a_rule_that_ends_the_game_in_the_last_round_moves_there():
    async with running(f"{NO_POSITIONS}; take Ana water; end") as ui:
        await ui.type("set rounds 2\ntoo\n")
        await ui.press("escape")
        assert ui.transcript.endswith("end\nset rounds 2\n")
        await ui.press("ctrl+z")
        await ui.answer("set rounds 2", "too", "")
        assert ui.transcript.endswith("set rounds 2\nend\n")
        assert ui.game["winners"] == ["Ana"]


@in_terminal
async def test_a_house_rule_is_inserted_before_any_action_picked_by_its_number():
    async with running(TWO_ROUNDS) as ui:
        await ui.answer("log", "6", "ins", "hou", "tie", "both", "")
        assert ui.game["rounds"][1] == {"Ana": 1, "Ben": 1}


@in_terminal
async def test_the_look_ahead_and_the_score_sheet():
    async with running(EXAMPLE.removesuffix("end\n")) as ui:
        assert ui.shows("Ana wins if the")
        assert ui.shows("Ben is one earth")
        await ui.type("end r")
        assert ui.shows("Ana +2 VP: set of water.")
        await ui.answer("", "score")
        assert ui.shows("Ana wins: 6 VP reached.")
        assert ui.shows("Ana 2 water +1 VP more stones, 2 to 1 +2 VP set of water")


@in_terminal
async def test_the_ruler_shows_only_when_asked():
    async with running(DEPLOYED + "move scout 18 13\n") as ui:
        assert not ui.shows("edge to edge")
        await ui.type("ruler\nwater1\nearth1\n")
        assert ui.shows('water 1 to earth 1: 10", edge to edge.')
        assert ui.shows("In range of earth 1: Ana's scout.")
        await ui.press("right")
        assert not ui.shows("to earth1")
        await ui.press("escape")
        assert not ui.shows("edge to edge")


@in_terminal
async def test_the_clocks_are_set_from_the_menu_and_switched_by_a_button():
    async with running(NO_POSITIONS) as ui:
        await ui.answer("clocks", "che", "", "start cl")
        assert ui.person.game.clock.on_move == "Ana"
        await ui.click_on("Switch clocks")
        assert "▶■" in ui.lines[0]
        await ui.answer("clocks", "pau")
        assert "paused" in ui.lines[0]


@in_terminal
async def test_an_older_verdict_that_is_cut_short_says_so():
    async with running(NO_POSITIONS) as ui:
        await ui.answer(
            "take Ana/the-archbishop-of-Avalon air", "take the-archbishop-of-Avalon fire"
        )
        assert ui.shows("carries only one.")
        await ui.answer("take Ben fire", "take Ben air")
        assert ui.shows("… 5 ✓")


@in_terminal
async def test_the_log_opens_in_the_middle_of_the_set_up():
    async with running("stones Ana Ben; terrain Ana seen") as ui:
        await ui.press("enter", "enter")
        assert ui.shows("Terrain 3 ─")
        await ui.click_on("Log ─")
        assert ui.conversation.question().choice("action:2")


@in_terminal
async def test_a_chess_clock_says_that_it_has_not_started_and_what_its_button_does():
    async with running("blam Ana Ben; clock chess 5") as ui:
        assert ui.shows("paused")
        assert ui.shows("Start the clock")
        await ui.click_on("Start the clock")
        assert not ui.shows("paused")
        assert ui.shows("Switch clocks")


@in_terminal
async def test_a_row_that_is_too_long_for_the_window_says_so():
    async with running(f"{NO_POSITIONS}; take Ana/{'Grand' * 15} air") as ui:
        await ui.answer("log")
        assert re.search(r"Grand\w*… *│$", ui.screen, re.MULTILINE), ui.screen


@in_terminal
async def test_the_rules_open_at_the_present_step_and_are_searched_by_typing():
    async with running("stones Ana Ben; skip components") as ui:
        await ui.answer("rules")
        assert ui.shows("At this step stone.")
        await ui.answer("melee")
        assert ui.shows("drop.contact")
        assert not ui.shows("At this step")


@pytest.mark.parametrize("word", ["corr", "fix", "edit"])
@in_terminal
async def test_the_log_is_found_by_what_it_is_for(word):
    async with running("stones Ana Ben; skip setup; start; end") as ui:
        await ui.type(word)
        assert ui.marked == "log"
