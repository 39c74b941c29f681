"""Blam! on the screen."""

import pytest

from referee.games.blam.flows import computer
from referee.stored_session import StoredSession
from scenarios.blam.board import legal_moves
from tests.referee.tui.driving import DEPLOYED, in_terminal, running


@pytest.fixture(autouse=True)
def _quick_thinking(monkeypatch):
    monkeypatch.setattr(computer, "SECONDS", 0.01)


@in_terminal
async def test_a_move_is_previewed_then_made_by_typing_arrows_or_mouse():
    async with running("blam Ana Ben; 3h1; 2f3") as ui:
        await ui.type("1g2")
        assert ui.shows("▗█▖✗")
        assert ui.shows("▄ ↖")
        assert ui.shows("Preview: Ana plays 1g2. 1 pyramid is pushed. Ana recovers a 3 from h1.")
        assert len(ui.person.game.steps) == 2
        await ui.press("enter", "up", "up", "left", "tab", "tab")
        await ui.click_on("Larger")
        await ui.press("enter")
        assert ui.game["board"]["c5"] == {"player": "Ben", "pips": 2}
        await ui.click_on("▗█●█▖×")
        for _ in range(2):
            assert len(ui.person.game.steps) == 4
            await ui.click(*ui.app.query_one("Board").cell_on_screen(4, 0))
        assert ui.last == "3a8"
        await ui.answer("d4")
        assert ui.last == "3d4"
        await ui.answer("2e")
        assert ui.last == "3d4"


@in_terminal
async def test_four_play_to_the_end_with_a_stone_game_paused_beside_them():
    async with running(DEPLOYED + "take Ana water1\n") as ui:
        stones, screen = ui.game, ui.lines[1:16]
        await ui.type("new bl\nAna\nBen\nCleo\nDan" + "\n" * 7)
        while ui.game["to_move"]:
            moves = legal_moves(ui.person.game.state.position)
            await ui.type(f"{moves[len(ui.person.game.steps) * 37 % len(moves)]}\n")
        assert ui.shows("Game over")
        await ui.answer("next")
        assert (ui.game, ui.lines[1:16]) == (stones, screen)
        await ui.answer("next", "games")
        assert ui.shows("The collection of stones Ana 0, Ben 0 Round 2")
        await ui.answer("rem")
        assert (ui.person.game.number, ui.game["to_move"]) == (3, "Ana")


@in_terminal
async def test_the_form_seats_the_computer_and_undo_goes_back_to_ones_own_move():
    async with running(StoredSession()) as ui:
        await ui.answer("bl", "Ana", "Hal", "", "", "", "easy", "hal", "over")
        assert ui.transcript.splitlines()[0] == "blam Hal Ana overloaded"
        await ui.until(lambda: len(ui.person.game.steps) == 1)
        await ui.answer("a1" if "a1" not in ui.game["board"] else "h8")
        await ui.until(lambda: len(ui.person.game.steps) == 3)
        await ui.press("ctrl+z")
        assert (len(ui.person.game.steps), ui.game["to_move"]) == (1, "Ana")
        assert ui.shows("and the reply.")
        await ui.press("ctrl+y")
        assert (len(ui.person.game.steps), ui.game["to_move"]) == (3, "Ana")
        assert not ui.person.game.undone
        await ui.answer("stop", "rem")
        await ui.until(lambda: (ui.person.game.number, len(ui.person.game.steps)) == (2, 1))


@in_terminal
async def test_the_computer_takes_a_seat_and_waits_once_its_first_move_is_undone():
    async with running("blam Ana Ben") as ui:
        await ui.answer("comp", "ana", "hard")
        await ui.until(lambda: len(ui.person.game.steps) == 1)
        await ui.press("ctrl+z")
        assert ui.conversation.dialogue.computer.thinking_about is None
        await ui.answer("go on")
        await ui.until(lambda: len(ui.person.game.steps) == 1)


@in_terminal
async def test_a_search_leaves_the_prompt_free_and_can_be_called_off(monkeypatch):
    monkeypatch.setattr(computer, "SECONDS", 600)
    async with running("blam Ana Ben; 3d4") as ui:
        await ui.answer("hint")
        assert ui.shows("Thinking")
        await ui.press("escape")
        await ui.until(lambda: not ui.app.workers)
        assert not ui.shows("Hint:")


@in_terminal
async def test_a_hint_is_shown_as_a_preview_and_not_played():
    async with running("blam Ana Ben; 3h1") as ui:
        await ui.answer("hint")
        await ui.until(lambda: ui.shows("Preview: Ben plays"))
        assert len(ui.person.game.steps) == 1


@in_terminal
async def test_two_players_of_one_name_begin_nothing():
    async with running(StoredSession()) as ui:
        await ui.type("blam Ana ana\n")
        assert ui.shows("Two players cannot both be called ana")
        assert ui.person.game is None
