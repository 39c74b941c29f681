"""What the players at a table may do is enforced where commands are submitted."""

from typing import get_args

import pytest

from referee.notation.parser import read_line
from referee.session.commands import Command, Organise, Origin, Play, PlayAll, Role
from referee.session.event import commands
from referee.wording.verdicts import say_verdict
from scenarios.skirmish.actions import SharedAction
from scenarios.skirmish.stones.actions import StoneAction
from tests.helpers import play
from tests.referee.event.evenings import PAIRED, UNDER_WAY, codes, phone_of

ALLOWED = [
    "take Ana water", "take Ana water seen", "wound chief shot", "kill chief", "drop fire1", "end",
    "clock switch Ben", "clock pause", "call", "call off",
]  # fmt: skip
FORBIDDEN = [
    "take Ana water tape 1/2", "take Ana water from 10 10", "wound chief shot at 9 9",
    "kill chief at 9 9", "drop fire1 at 9 9", "take Ana water ! we agreed",
    "set rounds 9", "terrain Ana rect 9 9 2 2", "component Ana 9 9", "stone Ana water 9 12",
    "gap stone 9 9 to 9 20 tape 8",
    "survey", "shift stone 1 1 to 2 2", "cards Ana 3", "deploy Ana wolf",
    "deployed Ana", "skip terrain", "model Ana/wolf", "move chief 9 9", "spend chief 1",
    "place water1 9 9", "alchemy chief fire1", "stop", "concede Ben", "result Ana 6 Ben 0",
    "amend 4 take Ana air", "strike 4", "insert 4 take Ana air", "redo", "roll sides",
    "clock limit 200", "clock chess 90", "clock add 5 Ana", "clock off",
    "stones Ana Ben", "blam Ana Ben", "game 2", "table 2", "event Fay Gus", "join Fay",
    "score Ana 2", "leave Ben", "pair", "points 9 1 0", "round pause", "every set tie both",
    "absent Ben", "remove Eve", "rename Ben Bob", "named Cup", "dated 2026-12-30", "note Hello",
    "round count 3", "round play firefight", "round seat Fay",
]  # fmt: skip


@pytest.fixture
def stored():
    return play(UNDER_WAY + "; round chess 45; take Ana/chief fire1; table 2")


def kinds(union):
    return {getattr(kind, "__origin__", kind) for kind in get_args(union)}


def test_the_lines_tried_are_of_every_kind(stored):
    game = stored.session.games[0]
    tried = [read_line(line, game)[0] for line in (*ALLOWED, *FORBIDDEN, "start", "side Ana north")]
    assert {type(command) for command in tried} | {PlayAll} == kinds(Command)
    no_line = {commands.Claim, commands.Release}  # They are tried in test_claims.py.
    assert {type(c.action) for c in tried if isinstance(c, Organise)} >= kinds(
        commands.EventAction
    ) - no_line
    played = {type(command.action) for command in tried if isinstance(command, Play)}
    assert {kind.kind for kind in kinds(SharedAction | StoneAction) - played} == {
        "result",
        "absent",
    }


@pytest.mark.parametrize("line", ALLOWED)
def test_they_record_at_their_own_table_and_at_no_other(stored, line):
    assert codes(stored, line, phone_of(stored, "Dan", game=1)) == ["role"]
    assert codes(stored, line, phone_of(stored, "Eve")) == ["role"]
    assert codes(stored, line, Origin(game=1, role=Role("viewer"))) == ["role"]
    assert codes(stored, line, phone_of(stored, "Ana")) == []
    assert stored.session.entries[-1].device == "Ana"
    assert stored.session.current.number == 2


@pytest.mark.parametrize("line", FORBIDDEN)
def test_all_else_is_refused(stored, line):
    phone_of(stored, "Ana")
    revision = stored.session.revision
    assert codes(stored, line, phone_of(stored, "Ana")) == ["role"]
    (command,) = read_line(line, stored.session.games[0])
    if isinstance(command, Play):
        several = PlayAll((*read_line("take Ben air", stored.session.games[0]), command))
        assert not stored.submit(several, phone_of(stored, "Ana")).ok
    assert not stored.preview(command, phone_of(stored, "Ana")).ok
    assert stored.session.revision == revision


def test_they_can_begin_a_game_whose_set_up_is_not_recorded():
    stored = play(PAIRED)
    assert not codes(stored, "skip setup", phone_of(stored, "Dan")) + codes(
        stored, "start", phone_of(stored, "Dan")
    )
    assert stored.session.games[1].state.round == 1


def test_they_undo_their_own_entries_and_nothing_before_them(stored):
    assert (
        codes(stored, "take Ben air", phone_of(stored, "Ana"))
        == codes(stored, "undo", phone_of(stored, "Ana"))
        == []
    )
    assert codes(stored, "undo", phone_of(stored, "Ana")) == ["role"]
    assert codes(stored, "undo", phone_of(stored, "Dan")) == ["role"]
    stored = play(PAIRED)
    assert codes(stored, "undo", phone_of(stored, "Ana")) == ["history.empty"]


def test_they_cannot_undo_a_correction_of_their_entry(stored):
    assert codes(stored, "take Ben air", phone_of(stored, "Ana")) == []
    play("table 1; strike 4", stored)
    assert codes(stored, "undo", phone_of(stored, "Ana")) == ["role"]


def test_they_run_no_clock_but_a_chess_clock_and_none_while_the_round_is_paused(stored):
    play("round start; round pause", stored)
    assert codes(stored, "clock switch Ana", phone_of(stored, "Ana")) == ["role"]
    stored = play(UNDER_WAY + "; round start")
    assert codes(stored, "clock pause", phone_of(stored, "Ana")) == ["role"]


def test_a_pickup_is_not_measured_for_them(stored):
    play("table 1; place water1 10 12; move Ben/wolf 40 30", stored)
    assert codes(stored, "take wolf water1", Origin(game=1)) == ["take.range"]
    (verdict,) = stored.enter("take wolf water1", phone_of(stored, "Ana"))
    assert verdict.ok
    assert '"' not in " ".join(remark.text for remark in say_verdict(verdict))
