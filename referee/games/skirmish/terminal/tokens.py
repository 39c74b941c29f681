"""How each piece looks, on the table and beside it."""

from collections import Counter
from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size
from rich.style import Style
from rich.text import Text

from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene.parts import Face, Hue, Owner, Piece, Scene, Zone
from referee.games.skirmish.text import terms
from referee.language import harmless, tr
from referee.tui.theme import OLD_SEAT_GLYPHS, SEAT_GLYPHS, Look, shorten
from scenarios.skirmish.state import State

Token = tuple[str, Style]

COMPONENT_GLYPH = "◆"
DROP_GLYPH = "↓"
_HUES: dict[Hue, Style] = {
    "blue": Style(color="#ffffff", bgcolor="#1565d8", bold=True),
    "green": Style(color="#ffffff", bgcolor="#2a7d2e", bold=True),
    "red": Style(color="#ffffff", bgcolor="#d1321f", bold=True),
    "white": Style(color="#14171c", bgcolor="#ffe98a", bold=True),
}
_BLOCK = Style(bold=True, reverse=True)
_OWNER_WIDTH = 12


def face_token(face: Face, look: Look, number: int | None = None) -> Token:
    """A marker's token: a capital letter on a coloured block, which no other piece uses."""
    return f"{face.letter}{number or ''}", _BLOCK if look.colourless else _HUES[face.hue]


def piece_token(piece: Piece, look: Look) -> Token:
    """A piece's token. Models and held markers show their player's glyph, hollow if stale."""
    seat = piece.owner.seat if piece.owner else None
    if piece.face:
        text, style = face_token(piece.face, look, piece.number)
        if seat is None:
            return text, style
        return SEAT_GLYPHS[seat] + text, look.seat(seat) + Style(
            bgcolor=look.palette.paper
        ) + _BLOCK
    if seat is None:
        glyph = COMPONENT_GLYPH if piece.role == "component" else str(piece.number)
        return glyph, Style(color=look.palette.ink)
    if piece.stale:
        return OLD_SEAT_GLYPHS[seat], Style(color=look.palette.seats[seat], italic=True)
    return SEAT_GLYPHS[seat], look.seat(seat)


def owner_token(player: Owner, width: int, look: Look) -> Text:
    text = f"{SEAT_GLYPHS[player.seat]} {shorten(player.name, width - 2)}"
    return Text.assemble((text, look.seat(player.seat)))


def zone_token(zone: Zone, look: Look, *, deploying: bool) -> Token:
    """A zone's label: its side of the table, and its owner."""
    half = terms.capitalised(terms.compass_name(zone.half))
    if zone.owner is None:
        return half, Style(color=look.palette.faint, italic=True)
    player = shorten(harmless(zone.owner.name), _OWNER_WIDTH)
    whose = tr("{player} deploys here", player=player)
    whose = whose if deploying else tr("{player}'s side", player=player)
    return f"{half} · {whose}", Style(color=look.palette.seats[zone.owner.seat], italic=True)


def is_marked(piece: Piece, highlights: Highlights) -> bool:
    """Whether the piece is highlighted.

    A name with no number, such as `fire`, matches its whole kind.
    """
    return (
        piece.name in highlights.marked
        or piece.name.removesuffix(str(piece.number)) in highlights.marked
    )


def mark_style(highlights: Highlights, look: Look) -> Style:
    """The style of highlighted pieces. It is the error colour if they break a rule."""
    colour = look.palette.bad if highlights.faults else look.palette.accent
    return Style(color=colour, bgcolor=look.palette.paper, bold=True)


def carried_markers(state: State, scene: Scene) -> dict[str, Piece]:
    """The carried markers, by the name of their carrier."""
    markers = {each.name: each for guide in scene.guides for each in guide.slots if each}
    return {str(model): markers[name] for model, name in state.carrying().items()}


def short_names(names: Iterable[str], width: int) -> dict[str, str]:
    """Cut each name to the width. Names that would become identical lose their middles instead."""
    shortened = {name: shorten(harmless(name), width) for name in names}
    uses = Counter(shortened.values())
    return {
        name: short if uses[short] == 1 else _without_middle(harmless(name), width)
        for name, short in shortened.items()
    }


def _without_middle(name: str, width: int) -> str:
    if cell_len(name) <= width:
        return name
    tail = set_cell_size(name[::-1], (width - 1) // 2)[::-1].lstrip()
    return set_cell_size(name, width - 1 - cell_len(tail)).rstrip() + "…" + tail


def legend(scene: Scene, look: Look, width: int) -> Text:
    """The legend for the pieces on show, shortened to fit the width."""
    faces = [Text.assemble(face_token(face, look), f" {face.name}") for face in scene.faces]
    others = []
    if any(piece.at for piece in scene.having("component")):
        others.append(Text(f"{COMPONENT_GLYPH} " + tr("component")))
    if any(piece.stale for piece in scene.pieces):
        others.append(Text(f"{OLD_SEAT_GLYPHS} " + tr("old position")))
    keys = Text("  ").join(faces + others), Text("  ").join(faces), Text(" ").join(faces)
    return next((key for key in keys if key.cell_len <= width), Text())
