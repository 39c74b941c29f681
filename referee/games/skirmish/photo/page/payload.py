"""All that the page sends: its marks, and the referee's answers to the verdicts."""

from typing import Annotated, Literal

from pydantic import Field

from referee.photo.marks import PhotoMarks, Strict
from scenarios.skirmish.state import Half
from scenarios.skirmish.stones.state import Colour
from scenarios.tokens import MAX_LINE

_Text = Annotated[str, Field(max_length=MAX_LINE)]
_Inches = Annotated[float, Field(ge=0, le=240)]


class GapAnswer(Strict):
    """A mend that was made, or else what is known of a gap. Pieces go by their marks' ids."""

    piece: _Text
    moved: tuple[_Inches, _Inches] | None = None
    colour: Colour | None = None
    to: _Text | None = None  # The gap's other end.
    tape: _Text | None = None  # As it was typed.
    half: Half | None = None
    basis: _Text = ""  # A digest of all that it rested on when it was given.


class Marking(Strict):
    picture: _Text
    game: int
    marks: PhotoMarks
    answers: Annotated[tuple[GapAnswer, ...], Field(max_length=400)] = ()
    # The mat's corners, the other stones, or the middles of the tokens that are marked.
    find: Literal["corners", "others", "middles"] | None = None
    last_id: Annotated[int, Field(ge=0)] = 0  # Found stones go on from it, so no id is used twice.
    # The rest is for recording.
    request: Annotated[str, Field(max_length=64)] = ""
    revision: Annotated[int, Field(ge=0)] | None = None  # That of the verdicts on the page.
    word: bool = False  # The referee's word settles every doubt that is left.
    reason: _Text = ""  # For letting faults stand.
    keep: bool = False
