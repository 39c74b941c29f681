"""The end of a round, and the ways in which a game ends."""

from collections.abc import Iterator, Mapping

from scenarios.game import Result, leaders
from scenarios.stones.state import Award, Colour, ScoredRound, State


def close_round(state: State) -> State:
    """Collect the carried stones, score them, and begin the next round unless the game is over."""
    carried = state.carried()
    gathered = {
        player: tuple(stone.colour for model, stone in carried.items() if model.player == player)
        for player in state.players
    }
    collected = {
        stone.name: stone._replace(carrier=None, collector=model.player)
        for model, stone in carried.items()
    }
    state = state._replace(stones={**state.stones, **collected}, spent={}, taken=())
    awards = tuple(award for award in _awards(state, gathered) if award.points)
    points = {
        player: sum(award.points for award in awards if award.player == player)
        for player in state.players
    }
    totals = {player: total + points[player] for player, total in state.score.items()}
    scored = ScoredRound(state.round, gathered, awards, points, totals)
    state = state._replace(scored=state.scored.plus(scored))
    result = _result(state)
    return state._replace(result=result, round=state.round if result else state.round + 1)


def sets_of(state: State, player: str) -> tuple[Colour, ...]:
    counts = state.collected(player)
    return tuple(colour for colour in counts if counts[colour] >= state.settings.set_size)


def _awards(state: State, gathered: Mapping[str, tuple[Colour, ...]]) -> Iterator[Award]:
    settings = state.settings
    most = leaders({player: len(colours) for player, colours in gathered.items()})
    if len(most) == 1:
        yield Award(most[0], settings.majority_vp, "majority")
    elif settings.tie == "both" and gathered[most[0]]:
        yield from (Award(player, settings.majority_vp, "tie") for player in most)
    for player in state.players:
        if colours := sets_of(state, player):
            times = len(colours) if settings.sets == "each" else 1
            yield Award(player, settings.set_vp * times, "set", colours, times)


def _result(state: State) -> Result | None:
    settings, score = state.settings, state.score
    reached = tuple(player for player in score if score[player] >= settings.winning_vp)
    if len(reached) == 1:
        return Result(reached, "points")
    if reached:
        return Result(reached if settings.finish == "draw" else leaders(score), "both")
    if settings.rounds != "none" and state.round >= settings.rounds:
        return Result(leaders(score), "rounds")
    stones_left = any(stone.free for stone in state.stones.values())
    if not stones_left and not any(sets_of(state, player) for player in state.players):
        return Result(leaders(score), "exhausted")
    return None


def time_called(state: State) -> Result:
    """The result on the rounds already scored."""
    return Result(state.players if state.settings.time == "draw" else leaders(state.score), "time")


def if_round_finished(state: State) -> State:
    """The game as it would end if the round were scored before time is called."""
    after = close_round(state)
    return after._replace(result=after.result or time_called(after))
