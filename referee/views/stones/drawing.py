"""The one drawing of the table, for the sheet, the report and the scoreboard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import floor

from geometry.discs import Box, Point, heading
from geometry.footprints import Circle, Footprint, centre, corners
from geometry.lengths import read_length
from referee.language import display, tr
from referee.sheets.drawing import (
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
    box,
    line,
)
from referee.views.stones import drawing_marks as marks
from referee.views.stones.drawing_labels import Labels, clipped
from scenarios.stones.state import HALVES, LINES, State, Stone

_SCREEN = 420.0, 420.0
_RULER = 19.0  # The margin that a ruler needs.
_BORDER = 1.0
_TICKS = {"in": (1, 2, 5, 10), "cm": (1, 2, 5, 10, 20, 50)}  # The steps that a ruler may take.
_LEAST_TICK_GAP, _LEAST_FIGURE_GAP = 5.0, 18.0
_LEAST_MODEL_RADIUS = 5.0


@dataclass
class _Map:
    """The table at a scale, with its north-west corner at the origin."""

    state: State
    scale: float  # Points to the inch.
    labels: Labels = field(init=False)

    def __post_init__(self) -> None:
        self.width = self.state.settings.table_width * self.scale
        self.height = self.state.settings.table_depth * self.scale
        self.labels = Labels(self.width, self.height)

    def spot(self, point: Point) -> Spot:
        return point.x * self.scale, self.height - point.y * self.scale

    def area(self, part: Box, paint: Paint) -> Outline:
        west, south, east, north = part
        size = (east - west) * self.scale, (north - south) * self.scale
        return box(*self.spot(Point(west, north)), *size, paint)

    def across(self, y: float, paint: Paint) -> Outline:
        _, level = self.spot(Point(0, y))
        return line((0, level), (self.width, level), paint)

    def put(self, mark: Sequence[Shape], at: Point, size: float = 1.0) -> Group:
        self.labels.keep_clear(self.spot(at), marks.RADIUS * size)
        return Group(*self.spot(at), mark, size)


def draw_table(
    state: State,
    room: tuple[float, float] = _SCREEN,
    *,
    measured: bool = False,
    gone: Sequence[Stone] = (),
) -> Drawing:
    """The table to scale, as large as the room allows.

    Only a `measured` table has rulers, and the numbers and points that tape readings refer to.
    The stones that are `gone` are shown in outline where they lay.
    """
    settings, margin = state.settings, _RULER if measured else _BORDER
    scale = min(
        (room[0] - 2 * margin) / settings.table_width, (room[1] - 2 * margin) / settings.table_depth
    )
    table = _Map(state, scale)
    # Pieces claim their room first, so that names keep clear of them.
    pieces = [*_pieces(table, gone, measured), *_models(table)]
    guides = list(_guides(table)) if measured else []
    shapes = [
        *_ground(table),
        table.area(settings.table, Paint(stroke=INK, width=1.4)),
        *pieces,
        *guides,
        *_names(table, measured),
        *(_rulers(table) if measured else ()),
    ]
    size = table.width + 2 * margin, table.height + 2 * margin
    return Drawing(*size, [Group(margin, margin, shapes)], tr("The table, with north at the top"))


def _ground(table: _Map) -> Iterator[Shape]:
    state, settings = table.state, table.state.settings
    yield table.area(settings.table, marks.GROUND)
    for half in HALVES:
        yield table.area(state.beyond_median(half, settings.deploy_distance), marks.ZONE)
    for piece in state.terrain:
        yield _footprint(table, piece.footprint)
    yield table.across(settings.median, marks.MEDIAN)
    for stone_line in LINES:
        yield table.across(stone_line.y(settings), marks.STONE_LINE)


def _footprint(table: _Map, footprint: Footprint) -> Shape:
    if isinstance(footprint, Circle):
        radius = footprint.diameter / 2 * table.scale
        return Dot(*table.spot(footprint.centre), radius, marks.TERRAIN)
    return Outline([table.spot(corner) for corner in corners(footprint)], marks.TERRAIN)


def _pieces(table: _Map, gone: Sequence[Stone], measured: bool) -> Iterator[Shape]:
    state, size = table.state, 0.85 if measured else 1.0
    for number, component in enumerate(state.components, 1):
        mark = marks.component(str(number) if measured else "")
        yield table.put(mark, component.at, size if measured else 0.6)
    for stone in gone:
        if stone.at:
            yield table.put(marks.stone(stone.colour, stone.number, gone=True), stone.at, size)
    for colour, serial, at in marks.lying_stones(state):
        yield table.put(marks.stone(colour, serial), at, size)


def _models(table: _Map) -> Iterator[Shape]:
    state, carried = table.state, table.state.carried()
    for model in state.living():
        if model.at is None:
            continue
        x, y = table.spot(model.at)
        radius = max(model.base / 2 * table.scale, _LEAST_MODEL_RADIUS)
        table.labels.keep_clear((x, y), radius)
        yield Dot(x, y, radius, Paint(SEATS[state.players.index(model.id.player)].fill, INK))
        if stone := carried.get(model.id):
            shoulder = x + radius, y - radius
            table.labels.keep_clear(shoulder, marks.RADIUS * 0.65)
            yield Group(*shoulder, marks.stone(stone.colour), 0.65)


def _guides(table: _Map) -> Iterator[Shape]:
    """The points of the terrain that are measured to."""
    for piece in table.state.terrain:
        middle = centre(piece.footprint)
        x, y = table.spot(middle)
        if table.labels.is_clear((x, y)):
            yield line((x - 3, y), (x + 3, y), Paint(stroke=INK))
            yield line((x, y - 3), (x, y + 3), Paint(stroke=INK))
            table.labels.keep_clear((x, y), 3)
        for letter, corner in marks.guide_corners(piece.footprint).items():
            (x, y), outward = table.spot(corner), heading(middle, corner)
            yield Dot(x, y, 1.5, Paint(INK))
            table.labels.keep_clear((x, y), 1.5)
            yield table.labels.place(Text(x + 6 * outward.x, y - 6 * outward.y, letter, 7.5))


def _names(table: _Map, measured: bool) -> Iterator[Shape]:
    state = table.state
    for model in state.living():
        if model.at:
            x, y = table.spot(model.at)
            yield table.labels.place(Text(x, y + 12, clipped(model.id.name), 8.5, bold=True))
    for number, piece in enumerate(state.terrain, 1):
        x, y = table.spot(centre(piece.footprint))
        if measured:
            yield table.labels.place(Text(x, y, str(number), 11, bold=True))
        elif piece.name:
            yield table.labels.place(Text(x, y, clipped(piece.name), 8, colour=GREY))
    for player, half in state.sides.items():
        y = 9 if half == "north" else table.height - 9
        yield table.labels.place(
            Text(table.width / 2, y, clipped(player), 10, bold=True, colour=GREY)
        )


def _rulers(table: _Map) -> Iterator[Shape]:
    """Along each edge, counted from both of its ends as the readings are."""
    unit = table.scale * (read_length(f"1{display.unit}") or 1)
    step = next((n for n in _TICKS[display.unit] if n * unit >= _LEAST_TICK_GAP), 100)
    every = next(step * n for n in (2, 5, 10) if step * n * unit >= _LEAST_FIGURE_GAP)
    paint = Paint(stroke=INK, width=0.4)

    def ticks(extent: float) -> Iterator[tuple[float, str]]:
        for count in range(step, floor(extent / 2 / unit + 1e-9) + 1, step):
            near, far = count * unit, extent - count * unit
            crowded = 1 < far - near < _LEAST_FIGURE_GAP / 1.5
            for along in dict.fromkeys((round(near, 3), round(far, 3))):
                yield along, "" if count % every or crowded else str(count)

    for along, figure in ticks(table.width):
        for edge, out in (0.0, -1), (table.height, 1):
            yield line((along, edge), (along, edge + out * (3.5 if figure else 2)), paint)
            if figure:
                yield Text(along, edge + out * 7.5, figure, 5.5, "middle", colour=GREY)
    for along, figure in ticks(table.height):
        for edge, out in (0.0, -1), (table.width, 1):
            yield line((edge, along), (edge + out * (3.5 if figure else 2), along), paint)
            if figure:
                yield Text(edge + out * 8, along, figure, 5.5, "middle", colour=GREY)
    middle, level = table.width / 2, table.height / 2
    letters = {
        "north": (middle, -15.5),
        "south": (middle, table.height + 15.5),
        "west": (-16.5, level),
        "east": (table.width + 16.5, level),
    }
    for edge_name, (x, y) in letters.items():
        yield Text(x, y, marks.edge_letter(edge_name), 8, "middle", True)
