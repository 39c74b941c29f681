"""The nearest legal thing to a refused action."""

from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import Poly
from geometry.regions import nearest_spot
from scenarios.game import Finding
from scenarios.stones import actions, naming, spots, turns
from scenarios.stones.actions import Action
from scenarios.stones.judging import judge_quickly
from scenarios.stones.state import State

_ABOUT_COLOUR = {"stone.colour", "stone.stock", "stone.dead-end"}
_ABOUT_POSITION = {
    "table.bounds", "terrain.edge", "component.terrain", "component.spacing", "component.half",
    "stone.line", "stone.spacing", "deploy.zone", "deploy.overlap", "take.range",
    "drop.contact", "drop.between",
}  # fmt: skip


def advise(state: State, refused: Action) -> Finding | None:
    judgement = judge_quickly(state, refused)
    action, broken = judgement.decided, {refusal.rule for refusal in judgement.refusals}
    if isinstance(action, actions.PlaceStone) and action.by and broken & _ABOUT_COLOUR:
        colours = tuple(turns.legal_colours(state, action.by))
        return Finding("advice", "colours", {"colours": colours}) if colours else None
    if isinstance(action, actions.Take) and broken == {"take.gone"}:
        return _stones_left(state, action)
    if not broken or not broken <= _ABOUT_POSITION:
        return None
    if isinstance(action, actions.Take) and action.at is None:
        return _stone_in_range(state, action)
    if isinstance(action, actions.PlaceStone) and action.lies and "stone.spacing" in broken:
        return _free_spans(state, action) or _nearest_spot(state, action)
    return _nearest_spot(state, action)


def legal_spot(state: State, action: Action, near: Point) -> Point | None:
    """The grid spot nearest to the point at which the action is accepted."""
    decided = judge_quickly(state, spots.aimed_at(action, near)).decided
    spot = nearest_spot(spots.regions(state, decided), near)
    if spot is None or judge_quickly(state, spots.aimed_at(decided, spot)).refusals:
        return None
    return spot


def _nearest_spot(state: State, action: Action) -> Finding | None:
    start = action.fell if isinstance(action, actions.Wound) else spots.aim(state, action)
    if start is None:
        return None
    spot = legal_spot(state, action, start)
    if spot is None:
        # A drop still has its exact spot, and bases that are apart have their own message.
        return None if isinstance(action, actions.Wound) else Finding("advice", "nowhere")
    if isinstance(action, actions.PlaceTerrain) and isinstance(action.footprint, Poly):
        return Finding("advice", "outline", {"start": start, "spot": spot})
    return Finding("advice", "spot", {"spot": spot})


def _free_spans(state: State, action: actions.PlaceStone) -> Finding | None:
    assert action.line is not None
    ends = tuple(end for span in spots.stone_spans(state, action.line) for end in span)
    ground = spots.stone_ground(state)
    facts = {"spans": ends, "whole": (ground.west, ground.east)}
    return Finding("advice", "spans", facts) if ends else None


def _stones_left(state: State, action: actions.Take) -> Finding | None:
    """A number is not written on a stone, so another of its colour may have been meant."""
    colour = naming.stones_named(state, action.stone)[0].colour
    alike = (stone for stone in state.stones.values() if stone.colour == colour)
    left = tuple(stone.name for stone in alike if stone.free)
    return Finding("advice", "free", {"others": left}, pieces=left) if left else None


def _stone_in_range(state: State, action: actions.Take) -> Finding | None:
    """The wrong stone may have been named; otherwise, where the model would have to stand."""
    model = state.models.get(action.model.id)
    if model is None or model.at is None or action.tape is not None:
        return None
    for name, stone in state.stones.items():
        if (
            stone.at
            and not judge_quickly(state, replace(action, stone=actions.StoneRef(name))).refusals
        ):
            return Finding("advice", "stone", {"stone": name}, pieces=(name,))
    spot = legal_spot(state, action, model.at)
    return spot and Finding("advice", "from", {"spot": spot})
