"""A game of Blam! between named players: turns, passes, repetition and the result."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

from scenarios.blam import board
from scenarios.blam.actions import Action, Pass, Put, SetTiebreak, Stop
from scenarios.blam.board import Move, Position
from scenarios.game import Finding, Judgement, Refused, Result, Standing, hard_refusal, leaders
from scenarios.linked_list import LinkedList
from scenarios.names import player_named

_MEMORY = 200  # How many moves back a repeated position is looked for.


class State(NamedTuple):
    players: tuple[str, ...]
    position: Position
    # The positions since the last capture. Older ones cannot recur.
    earlier: LinkedList[Position] = LinkedList()
    last: Move | None = None
    # The players skipped since the last move whose `pass` has not been written yet.
    skipped: tuple[str, ...] = ()
    tiebreak_pieces: bool = False
    stopped: bool = False

    @property
    def to_move(self) -> str | None:
        seat = self.position.to_move
        return None if seat is None or self.stopped else self.players[seat]

    @property
    def recent(self) -> list[Position]:
        return list(islice(reversed(self.earlier), _MEMORY))

    @property
    def repeated(self) -> bool:
        return self.position in self.recent


def standing(state: State) -> Standing:
    score = dict(zip(state.players, board.scores(state.position), strict=True))
    if state.to_move is not None:
        return Standing(score, None)
    winners = leaders(score)
    reason = "stopped" if state.stopped else "played-out"
    if state.tiebreak_pieces:
        captures = dict(zip(state.players, map(len, state.position.chests), strict=True))
        best = leaders({player: captures[player] for player in winners})
        winners, reason = best, reason if best == winners else "tiebreak"
    return Standing(score, Result(winners, reason))


def judge(state: State, action: Action, later: Sequence[Action] = ()) -> Judgement[Action]:
    mover = state.to_move
    if mover is None:
        return Judgement(action, (hard_refusal("game.over"),))
    if isinstance(action, Stop | SetTiebreak):
        return Judgement(action)
    try:
        named = action.player and player_named(action.player, state.players)
    except Refused as refused:
        return Judgement(action, (refused.finding,))
    if isinstance(action, Pass):
        allowed = named in state.skipped if named else bool(state.skipped)
        refusals = () if allowed else (hard_refusal("blam.pass", player=mover),)
        return Judgement(replace(action, player=named), refusals)
    faults = _move_faults(state, action, mover)
    if named not in (None, mover):
        faults.insert(0, hard_refusal("turn", player=named or "", due=mover))
    decided = replace(action, player=named, by=mover)
    repeats = not faults and apply(state, decided).repeated
    return Judgement(decided, tuple(faults), (Finding("blam.repeat"),) if repeats else ())


def _move_faults(state: State, action: Put, mover: str) -> list[Finding]:
    faults = []
    reserve = state.position.reserves[state.players.index(mover)]
    sizes = tuple(str(pips) for pips in board.PIPS if reserve[pips - 1])
    if str(action.pips) not in sizes:
        case = "" if action.pips in board.PIPS else "size"
        faults.append(
            hard_refusal("blam.reserve", case, player=mover, pips=action.pips, sizes=sizes)
        )
    square = board.SQUARES.get(action.square)
    if square is None:
        faults.append(hard_refusal("blam.square", square=action.square))
    elif state.position.squares[square]:
        facts = {"square": action.square}
        faults.append(
            Finding("blam.occupied", "", facts, pieces=(action.square,), overrulable=False)
        )
    return faults


def apply(state: State, action: Action) -> State:
    match action:
        case Stop():
            return state._replace(stopped=True)
        case SetTiebreak(value):
            return state._replace(tiebreak_pieces=value == "pieces")
        case Pass(player):
            done = state.skipped.index(player) + 1 if player else 1
            return state._replace(skipped=state.skipped[done:])
    before, move = state.position, Move(action.pips, board.SQUARES[action.square])
    after = board.play(before, move)
    seats = board.seats_after(before.to_move or 0, len(state.players))
    skipped = takewhile(lambda seat: seat != after.to_move, seats)
    return state._replace(
        position=after,
        earlier=state.earlier.plus(before) if after.chests == before.chests else LinkedList(),
        last=move,
        skipped=tuple(state.players[seat] for seat in skipped),
    )
