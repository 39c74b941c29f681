"""The scenario's figures and the house rules, and the values that each may take."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pkgutil import get_data
from typing import Any, Literal, NamedTuple

from geometry.compare import less_than
from geometry.discs import Box
from geometry.lengths import read_length
from scenarios.game import Options

Value = int | float | str


class Settings(NamedTuple):
    table_width: float
    table_depth: float
    terrain_count: int
    terrain_margin: float
    component_count: int
    component_spacing: float
    inner_line: float
    outer_line: float
    stone_spacing: float
    deploy_distance: float
    take_from_round: int
    take_range: float
    take_ap: int
    reach_gap: float
    majority_vp: int
    set_size: int
    set_vp: int
    winning_vp: int
    spacing: Literal["line", "all"]
    retake: Literal["same", "any", "none"]
    tie: Literal["none", "both"]
    sets: Literal["once", "each"]
    finish: Literal["draw", "higher"]
    rounds: int | Literal["none"]
    stone_size: float
    component_size: float
    base: float
    tolerance: float

    @property
    def table(self) -> Box:
        return Box(0.0, 0.0, self.table_width, self.table_depth)

    @property
    def median(self) -> float:
        return self.table_depth / 2

    def value(self, name: str) -> Value:
        value: Value = getattr(self, name.replace("-", "_"))
        return value

    def changed(self, options: Options) -> "Settings":
        return self._replace(**_as_fields(options))


class Range(NamedTuple):
    """What a setting may be: one of the words, or a number of the type within the bounds."""

    number: type[int] | type[float] | None = None
    least: float = 0
    most: float = 0
    words: tuple[str, ...] = ()
    multiple_of: int | None = None


_DISTANCE = Range(float, 0, 240)
_TOKEN_SIZE = Range(float, 0, 12)
_POINTS = Range(int, 1, 1_000)

FIGURES = {
    "table-width": Range(float, 6, 240),
    "table-depth": Range(float, 6, 240),
    "terrain-count": Range(int, 1, 40),
    "terrain-margin": _DISTANCE,
    "component-count": Range(int, 0, 40, multiple_of=4),
    "component-spacing": _DISTANCE,
    "inner-line": _DISTANCE,
    "outer-line": _DISTANCE,
    "stone-spacing": _DISTANCE,
    "deploy-distance": _DISTANCE,
    "take-from-round": _POINTS,
    "take-range": Range(float, 0.01, 240),
    "take-ap": Range(int, 0, 100),
    "reach-gap": _DISTANCE,
    "majority-vp": Range(int, 0, 1_000),
    "set-size": Range(int, 1, 4),
    "set-vp": _POINTS,
    "winning-vp": _POINTS,
}
HOUSE_RULES = {
    "spacing": Range(words=("line", "all")),
    "retake": Range(words=("same", "any", "none")),
    "tie": Range(words=("none", "both")),
    "sets": Range(words=("once", "each")),
    "finish": Range(words=("draw", "higher")),
    "rounds": Range(int, 1, 100_000, words=("none",)),
    "stone-size": _TOKEN_SIZE,
    "component-size": _TOKEN_SIZE,
    "base": Range(float, 0.01, 24),
    "tolerance": Range(float, 0, 12),
}
RANGES = FIGURES | HOUSE_RULES
SCORING_RULES = ("tie", "sets", "finish", "rounds")
SET_AT_ANY_TIME = ("retake", *SCORING_RULES)
SECOND_EDITION_SIZES: Mapping[str, Value] = {"stone-size": 1.0, "component-size": 0.5}


def standard_toml() -> str:
    return (get_data(__package__, "standard.toml") or b"").decode()


@cache
def standard() -> Settings:
    """The printed scenario. A test validates its file, which spares each launch from doing so."""
    values = {
        name: read_length(str(value)) if RANGES[name].number is float else value
        for name, value in tomllib.loads(standard_toml()).items()
    }
    return Settings(**_as_fields(values))


def differences(settings: Settings) -> dict[str, Value]:
    """What is not standard, in an order that keeps the figures fitting each other if any does."""
    now, changes = standard(), {}
    left = {
        name: settings.value(name) for name in RANGES if settings.value(name) != now.value(name)
    }
    while left:
        name = min(left, key=lambda name: misfit(now.changed({name: left[name]})) is not None)
        changes[name] = left.pop(name)
        now = now.changed(changes)
    return changes


def misfit(settings: Settings) -> tuple[str, float] | None:
    """A figure that the others leave no room for, and the length that it must stay under."""
    limits = {
        "inner-line": settings.outer_line,
        "outer-line": settings.median,
        "deploy-distance": settings.median,
        "terrain-margin": min(settings.table_width, settings.table_depth) / 2,
    }
    for name, limit in limits.items():
        if not less_than(float(settings.value(name)), limit):
            return name, limit
    return None


def _as_fields(options: Options) -> dict[str, Any]:
    return {name.replace("-", "_"): value for name, value in options.items()}
