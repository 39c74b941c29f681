"""Every later release must open the files of each format, and find the same games in them."""

import json
import shutil
from dataclasses import replace
from typing import get_args, get_origin

import pytest

from referee import api
from referee.catalogue import GAMES
from referee.json_report import check_report
from referee.notation.export import export
from referee.session import entries
from referee.session.commands import ClockControl, Origin
from referee.session.event.commands import EventAction
from referee.store.store import Store
from referee.stored_session import StoredSession
from referee.transcript import check_file
from tests.helpers import ROOT, last_verdict, play
from tests.referee.event.evenings import codes, phone_of
from tests.referee.sessions import games

FIXTURES = ROOT / "tests" / "fixtures"
GAMES_IN_THEM = json.loads((FIXTURES / "format-1.json").read_text("utf-8"))
ENTRIES = {"began", "resumed", "played", "corrected", "rewound", "rolled", "clock"}
ACTIONS = {
    "blam": {"put", "pass", "stop", "set"},
    "stones": {
        "cards", "component", "concede", "deploy", "drop", "end", "kill", "model", "move",
        "place", "set", "shift", "side", "skip", "spend", "start", "stone", "stop", "survey",
        "take", "terrain", "wound",
    },
}  # fmt: skip


@pytest.fixture(params=["format-1.referee", "format-1.txt"])
def stored(request, tmp_path):
    checked = check_file(str(shutil.copy(FIXTURES / request.param, tmp_path)))
    assert not checked.faults
    return checked.stored


def test_the_games_are_as_they_were_and_can_be_played_on(stored):
    assert games(stored) == games(play(export(stored.session))) == GAMES_IN_THEM
    assert games(play("take Ana air; end", stored))[0]["score"] == {"Ana": 4, "Jean Luc": 0}


def test_they_use_every_kind_of_entry_and_action_of_format_1(stored):
    recorded = stored.session.entries
    assert values(recorded, "kind") == ENTRIES
    for kind, storable in ACTIONS.items():
        steps = [s for game in stored.session.games if game.rules.kind == kind for s in game.steps]
        assert {step.action.kind for step in steps} == storable

    steps = [entry.step for entry in recorded if isinstance(entry, entries.Played)]
    actions = [step.action for step in steps]
    shapes = [action.footprint for action in actions if action.kind == "terrain"]
    assert values(recorded, "how") == {"amend", "strike", "insert"}
    assert values(recorded, "control") == {"limit", "chess", "start", "pause", "switch", "off"}
    assert values(recorded, "way") == {"undo", "redo"}
    assert values(actions, "cause") == {"alchemy", "melee", "reach", "shot"}
    assert values(shapes, "kind") == {"rect", "circle", "poly"}
    assert any(step.warnings for step in steps)
    assert any(step.overruled for step in steps)


def values(things, field):
    return {getattr(thing, field) for thing in things if hasattr(thing, field)}


def test_reading_changes_nothing_and_the_first_write_marks_the_newer_format(tmp_path):
    path = shutil.copy(FIXTURES / "format-1.referee", tmp_path / "old")
    stored = StoredSession.open(path)
    assert not last_verdict(stored, "strike 999").ok
    assert path.read_bytes() == (FIXTURES / "format-1.referee").read_bytes()
    play("end", stored)
    assert int.from_bytes(path.read_bytes()[60:64]) == 3
    assert StoredSession.open(path).session.entries == stored.session.entries


def test_a_stored_action_is_not_judged_again(tmp_path):
    """A rule that is corrected in a later release must lock nobody out of an old game."""
    *before, take = play("stones Ana Ben; skip setup; start; take Ana air ! x").session.entries
    unchallenged = replace(take, step=entries.Step(take.step.action))
    Store.create_with(tmp_path / "old", [("stones", entry) for entry in (*before, unchallenged)])
    assert games(StoredSession.open(tmp_path / "old"))[0]["stones"]["air1"] == {"state": "carried"}


def opened(name, tmp_path):
    checked = check_file(str(shutil.copy(FIXTURES / name, tmp_path)))
    assert not checked.faults
    return checked


@pytest.mark.parametrize("name", ["format-2.referee", "format-2.txt"])
def test_format_2_has_the_same_games_and_event_and_can_be_played_on(name, tmp_path):
    expected = json.loads((FIXTURES / "format-2.json").read_text("utf-8"))
    checked = opened(name, tmp_path)
    for report in check_report(checked), api.check(export(checked.stored.session)):
        assert report["games"] == expected["games"]
        assert report["event"] == report["event"] | expected["event"]  # It has more keys now.
    assert (tmp_path / name).read_bytes() == (FIXTURES / name).read_bytes()
    assert play("pair", checked.stored).session.evening.round == 2


def test_a_tables_entry_in_format_2_is_still_the_players_and_moves_nobody():
    stored = play("event Ana Ben Cleo Dan; every skip setup; pair Ana Ben Cleo Dan; table 2")
    (started,) = stored.enter("start", Origin(game=1, device="table 1"))
    assert (started.entry.device, stored.session.current.number) == ("table 1", 2)
    assert codes(stored, "undo", phone_of(stored, "Ben")) == []


@pytest.mark.parametrize("name", ["format-3.referee", "format-3.txt"])
def test_format_3_has_the_same_games_and_event(name, tmp_path):
    expected = json.loads((FIXTURES / "format-3.json").read_text("utf-8"))
    checked = opened(name, tmp_path)
    for report in check_report(checked), api.check(export(checked.stored.session)):
        assert {key: report[key] for key in expected} == expected


def kinds_of(union):
    return {(get_origin(member) or member).kind for member in get_args(union)}


def test_the_sessions_hold_every_kind_of_thing_that_can_be_stored(tmp_path):
    """Whatever is added to the format must be added to a fixture."""
    sessions = [opened(f"format-{n}.referee", tmp_path).stored.session for n in (1, 2, 3)]
    recorded = [row for session in sessions for row in session.with_kinds(session.entries)]
    every_entry = [entry for _, entry in recorded]
    assert values(every_entry, "kind") == kinds_of(entries.Entry)
    assert values(every_entry, "control") == set(get_args(ClockControl))
    assert values([e.action for e in every_entry if e.kind == "organised"], "kind") == kinds_of(
        EventAction
    )
    assert {kind for kind, _ in recorded} >= set(GAMES)
    for rules in GAMES.values():
        kinds = [kind for kind in GAMES if GAMES[kind].action_type == rules.action_type]
        steps = [step for of, e in recorded if of in kinds for step in entries.own_steps(e)]
        never_accepted = {"alchemy"}
        stored = {step.action.kind for step in steps}
        assert stored == kinds_of(rules.action_type) - never_accepted
    for field in "device", "request", "instead_of", "along", "scope":
        assert any(values(every_entry, field))
