"""The order in which a player's carriers are listed, on every page."""

from scenarios.stones.state import ModelId, State, Stone


def carried_by(state: State, player: str) -> dict[ModelId, Stone]:
    """As the models became known, whichever stones they hold."""
    carried = state.carried()
    return {
        model: carried[model]
        for model in state.models
        if model in carried and model.player == player
    }
