"""Games to lay out, and a check that a layout can be copied by hand."""

from dataclasses import replace
from itertools import product

from geometry.discs import Point
from geometry.footprints import Poly, centre, distance, moved, overlap
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge
from scenarios.skirmish.library.files import standard_scenario
from scenarios.skirmish.scenario import key_of
from scenarios.skirmish.setup.components import off_terrain
from scenarios.skirmish.setup.terrain import near_edge
from scenarios.skirmish.stones.placement import spacing_applies
from scenarios.skirmish.stones.state import StoneState
from scenarios.skirmish.table import component_pieces, off_table
from tests.helpers import EXAMPLES, play

SET_UP = [
    line
    for line in (EXAMPLES / "stones.txt").read_text().splitlines()
    if line.startswith(("terrain ", "component ", "stone "))
]


def new_game(**settings):
    return StoneState(
        ("Ana", "Ben"),
        standard_scenario().changed({key_of(name): value for name, value in settings.items()}),
    )


def begun(*lines):
    return play("\n".join(("stones Ana Ben", *lines))).session.current.state


def assert_sound(state, layout):
    """Legal in order, on half inches, and still legal however the tape is off."""
    placed = len(state.terrain)
    for action in layout.actions:
        judgement = judge(state, replace(action, by=None))
        assert (judgement.refusals, judgement.warnings) == ((), ())
        assert all((2 * reading).is_integer() for reading in _readings(action))
        state = apply(state, judgement.decided)
    assert state == layout.state
    assert state.phase == "deployment"
    shapes = [piece.footprint for piece in state.terrain]
    for index in range(placed, len(shapes)):
        assert not any(overlap(shapes[index], other) for other in shapes[:index])
        for spot in _off(state, centre(shapes[index]), 1):
            assert not near_edge(state, moved(shapes[index], spot))
    for action in layout.actions:
        if action.kind == "component":
            _assert_component_has_slack(state, action.at)
        elif action.kind == "stone":
            _assert_stone_has_slack(state, action)


def assert_no_stone_is_buried(state):
    for stone, piece in product(state.stones.values(), state.terrain):
        assert distance(piece.footprint, stone.at) > state.scenario.stone_size / 2


def _readings(action):
    if action.kind == "terrain" and isinstance(action.footprint, Poly):
        return [min(axis) for axis in zip(*action.footprint.points, strict=True)]
    return [action.x] if action.kind == "stone" else action.target_spot(None)


def _off(state, point, pieces):
    """The point with both readings off, by the errors of so many pieces added up."""
    errors = (-pieces * state.scenario.tolerance, 0, pieces * state.scenario.tolerance)
    return [Point(point.x + east, point.y + north) for east, north in product(errors, errors)]


def _assert_component_has_slack(state, at):
    others = {n: disc for n, disc in component_pieces(state).items() if disc.centre != at}
    for spot in _off(state, at, 1):
        assert state.half_of(spot) == state.half_of(at)
        assert not off_table(state, state.component_disc(spot))
    for spot in _off(state, at, 2):
        assert not off_terrain(state, spot)
        assert not state.scenario.component_gap.nearest_fault(state.component_disc(spot), others)


def _assert_stone_has_slack(state, action):
    others = {
        name: state.stone_disc(stone.at)
        for name, stone in state.stones.items()
        if stone.at != action.lies and spacing_applies(state, action.line, state.line_of(stone))
    }
    for spot in _off(state, action.lies, 1):
        assert not off_table(state, state.stone_disc(Point(spot.x, action.y)))
    for spot in _off(state, action.lies, 2):
        assert not state.scenario.stone_gap.nearest_fault(
            state.stone_disc(Point(spot.x, action.y)), others
        )
