"""What a person has marked on a picture: the table's corners and its pieces."""

from collections import Counter
from json import detect_encoding
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from geometry.camera import Camera, Frame, Pixel, Unmeasurable
from geometry.discs import Box
from referee.language import harmless, mark, tr
from referee.photo.problems import BadPhoto, say_flaw

MAX_MARKS_BYTES = 1_000_000
MAX_PIECES = 120
MAX_POINTS = 200
MAX_HEIGHT = 24
DEFAULT_HEIGHT_MARGIN = 0.125  # Enough for a height that is given to a quarter of an inch.
ON_TERRAIN: Final = "terrain"  # As a height: the token stands on any terrain marked under it.

_Word = Annotated[str, Field(min_length=1, max_length=60)]
_Height = Annotated[float, Field(ge=0, le=MAX_HEIGHT)]
_Margin = Annotated[float, Field(ge=0, le=6)]
_TapError = Annotated[float, Field(ge=0, le=500)]
_Side = Annotated[float, Field(ge=6, le=240)]

_EXPECTED = {
    "corners": mark('Give "sw", "se", "ne" and "nw", each a pixel such as [183, 1108].'),
    "pixels": mark("Give a list of 1 to {points} pixels, such as [[709, 595]]."),
    "height": mark('Give a number of inches from 0 to {height}, or "terrain".'),
    "height_within": mark("Give a number of inches from 0 to 6."),
    "within": mark("Give a number of inches from 0 to 6."),
    "slip": mark("Give a number of pixels from 0 to 500."),
    "checked": mark("Give true or false."),
    "table": mark("Give a width and a depth in inches, such as [47.24, 35.43]."),
    "shape": mark('Give "corners", "rect" or "circle".'),
    "pieces": mark('Give a list of at most {pieces} pieces, each with "id", "kind" and "pixels".'),
    **dict.fromkeys(("id", "kind", "colour"), mark("Give a word in quotes.")),
}


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)


class Corners(Strict):
    sw: Pixel
    se: Pixel
    ne: Pixel
    nw: Pixel
    slip: _TapError = 0.0  # The standard deviation, in pixels, that a bare finger adds to a tap.
    checked: bool = False  # The referee confirmed the corners, whatever the stones suggest.

    @property
    def pixels(self) -> tuple[Pixel, ...]:
        return self.sw, self.se, self.ne, self.nw

    def camera(self, frame: Frame, table: Box) -> Camera:
        try:
            return Camera.from_corners(frame, table, self.pixels, self.slip)
        except Unmeasurable as error:
            raise BadPhoto(say_flaw(error.flaw, table)) from None


class Mark(Strict):
    id: _Word
    kind: _Word
    pixels: Annotated[tuple[Pixel, ...], Field(min_length=1, max_length=MAX_POINTS)]
    colour: _Word | None = None
    # A rectangle is three corners in order, and a circle the two ends of a diameter.
    shape: Literal["corners", "rect", "circle"] = "corners"
    height: _Height | Literal["terrain"] | None = None
    height_within: _Margin = DEFAULT_HEIGHT_MARGIN
    within: _Margin = 0.0  # How far the mark may be from the piece's centre, beyond tap error.
    slip: _TapError = 0.0


class PhotoMarks(Strict):
    corners: Corners
    pieces: Annotated[tuple[Mark, ...], Field(max_length=MAX_PIECES)] = ()
    table: tuple[_Side, _Side] | None = None  # The mat's real size, if it is not the scenario's.


def read_marks(content: bytes) -> PhotoMarks:
    if len(content) > MAX_MARKS_BYTES:
        raise BadPhoto(tr("Marks take up 1 MB at most. Is this the right file?"))
    try:
        # PowerShell saves UTF-16, and Notepad may add a byte order mark.
        marks = PhotoMarks.model_validate_json(content.decode(detect_encoding(content), "replace"))
    except ValidationError as error:
        raise BadPhoto(_say_invalid(error)) from None
    for name, count in Counter(piece.id for piece in marks.pieces).items():
        if count > 1:
            raise BadPhoto(tr("Two pieces are `{id}`. Give each an id of its own.", id=name))
    return marks


def _say_invalid(error: ValidationError) -> str:
    first = error.errors()[0]
    path = first["loc"]
    if not path:
        return tr(
            'The marks are not a JSON object with "corners" and "pieces" ({detail}).',
            detail=first["msg"],
        )
    where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    where = harmless(where.removeprefix(".")[:80])
    if first["type"] == "extra_forbidden":
        return tr(
            "`{key}` is not understood in marks. Check its spelling, or remove it.", key=where
        )
    key = next(step for step in reversed(path) if step in _EXPECTED)
    expected = tr(_EXPECTED[str(key)], points=MAX_POINTS, height=MAX_HEIGHT, pieces=MAX_PIECES)
    return tr("`{key}` is missing or wrong. {expected}", key=where, expected=expected)
