"""The one drawing of the table, for the sheet, the report and the scoreboard."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from geometry.discs import Box, Point, heading
from geometry.footprints import Circle, Footprint, corners, distance
from referee.drawing.fonts import shortened
from referee.drawing.shapes import (
    GREY,
    INK,
    SEATS,
    Dot,
    Drawing,
    Group,
    Outline,
    Paint,
    Shape,
    Spot,
    Text,
    Window,
    box,
    line,
)
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.labels import Labels, clipped
from referee.games.skirmish.page.rulers import RULER_MARGIN, rulers
from referee.games.skirmish.scene.parts import NAMES_SHARE, Piece, Scene
from referee.games.skirmish.scene.tape_readings import guide_corners
from referee.games.skirmish.text import terms
from referee.language import tr

_SCREEN = 420.0, 420.0
_BORDER = 1.0
_MIN_MODEL_RADIUS = 5.0
_DIAGRAM_SIZE = 1.6  # Markers are up to this much larger when nothing has a position.
_NOTE_PAD, _NOTE_ROW, _NOTE_SIZE = 8.0, 26.0, 10.0


class _Map:
    """The table at a scale, in points to the inch, with its north-west corner at the origin."""

    def __init__(self, scene: Scene, scale: float, *, measured: bool) -> None:
        self.scene, self.scale, self.measured = scene, scale, measured
        self.is_diagram = not measured and not scene.has_positions
        self.width, self.height = scene.table.east * scale, scene.table.north * scale
        self.labels = Labels(self.width, self.height)

    def to_page(self, point: Point) -> Spot:
        return point.x * self.scale, self.height - point.y * self.scale

    def area(self, part: Box, paint: Paint) -> Outline:
        west, south, east, north = part
        size = (east - west) * self.scale, (north - south) * self.scale
        return box(*self.to_page(Point(west, north)), *size, paint)

    def footprint(self, footprint: Footprint, paint: Paint) -> Shape:
        if isinstance(footprint, Circle):
            return Dot(*self.to_page(footprint.centre), footprint.diameter / 2 * self.scale, paint)
        return Outline([self.to_page(corner) for corner in corners(footprint)], paint)

    def place_symbol(self, mark: Sequence[Shape], disc: Circle, size: float) -> Group:
        """Place a piece's symbol.

        A piece that is larger than its symbol also gets its true outline.
        """
        self.labels.keep_clear(self.to_page(disc.centre), symbols.RADIUS * size)
        if (radius := disc.diameter / 2 * self.scale / size) > symbols.RADIUS:
            mark = [Dot(0, 0, radius, Paint(stroke=INK)), *mark]
        return Group(*self.to_page(disc.centre), mark, size)

    def is_on(self, footprint: Footprint, spot: Spot) -> bool:
        x, y = spot
        return not distance(footprint, Point(x / self.scale, (self.height - y) / self.scale))


def draw_plan(
    scene: Scene, room: tuple[float, float] = _SCREEN, *, for_set_up: bool = False
) -> Drawing:
    """The table to scale, as large as the room allows.

    A `measured` plan is for laying the table. It has rulers, and the numbers and points that
    tape readings refer to. It leaves out markers that have no position.
    """
    margin = RULER_MARGIN if for_set_up else _BORDER
    scale = min(
        (room[0] - 2 * margin) / scene.table.east, (room[1] - 2 * margin) / scene.table.north
    )
    table = _Map(scene, scale, measured=for_set_up)
    # The order matters: each layer is placed clear of the earlier ones.
    pieces = [*_pieces(table), *_models(table), *(() if for_set_up else _unplaced_markers(table))]
    ground = [*_ground(table), *_guides(table), *(_reference_points(table) if for_set_up else ())]
    shapes = [
        Window(table.width, table.height, ground),  # Overruled terrain may overhang.
        table.area(scene.table, Paint(stroke=INK, width=1.4)),
        *pieces,
        *_names(table),
    ]
    height = table.height
    if for_set_up:
        shapes += rulers(table.width, table.height, scale)
    elif (notes := _notes(table)).height:
        shapes.append(Group(0, height + 1, notes.shapes))
        height += notes.height + 1
    size = table.width + 2 * margin, height + 2 * margin
    return Drawing(*size, [Group(margin, margin, shapes)], tr("The table, with north at the top"))


def _ground(table: _Map) -> Iterator[Shape]:
    scene = table.scene
    yield table.area(scene.table, symbols.GROUND)
    for zone in scene.zones:
        yield table.area(zone.box, symbols.ZONE)
    for piece in scene.having("terrain"):
        if piece.shape:
            yield table.footprint(piece.shape, symbols.TERRAIN)
    for circle in scene.ranges:
        yield table.footprint(circle, symbols.RANGE)


def _guides(table: _Map) -> Iterator[Shape]:
    for guide in table.scene.guides:
        left, level = table.to_page(Point(0, guide.y))
        table.labels.keep_line_clear(level)
        if table.is_diagram and guide.label:
            left = table.width * NAMES_SHARE
            name = shortened(terms.capitalised(guide.label), _NOTE_SIZE, left)
            yield Text(_NOTE_PAD, level, name, _NOTE_SIZE, colour=GREY)
            left += _NOTE_PAD
        paint = symbols.MEDIAN if guide.role == "median" else symbols.LINE
        yield line((left, level), (table.width, level), paint)


def _pieces(table: _Map) -> Iterator[Shape]:
    size = 0.85 if table.measured else 1.0
    for piece in table.scene.having("component"):
        if isinstance(piece.shape, Circle):
            mark = symbols.component(str(piece.number) if table.measured else "")
            yield table.place_symbol(mark, piece.shape, size if table.measured else 0.6)
    for piece in sorted(table.scene.having("marker"), key=lambda piece: not piece.gone):
        if isinstance(piece.shape, Circle):
            yield table.place_symbol(symbols.marker_of(piece), piece.shape, size)


def _models(table: _Map) -> Iterator[Shape]:
    for model in table.scene.having("model"):
        assert isinstance(model.shape, Circle)
        assert model.owner
        x, y = table.to_page(model.shape.centre)
        radius = max(model.shape.diameter / 2 * table.scale, _MIN_MODEL_RADIUS)
        table.labels.keep_clear((x, y), radius)
        yield Dot(x, y, radius, Paint(SEATS[model.owner.seat].fill, INK))
        if model.carries:
            shoulder = x + radius, y - radius
            table.labels.keep_clear(shoulder, symbols.RADIUS * 0.65)
            yield Group(*shoulder, symbols.marker(model.carries), 0.65)


def _unplaced_markers(table: _Map) -> Iterator[Shape]:
    size = _diagram_size(table) if table.is_diagram else 1.0
    reach = symbols.RADIUS * size
    for piece in table.scene.having("marker"):
        if piece.fallback_at and not piece.at:
            wanted = table.to_page(piece.fallback_at)
            spot = table.labels.claim(wanted, reach, reach, partial(_is_level, wanted, reach))
            mark = (
                _with_question_mark(piece)
                if piece.drop or not table.is_diagram
                else symbols.marker_of(piece)
            )
            yield Group(*spot, mark, size)


def _diagram_size(table: _Map) -> float:
    """The markers' scale on a diagram: as large as the room between the lines allows."""
    levels = [guide.y * table.scale for guide in table.scene.guides if guide.slots]
    sizes = [(north - south) / (2.5 * symbols.RADIUS) for north, south in pairwise(levels)]
    return max(min([_DIAGRAM_SIZE, *sizes]), 1.0)


def _is_level(middle: Spot, reach: float, corner: Spot) -> bool:
    """Whether a marker's corner is level with its line, so that crowded markers slide along it."""
    return abs(corner[1] - middle[1]) < reach + 1


def _with_question_mark(piece: Piece) -> list[Shape]:
    return [*symbols.marker_of(piece), Text(symbols.RADIUS, -7, "?", _NOTE_SIZE, bold=True)]


def _notes(table: _Map) -> Drawing:
    """Beneath the map: what a question mark means, and how each unplaced marker was dropped."""
    unplaced = [piece for piece in table.scene.having("marker") if not piece.at]
    notes = [(_with_question_mark(piece), piece.drop.how) for piece in unplaced if piece.drop]
    if unplaced and not table.is_diagram:
        sign = Text(0, 0, "?", _NOTE_SIZE, "middle", bold=True)
        notes.insert(0, ([sign], terms.capitalised(tr("no recorded position"))))
    height, left = len(notes) * _NOTE_ROW, 2 * (_NOTE_PAD + symbols.RADIUS) + 2
    shapes: list[Shape] = [box(0, 0, table.width, height, symbols.ZONE)]
    for row, (mark, note) in enumerate(notes):
        middle, text = (row + 0.5) * _NOTE_ROW, shortened(note, _NOTE_SIZE, table.width - left - 2)
        shapes += [
            Group(_NOTE_PAD + symbols.RADIUS, middle + 1, mark),
            Text(left, middle, text, _NOTE_SIZE),
        ]
    return Drawing(table.width, height, shapes)


def _reference_points(table: _Map) -> Iterator[Shape]:
    """Mark the terrain's centres and corners, which the tape readings refer to."""
    for piece in table.scene.having("terrain"):
        if not (piece.at and piece.shape):
            continue
        x, y = table.to_page(piece.at)
        if table.labels.is_clear((x, y)):
            yield Group(x, y, symbols.cross())
            table.labels.keep_clear((x, y), 3)
        for letter, corner in guide_corners(piece.shape).items():
            (x, y), outward = table.to_page(corner), heading(piece.at, corner)
            yield Dot(x, y, 1.5, Paint(INK))
            table.labels.keep_clear((x, y), 1.5)
            yield table.labels.place(Text(x + 8 * outward.x, y - 8 * outward.y, letter, 7.5))


def _names(table: _Map) -> Iterator[Shape]:
    scene, place = table.scene, table.labels.place
    for model in scene.having("model"):
        if model.at and not model.anonymous:
            yield place(Text(*table.to_page(model.at), clipped(model.label), 8.5, bold=True))
    for piece in scene.having("terrain"):
        if not (piece.at and piece.shape):
            continue
        (x, y), on_piece = table.to_page(piece.at), partial(table.is_on, piece.shape)
        if table.measured:
            yield place(Text(x, y, str(piece.number), 11, bold=True), on_piece)
        elif piece.label:
            yield place(Text(x, y, clipped(piece.label), 8, colour=GREY), on_piece)
    for half, _, owner in scene.zones:
        if owner or table.is_diagram:
            name = clipped(owner.name) if owner else terms.compass_name(half)
            y = 9 if half == "north" else table.height - 9
            yield place(Text(table.width / 2, y, name, 10, bold=True, colour=GREY))
