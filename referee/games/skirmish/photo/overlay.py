"""The rules and the verdicts, drawn on the picture in perspective."""

from collections.abc import Iterator, Sequence

from PIL.Image import Image

from geometry import footprints
from geometry.camera import Camera
from geometry.discs import Box, Point
from geometry.footprints import Circle, Footprint
from referee.games.skirmish.photo.pieces import MarkedPiece, ring
from referee.games.skirmish.photo.survey import Certainty, PhotoSurvey
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.text import terms
from referee.photo.picture import Picture
from referee.photo.strokes import Label, Stroke, draw_overlay, project_line
from scenarios.game import Finding
from scenarios.skirmish.state import State
from scenarios.skirmish.table import place_of

OVERLAY_COLOURS = {
    "table": "#ffffff", "margin": "#ffb066", "stone-line": "#7fe3ff", "zone": "#c9a7ff",
    "clear": "#5df08a", "doubt": "#ffe14d", "fault": "#ff6b6b", "mend": "#ffffff",
    "unchecked": "#ffffff",
}  # fmt: skip
# For people who cannot tell the colours apart.
_SIGNS: dict[Certainty, str] = {"doubt": "?", "fault": "!"}
_MIN_RING_RADIUS = 0.85  # Inches: a ring must not hide its token.
_RING_POINTS = 28


def annotated_picture(picture: Picture, table: PhotoSurvey) -> Image:
    return draw_overlay(picture, strokes(table), list(labels(table)))


def guides(camera: Camera, state: State, markers: Sequence[Point] = ()) -> Iterator[Stroke]:
    """The deployment zones, the limits for terrain, the median, the lines and fixed objectives."""
    scene = scene_of(state)
    for zone in scene.zones:
        yield Stroke(
            project_line(camera, _box_outline(zone.box)), OVERLAY_COLOURS["zone"], 0.6, filled=True
        )
    yield Stroke(project_line(camera, _box_outline(scene.table)), OVERLAY_COLOURS["table"], 0.6)
    if scene.terrain_area:
        yield Stroke(
            project_line(camera, _box_outline(scene.terrain_area)), OVERLAY_COLOURS["margin"]
        )
    scenario = state.scenario
    for at, radius in scenario.fixed_pieces.values():
        yield Stroke(
            project_line(camera, _ring(at, max(radius, _MIN_RING_RADIUS))),
            OVERLAY_COLOURS["stone-line"],
        )
        if clearance := scenario.terrain_clearance.length:
            yield Stroke(
                project_line(camera, _ring(at, radius + clearance)), OVERLAY_COLOURS["margin"]
            )
    for guide in scene.guides:
        ends = Point(scene.table.west, guide.y), Point(scene.table.east, guide.y)
        if guide.role == "median":
            yield Stroke(project_line(camera, ends), OVERLAY_COLOURS["table"])
        else:
            for stretch in _line_segments(markers, *ends):
                yield Stroke(project_line(camera, stretch), OVERLAY_COLOURS["stone-line"], 0.9)


def _line_segments(markers: Sequence[Point], west: Point, east: Point) -> Iterator[list[Point]]:
    """The stretches of a line that cross no marker's ring."""
    start = west
    for x in sorted(at.x for at in markers if abs(at.y - west.y) < _MIN_RING_RADIUS):
        if start.x < x - _MIN_RING_RADIUS:
            yield [start, Point(x - _MIN_RING_RADIUS, west.y)]
        start = Point(x + _MIN_RING_RADIUS, west.y)
    if start.x < east.x:
        yield [start, east]


def strokes(table: PhotoSurvey) -> Iterator[Stroke]:
    stones = [piece.at for piece in table.pieces.values() if piece.mark.kind == "stone"]
    yield from guides(table.camera, table.state, stones)
    for name, piece in table.pieces.items():
        certainty = table.verdict(name).certainty
        outline = _outline(piece, place_of(table.state, name))
        pixels = project_line(table.camera, outline, piece.elevation.height)
        if certainty == "clear":
            yield Stroke(pixels, OVERLAY_COLOURS["unchecked" if table.unchecked(name) else "clear"])
        else:
            yield Stroke(pixels, OVERLAY_COLOURS[certainty], 2.0)
    for certainty, finding in table.findings:
        if ends := _gap_ends(table, finding):
            yield Stroke(ends, OVERLAY_COLOURS[certainty], 2.0)
    for finding, fix in table.faults:
        if fix and fix.to:
            piece = table.pieces[finding.pieces[0]]
            for places in [fix.start, fix.to], _outline(piece, fix.to):
                yield Stroke(
                    project_line(table.camera, places, piece.elevation.height),
                    OVERLAY_COLOURS["mend"],
                    1.2,
                )


def labels(table: PhotoSurvey, only: int | None = None) -> Iterator[Label]:
    """Label each piece that a finding names with the numbers of its findings."""
    numbered = [each for each in enumerate(table.findings, 1) if only in (None, each[0])]
    own_names = terms.objective_names(table.state.scenario)
    for name, piece in table.pieces.items():
        found = [(number, kind) for number, (kind, each) in numbered if name in each.pieces]
        if not found:
            continue
        signs = " ".join(f"{number}{_SIGNS[kind]}" for number, kind in found)
        outline = _outline(piece, place_of(table.state, name))
        xs, ys = zip(*project_line(table.camera, outline, piece.elevation.height), strict=True)
        _, worst = found[0]
        # A stone has no number until the survey is done, so the verdicts name its colour.
        colour = piece.mark.colour if piece.mark.kind == "stone" else None
        text = f"{signs} {terms.piece_name(colour or name, own_names)}"
        yield Label(Box(min(xs), min(ys), max(xs), max(ys)), text, OVERLAY_COLOURS[worst])


def _pixel_of(table: PhotoSurvey, name: str) -> tuple[float, float]:
    """The piece's pixel. After a fix, this is its new place and not where the picture shows it."""
    (pixel,) = project_line(
        table.camera, [place_of(table.state, name)], table.pieces[name].elevation.height
    )
    return pixel


def _gap_ends(table: PhotoSurvey, finding: Finding) -> Sequence[tuple[float, float]]:
    """The two ends of the gap that the finding is about, in pixels."""
    name = finding.pieces[0]
    if finding.rule.endswith(".spacing"):
        return _pixel_of(table, name), _pixel_of(table, finding.pieces[1])
    if finding.rule != "terrain.edge":
        return ()
    edge, sides = str(finding.facts["edge"]), table.state.scenario.table
    outline = _outline(table.pieces[name], place_of(table.state, name))
    axis = 0 if edge in ("west", "east") else 1
    nearest = (min if edge in ("west", "south") else max)(outline, key=lambda place: place[axis])
    beside = nearest._replace(**{"xy"[axis]: getattr(sides, edge)})
    top = project_line(table.camera, [nearest], table.pieces[name].elevation.height)
    return *top, *project_line(table.camera, [nearest, beside])


def _outline(piece: MarkedPiece, at: Point) -> list[Point]:
    """The piece's outline if it stood at `at`: its footprint, or a ring for a token's margin."""
    shape: Footprint = Circle(at, 2 * max(piece.margin, _MIN_RING_RADIUS))
    if piece.footprint:
        shape = footprints.moved(piece.footprint, at)
    if isinstance(shape, Circle):
        return _ring(shape.centre, shape.diameter / 2)
    points = footprints.corners(shape)
    return [*points, points[0]]


def _ring(centre: Point, radius: float) -> list[Point]:
    points = ring(centre, radius, _RING_POINTS)
    return [*points, points[0]]


def _box_outline(box: Box) -> list[Point]:
    west, south, east, north = box
    corners = (west, south), (east, south), (east, north), (west, north), (west, south)
    return [Point(*corner) for corner in corners]
