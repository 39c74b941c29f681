"""Typing: whole games, bursts, editing, completion, history and pastes."""

import pytest

from referee import api
from referee.stored_session import StoredSession
from tests.helpers import CASES
from tests.referee.tui.driving import DEPLOYED, EXAMPLE, NO_POSITIONS, in_terminal, running


@in_terminal
async def test_a_whole_game_is_typed_interrupted_reopened_and_finished(tmp_path):
    text, path = (CASES / "whole-game.txt").read_text("utf-8"), tmp_path / "game.referee"
    half = text.index("stone Ben air 38")
    async with running(StoredSession.open(path, create=True)) as ui:
        await ui.type(text[:half])
        assert ui.shows("Stones 3/16 · Ben's turn")
    async with running(StoredSession.open(path)) as ui:
        assert ui.shows("Stones 3/16 · Ben's turn")
        await ui.type(text[half:])
        assert [ui.game] == api.check(text)["games"]
        assert ui.shows("Game over · Ana wins")
        assert ui.shows("ANA WINS")


@in_terminal
async def test_a_burst_of_letters_edits_and_matches_keeps_its_order():
    async with running(NO_POSITIONS) as ui:
        edits = [*"take Ana watex", "backspace", "r", "enter", *"ake Ben air", "home", "t", "enter"]
        await ui.press(
            *edits, *"ana f", "enter", "ctrl+z", *"ben e", "enter", *"end", "enter", *"und"
        )
        assert ui.transcript.splitlines()[-4:] == [
            "take Ana/m1 water1", "take Ben/m1 air1", "take Ben/m2 earth1", "end",
        ]  # fmt: skip
        assert ui.app.prompt.value == "und"


@in_terminal
async def test_a_question_mark_is_the_help_only_in_an_empty_prompt():
    async with running(NO_POSITIONS) as ui:
        await ui.type("take Ana/x-1 water tape .5 ! <why?>\n")
        assert ui.last == "take Ana/x-1 water1 tape 0.5"


@in_terminal
async def test_completion_follows_the_grammar_and_the_game():
    async with running(DEPLOYED) as ui:
        await ui.press(*"ta", "tab", *"sc", "tab", *"f")
        assert ui.shows("Tab fire fire1 fire2 fire3 fire4")
        await ui.click_on("fire2")
        assert ui.shows("north south inner outer from tape seen")
        await ui.press(*"se", "tab", "enter")
        assert ui.last == "take Ana/scout fire2 seen"
        await ui.type("move chief ")
        assert ui.shows("a coordinate such as")


@in_terminal
async def test_earlier_lines_come_back_with_the_arrows():
    async with running(NO_POSITIONS) as ui:
        await ui.type("take Ana water\ntake Ben fire\n")
        await ui.press("up", "up", "up", "down")
        assert ui.app.prompt.value == "take Ben fire"
        await ui.press("up", "enter")
        assert ui.last == "take Ana/m2 water2"


@in_terminal
async def test_pasted_lines_are_judged_in_order_and_one_that_fails_is_asked_about():
    async with running(StoredSession()) as ui:
        await ui.paste(EXAMPLE.replace("\n", "\r\n").replace("start", "strat\r\nstart"))
        assert ui.app.prompt.value == "strat"
        await ui.click_on("Skip this line")
        assert ui.game["winners"] == ["Ana"]
        await ui.paste("blam Ana")
        assert ui.app.prompt.value == "blam Ana"


@pytest.mark.parametrize("text", ["ana w", "ana w\n"])
@in_terminal
async def test_a_paste_is_notation_and_never_a_search(text):
    async with running(NO_POSITIONS) as ui:
        await ui.paste(text)
        await ui.press("enter")
        assert ui.last == "end"


@in_terminal
async def test_an_unreadable_line_names_the_word_and_changes_nothing():
    async with running(NO_POSITIONS) as ui:
        before = ui.transcript
        await ui.type("take Ana water tap 1\n")
        assert ui.shows("`tap` was not understood")
        assert ui.shows("Did you mean `tape`?")
        assert ui.transcript == before


@in_terminal
async def test_typing_goes_on_over_the_help_page():
    async with running(NO_POSITIONS) as ui:
        await ui.type("?")
        assert ui.shows("Take what is marked.")
        await ui.type("take Ana air\n")
        assert ui.last == "take Ana/m1 air1"
        assert not ui.shows("Take what is marked.")
