"""The transcripts in cases/, each of which says what must come of it.

LINE  # refused: CODE     LINE is refused under CODE, and no other line is refused
# expect: PATH = JSON     holds for the game in play once the lines above are judged
"""

import json
import re
from functools import reduce
from operator import getitem

import pytest

from referee.json_report import game_report
from referee.stored_session import StoredSession
from tests.helpers import CASES

REFUSED = re.compile(r"# refused: (\S+)")
EXPECT = re.compile(r"# expect: (\S+) = (.+)")


@pytest.mark.parametrize("path", sorted(CASES.glob("*.txt")), ids=lambda path: path.stem)
def test_case(path):
    text, stored = path.read_text("utf-8"), StoredSession()
    assert REFUSED.search(text) or EXPECT.search(text)
    for number, line in enumerate(text.splitlines(), 1):
        where = f"{path.name}:{number}: {line}"
        if expected := EXPECT.match(line):
            report = json.loads(json.dumps(game_report(stored.session.current)))
            assert reduce(getitem, expected[1].split("."), report) == json.loads(expected[2]), where
            continue
        rules = [found.rule for verdict in stored.enter(line) for found in verdict.refusals]
        if refused := REFUSED.search(line):
            assert refused[1] in rules, where
        else:
            assert not rules, where
