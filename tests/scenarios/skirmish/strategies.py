"""Hypothesis strategies for random stone games, as lines of notation.

A game is drawn from one seed, and each line is chosen for the state that the lines before it left.
That is far quicker than drawing every choice, and gets games to their end.
"""

from random import Random

from hypothesis import strategies as st

from referee.stored_session import StoredSession
from scenarios.skirmish.setup.turns import to_place
from scenarios.skirmish.stones.drops import DIRECTIONS
from scenarios.skirmish.stones.placement import legal_colours, open_lines
from scenarios.skirmish.stones.state import COLOURS
from scenarios.skirmish.table import places
from tests.scenarios.skirmish.games import PLAYERS

OPENING = "stones Ana Ben"
HOUSE_RULES = {
    "spacing": ["line", "all"],
    "retake": ["same", "any", "none"],
    "tie": ["none", "both"],
    "sets": ["once", "each"],
    "finish": ["draw", "higher"],
    "time": ["higher", "draw"],
    "rounds": ["none", "5"],
    "stone-size": ["0", "1"],
    "component-size": ["0", "1/2"],
    "base": ["30mm", "1"],
    "tolerance": ["1/8", "1/4"],
}
MODELS = ["Ana/chief", "Ana/guard", "Ana/scout", "Ben/brute", "Ben/guard", 'Ben/"Tecum Seh"']

seeds = st.integers(0, 2**32).map(Random)


def attempts(length=120):
    """Transcripts of one game. Every line can be read, and some are refused or overruled."""
    return seeds.map(lambda random: _game(random, length)[0])


def tables(length=120):
    """Tables on which such a transcript was entered."""
    return seeds.map(lambda random: _game(random, length)[1])


def house_rules(random):
    chosen = random.sample(list(HOUSE_RULES), 3)
    return [f"set {name} {random.choice(HOUSE_RULES[name])}" for name in chosen]


def next_line(random, state):
    """A line for the phase that the game is in, likely to be legal or nearly so."""
    if state.surveying:
        return _survey_line(random, state)
    if state.phase == "rounds":
        return _round_line(random, state)
    if state.phase == "deployment":
        return _deployment_line(random, state)
    if not state.begun and random.random() < 0.2:
        return "survey"
    if random.random() < 0.04:
        return f"skip {state.phase}"
    player = to_place(state) or random.choice(state.players)
    return piece_line(random, state, state.phase, player)


def piece_line(random, state, step, player=""):
    x, y = _tenths(random, -1, 49), _tenths(random, 0, 36)
    if step == "terrain":
        x, y = _tenths(random, 4, 44), _tenths(random, 4, 32)
        width, depth = _tenths(random, 2, 8), _tenths(random, 2, 8)
        shapes = [
            f"circle {x} {y} {width}",
            f"rect {x} {y} {width} {depth} {random.choice([0, 30, 90])}",
            f"poly {x} {y} {x + width:.1f} {y} {x} {y - depth:.1f}",
        ]
        return f"terrain {player} {random.choice(shapes)}"
    if step == "components":
        if terrain := list(places(state, "terrain").values()):
            x, y = _near(random, random.choice(terrain), 2)
        return f"component {player} {x} {y}"
    lines = open_lines(state)
    y = random.choice(lines).y(state.scenario) + random.choice([0, 0, 0, 0.125, -0.2])
    colours = player and random.random() < 0.8 and legal_colours(state, player)
    return f"stone {player} {random.choice(colours or COLOURS)} {x} {y}"


def _without_position(random, line):
    verb, *words = line.split()
    players = [word for word in words[:1] if word in PLAYERS]
    reading = f"tape {_tenths(random, 2, 18)}"
    evidence, half = random.choice(["seen", reading]), random.choice(["north", "south"])
    if verb == "terrain":
        return " ".join([verb, *players, evidence])
    if verb == "component":
        return " ".join([verb, *players, evidence, half])
    if verb == "stone":
        stone_line = random.choice(["", half, f"{half} inner", f"{half} outer"])
        return " ".join([verb, *players, words[len(players)], evidence, stone_line])
    if verb == "deploy":
        return f"deployed {random.choice(PLAYERS)} {random.choice(['', reading])}"
    return line


def _game(random, length):
    stored, lines = StoredSession(), []

    def enter(line):
        lines.append(line)
        list(stored.enter(line))

    for line in OPENING, *house_rules(random):
        enter(line)
    game = stored.session.current
    by_tape = random.choice([0, 0, 0.5, 1])  # The share of the set-up that has no position.
    while len(lines) < length and not game.state.result:
        line = next_line(random, game.state)
        if random.random() < by_tape:
            line = _without_position(random, line)
        enter(line + (" ! agreed" if random.random() < 0.15 else ""))
    return lines, stored


def _tenths(random, low, high):
    return random.randint(low * 10, high * 10) / 10


def _near(random, point, reach):
    return tuple(round(each + _tenths(random, -reach, reach), 1) for each in point)


def _survey_line(random, state):
    steps = [step for step in ("terrain", "components", "stones") if state.left_to_place(step)]
    if (stones := list(places(state, "stone").values())) and random.random() < 0.2:
        x, y = random.choice(stones)
        return f"shift stone {x} {y} to {random.choice([*COLOURS, f'{x} 7.5', f'{x} 28.5'])}"
    if not steps or random.random() < 0.2:
        return "survey done ! as it stands"
    return piece_line(random, state, random.choice(steps))


def _deployment_line(random, state):
    if not state.sides:
        return random.choice(["side Ana north", "side Ana south", "cards Ana 4", "cards Ben 5"])
    if "deployment" in state.skipped or random.random() < 0.3:
        return random.choice(["start", "start", "skip setup"])
    model = random.choice(MODELS)
    y = _tenths(random, 0, 5) + (31 if state.sides[model[:3]] == "north" else 0)
    spot = random.choice(["", f"{_tenths(random, 0, 9)} {y}"])
    return f"deploy {model} {spot} {random.choice(['', 'base 40mm', 'ap 2'])}"


def _round_line(random, state):
    carried = list(state.carried().values())
    if random.random() < 0.15 or state.round == 1:
        return "end"
    if carried and random.random() < 0.4:
        return _drop_line(random, state, random.choice(carried))
    model, stone = random.choice(MODELS), random.choice(list(state.stones.values()))
    x, y = _near(random, stone.at or (24, 18), 1)
    taker = random.choice([model, *state.players])
    evidence = random.choice(["", "seen", f"from {x} {y}", f"tape {_tenths(random, 0, 1)}"])
    take = f"take {taker} {random.choice([stone.name, stone.colour])} {evidence}"
    others = [f"move {model} {x} {y}", f"spend {model} 1", f"place {stone.name} {x} {y}"]
    return random.choice([take] * 8 + others)


def _drop_line(random, state, stone):
    carrier = f'{stone.carrier.player}/"{stone.carrier.name}"'
    x, y = _near(random, state.models[stone.carrier].at or (24, 18), 1)
    at, attacker = random.choice(["", f"at {x} {y}", "seen"]), random.choice(MODELS)
    return random.choice(
        [
            f"move {attacker} {x} {y}",
            f"wound {carrier} {random.choice(['melee', 'reach'])} {attacker} {at}",
            f"wound {carrier} shot {at}",
            f"wound {carrier} alchemy toward {random.choice(list(DIRECTIONS))}",
            f"kill {carrier} {at}",
            f"drop {stone.name}",
        ]
    )
