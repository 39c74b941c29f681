"""Whose turn it is in set-up, and which halves, lines and colours are open to them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from geometry.discs import Disc
from scenarios.game import Finding, firm
from scenarios.stones.measures import keeps_apart
from scenarios.stones.state import (
    COLOURS,
    HALVES,
    LINES,
    STEPS,
    STONE_COUNT,
    Colour,
    Half,
    Line,
    State,
    Stone,
)

STOCK = len(LINES) // 2  # Stones of each colour that a player has to place.

_Placed = tuple[tuple[str, Colour], ...]


def to_place(state: State) -> str | None:
    """Whose turn it is; None where a die decides, or nobody takes turns."""
    match state.stage:
        case "terrain" if state.terrain:
            last = state.terrain[-1].player
        case "components" if state.components:
            last = state.components[-1].player
        case "stones" if state.stones:
            return _next_stone_player(state.players, _placed(state))
        case "deployment":
            return first_to_deploy(state)
        case _:
            return None
    return last and state.opponent(last)


def due_to_place(state: State, roll_winners: Mapping[str, str]) -> str | None:
    """Whose turn it is, where whoever won the roll for a step begins it."""
    if state.stage not in STEPS or (state.stage == "deployment" and state.anyone_deployed):
        return None
    return to_place(state) or roll_winners.get(state.stage)


def first_to_deploy(state: State) -> str | None:
    if state.anyone_deployed or len(set(state.cards.values())) < 2:
        return None
    return max(state.cards, key=state.cards.__getitem__)


def component_quota(state: State) -> int:
    """How many components each player places in each half."""
    return state.settings.component_count // (len(state.players) * len(HALVES))


def open_halves(state: State, player: str) -> list[Half]:
    own = [state.half_holding(piece) for piece in state.components if piece.player == player]
    quota = component_quota(state)
    return [half for half in HALVES if own.count(half) < quota]


def open_lines(state: State) -> list[Line]:
    """The line being filled, or the two between which the next stone chooses."""
    if len(state.stones) % len(COLOURS):
        return [state.lines[-1]]
    left = [line for line in LINES if line not in state.lines]
    return [line for line in left if line.ring == left[0].ring]


def line_being_filled(state: State) -> list[Stone]:
    stones = list(state.stones.values())
    return stones[len(stones) - len(stones) % len(COLOURS) :]


def neighbours(state: State, line: Line) -> list[Stone]:
    """The stones that one on this line must keep its distance from."""
    stones = state.stones.values()
    return [stone for stone in stones if keeps_apart(state, line, state.line_of(stone))]


def stones_to_avoid(state: State, line: Line) -> dict[str, Disc]:
    return {stone.name: state.stone_disc(stone.at) for stone in neighbours(state, line) if stone.at}


def colour_faults(state: State, player: str, colour: Colour) -> list[Finding]:
    placed, faults = _placed(state), []
    facts = {"player": player, "colour": colour}
    for stone in line_being_filled(state):
        if stone.colour == colour:
            faults.append(Finding("stone.colour", "", facts, pieces=(stone.name,), firm=True))
    if placed.count((player, colour)) >= STOCK:
        faults.append(Finding("stone.stock", "", {**facts, "stock": STOCK}))
    in_turn = not placed or player == _next_stone_player(state.players, placed)
    # After an overruled dead end every colour leads nowhere, and none is to blame.
    could_finish = in_turn and (not placed or _can_finish(state.players, placed))
    if not faults and could_finish and not _can_finish(state.players, (*placed, (player, colour))):
        faults.append(Finding("stone.dead-end", "", facts))
    return faults


def stones_in_hand(state: State, player: str) -> list[Colour]:
    """The stones that the player has yet to place."""
    placed = _placed(state)
    return [colour for colour in COLOURS for _ in range(STOCK - placed.count((player, colour)))]


def legal_colours(state: State, player: str) -> list[Colour]:
    return [colour for colour in COLOURS if not colour_faults(state, player, colour)]


def out_of_turn(state: State, player: str) -> Finding | None:
    due = to_place(state)
    if due in (None, player):
        return None
    opens_line = state.phase == "stones" and not line_being_filled(state)
    return Finding("turn", "opener" if opens_line else "", {"player": player, "due": due or ""})


def nobody_named(state: State) -> Finding:
    return firm("turn", "first", players=state.players)


def _placed(state: State) -> _Placed:
    return tuple((stone.player or "", stone.colour) for stone in state.stones.values())


def _next_stone_player(players: Sequence[str], placed: _Placed) -> str:
    if len(placed) % len(COLOURS) == 0:
        return placed[0][0]
    return players[1 - players.index(placed[-1][0])]


@lru_cache(maxsize=4096)
def _can_finish(players: tuple[str, ...], placed: _Placed) -> bool:
    if len(placed) == STONE_COUNT:
        return True
    player = _next_stone_player(players, placed)
    on_line = {colour for _, colour in placed[len(placed) - len(placed) % len(COLOURS) :]}
    return any(
        _can_finish(players, (*placed, (player, colour)))
        for colour in COLOURS
        if colour not in on_line and placed.count((player, colour)) < STOCK
    )
