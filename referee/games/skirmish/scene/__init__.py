"""What there is to draw of a game. Every map of the table is drawn from this one scene."""

from referee.games.skirmish.scene.objectives import with_objectives
from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.scene.stones import with_stones
from referee.games.skirmish.scene.table import table_scene
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def scene_of(state: State) -> Scene:
    if isinstance(state, StoneState):
        return with_stones(table_scene(state), state)
    assert isinstance(state, ObjectiveState)
    return with_objectives(table_scene(state), state)
