"""The scenario's figures and the house rules, and the values that each may take."""

import tomllib
from functools import cache
from pkgutil import get_data
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from geometry.compare import at_least, at_most, less_than
from geometry.discs import Box
from geometry.lengths import read_length
from scenarios.game import Options

Value = int | float | str


class Setting(NamedTuple):
    """A setting's French name, and what it may be: one of its words, or a number within bounds."""

    french: str
    least: float = 0
    most: float = 0
    multiple_of: int | None = None
    # A figure is printed in the scenario. The others are house rules, by what they settle.
    about: Literal["figure", "set-up", "play", "scoring", "stopping"] = "figure"
    also: tuple[str, ...] = ()  # Other spellings of its name.
    number: type[int] | type[float] | None = None  # These two come from the field's type.
    words: tuple[str, ...] = ()

    def allows(self, value: object) -> bool:
        if isinstance(value, str):
            return value in self.words
        if not isinstance(value, int | float) or type(value) is not self.number:
            return False
        if isinstance(value, float):
            return at_least(value, self.least) and at_most(value, self.most)
        return self.least <= value <= self.most and not value % (self.multiple_of or 1)


class Settings(NamedTuple):
    table_width: Annotated[float, Setting("largeur-table", 6, 240)]
    table_depth: Annotated[float, Setting("profondeur-table", 6, 240)]
    terrain_count: Annotated[int, Setting("nombre-décors", 1, 40)]
    terrain_margin: Annotated[float, Setting("marge-décors", 0, 240)]
    component_count: Annotated[int, Setting("nombre-composants", 0, 40, multiple_of=4)]
    component_spacing: Annotated[float, Setting("écart-composants", 0, 240)]
    inner_line: Annotated[float, Setting("ligne-intérieure", 0, 240)]
    outer_line: Annotated[float, Setting("ligne-extérieure", 0, 240)]
    stone_spacing: Annotated[float, Setting("écart-pierres", 0, 240)]
    deploy_distance: Annotated[float, Setting("distance-déploiement", 0, 240)]
    take_from_round: Annotated[int, Setting("premier-tour-prise", 1, 1_000)]
    take_range: Annotated[float, Setting("portée-prise", 0.01, 240)]
    take_ap: Annotated[int, Setting("pa-prise", 0, 100)]
    reach_gap: Annotated[float, Setting("écart-allonge", 0, 240)]
    majority_vp: Annotated[int, Setting("pv-majorité", 0, 1_000)]
    set_size: Annotated[int, Setting("taille-série", 1, 4)]
    set_vp: Annotated[int, Setting("pv-série", 1, 1_000)]
    winning_vp: Annotated[int, Setting("pv-victoire", 1, 1_000)]
    spacing: Annotated[Literal["line", "all"], Setting("espacement", about="set-up")]
    retake: Annotated[Literal["same", "any", "none"], Setting("reprise", about="play")]
    tie: Annotated[Literal["none", "both"], Setting("égalité", about="scoring")]
    sets: Annotated[Literal["once", "each"], Setting("séries", about="scoring")]
    finish: Annotated[Literal["draw", "higher"], Setting("arrivée", about="scoring", also=("fin",))]
    time: Annotated[Literal["higher", "draw"], Setting("temps", about="stopping")]
    rounds: Annotated[int | Literal["none"], Setting("tours", 1, 100_000, about="scoring")]
    stone_size: Annotated[float, Setting("taille-pierre", 0, 12, about="set-up")]
    component_size: Annotated[float, Setting("taille-composant", 0, 12, about="set-up")]
    base: Annotated[float, Setting("socle", 0.01, 24, about="set-up")]
    tolerance: Annotated[float, Setting("tolérance", 0, 12, about="set-up")]

    @property
    def table(self) -> Box:
        return Box(0.0, 0.0, self.table_width, self.table_depth)

    @property
    def median(self) -> float:
        return self.table_depth / 2

    def value(self, name: str) -> Value:
        value: Value = getattr(self, name.replace("-", "_"))
        return value

    def resized(self, width: float, depth: float) -> "Settings":
        return self._replace(table_width=width, table_depth=depth)

    def changed(self, options: Options) -> "Settings":
        return self._replace(**_as_fields(options))


def _declared(annotation: Any) -> Setting:
    kind, setting = get_args(annotation)
    assert isinstance(setting, Setting)
    kinds = (kind, *get_args(kind))  # A union's members too.
    return setting._replace(
        number=next((each for each in kinds if each in (int, float)), None),
        words=next((get_args(each) for each in kinds if get_origin(each) is Literal), ()),
    )


def _about(*subjects: str) -> tuple[str, ...]:
    return tuple(name for name, setting in SETTINGS.items() if setting.about in subjects)


SETTINGS = {
    field.replace("_", "-"): _declared(annotation)
    for field, annotation in Settings.__annotations__.items()
}
SCORING_RULES = _about("scoring")
SET_AT_ANY_TIME = _about("play", "scoring", "stopping")
HOUSE_RULES = _about("set-up", "play", "scoring", "stopping")


def standard_toml() -> str:
    return (get_data(__package__, "standard.toml") or b"").decode()


@cache
def standard() -> Settings:
    """The printed scenario. A test validates its file, which spares each launch from doing so."""
    values = {
        name: read_length(str(value)) if SETTINGS[name].number is float else value
        for name, value in tomllib.loads(standard_toml()).items()
    }
    return Settings(**_as_fields(values))


def differences(settings: Settings) -> dict[str, Value]:
    """What is not standard, in an order that keeps the figures fitting each other if any does."""
    now, changes = standard(), {}
    left = {
        name: settings.value(name) for name in SETTINGS if settings.value(name) != now.value(name)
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
