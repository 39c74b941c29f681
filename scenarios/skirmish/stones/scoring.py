"""The end of a round: stones are collected, and score by their number and in sets."""

from collections.abc import Iterator
from dataclasses import replace

from scenarios.skirmish.rounds import majority_awards, score_round
from scenarios.skirmish.state import Award, ModelId
from scenarios.skirmish.stones.pickups import may_take_yet
from scenarios.skirmish.stones.state import COLOURS, Colour, Stone, StoneState


def close_round(state: StoneState) -> StoneState:
    carried = state.carried()
    gathered: dict[str, tuple[str, ...]] = {
        player: tuple(stone.colour for model, stone in carried.items() if model.player == player)
        for player in state.players
    }
    collected = {
        stone.name: stone._replace(carrier=None, collector=model.player)
        for model, stone in carried.items()
    }
    state = replace(state, stones={**state.stones, **collected}, taken=())
    sets = list(_set_awards(state))
    exhausted = not sets and not any(stone.free for stone in state.stones.values())
    earned = *majority_awards(state, gathered), *sets
    return score_round(state, gathered, earned, exhausted=exhausted)


def sets_of(state: StoneState, player: str) -> tuple[Colour, ...]:
    counts = state.collected(player)
    return tuple(colour for colour in counts if counts[colour] >= state.scenario.set_size)


def _set_awards(state: StoneState) -> Iterator[Award]:
    for player in state.players:
        if colours := sets_of(state, player):
            times = len(colours) if state.scenario.sets == "each" else 1
            yield Award(player, state.scenario.set_vp * times, "set", colours, times)


def one_from_a_set(state: StoneState, player: str) -> tuple[Colour, ...]:
    """Colours that need one more stone, counting those carried, where one is lying free."""
    counts = close_round(state).collected(player)
    lying = {stone.colour for stone in state.stones.values() if stone.free}
    needed = state.scenario.set_size - 1
    return tuple(colour for colour in COLOURS if counts[colour] == needed and colour in lying)


def best_round(state: StoneState, player: str) -> StoneState:
    """The table if the player carried all that they could, and the other player nothing."""
    if not may_take_yet(state):
        return state
    counts = state.collected(player)
    left = [stone for stone in state.stones.values() if not stone.collector]

    def cost(stone: Stone) -> tuple[int, str]:
        """Sort stones that complete a set first, starting with the set that needs the fewest."""
        needed = state.scenario.set_size - counts[stone.colour]
        alike = [other for other in left if other.colour == stone.colour]
        completes = needed <= len(alike) and stone in alike[: max(needed, 0)]
        return needed if completes else len(state.stones), stone.colour

    hands = sum(model.id.player == player and not model.no_take for model in state.living())
    taken = sorted(left, key=cost)[:hands] if state.all_models_known(player) else left
    stones = {
        stone.name: stone._replace(carrier=ModelId(player, stone.name) if stone in taken else None)
        for stone in left
    }
    return replace(state, stones={**state.stones, **stones})


def rescored(ended: StoneState) -> Iterator[StoneState]:
    """Replay each round's scoring with the same stones collected, under the current settings."""
    stones = {name: Stone(stone.colour, stone.number) for name, stone in ended.stones.items()}
    state = StoneState(ended.players, ended.scenario, stones=stones, round=1)
    for scored in ended.scored:
        for player, colours in scored.counted.items():
            for colour in colours:
                stone = next(s for s in state.stones.values() if s.free and s.colour == colour)
                state = state.with_stone(stone._replace(carrier=ModelId(player, stone.name)))
        yield (state := close_round(replace(state, given=scored.given)))
