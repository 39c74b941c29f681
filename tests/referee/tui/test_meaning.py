"""A key never comes to mean something else."""

import sqlite3
from contextlib import closing

import pytest

from referee.games.skirmish.terminal.keys import model_keys
from referee.language import display
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.tui.driving import DEPLOYED, NO_POSITIONS, example_before, in_terminal, running

HUGO = (
    "stones Hugo David; skip setup; start; end; take Hugo/Archer water; take David/Wolf earth; end"
)


@in_terminal
async def test_a_model_that_carries_a_stone_is_refused_by_its_rule_and_nobody_else_scores():
    async with running(HUGO) as ui:
        await ui.type("+af+aw")
        assert ui.last == "take Hugo/Archer fire1"
        assert ui.shows("! overrule") or ui.shows("[take.")
        await ui.type("a")
        assert ui.last == "take Hugo/Archer fire1"


@in_terminal
async def test_a_dead_model_keeps_its_key_and_is_refused():
    async with running(f"{HUGO}; kill Archer") as ui:
        await ui.type("+aw")
        assert ui.shows("[model.dead]")
        assert ui.last == "kill Hugo/Archer"


@pytest.mark.parametrize(
    "keys", [". 3x Militia\n", "+zaw\n", "+7\n", "- chief k\n", "! end\n", "/zzz\n.\n"]
)
@in_terminal
async def test_the_keys_behind_one_that_answers_nothing_record_nothing(keys):
    async with running(f"{NO_POSITIONS}; take Ana/chief water") as ui:
        before = ui.transcript
        await ui.type(keys)
        assert ui.transcript == before
        assert ui.shows("answers nothing here") or ui.shows("Nothing in the list")


@in_terminal
async def test_every_key_but_a_colours_means_the_same_in_both_languages():
    async def keys(language):
        display().language, found = language, []
        async with running(DEPLOYED + "take chief water1 from 8 14\n") as ui:
            for opening in "", "+", "-ca", "-cas", "./", "/house\n", ":\n", "/clocks\n":
                await ui.type(opening)
                found.append(ui.controls.keys(ui.controls.question))
                await ui.press("escape")
        return found

    assert await keys("en") == await keys("fr")


@in_terminal
async def test_one_figure_is_judged_on_the_open_line_and_not_on_one_that_was_refused():
    async with running(example_before("stone earth 18")) as ui:
        await ui.type("-eE18 N14.5\n")
        assert ui.screen.count("[stone.line]") == 1
        await ui.type("E18\n")
        assert ui.last == "stone Ben earth 30 14.5"


@in_terminal
async def test_pointing_at_a_drop_never_calls_the_middle_of_the_base_legal():
    fresh = "take chief water1 from 8 14\n"
    for taken, attacker in (fresh, "\n"), ("move guard 8 13.5\nend\ntake guard water1\n", ""):
        async with running(DEPLOYED + taken) as ui:
            carrier = next(iter(ui.person.game.state.carried()))
            centre = ui.person.game.state.models[carrier].at
            await ui.type(f"-{model_keys(ui.person.game.state)[carrier]}*m{attacker}")
            assert ui.controls.question.pointer.at != centre
            assert ui.shows("Legal here.")
            await ui.type(f"{centre.x} {centre.y}")
            assert not ui.shows("Legal here.")


def test_a_models_key_is_its_initial_and_its_number_in_every_game():
    def keys(opening, *others):
        own = [f'model Ana/"{name}"' for name in ("Chief", "Recruit 1", "Recruit 2", "Recruit 3")]
        state = play("; ".join([opening, *others, *own])).session.current.state
        return [key for model, key in model_keys(state).items() if model.player == "Ana"]

    assert keys("stones Ana Ben") == ["c", "r1", "r2", "r3"]
    assert keys("stones Dan Ana", "model Dan/Wolf", "model Dan/Seer") == ["c", "r1", "r2", "r3"]
    assert keys("stones Ana Ben", "model Ben/Captain") == ["ca", "r1", "r2", "r3"]


@in_terminal
async def test_fine_steps_need_no_shift():
    async with running(example_before("stone earth 18")) as ui:
        await ui.type("-e")
        start = ui.controls.question.pointer.at
        await ui.press("=", "right")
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
        await ui.type("/repo")
        assert ui.shows("Match report")
        assert not ui.shows("Clocks")
        await ui.type("\n")
        assert ui.shows("Write to")


def test_the_private_names_of_textual_that_the_app_uses_still_exist():
    from textual.app import App

    assert callable(App._fatal_error)
    assert App()._exception is None
