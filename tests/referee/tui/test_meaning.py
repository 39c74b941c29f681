"""What is typed never comes to mean something else."""

import sqlite3
from contextlib import closing

from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.tui.driving import DEPLOYED, NO_POSITIONS, example_before, in_terminal, running

HUGO = (
    "stones Hugo David; skip setup; start; end; take Hugo/Archer water; take David/Wolf earth; end"
)


@in_terminal
async def test_a_model_that_is_not_offered_is_still_found_and_refused_by_its_rule():
    async with running(f"{HUGO}; take Archer fire; kill Wolf") as ui:
        await ui.answer("take", "arch", "wat")
        assert ui.refusal == "take.one-stone"
        await ui.answer("take", "wolf", "wat")
        assert ui.refusal == "model.dead"
        assert ui.last == "kill David/Wolf"


@in_terminal
async def test_a_word_that_is_typed_out_in_the_set_up_is_one_answer_and_not_one_a_letter():
    async with running("stones Ana Ben; skip components; stone Ana fire seen north") as ui:
        await ui.answer("", "water")
        assert ui.last.startswith("stone Ben water")
        await ui.answer("ea")
        assert ui.last.startswith("stone Ana earth")


@in_terminal
async def test_one_figure_is_judged_on_the_open_line_and_not_on_one_that_was_refused():
    async with running(example_before("stone earth 18")) as ui:
        await ui.type("posi\nearth\nE18 N14.5\n")
        assert ui.screen.count("off the south inner line") == 1
        await ui.type("E18\n")
        assert ui.last == "stone Ben earth 30 14.5"


@in_terminal
async def test_pointing_at_a_drop_never_calls_the_middle_of_the_base_legal():
    fresh = "take chief water1 from 8 14\n"
    for taken, attacker in (fresh, "\n"), ("move guard 8 13.5\nend\ntake guard water1\n", ""):
        async with running(DEPLOYED + taken) as ui:
            carrier = next(iter(ui.person.game.state.carried()))
            centre = ui.person.game.state.models[carrier].at
            await ui.type(f"hurt\n{carrier.name}\npoint\nmel\n{attacker}")
            assert ui.controls.question.pointer.at != centre
            await ui.type(f"{centre.x + 0.79} {centre.y}" if attacker else "8.6 13.5")
            assert ui.shows("Legal here.")
            await ui.press("escape")
            await ui.type(f"{centre.x} {centre.y}")
            assert not ui.shows("Legal here.")


@in_terminal
async def test_fine_steps_need_no_shift():
    async with running(example_before("stone earth 18")) as ui:
        await ui.answer("posi", "earth")
        start = ui.controls.question.pointer.at
        await ui.click_on("Steps of ⅛")
        await ui.press("right")
        assert ui.controls.question.pointer.at.x == start.x + 0.125


@in_terminal
async def test_a_locked_file_leaves_the_prompt_free_and_the_action_waits(tmp_path):
    stored = play(NO_POSITIONS, StoredSession.open(tmp_path / "game.referee", create=True))
    async with running(stored) as ui:
        with closing(sqlite3.connect(stored.path, isolation_level=None)) as other:
            other.execute("begin exclusive")
            await ui.type("take Ana wa")
            assert ui.app.prompt.value == "take Ana wa"
            await ui.type("ter\n")
            assert "NOT SAVED" in ui.lines[0]
        await ui.type("\n")
        assert ui.last == "take Ana/m1 water1"


@in_terminal
async def test_the_menu_is_searched_by_typing():
    async with running(NO_POSITIONS) as ui:
        await ui.press("ctrl+p", *"repo")
        assert ui.shows("Report of this game")
        assert not ui.shows("Clocks")
        await ui.type("\n\n")
        assert ui.shows("Write to")
