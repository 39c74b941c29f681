"""Where a piece may legally go: the regions that the map shades and suggestions come from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from geometry import footprints
from geometry.compare import at_least, at_most, less_than, more_than
from geometry.discs import Box, Disc, Point, in_hull
from geometry.footprints import Footprint, Lengths, Mask
from geometry.regions import Region, Test, keeping, on_any, where
from geometry.spans import Span, clear_spans
from scenarios.stones import actions, measures, turns
from scenarios.stones.actions import Action
from scenarios.stones.state import HALVES, LINES, Half, Line, ModelId, State

_CLEAR = 1e-6  # Keeps a region's closed box inside a limit that is strict.


def terrain_region(state: State, footprint: Footprint) -> Region:
    """Where this footprint's centre may go."""
    inside = state.settings.table.shrunk(state.settings.terrain_margin + _CLEAR)
    (x, y), reach = footprints.centre(footprint), footprints.bounds(footprint)
    return Region(
        Box(
            inside.west + x - reach.west,
            inside.south + y - reach.south,
            inside.east + x - reach.east,
            inside.north + y - reach.north,
        )
    )


def component_ground(state: State, half: Half) -> Box:
    on_table = state.settings.table.shrunk(state.settings.component_size / 2)
    return state.beyond_median(half, _CLEAR).shared(on_table)


def component_regions(state: State, halves: Sequence[Half], others: Iterable[Disc]) -> list[Region]:
    settings = state.settings
    tests = _clear_of(others, at_least, settings.component_spacing + settings.component_size / 2)
    if measures.all_terrain_known(state):
        tests = (on_any(measures.terrain_shapes(state)), *tests)
    return [Region(component_ground(state, half), tests) for half in halves]


def stone_ground(state: State) -> Box:
    return state.settings.table.shrunk(state.settings.stone_size / 2)


def stone_region(state: State, line: Line, others: Iterable[Disc]) -> Region:
    settings, y = state.settings, line.y(state.settings)
    box = stone_ground(state).shared(settings.table._replace(south=y, north=y))
    return Region(
        box, _clear_of(others, more_than, settings.stone_spacing + settings.stone_size / 2)
    )


def stone_spans(state: State, line: Line) -> list[Span]:
    """The stretches of x that are legal for the next stone on the line."""
    ground, settings = stone_ground(state), state.settings
    margin = settings.stone_spacing + settings.stone_size / 2
    others = turns.stones_to_avoid(state, line).values()
    keep_out = [Disc(other.centre, other.radius + margin) for other in others]
    return clear_spans(line.y(settings), (ground.west, ground.east), keep_out)


def regions(state: State, decided: Action) -> list[Region]:
    """Where the action's piece could go, all else about the action being as it is."""
    table = state.settings.table
    match decided:
        case actions.PlaceTerrain() if decided.footprint:
            return [terrain_region(state, decided.footprint)]
        case actions.PlaceComponent():
            halves = turns.open_halves(state, decided.by) if decided.by else HALVES
            return component_regions(state, halves, measures.component_pieces(state).values())
        case actions.PlaceStone():
            return [
                stone_region(state, line, turns.stones_to_avoid(state, line).values())
                for line in (LINES if state.surveying else turns.open_lines(state))
            ]
        case actions.Deploy() if decided.model.player in state.sides:
            return [_deployment_region(state, decided)]
        case actions.Take() if (stone := state.stones.get(decided.stone.name)) and stone.at:
            radius, disc = _radius(state, decided.model), state.stone_disc(stone.at)
            limit = state.settings.take_range + radius - stone.within
            box = table.shrunk(radius).shared(disc.bounds.shrunk(-limit))
            return [Region(box, (keeping(less_than, limit, disc),))]
        case actions.Kill() if decided.dropped:
            return [Region(table.shrunk(_radius(state, decided.model)).shared(stone_ground(state)))]
        case actions.Move() | actions.Kill() | actions.Take():
            return [Region(table.shrunk(_radius(state, decided.model)))]
        case actions.Wound():
            return [_drop_region(state, decided)]
        case actions.Drop() | actions.Place():
            return [Region(stone_ground(state))]
    return []


def aim(state: State, action: Action) -> Point | None:
    """The spot that the action gives for its piece."""
    match action:
        case actions.PlaceTerrain():
            return footprints.centre(action.footprint) if action.footprint else None
        case actions.PlaceStone() if action.x is not None:
            return action.lies or Point(action.x, action.y or state.settings.median)
        case actions.Move() | actions.Shift():
            return action.to
    spot: Point | None = getattr(action, "at", None)
    return spot


def aimed_at(action: Action, spot: Point) -> Action:
    """The same action with its piece on the spot."""
    match action:
        case actions.PlaceTerrain() if action.footprint:
            return replace(action, footprint=footprints.moved(action.footprint, spot))
        case actions.PlaceStone():
            return replace(action, x=spot.x, y=spot.y, half=None, ring=None, tape=None)
        case actions.PlaceComponent():
            return replace(action, at=spot, half=None, tape=None)
        case actions.Deploy():
            return replace(action, at=spot, tape=None)
        case actions.Move() | actions.Shift():
            return replace(action, to=spot)
        case actions.Wound():
            return replace(action, at=spot, toward=None)
        case actions.Take():
            return replace(action, at=spot, tape=None, seen=False)
        case actions.Kill() | actions.Drop() | actions.Place():
            return replace(action, at=spot)
    return action


def _clear_of(
    discs: Iterable[Disc], compare: Callable[[Lengths, float], Mask], limit: float
) -> tuple[Test, ...]:
    return tuple(keeping(compare, limit, disc) for disc in discs)


def _radius(state: State, ref: actions.ModelRef) -> float:
    model = state.models.get(ModelId(ref.player or "", ref.name))
    return (model.base if model else state.settings.base) / 2


def _deployment_region(state: State, action: actions.Deploy) -> Region:
    radius = action.base / 2 if action.base else _radius(state, action.model)
    zone = state.beyond_median(state.sides[action.model.id.player], state.settings.deploy_distance)
    others = measures.other_bases(state, action.model.id).values()
    return Region(
        zone.shrunk(radius), _clear_of(others, at_least, radius - state.settings.tolerance)
    )


def _drop_region(state: State, action: actions.Wound) -> Region:
    named = (ModelId(ref.player or "", ref.name) for ref in actions.models_named(action))
    models = (state.models[name] for name in named if name in state.models and not action.seen)
    bases = [base for model in models if (base := model.disc)]
    box, settings = stone_ground(state), state.settings
    carrier = state.models.get(ModelId(action.model.player or "", action.model.name))
    if action.seen and carrier and carrier.disc:
        return Region(box, _clear_of([carrier.disc], at_least, 0))
    if action.cause == "reach":
        outside = _clear_of(bases, at_least, 0)
        if len(bases) < 2:
            return Region(box, outside)
        wests, souths, easts, norths = zip(*(base.bounds for base in bases), strict=True)
        box = box.shared(Box(min(wests), min(souths), max(easts), max(norths)))
        return Region(box, (*outside, where(lambda spot: in_hull(spot, *bases))))
    nearest, farthest = (settings.stone_size / 2 + sign * settings.tolerance for sign in (-1, 1))
    for base in bases:
        box = box.shared(base.bounds.shrunk(-farthest))
    return Region(box, _clear_of(bases, at_least, nearest) + _clear_of(bases, at_most, farthest))
