"""Sides, cards, models and warbands without the notation."""

from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from geometry.discs import Point
from referee.files import home
from referee.files.output import write_output
from referee.files.text import read_settings
from referee.games.stones.terminal import roster
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.placing import who_wins
from referee.games.stones.terminal.pointing import point_at
from referee.games.stones.text import terms
from referee.games.stones.warband import BadWarband, Member, read_warband, write_warband
from referee.games.stones.warband.wording import say_fault
from referee.language import tr, trn
from referee.session.commands import Play
from referee.tui.answers import read_name, read_path, reader
from referee.tui.asks import Ask, Asking, Choice, Flow, choose, confirm, lettered, type_in
from referee.tui.look import cut
from scenarios.stones import naming, turns
from scenarios.stones.actions import Cards, Declare, Deploy, ModelRef, Side
from scenarios.stones.profiles import read_profile
from scenarios.stones.state import HALVES
from scenarios.stones.vocabulary import PROFILE

_WARBANDS = "warbands"
_CARD_COUNTS = [str(cards) for cards in (4, 1, 2, 3, 5, 6, 7, 8)]


def choose_player(board: Board, title: str) -> Asking[str]:
    player: str = yield Ask(title, roster.player_choices(board.state))
    return player


def choose_sides(board: Board) -> Asking[bool]:
    player = board.game.roll_winner("sides") or (
        yield from who_wins(board, "sides", tr("Who chooses a side?"))
    )
    if player is None:
        return False
    halves = [(terms.compass_name(half), half) for half in HALVES]
    half = yield from choose(tr("{player}'s side", player=cut(player, 20)), halves)
    return (yield from board.desk.record(Side(player, half))).ok


def count_cards(board: Board) -> Flow:
    for player in board.state.players:
        title = tr("{player}'s cards", player=cut(player, 20))
        cards = yield from type_in(title, reader(lambda words: words.count()), _CARD_COUNTS)
        yield from board.desk.record(Cards(player, cards))


def deploy(board: Board, start: Point | None = None) -> Flow:
    """Model after model, until Escape or a verdict that needs reading."""
    if not board.state.sides and (not (yield from choose_sides(board)) or board.desk.correcting):
        return
    while True:
        state = board.state
        first = turns.to_place(state) or (
            None if state.anyone_deployed else board.game.roll_winner("deployment")
        )
        players = [first] if first else state.players
        choices = [
            choice._replace(label=tr("{player}: new model", player=choice.label))
            for choice in roster.player_choices(state)
            if choice.value in players
        ]
        waiting = (m for m in state.living() if not m.deployed and m.id.player in players)
        choices += roster.model_choices(state, waiting)
        answer = yield roster.ask_among(tr("Deploy which model?"), choices)
        if isinstance(answer, str):
            member = yield from _new_member(board, answer)
            action = Deploy(ModelRef(member.name, answer), None, member.base, member.ap)
        else:
            action = Deploy(ModelRef.to(answer.id))
        unplaced = Choice(tr("no position"), partial(replace, at=None), "_")
        title = tr("{model} at", model=cut(action.model.name, 20))
        if (
            not (yield from point_at(board, title, action, start, [unplaced]))
            or board.desk.correcting
        ):
            return
        start = None


def _read_member(text: str) -> Member:
    """Unlike a line of notation, a name of several words needs no quotes here."""
    words = text.split()
    end = next((n for n, word in enumerate(words) if n and PROFILE.meaning(word)), len(words))
    base, ap, _ = reader(read_profile)(" ".join(words[end:]))
    return Member(read_name(" ".join(words[:end])), base, ap)


def _new_member(board: Board, player: str) -> Asking[Member]:
    names = (tr("model{number}", number=number) for number in count(1))
    free = next(name for name in names if not naming.known_models(board.state, name, player))
    offers = [free, tr("{name} base 40mm ap 3", name=free)]
    return type_in(tr("Name [base 40mm] [ap 3]"), _read_member, offers)


def add_model(board: Board) -> Flow:
    player = yield from choose_player(board, tr("Whose model?"))
    name, base, ap, _ = yield from _new_member(board, player)
    yield from board.desk.record(Declare(ModelRef(name, player), base, ap))


def save_warband(board: Board) -> Flow:
    player = yield from choose_player(board, tr("Whose warband?"))
    models = [m for m in board.state.models.values() if m.id.player == player]
    members = [
        Member(m.id.name, m.base, m.ap) for m in models if not naming.is_fresh_name(m.id.name)
    ]
    if not members:
        board.desk.say(
            tr("{player} has no named model to save. Deploy or add some first.", player=player),
            "warning",
        )
        return
    name = yield from type_in(tr("Name of the warband"), read_name, [player])
    stem = "".join(letter if letter.isalnum() or letter in " -_'" else "_" for letter in name)
    path = home.made_folder(_WARBANDS) / f"{stem[:60]}.txt"
    if path.exists():
        yield from confirm(tr("A warband has that name."), tr("replace it"))
    write_output(path, write_warband(members).encode())
    board.desk.say(tr("Written: {path}", path=str(path)))


def load_warband(board: Board) -> Flow:
    player = yield from choose_player(board, tr("Whose warband?"))
    saved = sorted(home.folder(_WARBANDS).glob("*.txt"))
    choices = [
        *(Choice(cut(path.stem, 24), path) for path in saved),
        Choice(tr("a file…"), None, "/"),
    ]
    path: Path = (yield Ask(tr("Which warband?"), lettered(choices))) or (
        yield from type_in(tr("File"), read_path)
    )
    try:
        members = read_warband(read_settings(path))
    except BadWarband as bad:
        board.desk.say(say_fault(bad, str(path)), "refused")
        return
    declared = (Play(Declare(ModelRef(m.name, player), m.base, m.ap)) for m in members)
    if all(board.desk.submit(command).ok for command in declared):
        board.desk.say(
            trn(
                "{player} has {count} model from {name}.",
                "{player} has {count} models from {name}.",
                len(members),
                player=player,
                name=path.stem,
            )
        )
