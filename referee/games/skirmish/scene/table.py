"""The part of the scene that every scenario has: zones, terrain, components and models."""

from collections.abc import Iterator

from geometry.footprints import Circle
from referee.games.skirmish.scene.parts import Guide, Owner, Piece, Scene, Zone
from referee.games.skirmish.text.terms import is_anonymous
from scenarios.skirmish.state import HALVES, State


def table_scene(state: State) -> Scene:
    scenario = state.scenario
    owners = {half: owner(state, player) for player, half in state.sides.items()}
    zones = tuple(Zone(half, state.zone(half), owners.get(half)) for half in HALVES)
    margin = scenario.terrain_margin
    terrain_area = scenario.table.shrunk(margin.length) if margin else None
    empty = Scene(scenario.table, zones, terrain_area, guides=(), pieces=(), has_positions=False)
    return empty.adding(
        [Guide("median", scenario.median)], [*_terrain(state), *_components(state), *_models(state)]
    )


def owner(state: State, player: str) -> Owner:
    return Owner(player, state.players.index(player))


def _terrain(state: State) -> Iterator[Piece]:
    for number, terrain in enumerate(state.terrain, 1):
        yield Piece(
            "terrain",
            f"terrain{number}",
            f"piece:terrain{number}",
            label=terrain.name or "",
            number=number,
            at=terrain.at,
            shape=terrain.footprint,
            margin=terrain.margin,
        )


def _components(state: State) -> Iterator[Piece]:
    for number, component in enumerate(state.components, 1):
        yield Piece(
            "component",
            f"component{number}",
            f"piece:component{number}",
            number=number,
            at=component.at,
            shape=component.at and Circle(component.at, state.scenario.component_size),
            margin=component.margin,
            half=state.half_holding(component),
        )


def _models(state: State) -> Iterator[Piece]:
    for model in state.living():
        if model.at:
            yield Piece(
                "model",
                str(model.id),
                f"model:{model.id}",
                label=model.id.name,
                at=model.at,
                shape=Circle(model.at, model.base),
                owner=owner(state, model.id.player),
                anonymous=is_anonymous(state, model.id),
                stale=state.is_stale(model),
            )
