"""Every finding and every action of a skirmish, as it is produced and then said.

A snapshot has the lines of each game after a `>`, and under them what the last line is told.
"""

from functools import cache
from pathlib import Path

from referee.games.skirmish.text.messages import FINDINGS
from referee.games.skirmish.text.narration import narrate
from referee.language import Display, display, using_display
from referee.wording.messages import say_finding
from scenarios.game import hard_refusal
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.library.files import shipped
from scenarios.skirmish.rules import SCENARIO, STONES
from tests.helpers import assert_snapshot
from tests.scenarios.skirmish import games
from tests.scenarios.skirmish.games import LINE_AND_ROUND_2, PLAYERS, after, judged, read

FOLDER = Path(__file__).parent / "snapshots"
OPENINGS = {
    **vars(games),
    "STONE": "skip components; stone Ana water 10 south",
    "SIDES": "set base 1; skip stones; side Ana south",
    "READY": f"set base 1; {LINE_AND_ROUND_2}",
    "CARRYING": f"set base 1; {LINE_AND_ROUND_2}; take Ana/chief water1 from 10 14",
    "SQUARES": "set terrain-count 2; terrain Ana rect 9 9 5 5; terrain rect 9 27",
    "HALF": "component Ana 5 5; component Ben 15 5; component Ana 25 16; component Ben 35 5",
    "JIN": "play jin-posts; side Ana south",
    "JIN_ROUND_1": "play jin-posts; side Ana south; skip setup; start",
    "MARKERS": "play firefight; set objective-count 3",
    "MARKERS_ROUND_1": "play firefight; set objective-count 3; skip setup; start",
}


def games_in(name):
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [line.removeprefix("> ") for line in lines if line.startswith("> ")]


@cache
def before_last(lines):
    """The state in which the last line is judged, and that line."""
    *before, line = lines.format(**OPENINGS).split("; ")
    state = None
    if before and before[0].startswith("play "):
        state = SCENARIO.begin(PLAYERS, shipped(before.pop(0).split()[1]).options())
    return after("; ".join(before), state), line


@cache
def taught(lines):
    """The verdict on the last line, and its refusals and advice or else its warnings."""
    state, line = before_last(lines)
    judgement = judged(state, line)
    if not judgement.refusals:
        return "warns", judgement.warnings
    can_overrule = all(found.overrulable for found in judgement.refusals)
    findings = *judgement.refusals, *filter(None, [STONES.advise(state, read(state, line))])
    return "refuses" if can_overrule else "refuses, and cannot be overruled", findings


def said(findings):
    return " ".join(say_finding(found, "stones") for found in findings)


def in_both_languages(say):
    for language in "en", "fr":
        with using_display(Display(language)):
            yield say()


def test_each_finding_is_said_as_in_the_snapshot():
    def entry(lines):
        verdict, findings = taught(lines)
        marked = [piece for found in findings for piece in found.pieces]
        head = f"{verdict}, marking {' '.join(marked)}" if marked else verdict
        return "\n".join((f"> {lines}", head, *in_both_languages(lambda: said(findings)), ""))

    assert_snapshot(FOLDER / "findings.txt", "\n".join(map(entry, games_in("findings.txt"))))


def test_each_action_is_narrated_as_in_the_snapshot():
    def entry(lines):
        state, line = before_last(lines)
        action, following = judged(state, line).decided, after(line, state)
        sentences = in_both_languages(lambda: narrate(action, state, following))
        return "\n".join((f"> {lines}", *sentences, ""))

    assert_snapshot(FOLDER / "narration.txt", "\n".join(map(entry, games_in("narration.txt"))))


def test_every_length_follows_the_unit():
    for lines in games_in("findings.txt"):
        _, findings = taught(lines)
        with using_display(Display(unit="cm")):
            metric = said(findings)
        assert metric.count(" cm") == said(findings).count('"'), lines


def test_every_wording_is_in_the_snapshot():
    findings = (found for lines in games_in("findings.txt") for found in taught(lines)[1])
    produced = {(found.rule, found.case) for found in findings}
    # A file's faults are in `test_scenarios.py`, and a photo's doubts in `test_margins.py`.
    left_out = {key for key in set(FINDINGS) - produced if key[0] != "scenario" and key[1] != DOUBT}
    assert left_out == {("model.limit", ""), ("name.unknown", "award")}
    assert said([hard_refusal("model.limit", most=500)]).startswith("A game holds 500 models.")


def test_spans_are_rounded_inward_in_the_unit_that_is_shown():
    _, findings = taught("skip components; stone Ana water 30cm south; stone earth 30cm")
    assert said(findings).endswith('less than 4¾" or more than 18⅞" from the west edge.')
    display().unit = "cm"
    assert said(findings).endswith("less than 12.2 cm or more than 47.8 cm from the west edge.")
