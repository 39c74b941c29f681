"""Every later release must open the files of format 1, and find the same games in them."""

import json
import shutil
from dataclasses import replace
from typing import get_args, get_origin

import pytest

from referee.checking import check_file
from referee.notation.writing import export
from referee.registry import GAMES
from referee.session import commands, entries
from referee.store.store import Store
from referee.stored_session import StoredSession
from scenarios.stones.actions import Alchemy, Cause
from tests.helpers import ROOT, play
from tests.referee.tables import games

FIXTURES = ROOT / "tests" / "fixtures"
GAMES_IN_THEM = json.loads((FIXTURES / "format-1.json").read_text("utf-8"))


@pytest.fixture(params=["format-1.referee", "format-1.txt"])
def table(request, tmp_path):
    checked = check_file(str(shutil.copy(FIXTURES / request.param, tmp_path)))
    assert not checked.faults
    return checked.stored


def test_the_games_are_as_they_were_and_can_be_played_on(table):
    assert games(table) == games(play(export(table.session))) == GAMES_IN_THEM
    assert games(play("take Ana air; end", table))[0]["score"] == {"Ana": 4, "Jean Luc": 0}


def test_they_use_every_kind_of_entry_and_action(table):
    recorded = table.session.entries
    assert set(map(type, recorded)) == {get_origin(e) or e for e in get_args(entries.Entry)}
    for kind, rules in GAMES.items():
        steps = [s for game in table.session.games if game.rules is rules for s in game.steps]
        storable = set(get_args(rules.action_type)) - {Alchemy}  # It is always refused.
        assert {type(step.action) for step in steps} == storable, kind

    steps = [entry.step for entry in recorded if isinstance(entry, entries.Played)]
    actions = [step.action for step in steps]
    shapes = [action.footprint for action in actions if action.kind == "terrain"]
    assert values(recorded, "how") == set(get_args(commands.CorrectionKind))
    assert values(recorded, "control") == set(get_args(commands.ClockControl))
    assert values(recorded, "way") == {"undo", "redo"}
    assert values(actions, "cause") == set(get_args(Cause))
    assert values(shapes, "kind") == {"rect", "circle", "poly"}
    assert any(step.warnings for step in steps)
    assert any(step.overruled for step in steps)


def values(things, field):
    return {getattr(thing, field) for thing in things if hasattr(thing, field)}


def test_a_stored_action_is_not_judged_again(tmp_path):
    """A rule that is corrected in a later release must lock nobody out of an old game."""
    *before, take = play("stones Ana Ben; skip setup; start; take Ana air ! x").session.entries
    unchallenged = replace(take, step=entries.Step(take.step.action))
    Store.holding(tmp_path / "old", [("stones", entry) for entry in (*before, unchallenged)])
    assert games(StoredSession.open(tmp_path / "old"))[0]["stones"]["air1"] == {"state": "carried"}
