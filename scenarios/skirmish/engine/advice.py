"""Where a piece may legally go, and the nearest legal alternative to a refused action."""

from collections.abc import Sequence
from typing import cast

from geometry.discs import Point
from geometry.footprints import Poly
from geometry.regions import Region, nearest_spot
from scenarios.game import Fact, Finding
from scenarios.skirmish.actions import (
    Action,
    Approach,
    Deploy,
    Kill,
    Located,
    Move,
    PlaceComponent,
    PlaceTerrain,
    Wound,
)
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.engine.mechanics import mechanic_of
from scenarios.skirmish.gaps import Comparison, Limit
from scenarios.skirmish.models import radius_of
from scenarios.skirmish.setup.components import component_regions, open_halves
from scenarios.skirmish.setup.deployment import deployment_region
from scenarios.skirmish.setup.terrain import terrain_region
from scenarios.skirmish.state import HALVES, State
from scenarios.skirmish.table import component_pieces

_ABOUT_POSITION = {
    "table.bounds", "terrain.edge", "terrain.spacing", "terrain.objective", "terrain.zone",
    "component.terrain", "component.spacing", "component.half", "stone.line", "stone.spacing",
    "objective.spacing", "objective.zone", "deploy.zone", "deploy.overlap", "take.range",
    "claim.range", "drop.contact", "drop.between",
}  # fmt: skip
_NO_START_CASES = ("unsettled", "unsurveyed")
_PLACED_BY_CENTRE = (PlaceTerrain, Deploy, Move, Approach, Kill)


def regions(state: State, decided: Action) -> list[Region]:
    """Where the action's piece could go, with the rest of the action unchanged."""
    if (own := mechanic_of(state).regions(state, decided)) is not None:
        return own
    match decided:
        case PlaceTerrain() if decided.footprint:
            return [terrain_region(state, decided.footprint, decided.by)]
        case PlaceComponent():
            halves = open_halves(state, decided.by) if decided.by else HALVES
            return component_regions(state, halves, component_pieces(state).values())
        case Deploy() if decided.model.player in state.sides:
            return [deployment_region(state, decided)]
        case Move() | Kill() | Approach():
            return [Region(state.scenario.table.shrunk(radius_of(state, decided.model)))]
    return []


def legal_spot(state: State, action: Action, near: Point) -> Point | None:
    """The grid spot nearest to the point at which the action is accepted."""
    decided = judge_quickly(state, action.with_target_spot(near)).decided
    spot = nearest_spot(regions(state, decided), near)
    if spot is None or judge_quickly(state, decided.with_target_spot(spot)).refusals:
        return None
    return spot


def advise(state: State, refused: Action) -> Finding | None:
    judgement, mechanic = judge_quickly(state, refused), mechanic_of(state)
    action, broken = judgement.decided, {refusal.rule for refusal in judgement.refusals}
    if advice := mechanic.advise(state, action, broken):
        return advice
    if not broken or not broken <= _ABOUT_POSITION:
        return None
    if any(refusal.case in _NO_START_CASES for refusal in judgement.refusals):
        return None  # The piece's half or line was not given, so there is no starting point.
    if getattr(action, "tape", None) is not None:
        return _shortfall_advice(judgement.refusals)
    if isinstance(action, Approach) and action.at is None:
        return _piece_in_range(state, action)
    nearest = _nearest_spot(state, action)
    is_crowded = any(rule.endswith(".spacing") for rule in broken)
    if not (is_crowded and (spans := mechanic.spans(state, action))):
        return nearest
    if nearest and "spot" in nearest.facts:
        return Finding("advice", "along", {**nearest.facts, **spans})
    return Finding("advice", "spans", {**spans, **_edge_facts(state, action)})


def _shortfall_advice(refusals: Sequence[Finding]) -> Finding | None:
    """Advise by how much a tape reading misses its limit. A reading gives no direction."""
    fault, *others = refusals
    if others or fault.measured is None or fault.limit is None:
        return None
    limit = Limit(cast(Comparison, fault.facts["comparison"]), fault.limit)
    facts = {"shortfall": abs(fault.limit - fault.measured), "strict": limit.strict}
    return Finding("advice", "farther" if limit.is_minimum else "closer", facts)


def _edge_facts(state: State, action: Action) -> dict[str, Fact]:
    """The facts needed to give a spot from the edges that the referee measured from."""
    edges = action.edges if isinstance(action, Located) else ()
    return {"edges": edges, "table": (state.scenario.table_width, state.scenario.table_depth)}


def _nearest_spot(state: State, action: Action) -> Finding | None:
    start = action.fell if isinstance(action, Wound) else action.target_spot(state)
    if start is None:
        return None
    spot = legal_spot(state, action, start)
    if spot is None:
        # A drop may be legal off the grid, and bases that are too far apart have their own message.
        return None if isinstance(action, Wound) else Finding("advice", "nowhere")
    facts = {"start": start, "spot": spot, **_edge_facts(state, action)}
    if isinstance(action, PlaceTerrain) and isinstance(action.footprint, Poly):
        return Finding("advice", "outline", facts)
    return Finding("advice", "centre" if isinstance(action, _PLACED_BY_CENTRE) else "spot", facts)


def _piece_in_range(state: State, action: Approach) -> Finding | None:
    """Advise another piece that is in range, or else where the model would have to stand."""
    model = state.models.get(action.model.id)
    if model is None or model.at is None:
        return None
    for other, advice in mechanic_of(state).alternatives(state, action):
        if not judge_quickly(state, other).refusals:
            return advice
    spot = legal_spot(state, action, model.at)
    return spot and Finding("advice", "from", {"start": model.at, "spot": spot})
