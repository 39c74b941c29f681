"""From marks on a picture to pieces on the table, each with its margin."""

from collections.abc import Sequence
from math import ceil, cos, dist, sin, tau
from typing import NamedTuple, cast

from geometry import footprints
from geometry.camera import Camera, Pixel
from geometry.discs import Disc, Point
from geometry.footprints import Circle, Footprint, Poly
from geometry.sightings import Sighting, sight
from referee.language import mark, tr
from referee.photo.marks import ON_TERRAIN, Mark
from referee.photo.problems import BadPhoto
from scenarios.skirmish.actions import PlaceComponent, Placement, PlaceTerrain
from scenarios.skirmish.objectives.actions import PlaceObjective
from scenarios.skirmish.setup.terrain import misshapen
from scenarios.skirmish.state import PieceKind, SetUpStep, State
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.placement import nearest_line
from scenarios.skirmish.stones.state import COLOURS, Colour, StoneState
from scenarios.skirmish.table import off_table

# The height of the middle of a bead or small cube. Also the margin, since a marker may be flat.
TOKEN_HEIGHT = 0.15
TALLEST_TERRAIN = 3.0  # Terrain that is not outlined may be anything from flat to this high.
_OFF_DIAMETER = 0.1  # How far a marked diameter may miss the circle's centre, in radii.
_RIM_POINTS = 16
_POINTS = {"rect": (3, 3), "circle": (2, 2), "corners": (3, None)}
_OUTLINES = {
    "rect": mark("`{id}` is a rectangle. Mark three of its corners, in order."),
    "circle": mark("`{id}` is a circle. Mark two opposite points of its rim."),
    "corners": mark("`{id}` needs an outline. Mark at least three of its corners, in order."),
}


class Elevation(NamedTuple):
    """How high the marked points are."""

    height: float
    within: float
    terrain: str = ""  # The piece that a token was found to stand on.


class MarkedPiece(NamedTuple):
    mark: Mark
    name: str  # The rules' name for the piece, such as `stone3`.
    elevation: Elevation
    sightings: Sequence[Sighting]  # A token's centre, or points of an outline.
    footprint: Footprint | None = None

    @property
    def at(self) -> Point:
        return footprints.centre(self.footprint) if self.footprint else self.sightings[0].at

    @property
    def margin(self) -> float:
        return rounded_up(max(each.margin for each in self.sightings))

    def placement(self, state: State) -> Placement:
        if self.footprint:
            return PlaceTerrain(None, self.footprint, margin=self.margin)
        # A token at the very edge may be seen just past it.
        x, y = _rounded(state.scenario.table.nearest(self.at))
        if self.mark.kind == "component":
            return PlaceComponent(None, Point(x, y), margin=self.margin)
        if self.mark.kind == "objective":
            return PlaceObjective(None, Point(x, y), margin=self.margin)
        return PlaceStone(None, cast(Colour, self.mark.colour), x, y, margin=self.margin)


def rounded_up(margin: float) -> float:
    """Round a margin up to a hundredth, allowing for positions being rounded too."""
    return ceil(margin * 100 + 0.5) / 100


def kinds_placed(state: State) -> dict[PieceKind, SetUpStep]:
    """The kinds of piece that the players lay in this scenario, in order, each with its step."""
    steps = zip(state.piece_fields, state.steps, strict=False)
    return {kind: step for kind, step in steps if state.progress(step)[1]}


def pieces_marked(camera: Camera, state: State, marks: Sequence[Mark]) -> list[MarkedPiece]:
    """Turn the marks into pieces, in survey order. Raises `BadPhoto`."""
    for each in marks:
        _check(camera, each, list(state.piece_fields))
    pieces: list[MarkedPiece] = []
    for kind in state.piece_fields:
        for number, each in enumerate((each for each in marks if each.kind == kind), 1):
            level, name = _elevation(camera, state, each, pieces), f"{kind}{number}"
            points = [_sighting(camera, each, pixel, level) for pixel in each.pixels]
            piece = MarkedPiece(each, name, level, points)
            pieces.append(_with_footprint(camera, piece) if kind == "terrain" else piece)
            if off_table(state, Disc(pieces[-1].at, -pieces[-1].margin)):
                raise _off_table(each)
    return pieces


def _check(camera: Camera, piece: Mark, kinds: Sequence[str]) -> None:
    name = piece.id
    if piece.kind not in kinds:
        raise BadPhoto(tr('`{id}` needs a "kind": {kinds:or}.', id=name, kinds=kinds))
    if piece.kind == "stone" and piece.colour not in COLOURS:
        raise BadPhoto(tr('`{id}` needs a "colour": {colours:or}.', id=name, colours=COLOURS))
    if piece.kind == "terrain":
        least, most = _POINTS[piece.shape]
        if not least <= len(piece.pixels) <= (most or len(piece.pixels)):
            raise BadPhoto(tr(_OUTLINES[piece.shape], id=name), name)
        if not isinstance(piece.height, float):
            raise BadPhoto(tr('`{id}` needs a "height": 0 if it is marked at its foot.', id=name))
    elif len(piece.pixels) > 1:
        raise BadPhoto(tr("`{id}` is a token. Mark its middle alone.", id=name), name)
    if not all(map(camera.frame.contains, piece.pixels)):
        raise _off_table(piece)


def _off_table(piece: Mark) -> BadPhoto:
    message = tr(
        "`{id}` is marked off the table. Move or remove the mark, or correct its height.",
        id=piece.id,
    )
    return BadPhoto(message, piece.id)


def _elevation(
    camera: Camera, state: State, piece: Mark, earlier: Sequence[MarkedPiece]
) -> Elevation:
    if isinstance(piece.height, float):
        return Elevation(piece.height, piece.height_within)
    on_table = Elevation(TOKEN_HEIGHT, TOKEN_HEIGHT)
    if piece.kind != "component" and piece.height != ON_TERRAIN:
        return on_table
    terrain = [each for each in earlier if each.footprint]
    on_top = _terrain_elevation(camera, piece.pixels[0], terrain)
    if piece.kind != "stone" or not isinstance(state, StoneState):
        unmarked = Elevation(TALLEST_TERRAIN / 2 + TOKEN_HEIGHT, TALLEST_TERRAIN / 2)
        return on_top or (unmarked if len(terrain) < state.scenario.terrain_count else on_table)

    def off_line(level: Elevation) -> float:
        return distance_to_line(state, _sighting(camera, piece, piece.pixels[0], level).at.y)

    # A stone may be behind the terrain, not on it. Choose the height that puts it nearer a line.
    return min(on_top or on_table, on_table, key=off_line)


def _terrain_elevation(
    camera: Camera, pixel: Pixel, terrain: Sequence[MarkedPiece]
) -> Elevation | None:
    """The elevation of a token at this pixel, or None if it stands on no marked terrain."""
    for piece in sorted(terrain, key=lambda piece: -piece.elevation.height):
        level = Elevation(piece.elevation.height + TOKEN_HEIGHT, piece.elevation.within, piece.name)
        seen = sight(camera, pixel, level.height, level.within)
        if seen and piece.footprint and not footprints.distance(piece.footprint, seen.at):
            return level._replace(within=max(level.within, TOKEN_HEIGHT))
    return None


def distance_to_line(state: StoneState, y: float) -> float:
    return abs(nearest_line(state, y).y(state.scenario) - y)


def _sighting(camera: Camera, piece: Mark, pixel: Pixel, level: Elevation) -> Sighting:
    seen = sight(camera, pixel, level.height, level.within, within=piece.within, slip=piece.slip)
    if seen is None:
        raise _off_table(piece)
    return seen


def _with_footprint(camera: Camera, piece: MarkedPiece) -> MarkedPiece:
    """The piece with its footprint, and with the points of its outline that were not marked."""
    marked, points = piece.mark, [each.at for each in piece.sightings]

    def implied(place: Point, like: Mark) -> Sighting:
        x, y = camera.project(place, piece.elevation.height).tolist()
        return _sighting(camera, like, (x, y), piece.elevation)

    footprint: Footprint
    if marked.shape == "circle":
        (x, y), (u, v), radius = *points, dist(*points) / 2
        centre = Point((x + u) / 2, (y + v) / 2)
        footprint = Circle(_rounded(centre), round(2 * radius, 2))
        like = marked.model_copy(update={"within": marked.within + _OFF_DIAMETER * radius})
        sightings = [implied(place, like) for place in ring(centre, radius, _RIM_POINTS)]
    else:
        sightings = list(piece.sightings)
        if marked.shape == "rect":
            # The fourth corner has the errors of all three taps.
            like = marked.model_copy(update={"slip": 2 * camera.frame.tap_deviation(marked.slip)})
            first, second, third = points
            fourth = Point(first.x + third.x - second.x, first.y + third.y - second.y)
            sightings.append(implied(fourth, like))
        footprint = Poly(tuple(_rounded(each.at) for each in sightings))
    if misshapen(footprint):
        message = tr(
            "The outline of `{id}` crosses itself or has no area. Mark it again, in order.",
            id=marked.id,
        )
        raise BadPhoto(message, marked.id)
    return piece._replace(sightings=sightings, footprint=footprint)


def ring(centre: Point, radius: float, count: int) -> list[Point]:
    angles = (tau * step / count for step in range(count))
    return [Point(centre.x + radius * cos(each), centre.y + radius * sin(each)) for each in angles]


def _rounded(point: Point) -> Point:
    return Point(round(point.x, 2) + 0.0, round(point.y, 2) + 0.0)
