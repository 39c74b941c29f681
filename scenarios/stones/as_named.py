"""What the referee named a stone by, which a later correction must go on meaning."""

from dataclasses import replace

from scenarios.stones.actions import Action, Drop, Place, StoneRef, Take
from scenarios.stones.state import State

StoneAction = Take | Drop | Place


def with_how_named(state: State, typed: Action, decided: Action) -> Action:
    """The decided action, whose stone is known by number, with its line or `by_colour` too."""
    if not (isinstance(typed, StoneAction) and isinstance(decided, StoneAction)):
        return decided
    ref, stone = typed.stone, state.stones[decided.stone.name]
    line = state.line_of(stone) if ref.half or ref.ring else ref.line
    by_colour = ref.by_colour
    if isinstance(decided, Take) and not line and ref.name == ref.colour_word:
        # A stone with a position, or one that the model takes again, is not just any.
        by_colour = stone.at is None and stone.name not in state.taken_by(decided.model.id)
    return replace(decided, stone=StoneRef(stone.name, line=line, by_colour=by_colour))
