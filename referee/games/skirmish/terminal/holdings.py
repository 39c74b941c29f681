"""The parts of the display that depend on the mechanic: a player's holdings, and the range."""

from rich.text import Text

from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.stones import face_of
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import terms
from referee.language import tr
from referee.tui.theme import Look, padded, shorten
from referee.tui.typeset import clickable, faint, pack_into_rows
from scenarios.skirmish.gaps import Limit
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.placement import stones_in_hand
from scenarios.skirmish.stones.scoring import one_from_a_set
from scenarios.skirmish.stones.state import StoneState

_COLOUR_WIDTH = 6
_TWO_COLUMNS = 34


def reach_of(state: State) -> Limit:
    """The range within which a base can take or hold a marker."""
    if isinstance(state, StoneState):
        return state.scenario.take_gap.limit
    assert isinstance(state, ObjectiveState)
    return state.scenario.hold_range


def holdings_line(state: State, player: str, look: Look, width: int) -> Text:
    """The stones collected, or the objectives held, in one short row."""
    if isinstance(state, StoneState):
        return Text(" ").join(
            Text.assemble(
                (str(count), "bold" if count else look.palette.faint),
                tokens.face_token(face_of(colour), look),
            )
            for colour, count in state.collected(player).items()
        )
    held = _held(state, player, look)
    text = Text(" ").join(held)
    if held and text.cell_len <= width:
        return text
    return Text(tr("holds {count}", count=len(held))) if scene_of(state).faces else Text()


def holdings_rows(state: State, player: str, look: Look, width: int) -> list[Text]:
    """The holdings on several rows. Each colour has a pip for every stone of a set."""
    if not isinstance(state, StoneState):
        held = _held(state, player, look) or [faint(tr("nothing"), look)]
        items = [faint(tr("Holds"), look), *held] if scene_of(state).faces else []
        return [Text(" ").join(row) for row in pack_into_rows(items, width, gap=1)]
    items, size = [], state.scenario.set_size
    full, empty = "o." if look.ascii_only else "●○"
    for colour, count in state.collected(player).items():
        face = face_of(colour)
        name = padded(face.name, _COLOUR_WIDTH) if width >= _TWO_COLUMNS else ""
        pips = (full * count, look.palette.good if count >= size else "bold")
        item = Text.assemble(tokens.face_token(face, look), " ", name, pips)
        item.append(empty * (size - count), look.palette.faint)
        item.truncate(width // 2, pad=True)
        items.append(item)
    return [Text().join(row) for row in pack_into_rows(items, width, gap=0)]


def say_one_from_set(state: State, player: str) -> str:
    if not (isinstance(state, StoneState) and (nearly := one_from_a_set(state, player))):
        return ""
    colours = list(map(terms.colour_name, nearly))
    return tr(
        "{player} is one {colours:or} from a set.", player=shorten(player, 12), colours=colours
    )


def left_to_place(state: State, player: str, look: Look) -> Text:
    """The player's own markers that are still to go on the table."""
    colours = stones_in_hand(state, player) if isinstance(state, StoneState) else ()
    return Text(" ").join(Text.assemble(tokens.face_token(face_of(c), look)) for c in colours)


def _held(state: State, player: str, look: Look) -> list[Text]:
    texts = []
    for marker in scene_of(state).having("marker"):
        if marker.face and marker.owner and marker.owner.name == player:
            text, style = tokens.face_token(marker.face, look, marker.number)
            texts.append(Text.assemble((text, style + clickable("choice", marker.id))))
    return texts
