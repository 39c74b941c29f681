"""Anyone's terminal, and anyone's text."""

import subprocess
import sys

import pytest
from rich.cells import cell_len

from referee.cli.tui import demo_session
from referee.files import home
from referee.stored_session import StoredSession
from referee.tui.theme import Look
from scenarios.tokens import quoted
from tests.helpers import play
from tests.referee.tui.driving import DEPLOYED, NO_POSITIONS, in_terminal, running

AWKWARD = ["[/]x", "[b", "<b>", "'); --", "{0}", "%s", "🎲龍", "A very long name " * 8 + "indeed"]


@in_terminal
async def test_plain_ascii_uses_no_other_character_and_keeps_pieces_apart():
    async with running(demo_session(), look=Look(ascii_only=True)) as ui:
        assert all(glyph in ui.screen for glyph in ("W2", "*", "#", "===", "@guard", "&archer"))
        for keys in "", "end r", "\x1bscore\n", "?", "\x1b\x1bruler\n", "\x1bnext\n3g6":
            await ui.press(*({"\x1b": "escape", "\n": "enter"}.get(key, key) for key in keys))
            assert ui.screen.isascii()


@in_terminal
async def test_without_colour_the_ground_is_drawn_in_characters(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(DEPLOYED) as ui:
        assert "▒" in ui.screen
        assert "▀" not in ui.screen


@in_terminal
async def test_a_position_from_an_earlier_round_looks_old():
    async with running(DEPLOYED + "move scout 20 3\n") as ui:
        assert ui.shows("●sc")
        assert ui.shows("○ch")


@in_terminal
async def test_language_units_and_theme_change_in_the_app_and_are_remembered():
    async with running(DEPLOYED + "take chief water3 tape 1/2\n") as ui:
        before = ui.transcript
        for label in "Show centimetres", "Light theme", "Français":
            await ui.type(f"{label}\n")
        assert ui.shows("chief d'Ana prend eau 3, à 1,27 cm.")
        assert ui.shows("Tour 2")
        assert not ui.app.current_theme.dark
        assert ui.transcript == before
    assert home.preferences() == {"units": "cm", "theme": "light", "lang": "fr"}


@in_terminal
async def test_resizing_keeps_the_prompt_and_a_small_window_says_so():
    async with running(NO_POSITIONS) as ui:
        await ui.type("take An")
        await ui.pilot.resize_terminal(60, 20)
        await ui.until(lambda: ui.shows("Make it at least 80x24"))
        await ui.pilot.resize_terminal(120, 40)
        await ui.until(lambda: ui.shows("Round 2"))
        await ui.type("a air\n")
        assert ui.last == "take Ana/m1 air1"


@pytest.mark.parametrize(("one", "other"), list(zip(AWKWARD[::2], AWKWARD[1::2], strict=True)))
@in_terminal
async def test_names_and_reasons_stay_text(one, other):
    first, second = quoted(one), quoted(other)
    lines = (
        f"stones {first} {second}\nskip setup\nstart\ntake {second}/{quoted(one + '2')} air ! {one}"
    )
    async with running(NO_POSITIONS) as ui:
        await ui.paste(lines)
        assert ui.game["players"] == [one, other]
        assert one in ui.lines[1]
        assert ui.shows(f"Overruled: {one}.")
        for keys in "take\n", "hurt\n", "log\n", "score\n", "games\n", "wat", "end g\n":
            await ui.type(keys)
            assert max(map(cell_len, ui.lines)) == 80
            await ui.press("escape", "escape")


@in_terminal
async def test_an_escape_sequence_never_reaches_the_terminal():
    async with running(NO_POSITIONS) as ui:
        await ui.paste("take Ana/\x1b[31mx water\n")
        await ui.paste("\x1b]0;title\x07")
        assert ui.shows("control character")
        assert not {"\x1b", "\x07"} & set(ui.screen)


def test_the_first_screen_of_a_stored_game_loads_no_library_that_it_can_do_without(tmp_path):
    play(DEPLOYED, StoredSession.open(tmp_path / "game.referee", create=True))
    code = """if True:
        import sys, pathlib
        from referee.register import register_games, register_views
        register_games()
        register_views()
        from referee.cli.tui import RefereeApp, StoredSession
        app = RefereeApp(StoredSession.open(pathlib.Path(sys.argv[1])))
        async def leave(pilot):
            await pilot.pause()
            app.exit()
        app.run(headless=True, size=(80, 24), auto_pilot=leave)
        assert app.controls.view.viewport
        heavy = "jinja2 starlette uvicorn reportlab PIL networkx rustworkx"
        print(*sys.modules.keys() & heavy.split())
    """
    command = [sys.executable, "-c", code, tmp_path / "game.referee"]
    assert subprocess.check_output(command, text=True).strip() == ""
