"""How each piece looks, on the map and beside it."""

from rich.style import Style
from rich.text import Text

from referee.games.skirmish.text.terms import colour_letter
from referee.tui.look import OLD_SEAT_GLYPHS, SEAT_GLYPHS, Look, cut
from scenarios.stones.state import Colour, Model, State

COMPONENT_GLYPH = "◆"
_STONE_STYLES = {
    "water": Style(color="#ffffff", bgcolor="#1565d8", bold=True),
    "earth": Style(color="#ffffff", bgcolor="#2a7d2e", bold=True),
    "fire": Style(color="#ffffff", bgcolor="#d1321f", bold=True),
    "air": Style(color="#14171c", bgcolor="#ffe98a", bold=True),
}


def stone_style(colour: Colour, look: Look) -> Style:
    return Style(bold=True, reverse=True) if look.colourless else _STONE_STYLES[colour]


def stone_token(colour: Colour, number: int | None, look: Look) -> Text:
    """A stone is always a capital letter on a block, which nothing else is."""
    return Text.assemble((f"{colour_letter(colour)}{number or ''}", stone_style(colour, look)))


def model_token(state: State, model: Model, letter: str, look: Look) -> tuple[str, Style]:
    """The player's shape and the model's key: hollow if the position is old."""
    seat = state.players.index(model.id.player)
    if state.is_stale(model):
        return OLD_SEAT_GLYPHS[seat] + letter, Style(color=look.palette.seats[seat], italic=True)
    return SEAT_GLYPHS[seat] + letter, look.seat(seat)


def player_token(state: State, player: str, width: int, look: Look) -> Text:
    seat = state.players.index(player)
    return Text.assemble((f"{SEAT_GLYPHS[seat]} {cut(player, width - 2)}", look.seat(seat)))
