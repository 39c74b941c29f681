"""Looking ahead to the end of the round, by scoring it as the rules would."""

from typing import NamedTuple

from scenarios.stones.rounds import may_take_yet
from scenarios.stones.scoring import close_round
from scenarios.stones.state import COLOURS, Colour, ModelId, State


class Outlook(NamedTuple):
    points: int  # If the round ended now.
    wins_now: bool
    one_from_a_set: tuple[Colour, ...]
    can_win: bool  # If the round ended now, or with the player carrying every stone left.


def outlook(state: State) -> dict[str, Outlook]:
    now = close_round(state)
    return {
        player: Outlook(
            points=now.score[player] - state.score[player],
            wins_now=_wins(now, player),
            one_from_a_set=_one_short(now, player),
            can_win=_wins(now, player) or _wins(close_round(_swept(state, player)), player),
        )
        for player in state.players
    }


def _wins(state: State, player: str) -> bool:
    return state.result is not None and state.result.winners == (player,)


def _one_short(state: State, player: str) -> tuple[Colour, ...]:
    """Colours that need one more stone, counting those carried, where one is lying free."""
    counts = state.collected(player)
    lying = {stone.colour for stone in state.stones.values() if stone.free}
    needed = state.settings.set_size - 1
    return tuple(colour for colour in COLOURS if counts[colour] == needed and colour in lying)


def _swept(state: State, player: str) -> State:
    """The table if the player carried every stone that is still to be had."""
    if not may_take_yet(state):
        return state
    stones = {
        name: stone if stone.collector else stone._replace(carrier=ModelId(player, name))
        for name, stone in state.stones.items()
    }
    return state._replace(stones=stones)
