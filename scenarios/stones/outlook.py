"""Looking ahead to the end of the round, by scoring it as the rules would."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scenarios.stones.actions import Action, End, Set, Stop
from scenarios.stones.effects import apply
from scenarios.stones.rounds import may_take_yet
from scenarios.stones.scoring import close_round, time_called
from scenarios.stones.settings import SCORING_RULES, SETTINGS
from scenarios.stones.state import COLOURS, Colour, ModelId, State, Stone

_ON_THE_SCORE = ("points", "both", "rounds", "exhausted", "time")  # Reasons for a result.


class Outlook(NamedTuple):
    points: int  # If the round ended now.
    wins_now: bool
    one_from_a_set: tuple[Colour, ...]
    can_win: bool  # If the round ended now, or with a stone for each of the player's models.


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


class Decisive(NamedTuple):
    rule: Set
    after: State  # The game, with the rule.


def decisive_rules(state: State, action: Action) -> list[Decisive]:
    """Each other value of a house rule with which this `end` or `stop` gives another result."""
    if not isinstance(action, End) and action != Stop():
        return []
    names = SCORING_RULES if isinstance(action, End) else ("time",)
    others = _other_values(state, names)
    winners = _winners(apply(state, action))
    tried = (Decisive(rule, apply(apply(state, rule), action)) for rule in others)
    return [each for each in tried if _winners(each.after) != winners]


def decisive_in_hindsight(ended: State) -> list[Decisive]:
    """Each other value of a house rule that, in force from the start, gives another result."""
    if ended.result is None or ended.result.reason not in _ON_THE_SCORE:
        return []
    others = _other_values(ended, (*SCORING_RULES, "time"))
    tried = (Decisive(rule, _scored_again(apply(ended, rule))) for rule in others)
    # A rule that was changed during the game can make any replay differ.
    as_played = _winners(_scored_again(ended))
    return [each for each in tried if _winners(each.after) not in (as_played, _winners(ended))]


def _other_values(state: State, names: Sequence[str]) -> list[Set]:
    return [
        Set(name, value)
        for name in names
        for value in SETTINGS[name].words
        if value != state.settings.value(name)
    ]


def _scored_again(ended: State) -> State:
    """The same stones collected in the same rounds, under the settings now in force."""
    stones = {name: Stone(stone.colour, stone.number) for name, stone in ended.stones.items()}
    state = State(ended.players, ended.settings, stones=stones, round=1)
    for scored in ended.scored:
        state = close_round(_carrying(state, scored.collected))
        if state.result:
            return state
    timed_out = ended.result is not None and ended.result.reason == "time"
    return state._replace(result=time_called(state)) if timed_out else state


def _carrying(state: State, gathered: Mapping[str, Sequence[Colour]]) -> State:
    stones = dict(state.stones)
    for player, colours in gathered.items():
        for colour in colours:
            stone = next(each for each in stones.values() if each.free and each.colour == colour)
            stones[stone.name] = stone._replace(carrier=ModelId(player, stone.name))
    return state._replace(stones=stones)


def _winners(state: State) -> tuple[str, ...]:
    return state.result.winners if state.result else ()


def _wins(state: State, player: str) -> bool:
    return _winners(state) == (player,)


def _one_short(state: State, player: str) -> tuple[Colour, ...]:
    """Colours that need one more stone, counting those carried, where one is lying free."""
    counts = state.collected(player)
    lying = {stone.colour for stone in state.stones.values() if stone.free}
    needed = state.settings.set_size - 1
    return tuple(colour for colour in COLOURS if counts[colour] == needed and colour in lying)


def _swept(state: State, player: str) -> State:
    """The table if the player carried all that they could, and the other player nothing."""
    if not may_take_yet(state):
        return state
    counts = state.collected(player)
    left = [stone for stone in state.stones.values() if not stone.collector]

    def cost(stone: Stone) -> tuple[int, str]:
        """Stones that complete a set come first, the cheapest set before the others."""
        needed = state.settings.set_size - counts[stone.colour]
        alike = [other for other in left if other.colour == stone.colour]
        completes = needed <= len(alike) and stone in alike[: max(needed, 0)]
        return needed if completes else len(state.stones), stone.colour

    hands = sum(model.id.player == player and not model.no_take for model in state.living())
    taken = sorted(left, key=cost)[:hands] if state.all_models_known(player) else left
    stones = {
        stone.name: stone._replace(carrier=ModelId(player, stone.name) if stone in taken else None)
        for stone in left
    }
    return state._replace(stones={**state.stones, **stones})
