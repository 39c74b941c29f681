"""Renames a player in the entries in memory. The stored file is never rewritten.

Names are found by the fields that hold them, so an event's game must use these field names.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from scenarios.names import find

Value = TypeVar("Value")

_PLAYER_FIELDS = {
    "player",
    "players",
    "by",
    "order",
    "score",
    "counts",
    "winners",
    "names",
    "device",
}
_MODEL_FIELDS = {"model", "other", "old", "carriers", "pieces"}  # As in `Ana/chief`.


def with_names_swapped(value: Value, names: Mapping[str, str]) -> Value:
    """An entry or an action, with each of these players' names replaced."""
    result: Value = _swapped(value, names, "")
    return result


def _name(player: str, names: Mapping[str, str]) -> str:
    """The player's new name. Case is ignored, since a prepared warband has the name as typed."""
    return names.get(player) or names.get(find(player, names) or "", player)


def _swapped(value: Any, names: Mapping[str, str], field: str) -> Any:
    if isinstance(value, str) and field in _PLAYER_FIELDS:
        return _name(value, names)
    if isinstance(value, str) and field in _MODEL_FIELDS:
        player, slash, model = value.partition("/")
        return _name(player, names) + slash + model if slash else value
    if is_dataclass(value) and not isinstance(value, type):
        own = {each.name: getattr(value, each.name) for each in fields(value)}
        return replace(value, **_swapped(own, names, field))
    if hasattr(value, "_asdict"):
        return value._replace(**_swapped(value._asdict(), names, field))
    if isinstance(value, tuple):
        return tuple(_swapped(each, names, field) for each in value)
    if isinstance(value, dict) and field != "options":
        return {key: _swapped(each, names, key) for key, each in value.items()}
    return value
