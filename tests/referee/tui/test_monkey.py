import pytest

from referee.session.dispatch import staleness
from referee.tui import app
from tests.referee.tui.driving import in_terminal
from tests.referee.tui.monkey import OPENINGS, run_monkey


@pytest.fixture(autouse=True)
def _the_monkey_says_when_the_screen_catches_up(monkeypatch, tmp_path):
    monkeypatch.setattr(app, "POLL_SECONDS", 3_600)
    monkeypatch.setattr(app, "INITIAL_SECONDS", 3_600)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("seed", range(len(OPENINGS)))
@in_terminal
async def test_whatever_is_stored_is_what_the_screen_showed(seed, tmp_path):
    compared = await run_monkey(seed, 60, tmp_path / "game.referee")
    assert compared.total() - compared["stray"] >= 5


@in_terminal
async def test_the_monkey_notices_a_command_that_is_applied_blindly(tmp_path, monkeypatch):
    monkeypatch.setattr(staleness, "_is_affected", lambda *arguments: False)
    with pytest.raises(AssertionError):
        await run_monkey(3, 200, tmp_path / "game.referee")
