"""Every message has its French, with the same fields."""

import re
import string
from collections import Counter
from functools import cache

import polib
import pytest
from babel.messages.extract import extract_from_dir

from referee import language
from referee.language import CATALOGUES, display, language_of_locale, tr, trn
from tests.helpers import CASES, ROOT, run

_SOURCES = [("**.py", "python"), ("**.j2", "jinja2.ext:babel_extract")]
_KEYWORDS = {"tr": None, "mark": None, "trn": (1, 2)}


@cache
def messages():
    """Each English message, or pair of singular and plural, and the first file that has it."""
    options = {"**.j2": {"silent": "false"}}
    found = extract_from_dir(ROOT / "referee", _SOURCES, options, _KEYWORDS)
    return {message: path for path, _, message, *_ in reversed(list(found))}


@cache
def entries():
    return polib.pofile(CATALOGUES / "fr.po")


def english(entry):
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else entry.msgid


def fields(*texts):
    parts = (part for text in texts for part in string.Formatter().parse(text))
    return {(name, spec) for _, name, spec, _ in parts if name}


def test_every_message_is_translated_and_no_translation_is_left_over():
    translated = {english(entry) for entry in entries() if entry.translated()}
    assert len(messages()) > 500
    assert set(messages()) - translated == set()
    assert translated - set(messages()) == set()


def test_no_message_is_translated_twice():
    assert [message for message, n in Counter(map(english, entries())).items() if n > 1] == []


def test_a_translation_has_the_fields_of_its_message():
    for entry in entries():
        french = entry.msgstr_plural.values() or [entry.msgstr]
        assert fields(*french) == fields(entry.msgid, entry.msgid_plural), entry.msgid


def test_french_counts_zero_as_singular():
    display().language = "fr"
    assert [trn("{count} card", "{count} cards", n) for n in range(3)] == [
        "0 carte",
        "1 carte",
        "2 cartes",
    ]


def test_french_elides_de_before_a_vowel():
    display().language = "fr"
    said = [tr("one of {player}'s models", player=name) for name in ("Ana", "Élise", "Ben")]
    assert said == ["une figurine d'Ana", "une figurine d'Élise", "une figurine de Ben"]


def test_values_are_never_read_as_fields():
    assert tr("{player} concedes.", player="{0} {player} %s") == "{0} {player} %s concedes."


@pytest.mark.parametrize(
    ("shown", "wanted"),
    [(("en", "in"), '6.5" (8, ⅛)'), (("fr", "cm"), "16,51 cm (20,3cm ; 0,3cm)")],
)
def test_lengths_and_positions_follow_the_language_and_unit(shown, wanted):
    display().language, display().unit = shown
    assert f"{language.length(6.5)} {language.position((8.0, 0.125))}" == wanted


@pytest.mark.parametrize(
    ("variables", "wanted"),
    [
        ({"LANG": "fr_FR.UTF-8"}, "fr"),
        ({"LANG": "fr_CA", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "fr:en"}, "fr"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(variables, wanted, monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_of_locale() == wanted


def test_only_messages_change_with_the_language_and_unit():
    command = "check", CASES / "whole-game.txt", "--json"
    usual, french = run(*command).stdout, run(*command, "--lang", "fr", "--units", "cm").stdout
    assert "17,78 cm" in french
    message = r'"message": "(\\.|[^"])*"'
    assert re.sub(message, "", french) == re.sub(message, "", usual)


def test_the_help_is_translated():
    assert "Affiche les règles" in run("--lang", "fr", "--help").stdout
