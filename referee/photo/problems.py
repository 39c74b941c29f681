"""Why a photograph cannot be measured, and what to do about it."""

from geometry.camera import LOWEST_ANGLE, CornerFlaw
from geometry.discs import Box
from referee.language import mark, tr

_FLAWS: dict[CornerFlaw, str] = {
    "outside": mark(
        "A corner is outside the picture. Take one that shows the whole table, and count pixels "
        "from its top left as it is seen."
    ),
    "in-line": mark("Three of the corners lie in a line. Mark each of the table's four corners."),
    "crossed": mark(
        "The corners cross. Mark them in order round the table: south-west, south-east, "
        "north-east, north-west."
    ),
    "mirrored": mark(
        "The corners are mirrored. Seen from the south edge, west is on the left: swap the left "
        "and right corners, or use a picture that is not flipped."
    ),
    "turned": mark(
        "The corners fit a table of {width} by {depth} only if it is turned by a quarter. "
        "Check which edge you stand at: the south and north edges are {width} long."
    ),
    "proportions": mark(
        "The corners do not fit the proportions of a table of {width} by {depth}. "
        "Check each corner and the mat's size, and use a picture that is not cropped."
    ),
    "low": mark(
        "The angle is too low to judge from: under {angle}° at the far corner. "
        "Hold the camera higher and take another picture."
    ),
    "small": mark(
        "The table is too small in this picture to judge from. "
        "Come closer, or use the picture at its full size."
    ),
}


class BadPhoto(ValueError):
    """The picture or its marks cannot be used. The message is ready to be shown."""

    def __init__(self, message: str, mark: str | None = None) -> None:
        super().__init__(message)
        self.mark = mark  # The id of the mark that caused the problem.


def say_flaw(flaw: CornerFlaw, table: Box) -> str:
    return tr(_FLAWS[flaw], width=float(table.east), depth=float(table.north), angle=LOWEST_ANGLE)
