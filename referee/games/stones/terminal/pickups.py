"""A pickup in three keys, or four where the stone must be picked out."""

from dataclasses import replace
from math import dist, inf
from string import ascii_lowercase

from referee.games.stones.terminal import roster
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.overlay import Overlay
from referee.games.stones.terminal.placing import colour_choices
from referee.games.stones.terminal.pointing import point_at
from referee.games.stones.text import terms
from referee.language import display, tr
from referee.tui.answers import measurer, with_unit
from referee.tui.asks import Ask, Asking, Choice, Flow, type_in
from scenarios.stones.actions import ModelRef, StoneRef, Take
from scenarios.stones.judging import judge_quickly
from scenarios.stones.state import COLOURS, LINES, Model, Stone

_READINGS = {
    "in": ("1/2", "0", "1/4", "3/4", "7/8", "1", "1 1/4"),
    "cm": ("1", "0", "2", "2.5", "3"),
}


def pickup(board: Board, stone: Stone | None = None, model: Model | None = None) -> Flow:
    state, carried = board.state, board.state.carried()
    unburdened = (each for each in roster.in_play(state) if each.id not in carried)
    takers = [*roster.player_choices(state), *roster.model_choices(state, unburdened)]
    taker: Model | str = model or (yield roster.ask_among(tr("Who takes a stone?"), takers))
    ref = ModelRef(taker) if isinstance(taker, str) else ModelRef.to(taker.id)
    # An old position proves nothing, so the referee's word stands in for it.
    seen = not isinstance(taker, str) and state.is_stale(taker)
    name, how = stone.name if stone else None, None
    evidence = [
        Choice(tr("with a tape reading"), "tape", "="),
        Choice(tr("from a new position"), "from", "*"),
        *[Choice(tr("on my word"), "seen", "_")]
        * (isinstance(taker, Model) and bool(taker.at) and not seen),
    ]
    while name is None:
        free = [c for c in COLOURS if any(s.colour == c and s.free for s in state.stones.values())]
        answer = yield Ask(tr("Which colour?"), [*colour_choices(free), *(() if how else evidence)])
        name, how = (None, answer) if answer not in COLOURS else (answer, how)
    action = yield from _with_stone_named(board, Take(ref, StoneRef(name), seen=seen or bool(how)))
    if how == "from":
        lies = state.stones[action.stone.name].at if action.stone.name in state.stones else None
        yield from point_at(board, tr("Taken from"), action, lies)
        return
    if how == "tape":
        read = measurer(lambda words: words.size())
        tape = yield from type_in(with_unit(tr("Tape reading")), read, _READINGS[display().unit])
        action = replace(action, tape=tape, seen=False)
    yield from board.desk.record(action)


def _with_stone_named(board: Board, action: Take) -> Asking[Take]:
    state = board.state
    judgement = judge_quickly(state, action)
    doubts = [found.pieces for found in judgement.refusals if found.rule == "take.ambiguous"]
    if not doubts:
        assert isinstance(judgement.decided, Take)
        return replace(action, stone=judgement.decided.stone)
    stone = yield from choose_stone(board, [state.stones[name] for name in doubts[0]])
    return replace(action, stone=StoneRef(stone.name))


def choose_stone(board: Board, stones: list[Stone]) -> Asking[Stone]:
    """One of the stones, by its number or its line's letter: a to d, from north to south."""
    state = board.state
    lines = sorted(LINES, key=lambda line: -line.y(state.settings))
    choices = []
    for line, letter in zip(lines, ascii_lowercase, strict=False):
        for stone in (each for each in stones if state.line_of(each) == line):
            label = f"{terms.piece_name(stone.name)} ({terms.line_name(line)})"
            choices += [Choice(label, stone, letter), Choice("", stone, str(stone.number))]
    with board.showing(Overlay(marked=[stone.name for stone in stones])):
        answer = yield Ask(tr("Which stone?"), choices, clicks=True)
        if isinstance(answer, Stone):
            return answer
        point = board.viewport.point(*answer)
        return min(stones, key=lambda stone: dist(stone.at, point) if stone.at else inf)
