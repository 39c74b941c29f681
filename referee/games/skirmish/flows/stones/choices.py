"""Colours and stones as choices."""

from collections.abc import Collection, Iterable

from referee.dialogue.questions import Asking, Choice, Question
from referee.dialogue.recorder import Recorder
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.stones.drops import whereabouts
from referee.language import tr
from scenarios.skirmish.actions import Action
from scenarios.skirmish.stones.state import COLOURS, Colour, Stone, StoneState

StoneRecorder = Recorder[StoneState, Action]


def colour_choices(legal: Collection[Colour]) -> list[Choice]:
    return [
        Choice(
            f"colour:{colour}",
            terms.colour_name(colour) if colour in legal else "",
            colour,
            main=list(legal) == [colour],
        )
        for colour in COLOURS
    ]


def colours_on_table(state: StoneState) -> list[Colour]:
    lying = {stone.colour for stone in state.stones.values() if stone.free}
    return [colour for colour in COLOURS if colour in lying]


def stone_choice(stone: Stone, label: str = "") -> Choice:
    return Choice(f"stone:{stone.name}", label, stone)


def choose_stone(state: StoneState, stones: Iterable[Stone]) -> Asking[Stone]:
    """Ask which stone, listing them from north to south."""
    stones = sorted(stones, key=lambda stone: -state.line_of(stone).y(state.scenario))
    if len(stones) == 1:
        return stones[0]
    choices = [
        stone_choice(s, f"{terms.piece_name(s.name)} ({whereabouts(state, s, short=True)})")
        for s in stones
    ]
    highlights = Highlights(marked=[stone.name for stone in stones])
    stone: Stone = yield Question(tr("Which stone?"), choices, highlights=highlights)
    return stone
