"""What the stone game adds to the phone's page: each player's stones, and icons on buttons."""

from markupsafe import Markup

from referee.dialogue.questions import Choice, Question
from referee.drawing.templates import render
from referee.games.skirmish.page.stones import carried_by
from referee.games.skirmish.phone.table import marker_svg, split_number
from referee.games.skirmish.scene.stones import face_of
from referee.games.skirmish.text import terms
from scenarios.skirmish.stones.state import COLOURS, Colour, StoneState


def holdings(state: StoneState, player: str, question: Question) -> Markup:
    return render(
        "games/skirmish/phone/stone_holdings.html.j2",
        state=state,
        collected=state.collected(player),
        carried=carried_by(state, player),
        question=question,
        face=_stone_svg,
        numbered=split_number,
        terms=terms,
    )


def icon(state: StoneState, choice: Choice) -> Markup:
    """The stone that the choice names, or that the model it names is carrying."""
    kind, _, name = choice.id.partition(":")
    if kind == "colour":
        return next((_stone_svg(colour) for colour in COLOURS if colour == name), Markup())
    carried = {f"model:{model}": stone for model, stone in state.carried().items()}
    stone = state.stones.get(name) if kind == "stone" else carried.get(choice.id)
    return _stone_svg(stone.colour, stone.number) if stone else Markup()


def _stone_svg(colour: Colour, number: int | None = None) -> Markup:
    return marker_svg(face_of(colour), number)
