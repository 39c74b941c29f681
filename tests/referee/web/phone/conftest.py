import pytest

from referee.web import feed, guard
from referee.web.phone import routes
from tests.referee.web.browsing import LAPTOP
from tests.referee.web.phone.wire import Wire


@pytest.fixture
def server(serve, monkeypatch):
    """It records, and does not mind how fast a test taps, nor its pages how long it stalls."""
    monkeypatch.setattr(feed, "HEARTBEAT_SECONDS", 600)
    monkeypatch.setattr(guard, "POST_BURST", 1e6)
    monkeypatch.setattr(routes, "DOUBLE_TAP_SECONDS", 0)
    return serve(record=True)


@pytest.fixture
def serve_again(server, serve):
    """Starts another where it was, once a test has stopped it."""
    return lambda: serve(server.access.port, name=server.access.host, record=True)


@pytest.fixture
def wire(server):
    return Wire(server.access.referee_url)


@pytest.fixture
def phone(browser, server):
    """Opens the referee's page in a browser of its own, where it is not a secure context."""
    from tests.referee.web.phone.thumb import Thumb

    opened = []
    server.access.host = LAPTOP

    def open_page(port=None, **options):
        url = server.access.referee_url.replace(f":{server.access.port}/", f":{port}/", bool(port))
        opened.append(thumb := Thumb(browser, url, **options))
        return thumb

    yield open_page
    for thumb in opened:
        thumb.context.close()
    assert [thumb.complaints for thumb in opened] == [[] for _ in opened]
