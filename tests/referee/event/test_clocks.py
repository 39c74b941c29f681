"""The round's time is the referee's, and a table's chess clock is its players'."""

from datetime import UTC, datetime, timedelta

import pytest

from referee.session import clock
from referee.session.clock import Clock
from referee.session.commands import Origin
from referee.session.entries import ClockSet
from tests.helpers import play
from tests.referee.dialogue.talking import Talker
from tests.referee.event.evenings import UNDER_WAY, codes, phone_of

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
TIMED = UNDER_WAY + "; round limit 90; round chess 45"


class Room:
    """A round that started at noon, in which time passes only when a test says so."""

    def __init__(self, monkeypatch):
        self.now = NOON
        monkeypatch.setattr(clock, "_computers_time", lambda: self.now)
        monkeypatch.setattr(clock, "monotonic", lambda: 0.0)
        self.stored = play(TIMED + "; round start")

    def after(self, minutes, line="", by=None):
        self.now += timedelta(minutes=minutes)
        origin = phone_of(self.stored, by) if by else Origin(game=1)
        assert codes(self.stored, line, origin) == []

    def left(self, game=1):
        """Minutes: the table's, and each player's."""
        game = self.stored.session.games[game - 1]
        clock = game.clock_at(self.now)
        return [seconds / 60 for seconds in (clock.left, *map(clock.left_to, game.players))]


@pytest.fixture
def room(monkeypatch):
    return Room(monkeypatch)


def test_starting_the_round_runs_no_chess_clock_until_the_players_say_who_begins(room):
    for line in "clock switch", "clock start":
        assert codes(room.stored, line, phone_of(room.stored, "Ana")) == ["role"]
    room.after(10, "clock switch Ben", by="Ana")
    room.after(5)
    assert (room.left(1), room.left(2)) == ([75, 45, 40], [75, 45, 45])


@pytest.mark.parametrize("player", ["Ana", None])
def test_the_button_asks_who_begins_once_and_starts_no_round_time(player):
    stored = play(TIMED)
    who = Talker(stored, role=phone_of(stored, player).role) if player else Talker(stored)
    who.choose(*([] if player else ["table:1"]), "clock")
    assert who.question.title == "Who begins?"
    who.choose("clock:Ben", "clock")
    clock = stored.session.games[0].clock
    assert (clock.on_move, clock.chess_runs, clock.time_runs) == ("Ana", True, False)


def test_a_players_pause_leaves_the_round_time_running(room):
    room.after(0, "clock switch Ana", by="Ana")
    room.after(5, "clock pause", by="Ben")
    room.after(10, "clock start", by="Ben")
    room.after(1)
    assert room.left() == [74, 39, 45]


def test_a_player_does_not_start_the_time_that_the_referee_stopped_at_their_table(room):
    room.after(5, "clock pause")
    room.after(5, "clock switch Ana", by="Ana")
    room.after(5)
    assert room.left() == [85, 40, 45]


def test_the_referee_restarts_one_tables_time_without_choosing_who_begins(room):
    room.after(5, "clock pause")
    room.after(5, "clock start")
    room.after(5)
    assert (room.left(1), room.left(2)) == ([80, 45, 45], [75, 45, 45])


def test_a_pause_of_the_round_holds_the_chess_clocks_and_only_those_that_ran_go_on(room):
    room.after(0, "clock switch Ana", by="Ana")
    room.after(0, "clock switch Cleo", by="Cleo")
    room.after(5, "clock pause", by="Cleo")
    room.after(0, "round pause")
    room.after(20, "round start")
    room.after(1)
    assert (room.left(1), room.left(2)) == ([84, 39, 45], [84, 40, 45])


def test_a_game_that_is_finished_and_reopened_gains_no_round_time(room):
    room.after(0, "clock switch Ana", by="Ana")
    room.after(10, "stop")
    room.after(5, "round pause")
    room.after(30, "round start")
    room.after(5)
    assert room.left() == [80, 35, 45]
    room.after(0, "undo")
    assert room.left() == [70, 35, 45] == [room.left(2)[0], 35, 45]


@pytest.mark.parametrize("line", ["round limit 60", "round chess 20", "round add 5", "round off"])
def test_a_finished_game_keeps_its_clocks(room, line):
    room.after(10, "result Ana 6 Ben 4")
    room.after(5, line)
    assert room.left() == [80, 45, 45]


def test_a_limit_set_between_rounds_is_the_next_rounds_alone():
    stored = play(TIMED + "; result Ana 1 Ben 0; result Cleo 1 Dan 0; round limit 60")
    assert stored.session.evening.clock.limit == 90 * 60
    limits = [game.clock.limit // 60 for game in play("pair", stored).session.games]
    assert (limits, stored.session.evening.clock.limit) == ([90, 90, 60, 60], 60 * 60)


def test_a_start_that_a_release_stored_still_runs_both_clocks():
    started = Clock(limit=600, player_limit=300).after(ClockSet(NOON, 1, "start", player="Ana"))
    clock = started.at(NOON + timedelta(minutes=1))
    assert (clock.left, clock.left_to("Ana"), clock.left_to("Ben")) == (540, 240, 300)


@pytest.mark.parametrize(
    ("lines", "paused"),
    [
        ("", False),
        ("clock limit 90", True),
        ("clock chess 45", True),
        ("clock limit 90; clock start", False),
        ("clock chess 45; clock start", False),
        ("clock chess 45; clock start; clock pause", True),
        ("clock limit 90; clock start; stop", False),
        ("clock limit 90; stop", False),
    ],
)
def test_a_clock_is_paused_while_it_stands_in_a_game_that_is_on(lines, paused):
    stored = play(f"stones Ana Ben; skip setup; start; {lines}")
    assert stored.session.current.clock.paused == paused
