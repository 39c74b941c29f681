"""The ordinary set-up, from the game screen."""

import pytest

from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import Member
from referee.language import display
from referee.stored_session import StoredSession
from tests.referee.tui.driving import NO_POSITIONS, in_terminal, running

LANGUAGES = pytest.mark.parametrize(("language", "colours"), [("en", "wefa"), ("fr", "etfa")])


@LANGUAGES
@in_terminal
async def test_a_piece_checked_by_tape_takes_its_reading_and_its_half_or_colour(language, colours):
    display().language = language
    async with running("stones Ana Ben; terrain Ana seen") as ui:
        await ui.type("\n3 1/2\n")
        assert ui.last == "terrain Ben tape 3.5"
    async with running("stones Ana Ben; skip terrain; component Ana seen north") as ui:
        await ui.type("\n6\ns\n")
        assert ui.last == "component Ben tape 6 south"
    async with running("stones Ana Ben; skip components; stone Ana water seen north") as ui:
        await ui.type(f"\n7 1/2\n{colours[2]}\n")
        assert ui.last.startswith("stone Ben fire tape 7.5")
    async with running("stones Ana Ben; skip stones; side Ana north; deployed Ana") as ui:
        await ui.type("\n13\n")
        assert ui.last == "deployed Ben tape 13"


@LANGUAGES
@in_terminal
async def test_two_saved_warbands_come_into_a_new_game_by_one_button(language, colours):
    display().language = language
    saved.save_warband("Avalon", [Member("Chief"), Member("Recruit 1")], "Ana")
    saved.save_warband("Ben", [Member("Wolf", no_take=True)])
    async with running("stones Ana Ben") as ui:
        assert ui.shows("Ana et Ben" if language == "fr" else "Saved warband: Ana and Ben")
        await ui.press("tab", "shift+tab", "shift+tab", "enter", "enter", "enter")
        assert ui.transcript.splitlines()[1:] == [
            "model Ana/Chief", 'model Ana/"Recruit 1"', "model Ben/Wolf no-take",
        ]  # fmt: skip


@in_terminal
async def test_a_new_game_offers_the_saved_warband_and_goes_on_to_the_set_up():
    saved.save_warband("Ben", [Member("Wolf")])
    async with running(StoredSession()) as ui:
        await ui.type("\nAna\nBen\n")
        assert ui.shows("Ben's warband saved as Ben")
        await ui.type("\n\n\n4\n5\n\n")
        assert ui.transcript.splitlines()[1:] == ["cards Ana 4", "model Ben/Wolf", "cards Ben 5"]
        assert ui.shows("Terrain: who places first?")


@in_terminal
async def test_the_screen_says_what_to_check_and_judges_a_reading_as_it_is_typed():
    lines = "stones Ana Ben; skip components; stone Ana water seen north; stone Ben fire seen"
    async with running(lines) as ui:
        assert ui.shows(
            'Ana places a stone on the north inner line, 14.5" from the north edge, more than 7" '
            "from the others. Earth or air."
        )
        await ui.type("\n7")
        assert ui.shows('must be more than 7" away')
        await ui.type("\n")
        assert len(ui.person.game.steps) == 3
        await ui.answer("overr", "e", "")
        assert ui.transcript.endswith("! both players agreed\n")
        await ui.type("\n")  # Only air is left, so the colour is not asked.
        assert ui.last.startswith("stone Ben air seen")


@in_terminal
async def test_a_colour_that_is_on_the_line_already_is_refused_by_its_rule():
    async with running("stones Ana Ben; skip components; stone Ana water seen north") as ui:
        await ui.answer("", "wat")
        assert ui.refusal == "stone.colour"
        await ui.answer("e")
        await ui.press("ctrl+z")
        assert len(ui.person.game.steps) == 2
        assert ui.shows("Stone 2 ─")


@in_terminal
async def test_a_pasted_warband_is_shown_before_it_is_loaded_and_one_undo_takes_it_back():
    async with running("stones Ana Ben") as ui:
        await ui.answer("warbands")
        await ui.paste("- cavalier errant\n- Recruit x3\n")
        assert ui.shows("1 cavalier errant 2 Recruit 1 3 Recruit 2 4 Recruit 3")
        assert not ui.person.game.steps
        await ui.press("enter")
        await ui.click_on("No warband")
        assert len(ui.person.game.steps) == 4
        await ui.answer("next time", "")
        await ui.press("ctrl+z", "enter")
        assert not ui.person.game.steps
    assert saved.saved_for("Ana").read_text("utf-8").count("\n") == 4


@in_terminal
async def test_a_faulty_warband_names_its_line_and_loads_nothing():
    async with running("stones Ana Ben") as ui:
        await ui.answer("warbands")
        await ui.paste("Chief\nWolf base\n")
        assert ui.shows("Line 2:")
        assert not ui.person.game.steps
        assert "\n" not in ui.app.prompt.value


@in_terminal
async def test_a_proposed_table_outlives_the_terrain_prompt_and_is_undone_whole(tmp_path):
    async with running("stones Ana Ben") as ui:
        await ui.type(f"fair\nseed\n7\nclub\n{tmp_path / 'none.toml'}\n")
        assert ui.shows("List them in a TOML file")
        await ui.press("escape", "escape")
        assert ui.shows("Seed 7")
        assert ui.shows(ui.controls.question.state.terrain[0].name[:7])
        assert "Terrain 0/8" not in ui.lines[0]
        await ui.press("enter", "ctrl+z", "enter")
        assert not ui.person.game.steps


@in_terminal
async def test_a_game_without_positions_shows_its_lines_carriers_and_dropped_stones():
    async with running(f"{NO_POSITIONS}; take Ana/chief water2; take Ben/brute air4") as ui:
        assert ui.shows("W4 ┄┄┄┄ E4 ┄┄┄┄ F4 ┄┄┄┄ ··")
        assert ui.shows("brute A4")
        await ui.answer("bru sh")
        assert ui.shows("where Ben chooses.")
        assert ui.shows("brute ↓")
        await ui.click_on("A4↓")
        await ui.answer("ana")
        assert ui.last == "take Ana/m1 air4"


@in_terminal
async def test_a_house_rule_that_would_change_the_result_is_named_and_offered():
    takes = [f"take Ana {colour}" for colour in ("water", "fire") for _ in range(3)]
    first = "take Ana air; end; take Ana air; end"
    async with running("; ".join([NO_POSITIONS, first, *takes])) as ui:
        await ui.answer("end r")
        assert ui.shows("With the house rule `sets each`, Ana would win")
        await ui.click_on("With sets each")
        assert ui.game["winners"] == ["Ana"]
        await ui.press("ctrl+z")
        assert ui.last == "take Ana/m8 fire3"


@in_terminal
async def test_a_dead_warband_is_offered_a_draw():
    async with running(f"{NO_POSITIONS}; model Ana/chief; model Ben/brute; kill brute") as ui:
        assert ui.shows("Agreed draw")
        await ui.click_on("Agreed draw")
        await ui.press("enter")
        assert ui.last == "stop draw"


@in_terminal
async def test_a_line_of_a_warband_is_left_out_and_both_warbands_are_saved():
    async with running("stones Ana Ben") as ui:
        await ui.answer("warbands", "Kingdom of Avalon, Chief", "1")
        await ui.click_on("Leave it out")
        await ui.answer("", "Wolf", "", "next time", "", "")
        assert ui.transcript.splitlines()[1:] == ["model Ana/Chief", "model Ben/Wolf"]
        assert not ui.shows("Save for next time")
    assert [path.stem for path in saved.saved_warbands()] == ["Ana", "Ben"]


@in_terminal
async def test_a_reading_with_nothing_to_measure_to_is_explained_and_the_set_up_goes_on():
    async with running("stones Ana Ben; skip components") as ui:
        await ui.type("\na\n7\n")
        assert ui.shows("Say first which line it is on.")
        await ui.type("n\n7\n")
        assert ui.shows("There is no gap to measure here.")
        await ui.answer("w")
        assert ui.last.startswith("stone Ana water seen north")


@in_terminal
async def test_stones_that_were_seen_on_their_lines_are_asked_for_by_their_line():
    async with running("stones Ana Ben; skip components") as ui:
        await ui.answer("", *"anwefaewafswefaewaf")
        await ui.press("escape")
        await ui.answer("skip setup", "start", "end", "ana w")
        assert ui.shows("Water 2 (south inner line)")
        await ui.answer("2")
        assert ui.last == "take Ana/m1 water2"


@in_terminal
async def test_enter_goes_back_to_a_game_that_is_unfinished_but_not_to_a_finished_one():
    async with running(StoredSession()) as ui:
        await ui.type("stones Ana Ben\n")
    async with running(StoredSession()) as ui:
        await ui.type("\nconcede Ben\n")
        assert ui.game["winners"] == ["Ana"]
    async with running(StoredSession()) as ui:
        await ui.type("\n")
        assert ui.shows("Player 1")


@in_terminal
async def test_a_panel_that_grew_behind_a_page_is_painted_whole():
    async with running("stones Ana Ben; skip setup; start; end") as ui:
        await ui.type("load warb\n")
        await ui.paste("Chief\nPriest\nTemplar\nArcher")
        await ui.answer("", "")
        await ui.press("escape")
        assert all(name in "".join(ui.lines[:15]) for name in ("Chief", "Templar", "Archer"))


@in_terminal
async def test_the_form_holds_a_warband_that_the_game_would_refuse():
    saved.save_warband("Ben", [Member("Ana"), Member("Wolf")])
    async with running(StoredSession()) as ui:
        await ui.type("\nAna\nBen\n\n\n\n\n\n\n")
        assert ui.shows("Ana is a player's name.")
        assert not ui.person.session.games


@in_terminal
async def test_a_typed_button_is_no_model_and_the_offer_to_save_hides_no_main_button():
    async with running("stones Ana Ben; model Ben/Wolf; skip setup; start; end") as ui:
        await ui.type("load warb\na file")
        assert ui.marked == "a file…"
        await ui.press("escape")
        await ui.paste("Chief\nPriest")
        await ui.answer("")
        assert all(label in ui.lines[-1] for label in ("Save warbands", "Take", "End round"))


@in_terminal
async def test_a_refused_warband_stays_open_to_be_mended():
    async with running("stones Ana Ben; model Ana/Chief; skip setup; start; end") as ui:
        await ui.answer("load warb", "Ben, Grunt x2")
        assert ui.shows("Ben is a player's name.")
        await ui.answer("")
        assert ui.shows("Grunt 2")
        assert ui.shows("Ben is a player's name.")
        assert not ui.person.game.state.has_warband("Ben")
