"""Keeping positions and AP up to date, for a referee who wants them measured."""

from referee.games.stones.terminal import roster
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.hurts import hurt
from referee.games.stones.terminal.pickups import choose_stone, pickup
from referee.games.stones.terminal.placing import choose_colour
from referee.games.stones.terminal.pointing import point_at
from referee.language import tr
from referee.tui.answers import reader
from referee.tui.asks import Ask, Asking, Choice, Flow, lettered, type_in
from referee.tui.look import cut
from scenarios.stones.actions import ModelRef, Move, Place, Spend, StoneRef
from scenarios.stones.state import COLOURS, Model


def _choose_model(board: Board, title: str) -> Asking[Model]:
    state = board.state
    model: Model = yield roster.ask_among(title, roster.model_choices(state, roster.in_play(state)))
    return model


def move(board: Board, model: Model | None = None) -> Flow:
    model = model or (yield from _choose_model(board, tr("Which model moves?")))
    action = Move(ModelRef.to(model.id), board.state.settings.table.centre)
    yield from point_at(board, tr("{model} at", model=cut(model.id.name, 20)), action, model.at)


def spend(board: Board, model: Model | None = None) -> Flow:
    model = model or (yield from _choose_model(board, tr("Which model spends AP?")))
    points = yield from type_in(tr("AP"), reader(lambda words: words.count()), ["1", "2", "3", "4"])
    yield from board.desk.record(Spend(ModelRef.to(model.id), points))


def place_stone(board: Board) -> Flow:
    free = [stone for stone in board.state.stones.values() if stone.free]
    colour = yield from choose_colour(
        tr("Which colour?"), [c for c in COLOURS if any(s.colour == c for s in free)]
    )
    stone = yield from choose_stone(board, [stone for stone in free if stone.colour == colour])
    action = Place(StoneRef(stone.name), board.state.settings.table.centre)
    yield from point_at(board, tr("The stone lies at"), action, stone.at)


def act(board: Board, model: Model) -> Flow:
    """What a model that was clicked may do."""
    choices = [
        Choice(tr("take"), pickup(board, model=model), "+"),
        Choice(tr("hurt"), hurt(board, model), "-"),
        Choice(tr("move"), move(board, model), "*"),
        Choice(tr("spend AP"), spend(board, model)),
    ]
    yield from (yield Ask(cut(str(model.id), 40), lettered(choices)))
