import asyncio

import pytest

from referee.stored_session import StoredSession
from referee.web import feed as feeding
from referee.web.access import Access
from referee.web.feed import Feed
from referee.web.scoreboard.board import Scoreboard
from tests.helpers import play


def test_a_viewer_that_fell_behind_gets_only_the_newest_board(stored):
    async def watch():
        feed = Feed(StoredSession.open(stored.path))
        events = feed.events(Scoreboard(feed, "en", Access("localhost", 0)))
        await anext(events)
        for _ in range(3):
            play("end", stored)
            await feed.refresh()
        return await anext(events)

    assert b"Round 5" in asyncio.run(watch())


def test_an_idle_session_sends_heartbeats_and_is_not_drawn_again(stored, monkeypatch):
    monkeypatch.setattr(feeding, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(feeding, "POLL_SECONDS", 0)

    async def watch():
        feed = Feed(StoredSession.open(stored.path))
        async with asyncio.timeout(20):
            following, events = (
                asyncio.create_task(feed.follow()),
                feed.events(Scoreboard(feed, "en", Access("localhost", 0))),
            )
            received = [await anext(events) for _ in range(3)]
        following.cancel()
        return [event.partition(b":")[0] for event in received]

    assert asyncio.run(watch()) == [b"data", b"event", b"event"]


def test_the_board_keeps_its_viewers_language_whatever_the_referees(stored):
    feed = Feed(StoredSession.open(stored.path))
    board = Scoreboard(feed, "fr", Access("localhost", 0))
    assert "Dernière décision" in asyncio.run(feed.current(board))


def test_a_drawing_that_fails_ends_its_own_stream_and_no_other(stored):
    async def watch():
        feed = Feed(StoredSession.open(stored.path))
        boards = [Scoreboard(feed, "en", Access("localhost", 0)) for _ in "12"]
        failing, sound = streams = [feed.events(board) for board in boards]
        for stream in streams:
            await anext(stream)
        boards[0].draw = lambda: 1 / 0
        play("end", stored)
        await feed.refresh()
        with pytest.raises(ZeroDivisionError):
            await anext(failing)
        return await anext(sound)

    assert b"Round 3" in asyncio.run(watch())
