"""What objectives add to the scene: their positions, their holders and their ranges."""

from math import ceil

from geometry.discs import Point
from geometry.footprints import Circle
from referee.games.skirmish.scene.parts import Face, Piece, Scene
from referee.games.skirmish.scene.table import owner
from referee.games.skirmish.text import terms
from scenarios.skirmish.objectives.state import Objective, ObjectiveState

_MAX_IN_A_ROW = 6


def with_objectives(scene: Scene, state: ObjectiveState) -> Scene:
    scenario = state.scenario
    if not (scenario.objectives or scenario.count_range[1]):
        return scene
    markers = [objective_piece(state, objective) for objective in state.objectives]
    reach = scenario.objective_size + 2 * scenario.hold_range.length
    ranges = tuple(Circle(each.at, reach) for each in markers if each.at and scenario.hold_range)
    to_come = [None] * (state.left_to_place("objectives") if state.count_to_place else 0)
    median = scene.guides[0]._replace(slots=(*markers, *to_come))
    scene = scene._replace(guides=(median,), faces=(objective_face(state),), ranges=ranges)
    return scene.adding(pieces=markers)


def objective_face(state: ObjectiveState) -> Face:
    name = terms.in_language(*state.scenario.names)
    return Face(name, name[0].upper(), "white", "circle")


def objective_piece(state: ObjectiveState, objective: Objective) -> Piece:
    return Piece(
        "marker",
        objective.id,
        f"objective:{objective.number}",
        label=terms.objective_name(state.scenario, objective.number),
        number=objective.number,
        at=objective.at,
        shape=objective.at and Circle(objective.at, state.scenario.objective_size),
        margin=objective.margin,
        owner=owner(state, objective.holder) if objective.holder else None,
        face=objective_face(state),
        counts=_counts(state, objective),
        fallback_at=None if objective.at else _fallback_position(state, objective),
    )


def _counts(state: ObjectiveState, objective: Objective) -> str:
    if not (counted := state.counts.get(objective.number)):
        return ""
    one, other = (counted[player] for player in state.players)
    if objective.number in state.seen and (one or other):
        return "=" if one == other else max(state.players, key=counted.__getitem__)[:3]
    return f"{one}–{other}"


def _fallback_position(state: ObjectiveState, objective: Objective) -> Point:
    """Where to draw an objective with no position: in even rows about the median, by number."""
    scenario, count = state.scenario, max(objective.number, *state.progress("objectives"))
    rows = ceil(count / _MAX_IN_A_ROW)
    columns = ceil(count / rows)
    row, column = divmod(objective.number - 1, columns)
    x = scenario.table_width * (column + 0.5) / columns
    return Point(x, scenario.table_depth * (rows - row) / (rows + 1))
