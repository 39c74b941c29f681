"""Whatever is accepted survives the store, an export and a check of that export."""

from itertools import filterfalse

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import api
from referee.notation.export import export
from referee.stored_session import StoredSession
from referee.transcript import check_text
from scenarios.tokens import MAX_NAME, MAX_REASON, is_unsafe, plain_text, quoted
from tests.helpers import play
from tests.referee.command import referee
from tests.referee.sessions import ROUND_2, games

AWKWARD = [
    "[/]x", "[b", "<b>", "'); --", "{0}", "%s", "\\", "🎲👩\u200d🚀", "石の番人", "שלום",
    "Tecum’Seh", "İß", 'the "Fox"', '"', "«»", "a/b", "#2", "!", "7", "1/2", "½", "n½", "E6",
    "(3,", "nan", "cm", "3d4", "water", "rect", "as", "a", "seen", "base", "pass", "overloaded",
    "x" * MAX_NAME,
]  # fmt: skip
AS_A_PLAYER = """stones {0} Other
terrain {0} circle 10 10 4 as {0}
skip terrain
component {0} 10 10
skip components
stone {0} water 8 south
side {0} north
cards {0} 3
skip stones
deploy {0} chief
deploy Other chief
start
take {0} water1 ! {1}
wound {0}/m1 melee {0}/chief
concede {0}
blam Other {0}
1a1 {0} 3d4"""
AS_A_MODEL = """stones One Other
skip stones
side One south
deploy One {0} 10 3 base 40mm
model Other/{0} ap 2
start
take One/{0} air tape 0 ! {1}
wound One/{0} reach Other/{0} at 20 20
kill One/{0}
move {0} 5 5"""


def survives(stored):
    transcript = export(stored.session)
    again = check_text([transcript.encode()], "export")
    assert not again.faults
    assert export(again.stored.session) == transcript
    for old, new in zip(stored.session.games, again.stored.session.games, strict=True):
        assert old.state == new.state
        assert [step.reason for step in old.steps] == [step.reason for step in new.steps]


def entered(text):
    stored = StoredSession()
    for line in text.split("\n"):
        assert all(verdict.ok for verdict in stored.enter(line)), line
    return stored


@pytest.mark.parametrize("name", AWKWARD, ids=lambda name: ascii(name[:12]))
def test_an_awkward_name_or_reason(name, tmp_path):
    stored = entered((AS_A_PLAYER + "\n" + AS_A_MODEL).format(quoted(name), name))
    survives(stored)
    stored.save_as(tmp_path / "game")
    report = referee("check", tmp_path / "game", "--json").json
    assert report["games"][0]["players"] == [name, "Other"]
    assert {override["reason"] for override in report["overrides"]} == {name}


marks = st.sampled_from(' "/#!,(«»“\u0301\u00a0\u200d\u2028ae1')
texts = st.text(marks | st.characters(), max_size=8).map(
    lambda text: "x" + "".join(filterfalse(is_unsafe, text))
)


@given(texts, texts, st.sampled_from([AS_A_PLAYER, AS_A_MODEL]))
def test_any_name_or_reason_that_is_safe_to_show(name, reason, template):
    survives(entered(template.format(quoted(plain_text(name)), reason)))


@given(st.fractions(1, 30), st.sampled_from(["", "mm", "cm"]), st.sampled_from(["", "E", "W"]))
def test_a_length_is_never_rounded(number, unit, edge):
    whole, part = divmod(number.limit_denominator(10**9), 1)
    length = f"{whole} {part}{unit}" if part else f"{whole}{unit}"
    moved = f"model Ana/a base 0.01; move a ({edge}{length}, {length}); take a air; kill a"
    survives(play(f"{ROUND_2}; {moved}; model Ana/b base {length}; take b fire tape {length} ! x"))


def test_the_longest_line_that_can_be_exported_can_be_read():
    name, third = quoted('"' * MAX_NAME), 3 * 10**11
    corners = " ".join(f"-{n}/{third} -{n * n}/{third}" for n in range(1, 198))
    line = f"terrain {name} poly {corners} -9/7 -9/7 9/7 -9/7 as {name} ! " + "x" * MAX_REASON
    survives(entered(f"stones {name} Ben\n{line}"))


def test_an_export_names_in_full_what_stands_and_ends_in_the_game_in_play():
    stored = play(
        "pierres Ana Ben; sauter préparation; début; fin; prendre ana eau; take Ben fire; annuler; "
        "bouger M1 (E4/3, 30 mm); blam Ana Ben overloaded; 1. 3d4 Ben 1e5; partie 1"
    )
    assert export(stored.session).splitlines() == [
        *ROUND_2.split("; "), "take Ana/m1 water1", "move Ana/m1 46.666666666667 30mm", "",
        "blam Ana Ben overloaded", "3d4", "Ben 1e5", "", "game 1",
    ]  # fmt: skip
    assert api.check(export(stored.session))["games"] == games(stored)


def test_a_clubs_figures_are_exported_in_an_order_that_earns_no_warning():
    stored = play("stones Ana Ben", StoredSession({"table-depth": 26.0, "deploy-distance": 11.0}))
    assert export(stored.session).splitlines()[1:] == [
        "set deploy-distance 11",
        "set table-depth 26",
    ]
