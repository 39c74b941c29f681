"""A correction keeps the meaning of what follows, and says what comes out differently."""

import re

import pytest

from referee import api
from referee.language import Display, using_display
from referee.notation.export import export
from referee.session.commands import Correct
from referee.session.differences import corrections_in_place
from referee.stored_session import StoredSession
from referee.wording.corrections import say_past_correction
from referee.wording.verdicts import say_verdict
from tests.helpers import last_verdict, play
from tests.referee.sessions import ROUND_2, games, missed, on_disk, refused, said

ONE_STONE = "stones Ana Ben; skip components; stone Ana water 8 south; skip setup; start; end"


def lines(stored, first=1):
    """The export, from the action of this number on."""
    return "; ".join(export(stored.session).splitlines()[first:])


def warnings(transcript):
    found = api.check(transcript.replace("; ", "\n"))["warnings"]
    return [(warning["line"], warning["message"]) for warning in found]


@pytest.mark.parametrize(
    ("played", "correction", "expected"),
    [
        ("take Ben water", "insert 4 take Ana water", "take Ana/m1 water2; take Ben/m1 water1"),
        ("take Ben water1", "insert 4 take Ana eau", "take Ana/m1 water2; take Ben/m1 water1"),
        (
            "take Ben water; take Ben water; drop water1; place water1 9 9",
            "insert 4 take Ana water1",
            "take Ana/m1 water1; take Ben/m1 water3; take Ben/m2 water2; drop water3; "
            "place water3 9 9",
        ),
        (
            "take Ana air; take Ben water",
            "amend 4 take Ana water",
            "take Ana/m1 water2; take Ben/m1 water1",
        ),
        (
            "take Ana water; drop water",
            "amend 4 take Ben water",
            "take Ben/m1 water1; drop water1",
        ),
        (
            "take Ana water; wound Ana/m1 shot; take Ben water",
            "strike 5",
            "take Ana/m1 water1; take Ben/m1 water2",
        ),
    ],
)
def test_a_stone_named_by_its_colour_is_any_of_that_colour(tmp_path, played, correction, expected):
    on_disk(path := tmp_path / "game", f"{ROUND_2}; {played}")
    assert lines(play(correction, StoredSession.open(path)), 4) == expected


@pytest.mark.parametrize(
    "played",
    [
        "take Ben water1",
        "take Ben water south inner",
        "take Ben/brute water from 8 14.5",
        "take Ben water2; take Ben water3; take Ben water4; take Ben water",
    ],
)
def test_a_stone_that_was_singled_out_is_not_swapped_for_another(played):
    stored = play(f"{ONE_STONE}; {played}")
    assert refused(stored, "insert 6 take Ana water1") == ["history.conflict"]


def test_a_stone_stays_on_its_line_with_all_that_is_later_done_to_it():
    stored = play(f"{ONE_STONE}; take Ana fire north inner; drop fire; take Ben water1")
    before = lines(stored, 6)
    play("amend 2 stone Ana water 8 north", stored)
    assert lines(stored, 6) == "take Ana/m1 fire1; drop fire1; take Ben/m1 water1"
    assert lines(play("amend 2 stone Ana water 8 south", stored), 6) == before


@pytest.mark.parametrize(
    ("first", "amended", "later_model"),
    [
        ("model Ana/wolf", "model Ana/bear", "Ana/bear"),
        ("take Ana/cheif air", "take Ana/chief air", "Ana/chief"),
        ("take Ana/gaurd air ! a new model", "take guard air", "Ana/guard"),
        ("take Ana/m1 air", "take Ana/chief air", "Ana/chief"),
        ("take Ana/m7 air", "take Ana fire", "Ana/m7"),
        ("take Ana/wolf air", "take Ana/bear air", "Ana/wolf"),
        ("take Ana/wolf1 air", "take Ana/wolf2 air", "Ana/wolf1"),
        ("model Ana/wolf ap 2", "model Ana/guard ap 2", "Ana/wolf"),
        ("model Ana/wolf", "model Ben/wolf", "Ana/wolf"),
        ("take Ana/m1 air", "model Ana/chief", "Ana/m1"),
    ],
)
def test_a_mended_name_is_mended_throughout_but_another_model_is_not(first, amended, later_model):
    model = first.split()[1]
    later = "wound Ben/brute melee {0}; kill {0}"
    stored = play(f"{ROUND_2}; model Ana/guard; {first}; {later.format(model)}; amend 5 {amended}")
    assert lines(stored, 6) == later.format(later_model)


def test_two_models_that_both_act_later_are_not_made_one():
    later = "kill Ana/wolf; kill Ana/bear"
    assert lines(play(f"{ROUND_2}; model Ana/wolf; {later}; amend 4 model Ana/bear"), 5) == later


def test_the_verdict_names_each_later_action_that_comes_out_differently():
    stored = play(f"{ROUND_2}; take Ana air; take Ben fire; spend Ben/m1 1; kill Ana/m1; end")
    head, *rest = say_verdict(last_verdict(stored, "amend 4 take Ana/wolf water"))
    assert head.text.endswith("1 later action comes out differently.")
    assert [remark.text[:39] for remark in rest] == ["Action 7: Ana's wolf is killed. Water 1"]
    assert "Action 8: Round 2 ends. Ben collects" in said(play("strike 5", stored), "undo")


def test_a_later_action_that_is_newly_warned_of():
    game = "stones Ana Ben; skip setup; start; end; take Ana air; end; stop; strike 5"
    ((line, message),) = warnings(game)
    assert (line, message[:10]) == (8, "Action 5: ")
    assert message in said(play(game.removesuffix("; strike 5")), "strike 5")
    assert len(warnings(f"{game}; amend 4 take Ana fire")) == 1


def test_moves_that_change_hands():
    game = "blam Ana Ben; 3d4 2f6 1b2 3h8"
    stored = play(game)
    revision, text = stored.session.revision, said(stored, "strike 2")
    assert "Warning: 2 later actions now fall to another player, from action 2 on." in text
    assert "Action 2: Ben plays 1b2. Before: Ana plays 1b2." in text
    assert "Action 3: Ana plays 3h8. Before: Ben plays 3h8." in text
    assert [line for line, _ in warnings(f"{game}; strike 2")] == [3]
    assert warnings(f"{game}; amend 2 1f6") == []
    play("undo; undo", stored)
    assert missed(stored, revision)[2].text.startswith("Action 2: Ben plays 1b2.")


def test_a_long_list_of_differences_says_where_it_stops():
    stored = play("stones Ana Ben; skip setup; start" + "; end" * 30)
    assert said(stored, "strike 3").endswith("The log has the others, from action 23 on.")


@pytest.mark.parametrize("name", ["Ana", '"Jean Luc"', "pass", "stop", "undo", "table", '"12"'])
def test_an_export_keeps_the_names_that_were_typed_with_moves(name):
    typed = '"{}"'.format(name.strip('"').upper())
    stored = play(f"blam {name} Ben; 1a1 1h8; {typed}: 3d4")
    again = play(export(stored.session))
    assert games(again) == games(stored)
    assert refused(again, "strike 1") == refused(stored, "strike 1") == ["history.conflict"]


def test_corrections_are_cited_by_the_numbers_that_stand():
    stored = play("blam Ana Ben; 1a1 1c1 1e1 1g1 1a3; amend 4 2g1; insert 2 3h8; amend 6 2a3")
    game = play("strike 3; strike 1; strike 4; insert 1 2e5; undo", stored).session.current
    assert lines(stored) == "3h8; 1e1; 2g1"
    said = (say_past_correction(game, placed) for placed in corrections_in_place(game))
    assert [re.sub("“... plays (...)”", r"`\1`", text) for text in said] == [
        "Action 3 was amended from `1g1` to `2g1`.",
        "Action 1 was inserted as `3h8`.",
        "`1a3` was amended to `2a3` after action 3, and taken out later.",
        "`1c1` was struck out after action 1.",
        "`1a1` was struck out at the start.",
        "`2a3` was struck out after action 3.",
    ]


def test_an_insertion_that_takes_a_later_actions_place_is_followed_too():
    stored = play("blam Ana Ben; 1a1 1c1 1e1 1g1; amend 4 2g1; amend 2 2c1")
    play_ = last_verdict(play("blam Ana Ben"), "3h8").command
    assert stored.submit(Correct("insert", 1, play_, instead_of=2)).ok
    placed = corrections_in_place(stored.session.current)
    assert [(each.number, each.gone) for each in placed] == [(4, False), (2, True), (1, False)]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("unit", ["in", "cm"])
@pytest.mark.parametrize(
    "how", ["from 9.4996 14.5", "from 9 1/3 14.5", "from 24.01cm 14.5", "tape 0.99999", "tape 25mm"]
)
def test_an_undo_quotes_a_line_that_records_the_same_action(language, unit, how):
    stored = play(f"{ONE_STONE}; model Ana/chief base 1; take chief water1 {how}")
    (taken,) = stored.session.current.steps[-1:]
    with using_display(Display(language, unit)):
        quoted = said(stored, "undo").split("`")[1]
    again = play(quoted, stored).session.current.steps[-1].action
    assert again.at == pytest.approx(taken.action.at, abs=1e-11)
    assert again.tape == pytest.approx(taken.action.tape, abs=1e-11)
