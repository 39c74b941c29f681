"""An entry's annotations as a schema for pydantic's validator.

`pydantic.TypeAdapter` does the same for any type at all, but takes a quarter of a launch to import
and run. The tests hold this to what that one writes, reads and refuses.
"""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, core_schema

_PLAIN: dict[type, CoreSchema] = {
    bool: core_schema.bool_schema(),
    int: core_schema.int_schema(),
    float: core_schema.float_schema(allow_inf_nan=False),
    str: core_schema.str_schema(),
    datetime: core_schema.datetime_schema(),
}


def schema_of(hint: Any) -> CoreSchema:
    base, arguments = get_origin(hint) or hint, get_args(hint)
    if base in _PLAIN:
        return _PLAIN[base]
    if base is Literal:
        return core_schema.literal_schema(list(arguments))
    if base in (Union, UnionType):
        return _union(arguments)
    if base is Mapping:
        return core_schema.dict_schema(*map(schema_of, arguments))
    if base is tuple and arguments[-1] is ...:
        return core_schema.tuple_schema([schema_of(arguments[0])], variadic_item_index=0)
    if base is tuple:
        return core_schema.tuple_schema([*map(schema_of, arguments)])
    if is_dataclass(base) and isinstance(base, type):
        return _dataclass(base, arguments)
    if hasattr(base, "_make"):  # A named tuple.
        items = core_schema.tuple_schema([*map(schema_of, get_type_hints(base).values())])
        return core_schema.no_info_after_validator_function(base._make, items)
    raise TypeError(f"{hint} cannot be stored")


def _union(members: tuple[Any, ...]) -> CoreSchema:
    """Dataclasses are told apart by their `kind`."""
    if NoneType in members:
        return core_schema.nullable_schema(_union(tuple(m for m in members if m is not NoneType)))
    if len(members) == 1:
        return schema_of(members[0])
    if all(is_dataclass(get_origin(member) or member) for member in members):
        return core_schema.tagged_union_schema({m.kind: schema_of(m) for m in members}, "kind")
    return core_schema.union_schema([*map(schema_of, members)])


@cache
def _dataclass(cls: Any, arguments: tuple[Any, ...]) -> CoreSchema:
    given = dict(zip(getattr(cls, "__parameters__", ()), arguments, strict=True))
    hints = {name: _filled_in(hint, given) for name, hint in get_type_hints(cls).items()}
    own = [_field(field, hints[field.name]) for field in fields(cls)]
    checked = core_schema.dataclass_args_schema(cls.__name__, own, extra_behavior="forbid")
    return core_schema.dataclass_schema(cls, checked, [field.name for field in fields(cls)])


def _field(field: Field[Any], hint: Any) -> core_schema.DataclassField:
    schema = schema_of(hint)
    if field.default is not MISSING:
        schema = core_schema.with_default_schema(schema, default=field.default)
    elif field.default_factory is not MISSING:
        schema = core_schema.with_default_schema(schema, default_factory=field.default_factory)
    return core_schema.dataclass_field(field.name, schema)


def _filled_in(hint: Any, given: Mapping[Any, Any]) -> Any:
    """The hint, with the given types in place of its type variables."""
    if variables := getattr(hint, "__parameters__", ()):
        return hint[tuple(given[variable] for variable in variables)]
    return given.get(hint, hint)
