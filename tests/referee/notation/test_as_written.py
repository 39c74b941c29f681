"""Lines as people write them are read rightly, or the doubt is named."""

import pytest

from referee import api
from referee.notation.export import export
from tests.helpers import play
from tests.referee.sessions import ROUND_2, games, said


def check(transcript):
    return api.check(transcript.replace("; ", "\n"))


def messages(report, kind):
    return [(each["line"], each["message"]) for each in report[kind]]


@pytest.mark.parametrize(
    ("names", "players"),
    [
        *(
            (f"Ana {link} Ben", "Ana|Ben")
            for link in ["vs", "VS.", "v", "and", "et", "contre", "&", "-", "–", ",", "/"]
        ),
        ("Ana,Ben", "Ana|Ben"),
        ("Jean Luc, Marie Claire, Ben", "Jean Luc|Marie Claire|Ben"),
        ("Jean Roux et Marie Roux (overloaded)", "Jean Roux|Marie Roux"),
        ('"Jean Luc" Ben and Cleo', "Jean Luc|Ben|Cleo"),
        ("Ana, Ben, and Cleo,", "Ana|Ben|Cleo"),
        ("- Ana vs Ben", "Ana|Ben"),
        ('"Jean Luc", « Anne Marie » et Ben', "Jean Luc|Anne Marie|Ben"),
        ('Ana "vs" "B, en" "&"', "Ana|vs|B, en|&"),
        ('"V" Anne-Marie "overload"', "V|Anne-Marie|overload"),
    ],
)
def test_the_words_between_players_are_not_names(names, players):
    report = check(f"blam {names}")
    assert (report["games"][0]["players"], report["warnings"]) == (players.split("|"), [])
    again = api.check(export(play(f"blam {names}").session))
    assert (again["games"], again["warnings"]) == (report["games"], [])


@pytest.mark.parametrize("link", ["vs", "contre", ",", "&"])
def test_separators_part_names_of_several_words(link):
    assert play(f"stones Jean Luc {link} Marie Claire").session.current.players == (
        "Jean Luc", "Marie Claire",
    )  # fmt: skip


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("blam Ana Ben and Cleo", '`"Ana Ben" Cleo` or `Ana Ben Cleo`'),
        ("blam Jean Luc, Marie Claire", '`"Jean Luc" "Marie Claire"` or `Jean Luc Marie Claire`'),
        ("event Ana Ben et Cleo; pair", '`"Ana Ben" Cleo` or `Ana Ben Cleo`'),
    ],
)
def test_a_line_that_is_a_game_either_way_begins_none(line, readings):
    report = check(f"{line}; blam Dan Eve")
    ((number, message),) = messages(report, "errors")
    assert (number, readings in message, len(report["games"])) == (1, True, 1)


@pytest.mark.parametrize(
    ("players", "order", "tables"),
    [
        ("Jo Li, Ana, Ben, Al Roy", "Jo Li vs Al Roy, Ana vs Ben", ["Jo Li|Al Roy", "Ana|Ben"]),
        ("Ana Ben Cleo Dan", "Ana Cleo, Ben Dan", ["Ana|Cleo", "Ben|Dan"]),
    ],
)
def test_a_pairing_is_read_by_the_events_players(players, order, tables):
    report = check(f"event {players}; pair {order}")
    assert list(map("|".join, report["event"]["tables"])) == tables


def test_between_commas_an_events_players_may_have_surnames():
    stored = play("event Jean Dupont, Marie de Brie,Bob et Ana Li")
    players = ("Jean Dupont", "Marie de Brie", "Bob", "Ana Li")
    assert stored.session.evening.event.players == players
    assert play(export(stored.session).strip()).session.evening.event.players == players


def test_an_events_players_are_read_and_written_alike():
    stored = play('event Ana, Ben, "et", Cleo and Dan; pair Ana vs "et", Cleo vs Dan, Ben')
    tables = api.check(export(stored.session))["event"]["tables"]
    assert tables == [["Ana", "et"], ["Cleo", "Dan"]]


@pytest.mark.parametrize(
    "rest",
    [
        "Ana vs Ben (overloaded)",
        "( Overloaded ) Ana Ben",
        "Ana, Ben, overloaded",
        "Ana et Ben (loi du plus fort)",
        "Ana Ben loi du plus fort",
    ],
)
def test_a_variant(rest):
    game = play(f"blam {rest}").session.current
    assert (game.players, game.options) == (("Ana", "Ben"), {"overloaded": True})


@pytest.mark.parametrize(
    ("rest", "hint"),
    [
        ("Ana Ben overload", "with `overloaded`"),
        ("Ana Ben (Overlaoded)", "with `overloaded`"),
        ("overloaded Ana Ben", "with `overloaded`"),
        ("Ana Ben loiduplusfort", "with `loi-du-plus-fort`"),
        ("Ana Ben vs", "`vs` was taken for a player"),
        ("Ana (red) Ben", "`(red)` was taken for a player"),
        ("2: Ana Ben", "`2:` was taken for a player"),
        ("Ana, V, Ben", "`V` was taken for a player"),
    ],
)
def test_a_word_that_may_be_no_name_is_warned_of(rest, hint):
    report = check(f"blam {rest}")
    ((_, message),) = messages(report, "warnings")
    assert hint in message
    assert len(report["games"][0]["players"]) == 3
    assert message in said(play(""), f"blam {rest}")


def test_a_quote_straight_after_a_comma_is_not_cut_into_names():
    assert "quotes" in check('blam Ana,"Jean Luc"')["errors"][0]["message"]


@pytest.mark.parametrize(
    "moves",
    [
        'Zoé: 3d4; "Jean Luc": 2f6',
        'zoé : 3d4; "Jean Luc" : 2f6',
        '1. Zoé:3d4, "Jean Luc":2f6',
        "1: 3d4 2:2f6",
        "- Zoé: 3d4; • 2f6",
    ],
)
def test_a_move_after_its_player_and_a_colon(moves):
    opening = 'blam Zoé "Jean Luc"'
    assert games(play(f"{opening}; {moves}")) == games(play(f"{opening}; 3d4 2f6"))


def test_a_name_before_a_colon_is_checked():
    assert check("blam Ana Ben; Ben: 3d4")["refusals"][0]["rule"] == "turn"


@pytest.mark.parametrize(
    "mark", ["{}. ", "{}) ", "({}) ", "{}.", "{}\t", "{} - ", "1.{}. ", "- ", "* ", "•", "a) "]
)
def test_numbered_and_bulleted_lines(mark):
    plain = f"{ROUND_2}; take Ana air; strike 4; blam Ana Ben; 3d4; undo; 1a1".split("; ")
    report = check("; ".join(mark.format(n) + line for n, line in enumerate(plain, 1)))
    assert report == check("; ".join(plain))


@pytest.mark.parametrize(
    "heading", ["Round 3", "Game 2", "Partie 2 : la revanche", "Table 2", "=== TOUR n°2 ===", "---"]
)
@pytest.mark.parametrize("first", ["stones Ana Ben; concede Ana", "blam Ana Ben; 3d4"])
def test_a_heading_between_games_is_passed_over(first, heading):
    report = check(f"{first}; {heading}; ; stones Cleo Dan")
    assert (report["titles"], report["errors"], report["refusals"]) == ([3], [], [])


@pytest.mark.parametrize(
    "rest",
    [
        "the rematch; blam Ana Ben",
        "edn; blam Ana Ben",
        "game 2; blam Ana Ben",
        "Round 3; end",
        "Second half; end",
        "Game 2",
    ],
)
def test_any_other_line_is_reported_with_the_way_out(rest):
    report = check(f"{ROUND_2}; {rest}")
    ((line, message),) = messages(report, "errors") + messages(report, "refusals")
    assert (line, "# before" in message, report["titles"]) == (5, True, [])


def test_a_player_may_be_called_by_an_events_word():
    assert games(play("blam Pair Call; Pair 3d4; call 2f6"))[0]["to_move"] == "Pair"


@pytest.mark.parametrize(
    ("transcript", "expected"),
    [
        (
            "stones Ana Ben; stones Cleo ben",
            [(2, "Another game, number 1, is still in play for Ben.")],
        ),
        ("stones Ana Ben; concede Ana; stones Ana Ben", []),
        ("blam Ana Ben; stones Ana Ben; blam Ana Ben", []),
        (
            "stones Ana Ben; concede Ana; stones Ana Ben; game 1; amend 1 concede Ben; undo; undo",
            [(7, "Another game, number 2, is still in play for Ana and Ben.")],
        ),
    ],
)
def test_a_player_in_two_unfinished_stone_games(transcript, expected):
    assert messages(check(transcript), "warnings") == expected
