"""docs/notation.md is the reference, so it is held to the grammar."""

import re

import pytest

from referee.notation import vocabulary as session_words
from scenarios.blam import grammar as blam_words
from scenarios.skirmish import vocabulary as skirmish_words
from scenarios.skirmish.stones import notation as stone_words
from scenarios.token_reader import Keywords
from tests.helpers import ROOT
from tests.referee.command import checked, referee

MANUAL = (ROOT / "docs" / "notation.md").read_text("utf-8")
QUOTED_WORDS = set(re.findall(r"[\w-]+", " ".join(re.findall("`([^`\n]+)`", MANUAL))))
EXAMPLES = re.findall("```transcript\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.parametrize("module", [session_words, skirmish_words, stone_words, blam_words])
def test_every_keyword_is_given_in_both_languages(module):
    tables = [each for each in vars(module).values() if isinstance(each, Keywords)]
    keywords = {
        word for table in tables for pair in table.expected for word in " ".join(pair).split()
    }
    assert keywords
    assert not keywords - QUOTED_WORDS


def test_the_examples_stand_and_every_key_of_their_json_is_given(tmp_path):
    done = checked("".join(EXAMPLES))
    assert (done.status, len(done.json["games"])) == (0, 5)
    (verdict,) = referee("enter", tmp_path / "game", "--json", input="undo").objects
    for report in done.json, *done.json["games"], verdict, *verdict["refusals"]:
        assert not set(report) - QUOTED_WORDS
