"""The nearest legal thing to a refused action."""

from geometry.discs import Point
from geometry.regions import nearest_spot
from scenarios.game import Finding
from scenarios.stones import actions, rounds, spots, turns
from scenarios.stones.actions import Action
from scenarios.stones.judging import hear
from scenarios.stones.state import State

_ABOUT_COLOUR = {"stone.colour", "stone.stock", "stone.dead-end"}
_ABOUT_POSITION = {
    "table.bounds", "terrain.edge", "component.terrain", "component.spacing", "component.half",
    "stone.line", "stone.spacing", "deploy.zone", "deploy.overlap", "take.range",
    "drop.contact", "drop.between",
}  # fmt: skip


def advise(state: State, refused: Action) -> Finding | None:
    judgement = hear(state, refused)
    action, broken = judgement.decided, {refusal.rule for refusal in judgement.refusals}
    if isinstance(action, actions.PlaceStone) and action.by and broken & _ABOUT_COLOUR:
        colours = tuple(turns.legal_colours(state, action.by))
        return Finding("advice", "colours", {"colours": colours}) if colours else None
    if not broken or not broken <= _ABOUT_POSITION:
        return None
    if isinstance(action, actions.Take) and action.at is None:
        return _stone_in_range(state, action)
    start = spots.aim(state, action)
    if start is None:
        return None
    spot = legal_spot(state, action, start)
    if spot is None:
        # A drop still has its exact spot, and bases that are apart have their own message.
        return None if isinstance(action, actions.Wound) else Finding("advice", "nowhere")
    if isinstance(action, actions.PlaceStone) and action.line and "stone.spacing" in broken:
        ends = tuple(end for span in spots.stone_spans(state, action.line) for end in span)
        width = state.settings.table_width
        margin = state.settings.stone_size / 2
        facts = {"spans": ends, "whole": (margin, width - margin), "spot": spot}
        return Finding("advice", "spans" if ends else "spot", facts)
    return Finding("advice", "spot", {"spot": spot})


def legal_spot(state: State, action: Action, near: Point) -> Point | None:
    """The grid spot nearest to the point at which the action is accepted."""
    decided = hear(state, spots.aimed_at(action, near)).decided
    spot = nearest_spot(spots.regions(state, decided), near)
    if spot is None or hear(state, spots.aimed_at(decided, spot)).refusals:
        return None
    return spot


def _stone_in_range(state: State, action: actions.Take) -> Finding | None:
    """The wrong stone may have been named; otherwise, where the model would have to stand."""
    model = state.models.get(action.model.id)
    if model is None or model.at is None or action.tape is not None:
        return None
    for stone in state.stones.values():
        if stone.free and model in rounds.models_in_range(state, stone):
            return Finding("advice", "stone", {"stone": stone.name}, pieces=(stone.name,))
    spot = legal_spot(state, action, model.at)
    return spot and Finding("advice", "from", {"spot": spot})
