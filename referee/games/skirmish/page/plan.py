"""The one drawing of the table, for the sheet, the report and the scoreboard."""

from collections.abc import Iterator, Sequence
from functools import partial

from geometry.discs import Box, Point, heading
from geometry.footprints import Circle, Footprint, centre, corners, distance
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
from referee.games.skirmish.page.rulers import RULER_ROOM, rulers
from referee.games.skirmish.page.unplaced import draw_lines, draw_tray
from referee.language import tr
from scenarios.stones.measures import terrain_shapes
from scenarios.stones.naming import is_unnamed_member
from scenarios.stones.positions import has_positions
from scenarios.stones.state import HALVES, LINES, State, Stone

_SCREEN = 420.0, 420.0
_BORDER = 1.0
_LEAST_MODEL_RADIUS = 5.0


class _Map:
    """The table at a scale, in points to the inch, with its north-west corner at the origin."""

    def __init__(self, state: State, scale: float) -> None:
        self.state, self.scale = state, scale
        self.width = state.settings.table_width * scale
        self.height = state.settings.table_depth * scale
        self.labels = Labels(self.width, self.height)

    def spot(self, point: Point) -> Spot:
        return point.x * self.scale, self.height - point.y * self.scale

    def area(self, part: Box, paint: Paint) -> Outline:
        west, south, east, north = part
        size = (east - west) * self.scale, (north - south) * self.scale
        return box(*self.spot(Point(west, north)), *size, paint)

    def across(self, y: float, paint: Paint) -> Outline:
        _, level = self.spot(Point(0, y))
        self.labels.keep_line_clear(level)
        return line((0, level), (self.width, level), paint)

    def put(self, mark: Sequence[Shape], at: Point, size: float, diameter: float = 0) -> Group:
        """A piece that is larger than its mark has its true outline around it."""
        self.labels.keep_clear(self.spot(at), symbols.RADIUS * size)
        if (radius := diameter / 2 * self.scale / size) > symbols.RADIUS:
            mark = [Dot(0, 0, radius, Paint(stroke=INK)), *mark]
        return Group(*self.spot(at), mark, size)

    def is_on(self, footprint: Footprint, spot: Spot) -> bool:
        x, y = spot
        return not distance(footprint, Point(x / self.scale, (self.height - y) / self.scale))


def draw_table(
    state: State,
    room: tuple[float, float] = _SCREEN,
    *,
    measured: bool = False,
    gone: Sequence[Stone] = (),
) -> Drawing:
    """The table to scale, as large as the room allows, or its lines if nothing has a position.

    Only a `measured` table has rulers, and the numbers and points that tape readings refer to.
    The stones that are `gone` are shown in outline where they lay.
    """
    if not measured and not has_positions(state) and not any(stone.at for stone in gone):
        lines = draw_lines(state, room[0] - 2 * _BORDER, gone)
        size = room[0], lines.height + 2 * _BORDER
        title = tr("The stones on their lines, with north at the top")
        return Drawing(*size, [Group(_BORDER, _BORDER, lines.shapes)], title)
    settings, margin = state.settings, RULER_ROOM if measured else _BORDER
    scale = min(
        (room[0] - 2 * margin) / settings.table_width, (room[1] - 2 * margin) / settings.table_depth
    )
    table = _Map(state, scale)
    # Pieces claim their room first, so that names keep clear of them.
    ground = list(_ground(table))
    pieces = [*_pieces(table, gone, measured), *_models(table)]
    guides = list(_guides(table)) if measured else []
    shapes = [
        Window(table.width, table.height, [*ground, *guides]),  # Overruled terrain may overhang.
        table.area(settings.table, Paint(stroke=INK, width=1.4)),
        *pieces,
        *_names(table, measured),
    ]
    height = table.height
    if measured:
        shapes += rulers(table.width, table.height, scale)
    elif (tray := draw_tray(state, table.width, gone)).shapes:
        shapes.append(Group(0, height + 1, tray.shapes))
        height += tray.height + 1
    size = table.width + 2 * margin, height + 2 * margin
    return Drawing(*size, [Group(margin, margin, shapes)], tr("The table, with north at the top"))


def _ground(table: _Map) -> Iterator[Shape]:
    state, settings = table.state, table.state.settings
    yield table.area(settings.table, symbols.GROUND)
    for half in HALVES:
        yield table.area(state.beyond_median(half, settings.deploy_distance), symbols.ZONE)
    for footprint in terrain_shapes(state):
        yield _footprint(table, footprint)
    yield table.across(settings.median, symbols.MEDIAN)
    for stone_line in LINES:
        yield table.across(stone_line.y(settings), symbols.STONE_LINE)


def _footprint(table: _Map, footprint: Footprint) -> Shape:
    if isinstance(footprint, Circle):
        radius = footprint.diameter / 2 * table.scale
        return Dot(*table.spot(footprint.centre), radius, symbols.TERRAIN)
    return Outline([table.spot(corner) for corner in corners(footprint)], symbols.TERRAIN)


def _pieces(table: _Map, gone: Sequence[Stone], measured: bool) -> Iterator[Shape]:
    state, size = table.state, 0.85 if measured else 1.0
    for number, component in enumerate(state.components, 1):
        if component.at is None:
            continue
        mark = symbols.component(str(number) if measured else "")
        yield table.put(
            mark, component.at, size if measured else 0.6, state.settings.component_size
        )
    for stone in gone:
        if stone.at:
            yield table.put(symbols.stone(stone.colour, stone.number, gone=True), stone.at, size)
    for colour, serial, at in symbols.lying_stones(state):
        yield table.put(symbols.stone(colour, serial), at, size, state.settings.stone_size)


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
            table.labels.keep_clear(shoulder, symbols.RADIUS * 0.65)
            yield Group(*shoulder, symbols.stone(stone.colour), 0.65)


def _guides(table: _Map) -> Iterator[Shape]:
    """The points of the terrain that are measured to."""
    for footprint in terrain_shapes(table.state):
        middle = centre(footprint)
        x, y = table.spot(middle)
        if table.labels.is_clear((x, y)):
            yield Group(x, y, symbols.cross())
            table.labels.keep_clear((x, y), 3)
        for letter, corner in symbols.guide_corners(footprint).items():
            (x, y), outward = table.spot(corner), heading(middle, corner)
            yield Dot(x, y, 1.5, Paint(INK))
            table.labels.keep_clear((x, y), 1.5)
            yield table.labels.place(Text(x + 8 * outward.x, y - 8 * outward.y, letter, 7.5))


def _names(table: _Map, measured: bool) -> Iterator[Shape]:
    state, place = table.state, table.labels.place
    for model in state.living():
        if model.at and not is_unnamed_member(state, model.id):
            yield place(Text(*table.spot(model.at), clipped(model.id.name), 8.5, bold=True))
    for number, piece in enumerate(state.terrain, 1):
        if piece.footprint is None:
            continue
        x, y = table.spot(centre(piece.footprint))
        on_piece = partial(table.is_on, piece.footprint)
        if measured:
            yield place(Text(x, y, str(number), 11, bold=True), on_piece)
        elif piece.name:
            yield place(Text(x, y, clipped(piece.name), 8, colour=GREY), on_piece)
    for player, half in state.sides.items():
        y = 9 if half == "north" else table.height - 9
        yield place(Text(table.width / 2, y, clipped(player), 10, bold=True, colour=GREY))
