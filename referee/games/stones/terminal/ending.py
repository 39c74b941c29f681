"""Moving the game on: skipping set-up, ending a round, ending the game. Each is confirmed."""

from referee.games.stones.terminal.board import Board
from referee.games.stones.text import terms
from referee.language import tr
from referee.session.commands import Play
from referee.tui.asks import Ask, Choice, Flow, confirm, lettered
from referee.tui.look import cut
from referee.wording.verdicts import Remark
from scenarios.stones.actions import Action, Concede, End, Skip, Start, Stop
from scenarios.stones.deployment import absent
from scenarios.stones.state import STEPS


def _preview(board: Board, action: Action) -> list[Remark]:
    if board.desk.correcting:
        return []  # The correction has a preview of its own.
    return board.desk.preview(Play(action))


def end_round(board: Board) -> Flow:
    state = board.state
    choices = [Choice(tr("end the round"), End(), "enter"), Choice(tr("end the game…"), None, "/")]
    if (yield Ask(tr("End round {round}?", round=state.round), choices, _preview(board, End()))):
        yield from board.desk.record(End())
    else:
        yield from end_game(board)


def end_game(board: Board) -> Flow:
    choices = [Choice(tr("time is called"), Stop()), Choice(tr("agreed draw"), Stop(draw=True))]
    for player in board.state.players:
        choices.append(Choice(tr("{player} concedes", player=cut(player, 16)), Concede(player)))
    action = yield Ask(tr("How does the game end?"), lettered(choices))
    yield from confirm(tr("End the game?"), tr("end the game"), _preview(board, action))
    yield from board.desk.record(action)


def move_on(board: Board) -> Flow:
    """Out of a set-up step."""
    state = board.state
    to_round_1: list[Action] = [Start()]
    if state.phase == "deployment" and not absent(state):
        choices = [Choice(tr("start round 1"), to_round_1, "enter")]
    else:
        choices = [
            Choice(
                tr("skip the rest, and start round 1"), [Skip("deployment"), *to_round_1], "enter"
            )
        ]
    for step in STEPS[:-1]:
        if step == state.phase:
            choices.append(
                Choice(tr("skip only: {step}", step=terms.phase_name(step)), [Skip(step)], "-")
            )
    chosen = yield Ask(tr("Go on?"), choices)
    for action in chosen[:1] if board.desk.correcting else chosen:
        if not (yield from board.desk.record(action)).ok:
            return
