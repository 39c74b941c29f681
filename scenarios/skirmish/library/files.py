"""Parses a scenario file into its model, filling in the keys that it inherits."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, cast

from pydantic import ValidationError

from geometry.lengths import MAX_INCHES
from scenarios.game import Fact, Finding, Options
from scenarios.names import closest
from scenarios.skirmish.objectives.scenario import ObjectiveScenario
from scenarios.skirmish.scenario import Scenario, key_of
from scenarios.skirmish.stones.scenario import StoneScenario
from scenarios.tokens import plain_text

SHIPPED = ("stones", "jin-posts", "alkemy-blitz", "alkemy-classic", "firefight", "blank")
_NOT_INHERITED = ("name", "name-fr", "credit")
_ROOM_KEYS = ("table-width", "table-depth", "outer-line")
_GENERAL_KEYS = {*map(key_of, Scenario.model_fields), "based-on"} - {"stem"}
_STONE_KEYS, _OBJECTIVE_KEYS = (
    {key_of(field) for field in model.model_fields if field not in Scenario.model_fields}
    for model in (StoneScenario, ObjectiveScenario)
)
KEYS = sorted({*_GENERAL_KEYS, *_STONE_KEYS, *_OBJECTIVE_KEYS})


class BadScenario(Exception):
    def __init__(self, *findings: Finding) -> None:
        super().__init__(findings)
        self.findings = findings


def shipped_text(stem: str) -> str:
    return files(__package__).joinpath(f"{stem}.toml").read_text("utf-8")


@cache
def shipped(stem: str) -> Scenario:
    document = _document(shipped_text(stem))
    if stem == "stones":
        return StoneScenario.model_validate({**document, "stem": stem})
    if stem == "blank":
        del document["based-on"]
        return ObjectiveScenario.model_validate(document)
    return scenario_of(document, stem)


def standard_scenario() -> StoneScenario:
    """The collection of stones, as it is printed."""
    return cast(StoneScenario, shipped("stones"))


def scenario_from_options(options: Options) -> Scenario:
    """The scenario that a game's options describe. A stone game's options may leave keys out."""
    return shipped("blank" if "hold-by" in options else "stones").changed(options)


def read_scenario(text: str, stem: str = "stones") -> Scenario:
    """Parse a scenario file. A file with no `name` gets the stem `stones`.

    Raises `BadScenario`, listing every fault.
    """
    return scenario_of(_document(text), stem)


def scenario_of(document: Mapping[str, Any], stem: str) -> Scenario:
    given = dict(document)
    parent = str(given.pop("based-on", "stones")).strip().lower()
    if parent not in SHIPPED:
        raise BadScenario(_fault("based-on", value=parent, stems=SHIPPED))
    base = shipped(parent).changed(dict.fromkeys(_NOT_INHERITED, ""))
    known = _GENERAL_KEYS | (_STONE_KEYS if isinstance(base, StoneScenario) else _OBJECTIVE_KEYS)
    options = {key: value for key, value in given.items() if key in known}
    options["stem"] = stem if given.get("name") else "stones"
    if type(size := options.get("base", "")) in (int, float) and abs(size) < MAX_INCHES:
        options["base"] = f"{Decimal(str(size)):f}"  # As text, 30 means millimetres.

    wrong = _wrong_values(base, options, given)
    scenario = base.changed({key: value for key, value in options.items() if key not in wrong})
    faults = [*wrong.values(), *(_unknown_key_fault(key) for key in given if key not in known)]
    if not given.get("name") and parent != "stones":
        faults.append(_fault("nameless", value=parent))
    # An invalid key falls back to its inherited value, so ignore conflicts that involve it.
    faults += [found for found in scenario.conflicts() if not wrong.keys() & {*found.pieces}]
    if (unfit := scenario.misfit()) and not wrong.keys() & {unfit[0], *_ROOM_KEYS}:
        faults.append(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    if faults:
        raise BadScenario(*faults)
    return scenario


def _document(text: str) -> dict[str, Any]:
    """The file's keys, without regard to letter case or underscores."""
    lines = [_CURLED.sub("'", plain_text(line)) for line in text.split("\n")]
    try:
        written = tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        faults = list(filter(None, map(_syntax_fault, lines)))
        raise BadScenario(*(faults or [_fault("toml", detail=str(error))])) from None
    document: dict[str, Any] = {}
    for key, value in written.items():
        if _hyphenated(key) in document:
            raise BadScenario(_fault("twice", key=key))
        document[_hyphenated(key)] = value
    return document


_CURLED = re.compile(r"(?<!\w)[‘’]|[‘’](?!\w)")  # Matches quotes, but not a word's apostrophe.


def _hyphenated(key: str) -> str:
    return key_of(key.strip().lower())


def _syntax_fault(line: str) -> Finding | None:
    """Name the key of a line such as `base = 30mm`. TOML's own error gives only a column."""
    key, equals, value = line.partition("=")
    if not equals or _hyphenated(key) not in KEYS or value.strip()[:1] == "[":
        return None
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return _fault("syntax", key=_hyphenated(key), value=value.partition("#")[0].strip())
    return None


def _unknown_key_fault(key: str) -> Finding:
    if key in KEYS:
        return _fault("objective-key" if key in _OBJECTIVE_KEYS else "stone-key", key=key)
    return _fault("key", key=key, nearest=closest(key, KEYS) or "")


def _wrong_values(base: Scenario, options: Options, given: Mapping[str, Any]) -> dict[str, Finding]:
    """Pydantic's errors, one for each key, in the file's order."""
    try:
        base.changed(options)
    except ValidationError as error:
        places = {problem["loc"][0]: problem["loc"] for problem in error.errors()}
        return {key: _wrong_value(places[key], given[key]) for key in given if key in places}
    return {}


def _wrong_value(place: Sequence[int | str], value: object) -> Finding:
    key, *inside = map(str, place)
    if key == "awards" and inside:
        return _fault("below-awards" if _hyphenated(inside[0]) in KEYS else "award", key=inside[0])
    return _fault("value", key=key, value=_printable(value))


def _printable(value: object) -> str:
    """Format a value for a message. Python refuses to print an integer of thousands of digits."""
    if isinstance(value, list):
        return f"[{', '.join(map(_printable, value))}]"
    is_short = isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 10**32)
    return str(value) if is_short else "…"


def model_with(key: str) -> type[Scenario]:
    return StoneScenario if key in _STONE_KEYS else ObjectiveScenario


def _fault(case: str, **facts: Fact) -> Finding:
    return Finding("scenario", case, facts)
