import pytest

from referee.stored_session import StoredSession
from referee.web import access, feed
from referee.web.server import SessionServer
from tests.helpers import play
from tests.referee.web.browsing import CHROMIUM, chromium


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.")
    if not CHROMIUM:
        pytest.skip("There is no chromium on PATH.")
    with chromium() as browser:
        yield browser


@pytest.fixture
def stored(tmp_path):
    """A session in its second round, for a test to referee."""
    stored = StoredSession.open(tmp_path / "club.referee", create=True)
    return play("stones <b>Ana Ben🎲; skip setup; start; end", stored)


@pytest.fixture
def serve(stored, monkeypatch):
    """Starts scoreboards of that session, always on loopback, and stops them afterwards."""
    monkeypatch.setattr(feed, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(feed, "REOPEN_SECONDS", 0.01)
    started = []

    def start(port=0, token=False, name=None, source=stored.path, **options):
        if token:
            monkeypatch.setattr(access, "is_network_address", lambda address: True)
        started.append(scoreboard := SessionServer(source, port=port, **options))
        scoreboard.access.host = name or scoreboard.access.host  # Before a page can come back.
        scoreboard.start()
        return scoreboard

    yield start
    for scoreboard in started:
        scoreboard.stop()
