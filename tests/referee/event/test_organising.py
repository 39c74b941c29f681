"""An event in a session: pairing, results, undo, the round clock and the file."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from referee.api import check
from referee.files.problem import FileProblem
from referee.notation.export import export
from referee.session.commands import Origin
from referee.session.event import round_games
from referee.session.event.commands import event_rules
from referee.store import codec
from referee.stored_session import StoredSession
from scenarios.tokens import NotationError
from tests.helpers import play
from tests.referee.event.evenings import PAIRED, PLAYED, codes, leaders, phone_of, whole
from tests.referee.sessions import on_disk, refused, said


def test_the_json_has_the_round_its_tables_and_the_standings():
    assert check("stones Ana Ben")["event"] is None
    event = check((PLAYED + "; pair").replace("; ", "\n"))["event"]
    assert event["round"] == 2
    assert (event["tables"], event["bye"]) == ([["Ana", "Dan"], ["Eve", "Ben"]], "Cleo")
    assert event["standings"][1] == {"player": "Ana", "points": 6, "wins": 1, "draws": 0, "vp": 6}


def test_every_table_begins_with_the_same_rules_and_time_and_its_own_warbands():
    stored = StoredSession({"rounds": 5})
    play("event Ana Ben Cleo Dan; every set tie both; for cleo model Cleo/wolf ap 3", stored)
    one, two = play("round limit 90; pair Ana Ben Cleo Dan", stored).session.games
    for game in one, two:
        assert (game.state.scenario.rounds, game.state.scenario.tie) == (5, "both")
        assert game.clock.limit == 90 * 60
    assert (list(one.state.models), list(two.state.models)) == ([], [("Cleo", "wolf")])
    assert stored.session.current is one


def test_a_preparation_that_no_game_could_take_is_refused_at_once():
    stored = play("event Ana Ben")
    assert refused(stored, "every end") == ["event.opening"]
    assert refused(stored, "every stop draw") == ["event.opening"]
    assert "[phase]" in said(stored, "every end")


def test_the_round_clock_runs_and_pauses_at_every_table():
    stored = play(PAIRED + "; round limit 60; round start; round add 5")
    clocks = [game.clock for game in stored.session.games]
    assert all(clock.running and clock.limit == 65 * 60 for clock in clocks)
    assert stored.session.current.number == 1
    assert not any(game.clock.running for game in play("round pause", stored).session.games)
    play("result Ana 1 Ben 0; result Cleo 1 Dan 0; pair", stored)
    assert (stored.session.evening.clock.limit, stored.session.evening.clock.elapsed) == (3600, 0)


def test_a_correction_flows_to_the_standings_and_leaves_later_rounds():
    stored = play(PLAYED + "; pair")
    tables = stored.session.evening.event.last_round
    play("game 1; amend 1 result Ana 4 Ben 6", stored)
    assert leaders(stored)[:2] == [("Cleo", 7), ("Ben", 6)]
    assert stored.session.evening.event.last_round == tables


def test_a_pairing_is_undone_with_its_games_and_redone():
    stored = play(PLAYED)
    before = whole(stored)
    after = whole(play("pair", stored))
    assert whole(play("table 2; undo", stored)) == before
    assert whole(play("redo", stored)) == after
    play("undo; undo", stored)
    assert stored.session.games[1].standing.result is None


def test_a_pairing_stands_while_one_of_its_games_is_played_in():
    stored = play(PAIRED + "; table 2; skip setup; table 1")
    assert refused(stored, "undo") == ["history.empty"]
    play("table 2; undo; undo", stored)
    assert (stored.session.games, stored.session.current) == ([], None)
    assert play("undo", stored).session.evening is None
    assert play("redo", stored).session.evening.event.players[0] == "Ana"


def test_a_command_made_in_a_game_that_was_unpaired_does_not_go_to_its_successor():
    stored = play(PAIRED)
    seen = Origin(game=1, revision=stored.session.revision)
    play("undo; pair Eve Dan Cleo Ben Ana", stored)
    assert codes(stored, "skip setup", seen) == ["history.stale"]


def test_a_pairing_sent_twice_is_made_once():
    stored = play("event Ana Ben")
    assert not codes(stored, "pair", Origin(request="tap")) + codes(
        stored, "pair", Origin(request="tap")
    )
    assert len(stored.session.games) == 1


def test_a_rematch_by_hand_is_accepted_with_a_warning():
    lines = (PLAYED + "; pair Ana Ben Eve Dan Cleo").replace("; ", "\n")
    assert check(lines)["warnings"] == [{"line": 5, "message": "Ana and Ben have met before."}]


def test_a_call_stands_until_the_referee_goes_to_that_table():
    stored = play(PAIRED)
    assert not codes(stored, "call", phone_of(stored, "Dan")) + codes(
        stored, "call", phone_of(stored, "Ana")
    )
    assert stored.session.evening.calling == [2, 1]
    assert play("table 2", stored).session.evening.calling == [1]


def test_a_round_is_stored_whole_or_not_at_all(tmp_path, monkeypatch):
    stored = on_disk(tmp_path / "club.referee", "event Ana Ben Cleo Dan")
    encode = codec.encode

    def failing(kind, entry):
        if entry.game == 2:
            raise FileProblem("full", stored.path)
        return encode(kind, entry)

    monkeypatch.setattr(codec, "encode", failing)
    with pytest.raises(FileProblem):
        play("pair", stored)
    assert stored.session.revision == StoredSession.open(stored.path).session.revision == 1


def any_line(random, session):
    players = ["Ana", "Ben", "Cleo", '"Jean Luc"', '"=1+1"', '"and"', "Fay"]
    game = random.choice(session.games) if session.games else None
    one, other = (f'"{name}"' for name in game.players[:2]) if game else players[:2]
    result = f"result {one} {random.randint(0, 3)} {other} {random.randint(0, 3)}"
    return random.choice([
        "event " + " ".join(players[:5]), *["pair"] * 3, *[result] * 8, "undo", "undo", "redo",
        f"join {random.choice(players)}", f"leave {random.choice(players)}", "table 2",
        f"game {random.randint(1, 6)}", "skip setup", "every set tie both", "points 3 1 0",
        "strike 1", "round limit 30", "round start", random.choice(["blam Ana Ben", "call"]),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(12))
def test_any_evening_comes_back_from_its_file_and_from_its_export(seed, tmp_path):
    random, stored = Random(seed), StoredSession()
    for _ in range(150):
        with suppress(NotationError):  # A stone game's line, in a game of Blam!
            list(stored.enter(any_line(random, stored.session)))
    text = export(stored.session)
    assert whole(play(text)) == whole(stored)
    report = check(text)
    assert (report["games"], report["event"]) == whole(stored)
    stored.save_as(tmp_path / "club.referee")
    assert export(StoredSession.open(stored.path).session) == text


def test_an_export_keeps_a_game_that_was_reopened_after_the_next_pairing():
    stored = play(PLAYED + "; pair; game 1; undo")
    assert whole(play(export(stored.session))) == whole(stored)
    assert refused(stored, "pair") == ["event.unfinished"]


def test_a_player_who_is_paired_while_in_another_stone_game_is_warned_of():
    assert "Another game, number 1, is still in play for Ana" in said(
        play("stones Ana Zoé; event Ana Ben"), "pair"
    )


@pytest.mark.parametrize("score", ["Ana 6, Ben 4", "Ana 6 - Ben 4", "ben 4 ana 6"])
def test_a_result_is_read_as_a_score_is_written(score):
    assert play(f"{PAIRED}; result {score}").session.current.standing.score == {"Ana": 6, "Ben": 4}


def test_rounds_and_preparations_are_limited(monkeypatch):
    monkeypatch.setattr("scenarios.event.rules.MAX_ROUNDS", 1)
    monkeypatch.setattr("referee.session.dispatch.event.MAX_PREPARED", 1)
    stored = play(PLAYED + "; every set tie both")
    assert "at most 1 heats" in said(stored, "pair")
    assert refused(stored, "every set rounds 5") == ["event.opening"]


@pytest.mark.parametrize(
    ("lines", "meanwhile"),
    [
        ("event Ana Ben; join Fay; join Gus", "undo"),
        (PLAYED + "; join Fay", "join Gus"),
        (PLAYED + "; join Fay; join Gus; undo; undo", "redo"),
    ],
)
@pytest.mark.parametrize("way", ["undo", "redo"])
def test_no_undo_or_redo_is_made_once_someone_else_has_changed_the_event(lines, meanwhile, way):
    stored = play(lines)
    seen = Origin(revision=stored.session.revision)
    assert not codes(stored, meanwhile, Origin(device="" if "do" in meanwhile else "phone"))
    assert codes(stored, way, seen) == ["history.stale"]


def test_a_command_made_in_a_game_that_was_unpaired_does_not_go_to_the_round_before():
    stored = play(PAIRED + "; result Cleo 2 Dan 5")
    assert not codes(stored, "skip setup", phone_of(stored, "Ana"))
    play("result Ana 6 Ben 4; pair", stored)
    revision = stored.session.revision
    play("undo", stored)
    assert codes(stored, "strike 1", Origin(revision=revision)) == ["history.stale"]
    assert codes(stored, "end", phone_of(stored, "Ana", revision=revision)) == ["history.stale"]


def test_all_that_is_undone_can_be_redone_across_the_event_and_its_games():
    stored = play(PLAYED + "; join Fay; pair")
    after = whole(stored)
    assert whole(play("undo; undo; undo; redo; redo; redo", stored)) == after
    play("undo; undo; undo; result Cleo 1 Dan 0", stored)
    assert refused(stored, "redo") == ["history.empty"]


def test_a_misspelt_result_at_one_table_is_not_told_to_begin_an_event():
    assert "Did you mean Ben?" in said(play("stones Ana Ben"), "result Ana 6 Bne 4")


@pytest.mark.parametrize("line", ["every set rounds 1{}", "for Ana model Ana/m{}"])
def test_each_line_of_a_long_preparation_is_judged_once(monkeypatch, line):
    stored, judged, rules = play("event Ana Ben"), [], event_rules()

    def judge(state, action, later):
        judged.append(action)
        return rules.judge(state, action, later)

    monkeypatch.setattr(round_games, "event_rules", lambda: replace(rules, judge=judge))
    play("; ".join(map(line.format, range(30))), stored)
    assert len(judged) == 30


def test_a_preparation_is_judged_on_those_that_stand_after_an_undo():
    stored = play("event Ana Ben; every skip setup; every start; undo")
    assert refused(stored, "every end") == ["event.opening"]
    play("every start; every end", stored)
