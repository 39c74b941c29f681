"""Games that release 1.1 wrote give the same results today, and its seeds the same tables.

Scores are worked out again whenever a session is opened, so a slip in a rule would change them.
Beside each session are that release's `check --json` and its export. Never change these files.
"""

import json
import shutil

import pytest

from tests.helpers import ROOT
from tests.referee.command import referee

RELEASE = ROOT / "tests" / "fixtures" / "release-1.1"
SESSIONS = ["blam", "club", "drops-and-corrections", "event", "house-rules", "survey"]
LAYOUTS = {
    "1": [1],
    "2": [2],
    "7": [7],
    "2024": [2024],
    "3-all": [3, "--set", "spacing=all"],
    "5-sizes": [5, "--set", "stone-size=1", "--set", "component-size=1"],
    "11-club": [11, "--scenario", RELEASE / "club.toml"],
}


@pytest.mark.parametrize("suffix", [".referee", ".txt"])
@pytest.mark.parametrize("name", SESSIONS)
def test_a_session_and_its_export_give_the_released_results(name, suffix, tmp_path):
    released = json.loads((RELEASE / f"{name}.json").read_text("utf-8"))
    done = referee("check", shutil.copy(RELEASE / (name + suffix), tmp_path), "--json")
    assert done.status == 0, done
    for key in "games", "event":
        assert_holds(done.json[key], released[key])


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_seed_gives_the_released_table(name):
    done = referee("layout", "--players", "Ana", "Ben", "--seed", *LAYOUTS[name])
    assert pieces(done.out) == pieces((RELEASE / f"layout-{name}.txt").read_text("utf-8")) != []


def assert_holds(today, released):
    """A game or an event may gain keys in a later release. Those that it had keep their values."""
    if isinstance(released, list):
        for now, then in zip(today, released, strict=True):
            assert_holds(now, then)
    elif released is None:
        assert today is None
    else:
        assert {key: today[key] for key in released} == released


def pieces(transcript):
    kinds = ("terrain ", "component ", "stone ")
    return [line for line in transcript.splitlines() if line.startswith(kinds)]
