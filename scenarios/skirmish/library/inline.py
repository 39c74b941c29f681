"""A whole scenario on one line, as a TOML inline table, so that a transcript needs no file."""

import json
import tomllib

from scenarios.game import Finding, Options
from scenarios.skirmish.library.files import (
    SHIPPED,
    BadScenario,
    scenario_from_options,
    scenario_of,
    shipped,
)
from scenarios.skirmish.scenario import Scenario, write_base
from scenarios.skirmish.stones.scenario import StoneScenario
from scenarios.skirmish.vocabulary import SETTING_NAMES


def write_inline(options: Options) -> str:
    """The scenario on one line. It is empty if the stem and `set` lines already say everything."""
    scenario = scenario_from_options(options)
    root = "stones" if isinstance(scenario, StoneScenario) else "blank"
    usual = shipped(root).options() | {"name": "", "name-fr": "", "stem": scenario.stem}
    own = {key: value for key, value in scenario.options().items() if value != usual[key]}
    if scenario.stem == "stones" and own.keys() <= SETTING_NAMES.spellings.keys():
        return ""
    if scenario.stem in SHIPPED and scenario == shipped(scenario.stem):
        return ""
    if "base" in own:
        own["base"] = write_base(scenario.base)
    return _toml({"based-on": root, **own})


def read_inline(text: str, stem: str) -> Scenario:
    """Raises `BadScenario`."""
    try:
        return scenario_of(tomllib.loads(f"scenario = {text}")["scenario"], stem)
    except (ValueError, RecursionError) as error:
        raise BadScenario(Finding("scenario", "toml", {"detail": str(error)})) from None


def _toml(value: object) -> str:
    """Write a value as TOML. Except for tables, the syntax is the same as JSON's."""
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    pairs = (f"{_key(key)} = {_toml(each)}" for key, each in value.items())
    return "{ " + ", ".join(pairs) + " }"


def _key(key: str) -> str:
    return key if key.isascii() and key.replace("-", "").isalnum() else _toml(key)
