"""What the referee is asked before any verdict, because the picture alone could mislead."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from referee.games.skirmish.photo.pieces import TALLEST_TERRAIN, TOKEN_HEIGHT
from referee.games.skirmish.photo.stone_search import stones_to_confirm
from referee.games.skirmish.photo.survey import PhotoSurvey
from referee.photo.marks import ON_TERRAIN
from scenarios.skirmish.stones.state import LINES, StoneState
from scenarios.skirmish.table import all_terrain_known

_MAX_CLOSE_UPS = 4  # Close-ups that fit across a phone.


class Clarification(NamedTuple):
    about: Literal["stones", "height"]
    marks: list[str]  # The ids of the marks in question.


def next_clarification(table: PhotoSurvey, unseen: Mapping[str, bool]) -> Clarification | None:
    if unsure := stones_to_confirm(table, unseen):
        return Clarification("stones", unsure[:_MAX_CLOSE_UPS])
    off_line = (finding.pieces[0] for finding, _ in table.faults if finding.rule == "stone.line")
    raised = next((name for name in off_line if _may_be_raised(table, name)), None)
    return Clarification("height", [table.pieces[raised].mark.id]) if raised else None


def _may_be_raised(table: PhotoSurvey, name: str) -> bool:
    """Whether the stone would be on a line if it stood on terrain that is not outlined."""
    piece, state = table.pieces[name], table.state
    assert isinstance(state, StoneState)
    if piece.mark.height != ON_TERRAIN or all_terrain_known(state):
        return False
    _, highest = table.camera.locate(piece.mark.pixels[0], TALLEST_TERRAIN + TOKEN_HEIGHT)
    south, north = sorted((piece.at.y, float(highest)))
    return any(south <= line.y(state.scenario) <= north for line in LINES)
