"""A game may record every position, some, or none."""

from scenarios.stones.state import State


def has_positions(state: State) -> bool:
    """Whether there is anything to put on a map."""
    pieces = (state.components, state.stones.values(), state.surveyed, state.living())
    placed = any(piece.at for kind in pieces for piece in kind)
    return placed or any(piece.footprint for piece in state.terrain)
