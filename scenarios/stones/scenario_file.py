"""A club's own scenario: TOML text, checked against what each setting allows."""

import re
import tomllib
from decimal import Decimal

from geometry.lengths import read_length
from scenarios.game import Finding, Options
from scenarios.names import closest
from scenarios.stones.bases import read_base
from scenarios.stones.settings import SETTINGS, Value, misfit, standard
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
    read = {key: _allowed_value(key, value) for key, value in values.items()}
    if wrong := [key for key, value in read.items() if value is None]:
        in_order = sorted(wrong, key=lambda key: key not in SETTINGS)
        raise BadScenario(*(_fault(key, values[key]) for key in in_order))
    options = {key: read[key] for key in SETTINGS if key in read}
    if unfit := misfit(standard().changed(options)):
        raise BadScenario(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    return options


def _hyphenated(key: str) -> str:
    return key.strip().replace("_", "-")


def _miswritten(line: str) -> Finding | None:
    """TOML's own message for a line such as `base = 30mm` gives a column, and not the key."""
    key, equals, value = line.partition("=")
    if not equals or _hyphenated(key) not in SETTINGS:
        return None
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        facts = {"key": _hyphenated(key), "value": value.partition("#")[0].strip()}
        return Finding("scenario", "syntax", facts)
    return None


def _fault(key: str, value: object) -> Finding:
    if key not in SETTINGS:
        return Finding("scenario", "key", {"key": key, "nearest": closest(key, SETTINGS) or ""})
    # Python refuses to write out an integer of thousands of digits.
    printable = isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 10**32)
    return Finding("scenario", "value", {"key": key, "value": str(value) if printable else "…"})


def inches(value: object) -> object:
    return read_length(value.strip()) if isinstance(value, str) else value


def _allowed_value(key: str, written: object) -> Value | None:
    """A length may stand in quotes, so a count may too."""
    if key not in SETTINGS or not isinstance(written, Value) or isinstance(written, bool):
        return None
    setting, value = SETTINGS[key], None
    try:
        if setting.number is float:
            text = written.strip() if isinstance(written, str) else f"{Decimal(str(written)):f}"
            value = read_base(text) if key == "base" else read_length(text)
        elif isinstance(written, str) and written.strip().isdecimal():
            value = int(written)
        else:
            return written if setting.allows(written) else None
    except ValueError:
        return None
    return value if setting.allows(value) else None
