"""The heights on offer: a few to judge by eye, and those in the club's terrain file."""

from pathlib import Path
from typing import NamedTuple

from referee.files import home
from referee.files.problem import FileProblem
from referee.games.skirmish.text.directions import say_exact_length
from referee.games.skirmish.text.layouts import UnusableStock, load_stock
from referee.language import tr
from referee.photo.marks import DEFAULT_HEIGHT_MARGIN
from referee.wording.problems import say_file_problem

# A height chosen by eye may be out by half the way to the next one.
_BY_EYE = {0.5: 0.25, 1.0: 0.25, 1.5: 0.25, 2.0: 0.5, 3.0: 0.5, 4.0: 1.0, 6.0: 1.0}
_FILE = "terrain.toml"


class Height(NamedTuple):
    label: str
    inches: float
    within: float


def heights() -> tuple[list[Height], str]:
    """The heights on offer, and what is wrong with the club's terrain file, if anything."""
    ready = [
        Height(tr("flat"), 0.0, DEFAULT_HEIGHT_MARGIN),
        *(Height(say_exact_length(inches), inches, within) for inches, within in _BY_EYE.items()),
    ]
    try:
        return [*ready, *_club_heights()], ""
    except FileProblem as problem:
        return ready, say_file_problem(problem)
    except UnusableStock as unusable:
        return ready, str(unusable)


def _club_heights() -> list[Height]:
    """The heights in the terrain file last used for a layout, or else in the data folder's."""
    paths = Path(home.preferences().get("terrain", "")), home.folder(_FILE)
    stock = next((load_stock(path) for path in paths if path.is_file()), ())
    found = (
        Height(
            f"{piece.name or ''} {say_exact_length(piece.height)}".strip(),
            piece.height,
            DEFAULT_HEIGHT_MARGIN,
        )
        for piece in stock
        if piece.height is not None
    )
    return list(dict.fromkeys(found))
