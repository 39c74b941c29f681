"""The corners of the notation: rare spellings, exact limits, and what a failure tells the user."""

import pytest

from geometry.discs import Point
from geometry.footprints import Circle, Poly
from scenarios import token_reader, tokens
from scenarios.game import Finding
from scenarios.skirmish.actions import (
    Concede,
    Deploy,
    Kill,
    ModelRef,
    PlaceComponent,
    PlaceTerrain,
    Spend,
    Wound,
)
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.grammar import MAX_OUTLINE_POINTS
from scenarios.skirmish.library.files import BadScenario, read_scenario
from scenarios.skirmish.stones.actions import Place, StoneRef
from scenarios.skirmish.values import MAX_AP
from scenarios.tokens import NotationError, split_line
from tests.scenarios.notation.reading import blam, stones

CHIEF, SPOT = ModelRef("chief"), Point(9, 3)


def failure(read, line):
    with pytest.raises(NotationError) as caught:
        read(line)
    return caught.value


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("component ( 9, 3 )", PlaceComponent(None, SPOT)),
        ("component W1000000 3", PlaceComponent(None, Point(1e6, 3))),
        ("deploy chief (9, 3) ap 1000", Deploy(CHIEF, SPOT, ap=1000)),
        ("terrain circle 9 3 2 as (pond)", PlaceTerrain(None, Circle(SPOT, 2), "(pond)")),
        ("terrain poly 9 3 E9 N3", PlaceTerrain(None, Poly((SPOT, Point(39, 33))))),
        ("wound chief melee at (9,3)", Wound(CHIEF, "melee", at=SPOT)),
        ("kill chief at 9 3 seen", Kill(CHIEF, SPOT, seen=True)),
        ("place air1 at 9 3", Place(StoneRef("air1"), SPOT)),
        (f"spend chief {1:032}", Spend(CHIEF, 1)),
        ('concede 3 "', Concede('3"')),
        ("concede X", Concede("X")),
        ("concede «Jean Luc»", Concede("Jean Luc")),
        ('concede «a""b»', Concede('a""b')),
    ],
)
def test_a_rare_spelling(line, action):
    assert stones(line) == action


def test_a_slash_may_be_part_of_a_players_name():
    assert stones("take A/B air", ("A/B", "Ben")).model == ModelRef("A/B")
    assert stones("take A/B air", ("A/B", "A")).model == ModelRef("B", "A")


def test_only_spaces_are_trimmed_and_only_controls_are_unsafe():
    assert split_line("end ! X")[1] == "X"
    assert not tokens.is_unsafe("X")


@pytest.mark.parametrize(
    "line",
    [
        "terrain Ana rect 9 3 2 2",
        "terrain Ana rect 9 3 2 2 1.1811023622047243",
        "model Ana/chief base 40mm ap 2",
        'concede "a""b"',
        'drop "no such stone"',
    ],
)
def test_a_line_is_written_back_as_it_was_typed(line):
    assert write_action(stones(line)) == line


def test_a_stone_is_written_in_the_readers_language():
    assert write_action(stones("drop water12"), token_reader.Style(french=True)) == "lâcher eau12"
    assert write_action(stones("drop eau1")) == "drop water1"


@pytest.mark.parametrize(
    ("read", "line", "expected"),
    [
        (stones, "terrain", "<player> rect circle poly tape seen"),
        (stones, "terrain Cleo 9 9", "<player> rect circle poly tape seen"),
        (stones, "terrain Ana", "tape seen rect circle poly"),
        (stones, "terrain circle", "<coordinate>"),
        (stones, "terrain circle 9 9", "<length>"),
        (stones, "terrain circle 9 9 2 as", "<name>"),
        (stones, "terrain rect 9 9 2 2 far", "<degrees> within as <end>"),
        (stones, "terrain rect 9 9 2 2 30mm", "<degrees>"),
        (stones, "component", "tape seen <player>"),
        (stones, "deploy Ana", "<model>"),
        (stones, "kill", "<model>"),
        (stones, "drop", "<stone>"),
        (stones, "spend chief", "<count>"),
        (blam, "Ana", "pass <move>"),
    ],
)
def test_a_failure_says_what_was_expected(read, line, expected):
    assert " ".join(each.english for each in failure(read, line).expected) == expected


def test_what_was_expected_is_known_in_french():
    assert failure(stones, "side Ana").expected[0].french in ("nord", "sud")
    assert failure(stones, "kill").expected == (("<model>", "<model>"),)


LONG_NAME = "a" * (tokens.MAX_NAME + 1)
FAILURES = [
    ("a" * (tokens.MAX_LINE + 1), "long-line", "", tokens.MAX_LINE),
    ("end ! " + "a" * (tokens.MAX_REASON + 1), "long-reason", "", tokens.MAX_REASON),
    (f"concede {LONG_NAME}", "long-name", LONG_NAME, tokens.MAX_NAME),
    ("terrain poly" + " 9 9" * 201, "long-outline", "", MAX_OUTLINE_POINTS),
    ("model Ana/chief ap 1001", "above", "1001", MAX_AP),
    ("spend chief -1", "below", "-1", 0),
    ("end # a\rb", "control", "end # a\rb", 0),
    ("concede a\x1b", "control", "a\x1b", 0),
    ("end\x1c", "control", "end\x1c", 0),
    ("end ! so\x1c # note", "control", "so\x1c", 0),
    ('concede "Jean', "quote", '"Jean', 0),
    ("terrain poly 38,8 44,8 44,10 40,10 40,14 38,14 as barn", "comma", "38,8", 0),
]


@pytest.mark.parametrize(("line", "fault", "word", "limit"), FAILURES, ids=[f[1] for f in FAILURES])
def test_a_failure_names_the_word_and_the_limit(line, fault, word, limit):
    error = failure(stones, line)
    assert (error.fault, error.word, error.limit) == (fault, word, limit)


def test_a_count_that_is_too_small_names_the_least():
    assert (
        failure(lambda line: token_reader.TokenReader(split_line(line)[0]).count(1), "0").limit == 1
    )


def test_keywords_are_spelt_and_expected_in_both_languages():
    keywords = token_reader.Keywords({"end": ["fin", "finir"]})
    assert keywords.expected == [("end", "fin")]
    assert token_reader.Style(french=True).spell(keywords, "end") == "fin"


def test_a_wrong_value_names_its_setting():
    assert failure(stones, "set set-size 5").allowed.name == ("set-size", "taille-série")


@pytest.mark.parametrize(
    ("text", "case", "facts", "limit"),
    [
        ("set_vp = 1\nset-vp = 2", "twice", {"key": "set-vp"}, None),
        ("set-pv = 1", "key", {"key": "set-pv", "nearest": "set-vp"}, None),
        ("set-vp = 5000", "value", {"key": "set-vp", "value": "5000"}, None),
        ("tie = 'all'", "value", {"key": "tie", "value": "all"}, None),
        (f"set-vp = {10**32}", "value", {"key": "set-vp", "value": "…"}, None),
        ("base = 30mm # a = b # c\nsize = 1 2", "syntax", {"key": "base", "value": "30mm"}, None),
        ("inner-line = 11", "misfit", {"key": "inner-line"}, 10.5),
    ],
)
def test_a_scenario_file_is_faulted_by_key_and_value(text, case, facts, limit):
    with pytest.raises(BadScenario) as caught:
        read_scenario(text)
    assert caught.value.findings == (Finding("scenario", case, facts, limit=limit),)


def test_a_scenario_file_that_is_not_toml_says_where():
    with pytest.raises(BadScenario) as caught:
        read_scenario("set-vp = 1\n[")
    (found,) = caught.value.findings
    assert (found.rule, found.case) == ("scenario", "toml")
    assert "(at " in found.facts["detail"]
