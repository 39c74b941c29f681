from datetime import UTC, datetime, timedelta

import pytest

from referee.notation.reading import read_line
from referee.notation.writing import export
from referee.session.deciding import verdict_on
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.tables import ROUND_2, refused, said, stored

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def minute(number):
    return NOON + timedelta(minutes=number)


def game_after(*timed_lines, dice=()):
    session, die = play(ROUND_2).session, iter(dice).__next__
    for when, line in timed_lines:
        (command,) = read_line(line, session.current)
        session.record(verdict_on(session, command, now=minute(when), scenario={}, die=die).entry)
    return session.current


def test_level_dice_are_rolled_again():
    game = game_after((0, "roll sides"), dice=[4, 4, 2, 5])
    assert (game.rolls[0][1].dice, game.roll_winner("sides")) == ((2, 5), "Ben")
    assert game.roll_winner("terrain") is None


def test_the_die_has_six_faces():
    rolls = play(ROUND_2 + "; roll sides" * 200).session.current.rolls
    assert {die for _, roll in rolls for die in roll.dice} == {1, 2, 3, 4, 5, 6}


def test_the_players_own_dice():
    table = play("stones Ana Ben")
    assert refused(table, "roll terrain 3 3") == ["game.dice"]
    assert (
        said(table, "dé côtés 6 1") == "The players rolled: Ana (6), Ben (1). Ana chooses a side."
    )


def test_dice_and_clocks_have_no_number_and_undo_passes_over_them():
    table = play("stones Ana Ben; skip terrain; roll stones 2 1; clock start")
    assert said(table, "skip stones").startswith("2. ")
    game = play("roll sides; undo; undo", table).session.current
    assert (game.steps, game.roll_winner("stones")) == ([], "Ana")
    assert game.clock.running_since


def test_an_export_keeps_the_order_of_rolls_around_an_undo():
    table = play("stones Ana Ben; skip terrain; roll sides 6 1; undo; roll sides 1 6; skip stones")
    assert play(export(table.session)).session.current.roll_winner("sides") == "Ben"


def test_the_game_clock_counts_only_while_it_runs():
    lines = (0, "clock limit 90"), (5, "clock start"), (15, "clock pause"), (45, "horloge début")
    assert game_after(*lines[:3]).clock_at(minute(40)).left == 80 * 60
    assert game_after(*lines).clock_at(minute(50)).left == 75 * 60
    assert game_after(*lines).clock_at(minute(130)).left == -5 * 60
    assert game_after(*lines, (50, "clock off")).clock_at(minute(60)).left is None


def test_the_chess_clock_charges_the_player_on_move():
    game = game_after(
        (0, "clock chess 30"), (0, "clock switch ben"), (4, "clock switch"), (5, "clock pause"),
        (20, "clock start"), (22, "clock switch"),
    )  # fmt: skip
    clock = game.clock_at(minute(23))
    assert (clock.left_to("Ana"), clock.left_to("Ben"), clock.on_move) == (27 * 60, 25 * 60, "Ben")


@pytest.mark.parametrize(
    ("before", "rule"), [("clock limit 5", "game.clock"), ("clock chess 5", "name.unknown")]
)
def test_a_switch_needs_a_chess_clock_and_a_player(before, rule):
    assert refused(play(f"{ROUND_2}; {before}"), "clock switch Cleo") == [rule]


def test_the_clock_stops_with_the_game_and_never_runs_backwards():
    assert game_after((0, "clock start"), (7, "stop")).clock_at(minute(60)).elapsed == 7 * 60
    assert game_after((10, "clock start")).clock_at(minute(0)).elapsed == 0


def test_dice_and_clocks_survive_a_restart(tmp_path):
    lines = "blam Ana Ben; clock chess 5; clock switch; stones Ana Ben; roll terrain; clock limit 9"
    before = stored(tmp_path / "game", lines).session.games
    after = StoredSession.open(tmp_path / "game").session.games
    assert [(g.clock, g.rolls) for g in after] == [(g.clock, g.rolls) for g in before]
