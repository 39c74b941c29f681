"""A club's own terrain: TOML text, validated by pydantic."""

import tomllib
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect, flaw
from geometry.lengths import fraction_readings
from scenarios.game import Finding
from scenarios.skirmish.grammar import MAX_OUTLINE_POINTS
from scenarios.skirmish.layout.stock import ORIGIN, StockPiece, TerrainStock
from scenarios.skirmish.scenario import AS_LENGTH
from scenarios.tokens import MAX_NAME, is_unsafe, plain_text

SMALLEST, LARGEST = 0.1, 240.0
TALLEST = 20.0
MAX_COUNT = 40
MAX_PIECES = 500
_OUTLINE_PLACES = 3  # A corner given in millimetres would otherwise fill a line of the transcript.


class BadStock(Exception):
    def __init__(self, *findings: Finding) -> None:
        super().__init__(findings)
        self.findings = findings


def _name(text: str) -> str:
    """The name as the notation would read it back."""
    name = " ".join(filter(None, plain_text(text).split(" ")))
    if not 0 < len(name) <= MAX_NAME or any(map(is_unsafe, name)):
        raise ValueError(name)
    return name


_Size = Annotated[float, Field(ge=SMALLEST, le=LARGEST), AS_LENGTH]
_Offset = Annotated[float, Field(ge=-LARGEST, le=LARGEST), AS_LENGTH]
_Corner = Annotated[list[_Offset], Field(min_length=2, max_length=2)]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)

    name: Annotated[str, AfterValidator(_name)] | None = None
    count: Annotated[int, Field(ge=0, le=MAX_COUNT)] = 1
    rect: Annotated[list[_Size], Field(min_length=2, max_length=2)] | None = None
    circle: _Size | None = None
    poly: Annotated[list[_Corner], Field(min_length=3, max_length=MAX_OUTLINE_POINTS)] | None = None
    height: Annotated[float, Field(ge=0, le=TALLEST), AS_LENGTH] | None = None

    def shapes(self) -> list[Footprint]:
        shapes: list[Footprint] = []
        if self.rect:
            shapes.append(Rect(ORIGIN, self.rect[0], self.rect[1]))
        if self.circle:
            shapes.append(Circle(ORIGIN, self.circle))
        if self.poly:
            corners = ([round(part, _OUTLINE_PLACES) for part in corner] for corner in self.poly)
            shapes.append(Poly(tuple(Point(*corner) for corner in corners)))
        return shapes


def read_stock(text: str) -> TerrainStock:
    """Parse a stock file. Raises `BadStock`, listing every invalid piece by its number."""
    try:
        document = tomllib.loads("\n".join(map(plain_text, text.split("\n"))))
    except (ValueError, RecursionError) as error:
        raise BadStock(_fault("toml", detail=str(error))) from None
    tables = document.pop("piece", None)
    if document:
        raise BadStock(_fault("stray", key=next(iter(document))))
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise BadStock(_fault("empty"))
    pieces: list[StockPiece] = []
    faults: list[Finding] = []
    for number, table in enumerate(tables, 1):
        try:
            pieces += _pieces(number, table)
        except BadStock as bad:
            faults += bad.findings
    if len(pieces) > MAX_PIECES:
        faults.append(_fault("many"))
    if faults:
        raise BadStock(*faults)
    return tuple(pieces)


def _pieces(number: int, table: dict[str, Any]) -> list[StockPiece]:
    try:
        entry = _Entry.model_validate(table)
    except ValidationError as error:
        for problem in error.errors():
            if isinstance(text := problem["input"], str) and fraction_readings(text):
                raise BadStock(_fault("run-together", number=number, text=text)) from None
        keys = dict.fromkeys(str(problem["loc"][0]) for problem in error.errors())
        raise BadStock(*(_key_fault(number, key) for key in keys)) from None
    shapes = entry.shapes()
    if len(shapes) != 1:
        raise BadStock(_fault("shape", number=number))
    if flaw(shapes[0]):
        raise BadStock(_fault("outline", number=number))
    return [StockPiece(shapes[0], entry.name, entry.height)] * entry.count


def _key_fault(number: int, key: str) -> Finding:
    if key in _Entry.model_fields:
        return _fault(key, number=number)
    return _fault("key", number=number, key=key)


def _fault(case: str, **facts: int | str) -> Finding:
    return Finding("stock", case, facts)
