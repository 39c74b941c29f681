import pytest

from scenarios.tokens import MAX_LINE, MAX_NAME, MAX_REASON, split_line, write_name
from tests.scenarios.notation.reading import fault, stones


def names(line):
    return [(token.owner, token.name) for token in split_line(line)[0]]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("# all of it", []),
        ("#all of it", []),
        ("  #indented", []),
        ("end # the rest ! too", ["end"]),
        ("end #", ["end"]),
        ("end\t#\tafter a tab", ["end"]),
        ("guard #2", ["guard", "#2"]),
        ("guard# 2", ["guard#", "2"]),
        ('"guard # 2" x', ["guard # 2", "x"]),
        ('"no ! reason"', ["no ! reason"]),
        ("Blam! x", ["Blam!", "x"]),
        (" a \u00a0\u202f b\t\r\n", ["a", "b"]),
        ("\ufeffa\u200bb", ["ab"]),
    ],
)
def test_words_and_comments(line, words):
    assert names(line) == [(None, word) for word in words]
    assert split_line(line)[1] is None


@pytest.mark.parametrize(
    ("typed", "owner", "name"),
    [
        ("Tecum'Seh", None, "Tecum'Seh"),
        ("Ie\u0308cha", None, "Iëcha"),
        ('"Guard 2"', None, "Guard 2"),
        ('" Guard \u00a0 2 "', None, "Guard 2"),
        ("“Guard 2”", None, "Guard 2"),
        ("«\u00a0Guard 2\u00a0»", None, "Guard 2"),
        ('"the ""Fox"""', None, 'the "Fox"'),
        ("Ana/chief", "Ana", "chief"),
        ('"Jean Luc"/chief', "Jean Luc", "chief"),
        ('"Jean Luc"/"Guard 2"', "Jean Luc", "Guard 2"),
        ('"a/b"/c', "a/b", "c"),
        ('"Ana/chief"', None, "Ana/chief"),
        ("Ana/[/]", "Ana", "[/]"),
        ("👩\u200d🚀", None, "👩\u200d🚀"),
    ],
)
def test_a_name(typed, owner, name):
    assert names(typed) == [(owner, name)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("end ! both players agreed", "both players agreed"),
        ("end !agreed", "agreed"),
        ('end ! see #2, "it" says so! # a comment', 'see #2, "it" says so!'),
        ('end ! it was 1" off', 'it was 1" off'),
    ],
)
def test_a_reason(line, reason):
    assert split_line(line)[1] == reason
    assert names(line) == [(None, "end")]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ('take "Guard 2', "quote"),
        ('take "Guard"2', "quote"),
        ("end !", "reason"),
        ("end ! # only a comment", "reason"),
        ("take \x1b[2J", "control"),
        ("end ! \x9b2J", "control"),
        ("take a\u202eb", "control"),
        ("take a\0", "control"),
        ("end # one line\nend", "control"),
        ("take Zo\udc81", "encoding"),
    ],
)
def test_what_cannot_be_cut_into_words(line, why):
    assert fault(split_line, line)[0] == why


@pytest.mark.parametrize(
    ("line_of", "limit", "why"),
    [
        (lambda size: "end".ljust(size), MAX_LINE, "long-line"),
        (lambda size: "concede " + "x" * size, MAX_NAME, "long-name"),
        (lambda size: "end ! " + "x" * size, MAX_REASON, "long-reason"),
    ],
)
def test_on_and_just_past_a_limit(line_of, limit, why):
    assert stones(line_of(limit))
    assert fault(stones, line_of(limit + 1))[0] == why


@pytest.mark.parametrize("name", ["Guard 2", "#2", "!", "7", "E6", "nan", "a/b", "«", "(3,"])
def test_a_name_that_could_be_taken_for_something_else_is_written_in_quotes(name):
    assert write_name(name) == f'"{name}"'
    assert names(write_name(name)) == [(None, name)]
