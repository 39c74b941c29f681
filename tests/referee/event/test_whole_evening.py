"""From the first heat to a winner: absences, late seats, renaming, scenarios and the end."""

import re
from random import Random

import pytest

from referee import api
from referee.json_report import event_report, game_report
from referee.notation.export import export
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from referee.web.scoreboard.room import room_html
from scenarios.event.actions import Seat
from tests.helpers import CASES, last_verdict, play
from tests.referee.dialogue.talking import Talker
from tests.referee.event.evenings import phone_of

FIVE = "event Ana Ben Cleo Dan Eve; pair Ana Ben Cleo Dan Eve"
RESULTS = "result Ana 6 Ben 2; result Cleo 1 Dan 4"


def points(stored):
    return {place.player: place.points for place in stored.session.evening.standings()}


def refusal(stored, line):
    (found,) = last_verdict(stored, line).refusals
    return found.rule, found.case


def reported(session):
    return event_report(session.evening), [game_report(game) for game in session.games]


def assert_exports(stored):
    report = api.check(export(stored.session))
    assert (report["refusals"], report["errors"]) == ([], [])
    assert (report["event"], report["games"]) == reported(stored.session)


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("absent Ana", {"Ana": 0, "Ben": 6}),
        ("absent Ana; absent Ben", {"Ana": 0, "Ben": 0}),
        ("absent Ana; absent Ben; undo", {"Ana": 0, "Ben": 6}),
        ("absent Eve", {"Eve": 0}),
        ("absent Eve; undo", {"Eve": 6}),
        ("points 1 0,5 0; result Ana 3 Ben 3", {"Ana": 0.5, "Ben": 0.5, "Eve": 1}),
        ("round seat Fay; result Eve 2 Fay 6", {"Eve": 1, "Fay": 6}),
        ("round seat Fay; undo", {"Eve": 6}),
    ],
)
def test_points(lines, wanted):
    stored = play(f"{FIVE}; {lines}")
    assert {player: points(stored)[player] for player in wanted} == wanted
    assert_exports(stored)


@pytest.mark.parametrize(
    ("lines", "line", "wanted"),
    [
        ("absent Ana", "absent Ana", ("event.absent", "")),
        (RESULTS, "absent Ana", ("game.over", "")),
        ("join Fay", "absent Fay", ("event.absent", "unpaired")),
        ("", "remove Ana", ("event.players", "played")),
        ("", "round seat Ana", ("event.seat", "paired")),
        ("round seat Fay", "round seat Gus", ("event.seat", "")),
        ("round seat Fay; table 3; skip setup; game 1", "rename Ana ben", ("name.taken", "event")),
        ("table 1; model Ben/Zed", "rename Ana Zed", ("name.taken", "by-model")),
        (f"{RESULTS}; pair", "round count 1", ("event.count", "")),
        (f"{RESULTS}; round count 1", "pair", ("event.count", "over")),
        ("round play jin-posts", "every set retake any", ("event.opening", "scenario")),
        ("", "round play jin-post", ("name.unknown", "scenario")),
    ],
)
def test_refusals(lines, line, wanted):
    assert refusal(play(f"{FIVE}; {lines}"), line) == wanted


def test_someone_who_never_came_can_be_removed_and_their_opponent_keeps_the_win():
    stored = play(f"{FIVE}; absent Ana; remove Ana; result Cleo 1 Dan 4; pair")
    assert points(stored) == {"Ben": 6, "Dan": 6, "Eve": 6, "Cleo": 1}
    assert_exports(stored)


def test_a_late_seat_begins_as_the_other_tables_did_even_after_another_game():
    stored = play(
        "event Ana Ben Cleo; every set tie both; round limit 60; pair Ana Ben Cleo; round start; "
        "blam Kim Lou; join Dan; for Dan model Dan/chief; round seat Dan"
    )
    game = stored.session.evening.game_at(2)
    assert (game.number, game.players, game.state.scenario.tie) == (3, ("Cleo", "Dan"), "both")
    assert (game.clock.limit, game.clock.time_runs) == (3600, True)
    assert [str(model) for model in game.state.models] == ["Dan/chief"]
    assert_exports(stored)


def test_each_heat_has_its_scenario_and_a_house_rule_that_it_lacks_goes_with_a_warning():
    stored = play(f"{FIVE}; every set retake any; every set time draw; {RESULTS}")
    (warning,) = last_verdict(stored, "round play jin-posts").entry.warnings
    assert warning.facts["lines"] == ("set retake any",)
    play("every set claim-ap 1; pair; table 1; skip setup; start", stored)
    first, *_, last = stored.session.games
    assert (first.rules.kind, last.rules.kind) == ("stones", "scenario")
    assert (last.state.scenario.time, last.state.scenario.claim_ap) == ("draw", 1)
    player = Talker(stored, role=phone_of(stored, stored.session.current.players[0]).role)
    player.choose("objective:2", f"player:{player.person.player}")
    assert stored.session.current.state.objectives[1].holder == player.person.player
    assert_exports(stored)


def test_the_last_result_ends_the_event_on_every_page():
    stored = play(f'{FIVE}; named "Winter <cup>"; dated 2026-12-30; round count 1')
    ana = Talker(stored, role=phone_of(stored, "Ana").role)
    session = play(RESULTS, stored).session
    assert event_report(session.evening)["winners"] == ["Ana"]
    assert ana.look().page[0].title == "Ana wins the event."
    for html in report_html(session), room_html(session, None, ""):
        assert "Ana wins the event." in html
        assert "Winter &lt;cup&gt; · 2026-12-30" in html
        assert "had the bye" in html
    ana.type("undo")
    assert ana.said == "The event is over."
    assert not play("round count 2", stored).session.evening.is_over


def test_a_rename_reaches_the_games_the_phone_and_the_file_and_can_be_undone(tmp_path):
    stored = play(FIVE, StoredSession.open(tmp_path / "club.referee", create=True))
    play("for Ana model ana/chief; table 1; skip setup; start; end", stored)
    ana = Talker(stored, role=phone_of(stored, "Ana").role)
    ana.choose("stone:air1", "player:Ana")
    before = export(stored.session)
    play('rename Ana "Ana Roux"', stored)
    ana.look()
    assert (ana.person.player, ana.said) == ("Ana Roux", "Ana Roux takes air 1.")
    assert export(stored.session) == re.sub("(?i)ana", '"Ana Roux"', before)
    assert reported(StoredSession.open(stored.path).session) == reported(stored.session)
    assert export(play("undo", stored).session) == before


def test_a_rename_leaves_no_trace_of_the_old_name():
    game = (CASES / "whole-game.txt").read_text("utf-8").partition("stones Ana Ben")[2]
    stored = play("event Ana Ben; pair Ana Ben; table 1")
    for line in game.splitlines():
        list(stored.enter(line))
    before = report_html(stored.session)
    assert report_html(play("rename Ana Zoe", stored).session) == before.replace("Ana", "Zoe")


@pytest.mark.parametrize("seed", range(12))
def test_any_evening_exports_and_reopens_as_itself(seed, tmp_path):
    chance, names = Random(seed), ["Ana", "Ben", "Cleo", "Dan", "Eve", "Fay", "Gus"]
    stored = play(FIVE, StoredSession.open(tmp_path / "club.referee", create=True))
    for _ in range(70):
        one, other = chance.sample(names, 2)
        tables = stored.session.evening.tables if stored.session.evening else []
        lines = [f"result {game.players[0]} 3 {game.players[1]} {seed % 5}" for game in tables] * 2
        lines += ["pair", "pair", "pair", "undo", "redo", f"rename {one} {other}", "blam Kim Lou"]
        lines += [f"{verb} {one}" for verb in ("join", "leave", "absent", "remove", "round seat")]
        lines += [f"round play {chance.choice(['stones', 'firefight'])}", "every set time draw"]
        list(stored.enter(chance.choice(lines)))
    assert_exports(stored)
    assert reported(StoredSession.open(stored.path).session) == reported(stored.session)


def test_time_is_called_at_every_table_in_one_form():
    live = "skip setup; start; end; take {} air"
    stored = play(
        f"event Ana Ben Cleo Dan Eve Fay; pair Ana Ben Cleo Dan Eve Fay; table 1; "
        f"{live.format('Ana')}; table 2; {live.format('Cleo')}; table 3; {live.format('Eve')}"
    )
    referee = Talker(stored)
    referee.choose("call-time")
    labels = [option.label for option in referee.question.form[0].options]
    assert labels == ["score the round: 1–0", "stop now: 0–0, a draw", "play on"]
    play("table 3; take Fay fire; take Fay earth", stored)
    referee.submit({"table:2": "stop"})
    assert [field.id for field in referee.question.form] == ["table:3"]
    referee.submit({})
    results = [game.standing.result.winners for game in stored.session.games]
    assert results == [("Ana",), ("Cleo", "Dan"), ("Fay",)]


def test_the_start_of_a_players_name_adds_nobody_unasked():
    referee = Talker(play(FIVE))
    referee.choose("players")
    referee.type("cle")
    assert referee.offered[:2] == ["player:Cleo", "join"]
    referee.choose("join")
    referee.choose("later")
    assert "cle" in referee.person.session.evening.event.players


def test_backing_out_of_a_late_arrival_adds_nobody():
    referee = Talker(play("event Ana Ben Cleo; pair"))
    referee.choose("players")
    referee.type("Fay")
    assert referee.question.title == "When does Fay play?"
    referee.choose("cancel")
    assert referee.person.session.entrants == ("Ana", "Ben", "Cleo")


def test_undoing_a_time_call_names_its_table_and_not_the_pairings():
    referee = Talker(play("event Ana Ben; pair Ana Ben; skip setup; start"))
    referee.choose("call-time")
    referee.submit({})
    assert referee.question.choice("undo").label.startswith("undo: table 1, ")
    referee.choose("undo")
    assert [section.title for section in referee.question.page] == ["Heat 1, table 1"]


def test_a_late_arrival_who_is_seated_is_one_step():
    referee = Talker(play("event Ana Ben Cleo; pair Ana Ben Cleo"))
    referee.choose("players")
    referee.type("Fay")
    referee.choose("seat")
    evening = referee.person.session.evening
    assert evening.tables[1].players == ("Cleo", "Fay")
    assert [done.action for done in evening.done[2:]] == [Seat("Fay")]
