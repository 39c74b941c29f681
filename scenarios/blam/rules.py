"""Blam! as a game that can be refereed."""

from math import dist

from scenarios.blam import board, game, grammar
from scenarios.blam.actions import Action, Put
from scenarios.blam.game import State
from scenarios.game import Finding, Options, Rules


def _begin(players: tuple[str, ...], options: Options) -> State:
    return State(players, board.opening(len(players), bool(options["overloaded"])))


def _advise(state: State, refused: Action) -> Finding | None:
    """Suggest the nearest empty square if the chosen one is occupied."""
    broken = [refusal.rule for refusal in game.judge(state, refused).refusals]
    if not isinstance(refused, Put) or broken != ["blam.occupied"]:
        return None
    wanted = divmod(board.SQUARES[refused.square], board.SIDE)
    moves = [move for move in board.legal_moves(state.position) if move.pips == refused.pips]
    nearest = min(moves, key=lambda move: dist(divmod(move.square, board.SIDE), wanted))
    return Finding("advice", "move", {"move": str(nearest)})


def _summary(state: State) -> dict[str, object]:
    position, players = state.position, state.players
    return {
        "to_move": state.to_move,
        "board": {
            board.square_name(square): {"player": players[pyramid.seat], "pips": pyramid.pips}
            for square, pyramid in enumerate(position.squares)
            if pyramid
        },
        "reserve": dict(zip(players, map(list, position.reserves), strict=True)),
        "chest": dict(zip(players, map(sum, position.chests), strict=True)),
    }


BLAM = Rules[State, Action](
    kind="blam",
    spellings=["blam"],
    seats=range(2, 5),
    variants={"overloaded": ["loi-du-plus-fort"]},
    action_type=Action,
    read_action=grammar.read_action,
    write_action=grammar.write_action,
    options=lambda variants, scenario: {"overloaded": "overloaded" in variants},
    count_actions=grammar.count_moves,
    begin=_begin,
    judge=game.judge,
    advise=_advise,
    player_of=lambda action: action.by if isinstance(action, Put) else None,
    to_move=lambda state: state.to_move,
    apply=game.apply,
    standing=game.standing,
    summary=_summary,
)
