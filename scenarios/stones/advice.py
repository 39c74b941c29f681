"""The nearest legal thing to a refused action."""

from collections.abc import Sequence
from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import Poly
from geometry.regions import nearest_spot
from scenarios.game import Fact, Finding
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
_WITH_A_BODY = (actions.PlaceTerrain, actions.Deploy, actions.Move, actions.Take, actions.Kill)


def advise(state: State, refused: Action) -> Finding | None:
    judgement = judge_quickly(state, refused)
    action = judgement.decided
    broken = {refusal.rule for refusal in judgement.refusals}
    if isinstance(action, actions.PlaceStone) and action.by and broken & _ABOUT_COLOUR:
        colours = tuple(turns.legal_colours(state, action.by))
        return Finding("advice", "colours", {"colours": colours}) if colours else None
    if isinstance(action, actions.Take) and broken == {"take.gone"}:
        return _stones_left(state, action)
    if not broken or not broken <= _ABOUT_POSITION:
        return None
    if isinstance(action, actions.PlaceStone) and action.line is None:
        return None  # Its line was not given, so there is nowhere to move it from.
    if getattr(action, "tape", None) is not None:
        return _by_how_much(judgement.refusals)
    if isinstance(action, actions.Take) and action.at is None:
        return _stone_in_range(state, action)
    if isinstance(action, actions.PlaceStone) and action.lies and "stone.spacing" in broken:
        return _along_the_line(state, action)
    return _nearest_spot(state, action)


def legal_spot(state: State, action: Action, near: Point) -> Point | None:
    """The grid spot nearest to the point at which the action is accepted."""
    decided = judge_quickly(state, spots.aimed_at(action, near)).decided
    spot = nearest_spot(spots.regions(state, decided), near)
    if spot is None or judge_quickly(state, spots.aimed_at(decided, spot)).refusals:
        return None
    return spot


def _by_how_much(refusals: Sequence[Finding]) -> Finding | None:
    """A reading says how far the piece is out, but not which way."""
    fault, *others = refusals
    if others or fault.measured is None or fault.limit is None:
        return None
    at_the_limit_will_do = fault.rule in ("component.spacing", "deploy.zone")
    facts = {"shortfall": abs(fault.limit - fault.measured), "strict": not at_the_limit_will_do}
    return Finding("advice", "closer" if fault.rule == "take.range" else "farther", facts)


def _measured_as(state: State, action: Action) -> dict[str, Fact]:
    """What it takes to give a spot from the edges that the referee measured from."""
    edges = action.edges if isinstance(action, actions.Located) else ()
    return {"edges": edges, "table": (state.settings.table_width, state.settings.table_depth)}


def _nearest_spot(state: State, action: Action) -> Finding | None:
    start = action.fell if isinstance(action, actions.Wound) else spots.aim(state, action)
    if start is None:
        return None
    spot = legal_spot(state, action, start)
    if spot is None:
        # A drop still has its exact spot, and bases that are apart have their own message.
        return None if isinstance(action, actions.Wound) else Finding("advice", "nowhere")
    facts = {"start": start, "spot": spot, **_measured_as(state, action)}
    if isinstance(action, actions.PlaceTerrain) and isinstance(action.footprint, Poly):
        return Finding("advice", "outline", facts)
    return Finding("advice", "centre" if isinstance(action, _WITH_A_BODY) else "spot", facts)


def _along_the_line(state: State, action: actions.PlaceStone) -> Finding | None:
    assert action.line is not None
    nearest = _nearest_spot(state, action)
    ends = tuple(end for span in spots.stone_spans(state, action.line) for end in span)
    if not ends:
        return nearest
    ground = spots.stone_ground(state)
    facts = {"spans": ends, "whole": (ground.west, ground.east), **_measured_as(state, action)}
    if nearest and "spot" in nearest.facts:
        return Finding("advice", "along", {**nearest.facts, **facts})
    return Finding("advice", "spans", facts)


def _stones_left(state: State, action: actions.Take) -> Finding | None:
    """A number is not written on a stone, so another of its colour may have been meant."""
    colour = naming.stones_named(state, action.stone)[0].colour
    alike = (stone for stone in state.stones.values() if stone.colour == colour)
    left = tuple(stone.name for stone in alike if stone.free)
    return Finding("advice", "free", {"others": left}, pieces=left) if left else None


def _stone_in_range(state: State, action: actions.Take) -> Finding | None:
    """The wrong stone may have been named; otherwise, where the model would have to stand."""
    model = state.models.get(action.model.id)
    if model is None or model.at is None:
        return None
    for name, stone in state.stones.items():
        if (
            stone.at
            and not judge_quickly(state, replace(action, stone=actions.StoneRef(name))).refusals
        ):
            return Finding("advice", "stone", {"stone": name}, pieces=(name,))
    spot = legal_spot(state, action, model.at)
    return spot and Finding("advice", "from", {"start": model.at, "spot": spot})
