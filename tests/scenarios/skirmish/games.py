"""Stone games written in the notation and judged by the rules alone. Lines are parted by `; `."""

from scenarios.skirmish.rules import STONES
from scenarios.skirmish.stones.pickups import stone_target
from scenarios.token_reader import TokenReader
from scenarios.tokens import split_line

_COLOURS = {"w": "water", "e": "earth", "f": "fire", "a": "air"}
PLAYERS = ("Ana", "Ben")
ROUND_2 = "skip setup; start; end"
# Lies at y = 14.5.
FIRST_LINE = "stone Ana water 10 south; stone earth 20; stone fire 30; stone air 40"
# water1 to air1 have positions, and the other twelve stones have none.
LINE_AND_ROUND_2 = f"skip components; {FIRST_LINE}; {ROUND_2}"
# Ana has placed both her water and fire stones, and Ben both his earth and air.
TWO_LINES = (
    f"skip components; {FIRST_LINE}; stone water 10; stone earth 20; stone fire 30; stone air 40"
)
# Ana has no air left, Ben no water, and each has one earth and one fire.
TIGHT = (
    "skip components; stone Ana air 5 north; stone water 15; stone fire 25; stone earth 35; "
    "stone air 5; stone water 15; stone earth 25; stone fire 35"
)
# Four 6" squares to a half, centred at x = 9, 19, 29, 39 and y = 9, 27.
TERRAIN = "; ".join(
    f"terrain {player} rect {x} {y} 6 6"
    for x in (9, 19, 29, 39)
    for player, y in (("Ana", 9), ("Ben", 27))
)
COMPONENTS = "; ".join(
    f"component {player} {x} {y}"
    for y in (9, 27)
    for player, x in (("Ana", 9), ("Ben", 19), ("Ana", 29), ("Ben", 39))
)
STONES_LAID = (
    f"{FIRST_LINE}; stone earth 10; stone water 20; stone air 30; stone fire 40; "
    "stone water 12 north; stone earth 22; stone fire 32; stone air 42; "
    "stone earth 12; stone water 22; stone air 32; stone fire 42"
)


def rounds(*hands):
    """From round 2 on. In `ww-f`, Ana collects two water stones and Ben a fire stone."""
    lines = [ROUND_2]
    for hand in hands:
        for player, letters in zip(PLAYERS, hand.split("-"), strict=True):
            lines += [f"take {player} {_COLOURS[letter]}" for letter in letters]
        lines.append("end")
    return "; ".join(lines)


def read(state, line):
    tokens, _ = split_line(line)
    (action,) = STONES.read_action(TokenReader(tokens), state)
    return action


def after(lines="", state=None):
    """The state once every line is accepted, or overruled if it has a `!`."""
    state = state or STONES.begin(PLAYERS, {})
    for line in filter(None, lines.split("; ")):
        judgement = judged(state, line)
        assert bool(judgement.refusals) == (" ! " in line), (line, judgement.refusals)
        assert all(found.overrulable for found in judgement.refusals), line
        state = STONES.apply(state, judgement.decided)
    return state


def judged(state, line):
    return STONES.judge(state, read(state, line), ())


def last(lines):
    """The judgement on the last line."""
    before, _, line = lines.rpartition("; ")
    return judged(after(before), line)


def codes(findings):
    """Each finding as `rule` or `rule/case`, parted by spaces."""
    return " ".join("/".join(filter(None, (found.rule, found.case))) for found in findings)


def refused(lines):
    return codes(last(lines).refusals)


def warned(lines):
    judgement = last(lines)
    assert judgement.refusals == ()
    return codes(judgement.warnings)


def models_in_range(state, stone):
    return list(filter(stone_target(state, stone).surely_reached_by, state.living()))
