"""A club's own scenario: TOML text, validated by pydantic."""

import re
import tomllib
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, create_model

from geometry.lengths import read_length
from scenarios.game import Finding, Options
from scenarios.names import closest
from scenarios.stones.settings import RANGES, Range, misfit, standard
from scenarios.tokens import plain_text


class BadScenario(Exception):
    def __init__(self, *findings: Finding) -> None:
        super().__init__(findings)
        self.findings = findings


def read_scenario(text: str) -> Options:
    """The settings that the file gives. Every wrong value is reported, with its key."""
    # No key or value depends on letter case, so folding the text forgives it everywhere.
    lines = [re.sub("[‘’]", "'", plain_text(line)) for line in text.lower().split("\n")]
    try:
        document = tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        faults = list(filter(None, map(_miswritten, lines)))
        whole = Finding("scenario", "toml", {"detail": str(error)})
        raise BadScenario(*(faults or [whole])) from None
    values: dict[str, object] = {}
    for key, value in document.items():
        if _hyphenated(key) in values:
            raise BadScenario(Finding("scenario", "twice", {"key": key}))
        values[_hyphenated(key)] = value
    try:
        options: Options = _Scenario.model_validate(values).model_dump(exclude_unset=True)
    except ValidationError as error:
        keys = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        raise BadScenario(*(_fault(key, values[key]) for key in keys)) from None
    if unfit := misfit(standard().changed(options)):
        raise BadScenario(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    return options


def _hyphenated(key: str) -> str:
    return key.strip().replace("_", "-")


def _miswritten(line: str) -> Finding | None:
    """TOML's own message for a line such as `base = 30mm` gives a column, and not the key."""
    key, equals, value = line.partition("=")
    if not equals or _hyphenated(key) not in RANGES:
        return None
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        facts = {"key": _hyphenated(key), "value": value.partition("#")[0].strip()}
        return Finding("scenario", "syntax", facts)
    return None


def _fault(key: str, value: object) -> Finding:
    if key not in RANGES:
        return Finding("scenario", "key", {"key": key, "nearest": closest(key, RANGES) or ""})
    # Python refuses to write out an integer of thousands of digits.
    printable = isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 10**32)
    return Finding("scenario", "value", {"key": key, "value": str(value) if printable else "…"})


def inches(value: object) -> object:
    return read_length(value.strip()) if isinstance(value, str) else value


def _whole(value: object) -> object:
    """A length may stand in quotes, so a count may too."""
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


def _type_of(allowed: Range) -> Any:
    words: Any = Literal[allowed.words] if allowed.words else None
    if allowed.number is None:
        return words
    bounds = Field(ge=allowed.least, le=allowed.most, multiple_of=allowed.multiple_of)
    if allowed.number is float:
        return Annotated[float, bounds, BeforeValidator(inches)]
    count: Any = Annotated[int, bounds, BeforeValidator(_whole)]
    return count | words if words else count


_FIELDS: dict[str, Any] = {name: (_type_of(allowed), None) for name, allowed in RANGES.items()}
_Scenario = create_model(
    "Scenario",
    __config__=ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False),
    **_FIELDS,
)
