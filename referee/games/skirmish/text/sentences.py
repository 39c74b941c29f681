"""Wording that the mechanics share: a piece's placement, and a model's distance from a piece."""

from geometry.discs import Point
from referee.games.skirmish.text import directions
from referee.games.skirmish.text.gaps import say_reading
from referee.language import tr
from scenarios.skirmish.actions import Approach, Placement
from scenarios.skirmish.gaps import Gap
from scenarios.skirmish.models import Target
from scenarios.skirmish.state import Model


def say_placed(
    action: Placement, piece: str, at: Point | None, gaps: list[Gap], where: str = ""
) -> str:
    """Say that a piece is placed. `where` describes the place if `at` is None."""
    placed = tr("{piece} at {at}", piece=piece, at=at) if at else f"{piece} {where}".rstrip()
    placed += f" ± {directions.margin(action.margin)}" if action.margin else ""
    if action.by is None:
        text = tr("Surveyed: {piece}.", piece=placed)
    elif action.kind in ("terrain", "component"):  # French gives these an article.
        text = tr("{player} places {numbered_piece}.", player=action.by, numbered_piece=placed)
    else:
        text = tr("{player} places {piece}.", player=action.by, piece=placed)
    return f"{text} {say_reading(gaps, action.tape)}".rstrip()


def say_distance(action: Approach, model: Model, target: Target) -> str:
    """How far the model was from what it reached, if that is known."""
    limit = target.range.limit.length
    if action.tape is not None:
        return directions.reading(action.tape, limit)
    measured = target.distance_from(model)
    if measured is None:
        return ""
    shown = directions.say_nearest_division(max(measured, 0.0), limit)
    return f"{shown} ± {directions.margin(target.margin)}" if target.margin else shown
