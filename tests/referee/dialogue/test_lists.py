"""A list of models or of players is shown as a table, and its doubts are asked about."""

import pytest

from referee.dialogue.flows.event.name_list import read_players
from referee.files import home
from tests.referee.dialogue.talking import Laptop, Talker, stored_after


def rows(talker):
    listed = (choice for choice in talker.question.choices if choice.listed)
    return [" | ".join(filter(None, (row.label, *row.columns))) for row in listed]


def with_warband(text, language="en"):
    talker = Talker(stored_after("stones Ana Ben"), language)
    talker.choose("warband")
    talker.type(text)
    return talker


def with_players(text):
    talker = Talker(stored_after(), front_end=Laptop())
    talker.choose("new:event")
    talker.type(text)
    return talker


def players(talker):
    talker.choose("confirm")
    return talker.person.session.evening.event.players


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_doubt_is_settled_before_a_warband_is_loaded(language):
    talker = with_warband("Bande de loups\n**Troops**\nRider 25 x 50 mm\nWolf", language)
    assert "confirm" not in talker.offered
    talker.choose("settle")
    assert not any(choice.main for choice in talker.question.choices)
    talker.choose("keep", "settle", "leave-out", "settle", "mend")
    assert talker.question.typing.draft == "Rider 25 x 50 mm"
    talker.type("Rider 50 mm")
    talker.choose("confirm")
    assert talker.lines == [
        'model Ana/"Bande de loups"', "model Ana/Rider base 50mm", "model Ana/Wolf",
    ]  # fmt: skip


def test_pasted_single_words_are_not_trusted_as_a_saved_file_is():
    assert rows(with_warband("Heroes\nYsolde")) == ["Heroes | in doubt", "Ysolde"]


def test_a_column_is_named_and_can_be_named_again():
    talker = with_warband("Ysolde\t1\t52\nRecruit\t2\t11")
    assert rows(talker)[-2:] == ["Column: 1, 2 | in doubt", "Column: 52, 11 | in doubt"]
    talker.choose("settle", "role:ap", "settle", "role:other", "column:2", "role:count")
    assert rows(talker)[:3] == ["Ysolde", "Recruit 1", "Recruit 2"]
    talker.choose("member:1", "mend")
    talker.type("Ysolde the Red; 1; 52")
    talker.choose("confirm")
    assert talker.lines[0] == 'model Ana/"Ysolde the Red"'


def test_a_row_that_is_left_out_can_be_put_back():
    talker = with_warband("Troops:\nRecruit x2")
    talker.choose("member:2", "leave-out", "member:3", "leave-out")
    assert rows(talker) == ["Troops: | passed over", "Recruit 1 | left out", "Recruit 2 | left out"]
    assert "confirm" not in talker.offered
    talker.choose("member:3", "put-back", "confirm")
    assert talker.lines == ['model Ana/"Recruit 2"']


def test_an_event_asks_about_a_saved_warband_that_is_in_doubt():
    (home.ensure_folder("warbands") / "Ana.txt").write_text("Army of the North\nchief")
    talker = with_players("Ana, Ben")
    assert "a heading or a model" in talker.detail
    talker.choose("settle", "leave-out", "confirm", "confirm")
    (action,) = talker.person.session.evening.plan.prepared["Ana"]
    assert action.model.name == "chief"


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("Ana, Jean Luc; Zoé,", "Ana|Jean Luc|Zoé"),
        ('"Smith, J.", Ana: Wolves', "Smith, J.|Ana:Wolves"),
        ("Dupont, Jean\nZoé : Loups", "Dupont, Jean|Zoé:Loups"),
        ("1. Ana\r\n\r\n2) =1+1\n3\tCleo", "Ana|=1+1|Cleo"),
        ("Name\n1. Ana\n2. Ben\n3.", "Ana|Ben"),
        ("Ce soir :\n•\u2060  \u2060Ana\n•\u2060Ben\u202c", "Ana|Ben"),
        ("Nom;Prénom;E-mail\nMarchand;Odile;o@example.org", "Odile Marchand"),
        ("Player 9,\nPlayer 10,\nCleo", "Player 9|Player 10|Cleo"),
        ("Player\tWarband\nBen\tGuards", "Ben:Guards"),
        ("Odile Marchand,o@example.org\nBen Roux,06 12 34 56 78", "Odile Marchand|Ben Roux"),
    ],
)
def test_one_line_is_one_player_unless_there_is_only_one(text, listed):
    table = read_players(text)
    assert not table.doubts
    assert "|".join(":".join(filter(None, each)) for each in table.items) == listed


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Odile,Marchand,odile@example.org", 1),
        ("Ana\nBen\nOdile <odile@example.org>", 3),
        ("Ana\nBen, Cleo, Dan", 2),
        ("Ana\nBen et Cleo", 2),
        ("Ana\nBen (maybe)", 2),
        ("Odile\tMarchand\nBen\tRoux", 1),
        ("Nom Prénom\nRoux Ana", 1),
        ("1. Ana 2. Ben", 1),
        ("Club night\n- Ana\n- Ben", 1),
        ("Zoé Lefèvre\nBen\nzoe lefevre", 3),
        ("Jean-Luc Dupont\nDupont, Jean Luc", 2),
    ],
)
def test_a_row_that_may_not_be_one_new_player_is_a_doubt(text, line):
    assert [doubt.number for doubt in read_players(text).doubts][:1] == [line]


def test_a_spreadsheets_columns_are_named_and_its_players_numbered():
    talker = with_players("Odile,Marchand,odile@example.org\nBen,Roux,ben@example.org")
    talker.choose("settle", "role:first", "settle", "role:name", "confirm")
    assert talker.question.page[-1].rows == [("1.", "Odile Marchand", ""), ("2.", "Ben Roux", "")]
    assert players(talker) == ("Odile Marchand", "Ben Roux")


@pytest.mark.parametrize(("way", "more"), [(["keep", "confirm"], 1), (["leave-out", "cancel"], 0)])
def test_someone_who_joins_under_a_name_like_anothers_is_asked_about(way, more):
    talker = Talker(stored_after("event Zoé Lefèvre, Ben"))
    talker.choose("players")
    talker.type("zoe lefevre")
    assert "the same player as Zoé Lefèvre?" in talker.detail
    talker.choose("settle", *way)
    assert len(talker.person.session.evening.event.players) == 2 + more


@pytest.mark.parametrize(("answer", "count"), [("cancel", 2), ("record-it", 3)])
def test_a_typed_join_asks_about_a_name_like_a_players(answer, count):
    talker = Talker(stored_after("event Zoé Lefèvre, Ben"))
    talker.type('join "zoe lefevre"')
    assert talker.detail == "zoe lefevre would be a second player, beside Zoé Lefèvre."
    talker.choose(answer)
    assert len(talker.person.session.entrants) == count


def test_a_typed_event_asks_about_two_names_that_are_alike():
    talker = Talker(stored_after(""))
    talker.type("event Zoé Lefèvre, Ben, Lefevre Zoe")
    assert talker.detail == "Lefevre Zoe would be a second player, beside Zoé Lefèvre."
    assert talker.person.session.evening is None


def test_a_player_who_comes_back_is_not_asked_about():
    talker = Talker(stored_after("event Zoé Ben Cleo; leave Zoé"))
    talker.type("join zoé")
    assert "Zoé" in talker.person.session.evening.event.present
