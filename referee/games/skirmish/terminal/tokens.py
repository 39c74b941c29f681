"""How each piece looks, on the map and beside it."""

from rich.style import Style
from rich.text import Text

from referee.games.skirmish.scene.parts import Face, Hue, Owner
from referee.games.skirmish.scene.stones import face_of
from referee.games.skirmish.scene.table import owner
from referee.language import tr
from referee.tui.look import OLD_SEAT_GLYPHS, SEAT_GLYPHS, Look, cut
from scenarios.skirmish.stones.state import COLOURS, Colour, StoneState

COMPONENT_GLYPH = "◆"
_HUES: dict[Hue, Style] = {
    "blue": Style(color="#ffffff", bgcolor="#1565d8", bold=True),
    "green": Style(color="#ffffff", bgcolor="#2a7d2e", bold=True),
    "red": Style(color="#ffffff", bgcolor="#d1321f", bold=True),
    "white": Style(color="#14171c", bgcolor="#ffe98a", bold=True),
}


def marker_token(
    face: Face, number: int | None, look: Look, holder: Owner | None = None
) -> tuple[str, Style]:
    """A marker is always a capital letter on a block, which nothing else is."""
    text, block = f"{face.letter}{number or ''}", Style(bold=True, reverse=True)
    if holder:
        return SEAT_GLYPHS[holder.seat] + text, look.seat(holder.seat) + block
    return text, block if look.colourless else _HUES[face.hue]


def seat_token(seat: int, tag: str, look: Look, *, stale: bool) -> tuple[str, Style]:
    """A model: its player's shape, hollow if the position is old, and the start of its name."""
    if stale:
        return OLD_SEAT_GLYPHS[seat] + tag, Style(color=look.palette.seats[seat], italic=True)
    return SEAT_GLYPHS[seat] + tag, look.seat(seat)


def owner_token(player: Owner, width: int, look: Look) -> Text:
    text = f"{SEAT_GLYPHS[player.seat]} {cut(player.name, width - 2)}"
    return Text.assemble((text, look.seat(player.seat)))


def stone_token(colour: Colour, number: int | None, look: Look) -> Text:
    return Text.assemble(marker_token(face_of(colour), number, look))


def player_token(state: StoneState, player: str, width: int, look: Look) -> Text:
    return owner_token(owner(state, player), width, look)


def legend(look: Look, width: int) -> Text:
    """As much of it as fits."""
    stones = [
        Text.assemble(stone_token(colour, None, look), f" {face_of(colour).name}")
        for colour in COLOURS
    ]
    others = [f"{COMPONENT_GLYPH} " + tr("component"), f"{OLD_SEAT_GLYPHS} " + tr("old position")]
    for items in [*stones, *map(Text, others)], stones:
        if (text := Text("  ").join(items)).cell_len <= width:
            return text
    return Text()
