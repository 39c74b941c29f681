"""What there is to draw of a game. Every picture of the table is drawn from this one scene."""

from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.scene.stones import with_stones
from referee.games.skirmish.scene.table import table_scene
from scenarios.skirmish.stones.state import StoneState


def scene_of(state: StoneState) -> Scene:
    return with_stones(table_scene(state), state)
