"""When the file, or the screen itself, fails."""

import os
import select
import signal
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from referee.files import home
from referee.games.skirmish.flows import choices
from referee.games.skirmish.terminal import view
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, heed_interrupts, play, run
from tests.referee.tui.driving import NO_POSITIONS, in_terminal, running


@pytest.fixture
def stored(tmp_path):
    return play(NO_POSITIONS, StoredSession.open(tmp_path / "ça va.referee", create=True))


@pytest.mark.parametrize("mishap", [os.remove, lambda path: path.chmod(0o444)])
@in_terminal
async def test_an_action_that_is_not_saved_is_shown_so_and_can_be_saved_elsewhere(
    stored, mishap, tmp_path
):
    async with running(stored) as ui:
        mishap(stored.path)
        await ui.answer("ana w")
        assert "NOT SAVED" in ui.lines[0]
        assert ui.game["stones"]["water1"]["state"] == "table"
        await ui.click_on("Save elsewhere")
        await ui.answer(tmp_path / "new.referee")
        assert "NOT SAVED" not in ui.lines[0]
        assert ui.last == "take Ana/m1 water1"
    assert StoredSession.open(tmp_path / "new.referee").session.current.state.carried()


@in_terminal
async def test_saving_elsewhere_never_replaces_a_file(stored):
    async with running(stored) as ui:
        await ui.press("ctrl+p", *"else")
        await ui.click_on("Save elsewhere")
        await ui.type(f"{stored.path}\n")
        assert ui.shows("This file already exists")


@in_terminal
async def test_another_writer_is_judged_against_and_shown(stored):
    async with running(stored) as ui:
        play("take Ben/brute water1", StoredSession.open(stored.path))
        await ui.type("take Ana water1\n")
        assert ui.shows("Ben's brute carries it")
        assert ui.shows("brute W1")


@in_terminal
async def test_a_fault_in_a_view_loses_nothing_and_the_game_goes_on(stored, monkeypatch):
    def fail(*arguments, **named):
        raise ZeroDivisionError("broken")

    monkeypatch.delenv("REFEREE_DEBUG")
    async with running(stored) as ui:
        monkeypatch.setattr(view, "draw_lines", fail)
        monkeypatch.setattr(choices, "model_choices", fail)
        await ui.type("take\ntake Ana air\n")
        assert ui.shows("This part of the screen failed (ZeroDivisionError: broken)")
        assert ui.shows("Ana takes air 1")
    assert StoredSession.open(stored.path).session.current.state.carried()


@in_terminal
async def test_the_start_screen_offers_the_last_session(stored):
    async with running(stored):
        pass
    async with running(StoredSession()) as ui:
        await ui.click_on("Ana 0, Ben 0 · Round 2")
        assert ui.person.stored.path == stored.path


@in_terminal
async def test_the_report_and_the_scoreboard_are_in_the_menu(stored, tmp_path):
    async with running(stored) as ui:
        await ui.press("ctrl+p")
        await ui.click_on("Report of this game")
        await ui.click_on("The full report")
        await ui.type(f"{tmp_path / 'out.html'}\n")
        assert "Ana" in (tmp_path / "out.html").read_text("utf-8")
        await ui.type("live")
        await ui.click_on("Live scoreboard")
        await ui.click_on("This computer only")
        assert ui.shows(ui.app.laptop.sharing.server.url)
        with urlopen(ui.app.laptop.sharing.server.url, timeout=20) as page:
            assert b"Ben" in page.read()
        await ui.click_on("Stop serving")
        assert ui.app.laptop.sharing.server is None


def test_without_a_terminal_the_tui_says_what_to_use(tmp_path):
    done = run(tmp_path / "new.referee", env={**os.environ, "REFEREE_DEBUG": ""})
    assert done.returncode == 2
    assert "referee enter" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("ending", ["hang up", "Ctrl+C"])
def test_the_real_process_keeps_what_it_confirmed(stored, ending):
    terminal, inside = os.openpty()
    environment = {**os.environ, "COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), inside)
    command = [*COMMAND, stored.path]
    process = subprocess.Popen(command, env=environment, preexec_fn=heed_interrupts, **streams)

    def wait_for(text):
        shown, deadline = b"", time.monotonic() + 60
        while text not in shown:
            assert time.monotonic() < deadline, shown
            if select.select([terminal], [], [], 1)[0]:
                shown += os.read(terminal, 65_536)

    try:
        wait_for(b"Round 2")
        os.write(terminal, b"ana w\r")
        wait_for(b"takes water 1")
        if ending == "hang up":
            process.send_signal(signal.SIGHUP)
        else:
            os.write(terminal, b"\x03")
            wait_for(b"\x1b[?1049l")  # The terminal is given back.
        assert process.wait(60) == (-signal.SIGHUP if ending == "hang up" else 0)
    finally:
        process.kill()
        os.close(terminal)
        os.close(inside)
    assert StoredSession.open(stored.path).session.current.state.carried()
    assert home.recent_sessions() == [stored.path]
