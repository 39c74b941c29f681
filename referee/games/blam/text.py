"""The wording of Blam!: findings, narration and the rulebook."""

from referee.language import mark, tr, trn
from referee.wording.game import Chapter, Rule, Wording
from scenarios.blam import board
from scenarios.blam.actions import Action, Pass, SetTiebreak, Stop
from scenarios.blam.board import Move
from scenarios.blam.game import State

_FINDINGS = {
    ("blam.occupied", ""): mark("{square} is occupied, and a pyramid goes on an empty square."),
    ("blam.square", ""): mark("{square} is off the board, which runs from a1 to h8."),
    ("blam.reserve", ""): mark("{player} has no {pips}-pip pyramid left. Play a {sizes:or}."),
    ("blam.reserve", "size"): mark("There is no {pips}-pip pyramid. Play a {sizes:or}."),
    ("blam.pass", ""): mark(
        "Only a player with an empty reserve is skipped (a ruling). {player} is to move."
    ),
    ("blam.repeat", ""): mark(
        "This position has come up before, and could for ever. Enter `stop` if all agree."
    ),
    ("advice", "move"): mark("The nearest legal move is {move}."),
}
_REASONS = {
    "played-out": mark("every reserve is empty, and the most pips win"),
    "stopped": mark("the players stopped, and the most pips win"),
    "tiebreak": mark("level on pips, with the most pyramids captured"),
}
_RECOVERS = mark("{mover} recovers a {pips} from {square}.")
_CAPTURES = mark("{mover} captures {owner}'s {pips} from {square}.")
_RULES = [
    Rule(
        "blam.reserve",
        mark(
            "Two to four players each have five pyramids of 1, 2 and 3 pips. "
            "In turn, each puts one from their reserve on a chessboard."
        ),
    ),
    Rule("blam.square", mark("The squares run from a1 to h8.")),
    Rule("blam.occupied", mark("The pyramid goes on an empty square.")),
    Rule(
        "blam.push",
        mark(
            "Its neighbours are pushed one square straight away from it, each with the unbroken "
            "row behind it. A pyramid that falls off goes to the mover's chest, or to their "
            "reserve if it is their own."
        ),
    ),
    Rule(
        "blam.overloaded",
        mark("In the Overloaded variant, a pyramid pushes as many squares as it has pips."),
        mark(
            "A neighbour moves a square at a time, so it also shoves what it meets beyond a gap. "
            "Only a neighbour starts a push."
        ),
    ),
    Rule(
        "blam.pass",
        "",
        mark(
            "A player with an empty reserve is skipped. "
            "`pass` may be written there, and nowhere else."
        ),
    ),
    Rule(
        "blam.score",
        mark(
            "The game ends when every reserve is empty, or all agree to stop. "
            "The most pips in chest and reserve win."
        ),
        mark(
            "Level top scores share the win. "
            "With `set tiebreak pieces`, the most captured pyramids decide between them."
        ),
    ),
    Rule(
        "blam.repeat",
        "",
        mark("A last player can recover pyramids for ever, so a repeated position is pointed out."),
    ),
]


def _say_pushes(state: State, move: Move) -> list[str]:
    """Say how many pyramids the move pushes, and who gets each one that falls off."""
    shoves = board.shock_wave(state.position, move)
    mover = state.players[state.position.to_move or 0]
    sentences = []
    if moved := sum(shove.end is not None for shove in shoves):
        sentences.append(trn("{count} pyramid is pushed.", "{count} pyramids are pushed.", moved))
    for (seat, pips), start, end in shoves:
        if end is None:
            owner, square = state.players[seat], board.square_name(start)
            template = _RECOVERS if owner == mover else _CAPTURES
            sentences.append(tr(template, mover=mover, owner=owner, pips=pips, square=square))
    return sentences


def _narrate(action: Action, before: State, after: State) -> str:
    match action:
        case Stop():
            return tr("The players agree to stop.")
        case SetTiebreak("pieces"):
            return tr("Captured pyramids break a tie.")
        case SetTiebreak():
            return tr("Level top scores share the win.")
        case Pass():
            return tr("{player} passes.", player=action.player or "".join(before.skipped[:1]))
    move = Move(action.pips, board.SQUARES[action.square])
    sentences = [
        tr("{player} plays {move}.", player=action.by, move=str(move)),
        *_say_pushes(before, move),
    ]
    if after.skipped and after.to_move:
        sentences.append(tr("Skipped, with no reserve: {players:and}.", players=after.skipped))
    return " ".join(sentences)


def _status(state: State) -> str:
    return tr("{player} to move", player=state.to_move) if state.to_move else tr("Game over")


def _changes(before: State, after: State) -> list[str]:
    pairs = zip(before.position.squares, after.position.squares, strict=True)
    count = sum(old != new for old, new in pairs)
    return [trn("{count} square changes.", "{count} squares change.", count)] if count else []


def _rulebook(_: State) -> list[Chapter]:
    return [Chapter("blam", "Blam!", [rule.translated() for rule in _RULES])]


WORDING = Wording[State, Action](
    title=mark("Blam!"),
    blurb=mark("Pyramids on a chessboard, for one to four"),
    own_title=lambda state: tr("Blam! (Overloaded)") if state.position.overloaded else "",
    findings=_FINDINGS,
    reasons=_REASONS,
    narrate=_narrate,
    status=_status,
    changes=_changes,
    rulebook=_rulebook,
)
