"""A pickup in three keys, or four where the stone must be picked out."""

from dataclasses import replace
from math import dist, inf
from string import ascii_lowercase

from referee.language import coordinate, tr
from referee.tui.asks import Ask, Asking, Choice, Flow, choose, type_in
from referee.tui.flows.timing import reader
from referee.tui.look import cut
from referee.views.stones import terms
from referee.views.stones.view.board import Board
from referee.views.stones.view.overlay import Overlay
from referee.views.stones.view.placing import colour_choices
from referee.views.stones.view.pointing import point_at
from referee.views.stones.view.tokens import model_label
from scenarios.stones import naming
from scenarios.stones.actions import ModelRef, StoneRef, Take
from scenarios.stones.judging import hear
from scenarios.stones.state import COLOURS, Model, State, Stone

_READINGS = 0.5, 0.0, 0.25, 0.75, 0.875, 1.0, 1.25


def in_play(state: State) -> list[Model]:
    """The models that a referee would look for: a nameless one matters only once it has a stone."""
    return [
        m
        for m in state.living()
        if m.id in state.held or m.at or not naming.is_fresh_name(m.id.name)
    ]


def pickup(board: Board, stone: Stone | None = None, model: Model | None = None) -> Flow:
    state = board.state
    if model is None:
        options: list[tuple[str, Model | str]] = [
            (cut(player, 20), player) for player in state.players
        ]
        carried = state.carried()
        options += [(model_label(state, m), m) for m in in_play(state) if m.id not in carried]
        taker = yield from choose(tr("Who takes a stone?"), options)
    else:
        taker = model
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
        offers = list(map(coordinate, _READINGS))
        tape = yield from type_in(tr("Tape reading"), reader(lambda words: words.size()), offers)
        action = replace(action, tape=tape, seen=False)
    yield from board.record(action)


def _with_stone_named(board: Board, action: Take) -> Asking[Take]:
    state = board.state
    judgement = hear(state, action)
    doubts = [found.pieces for found in judgement.refusals if found.rule == "take.ambiguous"]
    if not doubts:
        assert isinstance(judgement.decided, Take)
        return replace(action, stone=judgement.decided.stone)
    stone = yield from choose_stone(board, [state.stones[name] for name in doubts[0]])
    return replace(action, stone=StoneRef(stone.name))


def choose_stone(board: Board, stones: list[Stone]) -> Asking[Stone]:
    """One of the stones, lettered from north to south as the map shows them."""
    state = board.state
    stones = sorted(stones, key=lambda s: -(s.at.y if s.at else state.line_of(s).y(state.settings)))
    choices = [
        Choice(
            f"{terms.piece_name(stone.name)} ({terms.line_name(state.line_of(stone))})", stone, key
        )
        for stone, key in zip(stones, ascii_lowercase, strict=False)
    ]
    with board.showing(Overlay(marked=[stone.name for stone in stones])):
        answer = yield Ask(tr("Which stone?"), choices, clicks=True)
        if isinstance(answer, Stone):
            return answer
        point = board.viewport.point(*answer)
        return min(stones, key=lambda stone: dist(stone.at, point) if stone.at else inf)
