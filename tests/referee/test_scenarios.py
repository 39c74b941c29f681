"""Scenarios in a session: which are on offer, and what a game keeps of its own."""

import pytest

from referee import api, catalogue
from referee.files import home
from referee.notation.export import export
from referee.stored_session import StoredSession
from tests.helpers import last_verdict, play
from tests.referee.command import referee
from tests.referee.sessions import games

LAMPS = """
name = "L'été \\"#1\\" ! {x} [b]"
based-on = "jin-posts"
objective-name = "lamp"
base = "12in"
hold-vp = 2
[awards]
"Chef tué" = 2
"""
GAME = 'play Lamps "Jean Luc" Ben; skip setup; start; claim Ben lamp1; score Ben "chef tué"; end'


def club_file(stem, text):
    (path := home.ensure_folder("scenarios") / f"{stem}.toml").write_text(text, "utf-8")
    return path


def test_a_game_and_its_export_need_no_file(tmp_path):
    path = club_file("lamps", LAMPS)
    stored = play(GAME, StoredSession.open(tmp_path / "game", create=True))
    path.unlink()
    again = StoredSession()
    for line in export(stored.session).splitlines():
        assert last_verdict(again, line).ok
    assert games(stored) == games(again) == games(StoredSession.open(tmp_path / "game"))
    assert again.session.current.options == stored.session.current.options
    assert (games(again)[0]["scenario"], games(again)[0]["score"]["Ben"]) == ("lamps", 5)


def test_a_stone_game_keeps_its_awards_and_its_name(tmp_path):
    (path := tmp_path / "club.toml").write_text("set-vp = 3\n[awards]\nPainted = 1")
    stored = play(
        "stones Ana Ben; skip setup; start; score Ana painted",
        StoredSession(catalogue.read_file(path)),
    )
    assert play(export(stored.session)).session.current.options == stored.session.current.options

    path.write_text('name = "Quick stones"\nwinning-vp = 3')
    stored = play("stones Ana Ben; play club Cleo Dan", StoredSession(catalogue.read_file(path)))
    for session in stored.session, play(export(stored.session)).session:
        assert [game.state.scenario.winning_vp for game in session.games] == [6, 3]


def test_a_broken_file_is_reported_and_does_not_stop_the_others():
    for stem, text in (
        ("lamps", LAMPS),
        ("bad", "name = 3"),
        ("plain", "rounds = 3"),
        ("firefight", LAMPS),
    ):
        club_file(stem, text)
    assert [broken.path.stem for broken in catalogue.broken_files()] == [
        "bad",
        "firefight",
        "plain",
    ]
    assert [offer.stem for offer in catalogue.available_scenarios({})][-1] == "lamps"
    refusals = (
        last_verdict(StoredSession(), f"play {stem} Ana Ben").refusals for stem in ("bad", "lamp")
    )
    assert [refusal.case for (refusal,) in refusals] == ["broken-scenario", "scenario"]


@pytest.mark.parametrize(
    "title",
    [
        "Play night", "play night", "Play night at the club", "Play stones at club",
        "Jouer ce soir", "Score sheet", "Score sheet 2", "Claim to fame", "Near Paris 2 Lyon 1",
        "Objective 12 8",
        "Note from Tuesday", "Absent friends", "Rename this file",
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    "game", ["stones Ana Ben", "blam Ana Ben", "event Ana Ben\npair Ana Ben", "play blank Ana Ben"]
)
def test_a_title_may_begin_with_a_newer_verb(title, game):
    report = api.check(f"{title}\nTuesday evening\n{game}")
    assert (report["titles"], report["refusals"], report["errors"]) == ([1, 2], [], [])
    assert [each["players"] for each in report["games"]] == [["Ana", "Ben"]]


@pytest.mark.parametrize("first", ["play blank Ana Ben", "Play blank Ana Ben\nSkip setup"])
def test_a_game_is_no_title(first):
    assert len(api.check(f"{first}\nstones Cleo Dan")["games"]) == 2


def test_a_blam_player_may_be_called_play():
    stored = play("blam Play Ben; Play 3d4")
    assert games(play(export(stored.session))) == games(stored)


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("skip components; stone Ana air seen south; stone earth tape 612", "tape.long"),
        ("terrain Ana tape 31", "tape.long"),
        ("model Ana/chief; skip setup; start; end; take Ana/cheif fire", "model.lookalike"),
        ("model Ana/Léo; skip stones; side Ana south; deploy Ana Leo", "model.lookalike"),
    ],
)
def test_a_slip_is_refused_as_it_is_entered_and_warned_of_in_a_transcript(lines, rule):
    before, _, line = f"stones Ana Ben; {lines}".rpartition("; ")
    stored = play(before)
    assert [found.rule for found in last_verdict(stored, line).refusals] == [rule]
    report = api.check(f"{before}; {line}".replace("; ", "\n"))
    assert (report["refusals"], len(report["warnings"])) == ([], 1)
    play(f"{line} ! as it is; insert 1 set tie both", stored)
    assert [each["rule"] for each in api.check(export(stored.session))["overrides"]] == [rule]


@pytest.mark.parametrize(
    ("one", "other"),
    [("a", "b"), ("Guard 1", "Guard 2"), ("Guard A", "Guard B"), ("Monk II", "Monk III")],
)
def test_numbered_models_are_no_near_miss(one, other):
    stored = play(f'stones Ana Ben; model Ana/"{one}"; skip setup; start; end')
    assert last_verdict(stored, f'take Ana/"{other}" fire').step.warnings == ()


def test_the_commands_list_print_and_take_a_scenario(tmp_path):
    club_file("lamps", LAMPS), club_file("bad", 'name = "Bad"\nwining-vp = 3')
    listed = referee("scenarios")
    assert (listed.status, "lamps" in listed.out, "`winning-vp`" in listed.err) == (2, True, True)
    assert referee("scenario", "lamps").out.strip() == LAMPS.strip()
    assert referee("scenario", "jin-posts", "-o", tmp_path / "mine.toml").status == 0
    for given, stem in (tmp_path / "mine.toml", "mine"), ("firefight", "firefight"):
        done = referee("check", "-", "--json", "--scenario", given, input=f"play {stem} Ana Ben")
        assert done.json["games"][0]["scenario"] == stem
    assert "jin-posts" in referee("rules", "--scenario", "jin-post").err
