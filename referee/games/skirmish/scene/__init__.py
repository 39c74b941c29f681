"""What there is to draw of a game. Every picture of the table is drawn from this one scene."""

from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.scene.stones import with_stones
from referee.games.skirmish.scene.table import table_scene
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def scene_of(state: State) -> Scene:
    scene = table_scene(state)
    return with_stones(scene, state) if isinstance(state, StoneState) else scene
