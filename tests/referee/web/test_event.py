"""The room's screen and the tables' pages."""

from urllib.parse import urlsplit

import pytest

from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.event.evenings import phone_of
from tests.referee.pages.reading import Document
from tests.referee.web.test_server import fetch, next_board, request


@pytest.fixture
def stored(tmp_path):
    lines = "event <b>Ana Ben Cleo Dan Eve; every skip setup; every start; every end"
    stored = play(lines, StoredSession.open(tmp_path / "club.referee", create=True))
    return play("round limit 90; pair <b>Ana Ben Cleo Dan Eve", stored)


def test_the_rooms_screen_stays_put_and_follows_every_table(stored, serve):
    bens_phone = phone_of(stored, "Ben")  # This stores an entry, which would send a board too.
    with request(serve().url, "/events") as stream:
        first = next_board(stream)
        assert "Heat 1 90:00" in first
        assert "1 <b>Ana 0 Ben 0 = paused Round 2" in first
        assert "Eve has the bye" in first
        play("table 2", stored)
        assert next_board(stream) == first
        assert all(verdict.ok for verdict in stored.enter("call", bens_phone))
        assert "Ben 0 ! calling" in next_board(stream)
        play("result Cleo 1 Dan 6", stored)
        assert "1 Dan 6 1/0/0 6" in next_board(stream)


def test_a_tables_page_stays_on_it_from_round_to_round(stored, serve):
    play("result <b>Ana 6 Ben 0", stored)
    with request(serve().url, "/table/2/events") as stream:
        assert "Heat 1, table 2" in next_board(stream)
        play("result Cleo 1 Dan 6", stored)
        assert "Dan wins" in next_board(stream)
        play("pair Ben Cleo Eve Dan <b>Ana", stored)
        assert "Round 2 Eve 0" in next_board(stream)


def test_a_table_with_no_game_waits_and_one_that_cannot_be_is_not_found(serve):
    url = serve().url
    assert "Table 3 Waiting for a game" in Document(fetch(url, "/table/3")[1]).text
    assert {
        fetch(url, f"/table/{n}{end}")[0] for n in (0, "x", 999) for end in ("", "/events")
    } == {404}


def test_in_a_room_the_tables_pages_need_the_viewers_key(serve):
    server = serve(token=True, record=True)
    key = urlsplit(server.access.viewers_url).query
    players_key = urlsplit(server.access.players_url("any")).query
    assert f'href="/table/1?{key}"' in fetch(server.url, f"/?{key}")[1]
    statuses = [fetch(server.url, f"/table/1?{query}")[0] for query in (key, "", players_key)]
    assert statuses == [200, 403, 403]
