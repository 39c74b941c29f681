"""A game from the start screen to its first round, without the notation."""

import numpy as np
import pytest

from referee import api
from referee.files import home
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.terminal.ground import Ground, pixels
from referee.language import display
from referee.stored_session import StoredSession
from tests.referee.tui.driving import DEPLOYED, example_before, in_terminal, running

SPOTS = ["8 10", "8 26", "18 10", "18 26", "28 10", "28 26", "38 10", "E10 N10"]


@pytest.mark.parametrize(
    ("language", "colours", "commands"),
    [
        ("en", "wefa", ("posi", "by mod", "rec", "end r")),
        ("fr", "etfa", ("posi", "fig par", "noter", "fin t")),
    ],
)
@in_terminal
async def test_a_whole_game_without_the_notation(language, colours, commands):
    display().language = language
    water, earth, fire, air = colours
    by_position, by_model, anyway, end_round = commands
    async with running(StoredSession()) as ui:
        await ui.press("enter", *"Zoé", "enter", *"Jean Luc", *["enter"] * 7)
        await ui.answer(by_position, "z", *(f"r\n6x4\n{spot}" for spot in SPOTS))
        assert ui.game["phase"] == "components"
        await ui.answer(by_position, "j", *(SPOTS[n] for n in (0, 1, 3, 2, 4, 5, 7, 6)))
        assert ui.game["phase"] == "stones"
        order = [water, earth, fire, air, earth, water, air, fire] * 2
        stones = (f"{key}\n{5 + n % 4 * 10}" for n, key in enumerate(order))
        await ui.answer(by_position, "z", *stones)
        assert ui.game["phase"] == "deployment"
        await ui.answer(by_model, "z", "s", "3", "4", "j", "archer", "20 34", "z", "chef", "20 2")
        await ui.press("escape")
        await ui.answer("start", end_round)
        assert ui.game["round"] == 2
        await ui.answer(*(f"zo {water}{number}\n{anyway}" for number in "123"), *[end_round] * 3)
        assert ui.game["winners"] == ["Zoé"]
        assert api.check(ui.transcript)["games"] == [ui.game]
    assert [path.parent for path in home.recent_sessions()] == [home.folder("sessions")]


@in_terminal
async def test_a_new_game_takes_house_rules_and_goes_straight_to_scoring():
    async with running(StoredSession()) as ui:
        await ui.click_on("The collection")
        for label in "House rules", "tie ", "Both", "Straight to scoring", "Begin":
            await ui.click_on(label)
        assert ui.transcript.splitlines() == [
            'stones "Player 1" "Player 2"', "set tie both", "skip setup", "start",
        ]  # fmt: skip


@in_terminal
async def test_the_cursor_reads_out_its_place_and_verdict_and_snaps_to_a_legal_spot():
    async with running(example_before("stone earth 18")) as ui:
        await ui.click_table(11, 14.5)
        await ui.answer("e")
        assert ui.shows("(11, 14½) W11 S14.5")
        assert ui.shows('earth stone is 3" from water 1 and must be more than 7" away')
        assert ui.shows(">W1<")
        await ui.answer("near")
        assert ui.shows("(15⅛, 14½)")
        assert ui.shows("Legal here.")
        await ui.answer("zoom in", "zoom in")
        await ui.press("right", "shift+right", "enter")
        assert ui.last == "stone Ben earth 15.5 14.5"


@in_terminal
async def test_the_free_spans_of_the_line_are_shaded_and_nothing_else():
    async with running(example_before("stone earth 18")) as ui:
        await ui.answer("posi", "e")
        view = ui.controls.view
        ground = np.array(
            pixels(scene_of(view.game.state), ui.controls.question.highlights, view.viewport)
        )
        columns = (np.arange(view.viewport.columns) + 0.5) * view.viewport.pixel
        xs, ys = np.meshgrid(columns, view.viewport.pixel_rows())
        legal = (ground == Ground.LEGAL) | (ground == Ground.LEGAL_TERRAIN)
        assert abs(ys[legal] - 14.5).max() < 1
        assert not ((xs[legal] > 2) & (xs[legal] < 14)).any()
        assert (xs[legal] > 15).sum() > 20


@in_terminal
async def test_two_clicks_place_a_piece_and_a_refusal_can_be_overruled_there():
    async with running("stones Ana Ben; terrain Ben circle 30 30 2") as ui:
        await ui.answer("posi", "cir", "4")
        await ui.click_table(12, 12)
        assert len(ui.person.game.steps) == 1
        await ui.click_table(12, 12)
        assert ui.last.startswith("terrain Ana circle 12 ")
        await ui.answer("r", "5x2", "turn", "3 3")
        assert ui.shows("Move it")
        await ui.answer("overr", "")
        assert ui.transcript.endswith("terrain Ben rect 3 3 5 2 15 ! both players agreed\n")


@in_terminal
async def test_with_centimetres_on_show_a_question_takes_them_and_previews_what_is_typed():
    display().unit = "cm"
    async with running("stones Ana Ben") as ui:
        await ui.type("posi\na\nr\n10,16 x 2in\n5 30")
        assert ui.shows("Centre at (cm)")
        assert ui.shows("The terrain sticks out")
        await ui.press(*["backspace"] * 4, *"E25.4 50.8", "enter")
        assert ui.last == "terrain Ana rect 38 20 4 2"


@in_terminal
async def test_a_model_of_several_words_keeps_its_base_and_ap():
    async with running("stones Ana Ben; skip stones; side Ana south") as ui:
        await ui.answer("by mod", "not", "ana", "Big troll base 40 mm ap 2", "no pos")
        assert ui.last == 'deploy Ana "Big troll" base 40mm ap 2'


@in_terminal
async def test_an_outline_is_drawn_corner_by_corner():
    async with running("stones Ana Ben") as ui:
        await ui.answer("posi", "a", "out", "10 10", "14 10", "9 9")
        await ui.press("ctrl+z")
        await ui.answer("12 13", "clo out")
        assert ui.last == "terrain Ana poly 10 10 14 10 12 13"


@in_terminal
async def test_dice_are_logged_and_their_winner_begins():
    async with running("stones Ana Ben") as ui:
        await ui.type("dice\nown\n4\n4\n2\n5\n")
        assert ui.shows("The players rolled: Ana (2), Ben (5). Ben places the first terrain piece.")
        await ui.answer("posi", "cir", "4", "20 20")
        assert ui.last.startswith("terrain Ben circle")


@in_terminal
async def test_a_survey_shows_each_fault_and_takes_its_mend():
    async with running("stones Ana Ben") as ui:
        await ui.answer("survey", "enter", "sto", "w", "10 14.5", "e", "16 14.5")
        await ui.press("escape")
        await ui.answer("enter", "ter", "cir", "4", "4 20")
        await ui.press("escape")
        await ui.answer("mend")
        assert ui.shows("Fault 1 of 2")
        assert ui.shows('move it 1⅛"')
        await ui.press("enter", "enter")
        assert ui.shows("2 of 16 stones were surveyed")
        await ui.press("enter")
        assert ui.game["phase"] == "deployment"
        assert ui.game["stones"]["earth1"]["at"] == [17.125, 14.5]


@in_terminal
async def test_a_fair_table_is_only_recorded_once_it_is_accepted(tmp_path):
    async with running("stones Ana Ben") as ui:
        await ui.answer("fair", "seed", "7")
        assert ui.shows("Seed 7")
        assert ui.shows("W4")
        assert not ui.person.game.steps
        await ui.type(f"\nsheet\na4\n{tmp_path / 'table.svg'}\n")
        assert ui.game["phase"] == "deployment"
        assert "Seed 7" in (tmp_path / "table.svg").read_text("utf-8")


@in_terminal
async def test_a_warband_is_saved_once_and_deployed_in_a_later_game():
    async with running(DEPLOYED) as ui:
        await ui.press("ctrl+p")
        await ui.click_on("Save a warband")
        await ui.type("a\nAvalon\nstones Cleo Dan\nskip stones\nside Dan north\nwarbands\n")
        await ui.click_on("No warband")
        await ui.click_on("Avalon")
        await ui.press("enter")
        assert "model Dan/chief base 40mm ap 3" in ui.transcript
        await ui.answer("by mod", "not", "chief", "20 34")
        assert ui.last.startswith("deploy Dan chief ")
