"""The table on a phone. Its markers and models are buttons."""

import re
from functools import lru_cache

import numpy as np
from markupsafe import Markup

from geometry.discs import Box, Point
from geometry.footprints import Circle, Footprint, corners
from geometry.regions import GRID, Region
from referee.dialogue.questions import Question
from referee.drawing.templates import render, svg
from referee.games.skirmish.highlights import NO_HIGHLIGHTS
from referee.games.skirmish.page import symbols
from referee.games.skirmish.phone.targets import TapTargets
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import NAMES_SHARE, Face, Owner, Piece, Scene
from referee.language import tr
from referee.web.phone.game import NO_PICTURE, PhonePicture
from scenarios.skirmish.state import State

_REACH = 1.25  # How far a piece may be shown from its true position, in finger widths.
_ROW = 2 * GRID  # A phone cannot show finer rows than these.


def table_picture(state: State, question: Question) -> PhonePicture:
    scene, highlights, pointer = (
        scene_of(state),
        question.highlights or NO_HIGHLIGHTS,
        question.pointer,
    )
    if state.round and not (scene.pieces or pointer):
        return NO_PICTURE
    places = _button_positions(scene)
    offered = {choice.id for choice in question.choices}
    # While a place is being pointed at, pieces stand at their true places and take no tap.
    buttons = [
        _button(
            piece,
            _accessible_name(piece),
            (pointer and piece.at) or shown_at,
            scene.table,
            offered=piece.id in offered and not pointer,
            marked=piece.name in highlights.marked,
        )
        for piece, shown_at in places
        if shown_at
    ]
    placing_terrain = state.stage == "terrain"
    html = render(
        "games/skirmish/phone/table.html.j2",
        scene=scene,
        highlights=highlights,
        pointer=pointer,
        placing_terrain=placing_terrain,
        named_lines=not (pointer or placing_terrain or any(piece.at for piece, _ in places)),
        names_share=NAMES_SHARE,
        places=places,
        buttons=buttons,
        tray=[piece for piece, shown_at in places if piece.face and not shown_at],
        offered=offered,
        spoken_name=_accessible_name,
        content=_content,
        outline=outline,
        shading=shading,
    )
    return PhonePicture(html, offered.intersection(piece.id for piece in scene.having("marker")))


@lru_cache(maxsize=256)
def marker_svg(face: Face, number: int | None = None, holder: Owner | None = None) -> Markup:
    return svg(symbols.icon(symbols.marker(face, number, holder)))


def piece_icon(piece: Piece) -> Markup:
    assert piece.face
    return marker_svg(piece.face, piece.final_number, piece.owner)


def _button_positions(scene: Scene) -> list[tuple[Piece, Point | None]]:
    """Where each piece's button goes, or None if it goes in a tray beside the table.

    The pieces that are tapped most get their places first: lying markers, then dropped ones, then
    carriers.
    """
    markers = sorted(scene.having("marker"), key=lambda marker: bool(marker.drop))
    models = sorted(scene.having("model"), key=lambda model: not model.carries)
    targets = TapTargets(scene.table)
    places: list[tuple[Piece, Point | None]] = []
    measured = 2 * sum(bool(marker.at) for marker in markers) >= len(markers)
    # On a map, a marker with no position can be shown only on its line.
    measured |= scene.has_positions and all(guide.role != "line" for guide in scene.guides)
    for piece in *markers, *models:
        if measured and piece.face and not (piece.at or (piece.drop and piece.drop.is_located)):
            # An invented place would be mistaken for a real one.
            places.append((piece, None))
        elif wanted := piece.drawn_at:
            # A marker that is being surveyed is never tapped, so it may overlap another.
            fallback = wanted if piece.provisional else None
            places.append((piece, targets.claim(wanted, _REACH) or fallback))
    return places


@lru_cache(maxsize=4096)  # A tap leaves most pieces as they were.
def _button(
    piece: Piece, name: str, at: Point, table: Box, *, offered: bool, marked: bool
) -> Markup:
    return render(
        "games/skirmish/phone/piece.html.j2",
        piece=piece,
        name=name,
        content=_content(piece),
        at=at,
        table=table,
        offered=offered,
        marked=marked,
    )


def _accessible_name(piece: Piece) -> str:
    if piece.role == "model" and piece.owner:
        return tr("{model}, of {player}", model=piece.label, player=piece.owner.name)
    holder = piece.owner and tr("held by {player}", player=piece.owner.name)
    return ", ".join(filter(None, (piece.label, piece.whereabouts, holder)))


def _content(piece: Piece) -> Markup:
    if piece.face is None:
        load = marker_svg(piece.carries) if piece.carries else ""
        return Markup("<b>{}</b>{}").format(_initials(piece.label), load)
    icon = piece_icon(piece)
    if piece.counts:
        return icon + Markup('<small class="counts">{}</small>').format(piece.counts)
    if piece.drop and not piece.at:
        return icon + Markup("<small><span>↓ {}</span>{}</small>").format(
            *split_number(piece.drop.by)
        )
    return icon


def split_number(name: str) -> tuple[str, str]:
    """Split `Recruit 2` before its number, which must stay in sight when the name is cut short."""
    number = re.search(r" ?\d{1,3}$", name)
    return (name[: number.start()], number[0]) if number else (name, "")


def _initials(name: str) -> str:
    """`Re2` for `Recruit 2`, and `R10` for `Recruit 10`."""
    stem = name.rstrip("0123456789")
    number = name.removeprefix(stem)[-2:]
    return stem[: min(2, 3 - len(number))].capitalize() + number


def outline(footprint: Footprint) -> str:
    if isinstance(footprint, Circle):
        (x, y), radius = footprint.centre, footprint.diameter / 2
        arc = f"a{radius:.2f},{radius:.2f} 0 0 0"
        return f"M{x - radius:.2f},{y:.2f}{arc} {2 * radius:.2f},0{arc} {-2 * radius:.2f},0"
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in corners(footprint)) + "Z"


@lru_cache(maxsize=16)  # A region stays the same while a piece is moved about in it.
def shading(region: Region) -> str:
    """One bar for each run of legal spots in a row. The bars are thicker on a single line."""
    xs, ys = region.spots()
    is_line = region.box.south == region.box.north
    if not is_line:
        xs, ys = xs[ys % _ROW == 0], ys[ys % _ROW == 0]
    if not xs.size:
        return ""
    breaks = np.flatnonzero((np.diff(ys) != 0) | (np.diff(xs) > 1.5 * GRID))
    starts, ends = np.append(0, breaks + 1), np.append(breaks, xs.size - 1)
    depth = 1.5 if is_line else _ROW
    return "".join(
        f"M{xs[start] - GRID / 2:.2f} {ys[start] - depth / 2:g}H{xs[end] + GRID / 2:.2f}"
        f"v{depth:g}H{xs[start] - GRID / 2:.2f}z"
        for start, end in zip(starts, ends, strict=True)
    )
