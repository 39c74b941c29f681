"""The start screen, the evening's games, and beginning or opening others."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from rich.text import Text

from referee.checking import check_file
from referee.files import home
from referee.files.header import HEADER_SIZE, is_database
from referee.files.problem import FileProblem
from referee.language import tr, trn
from referee.registry import GAMES
from referee.session.commands import Begin, GoTo, Play
from referee.session.game import AnyGame
from referee.stored_session import StoredSession
from referee.tui.answers import read_name, read_path
from referee.tui.asks import Asking, Choice, Flow, menu, type_in
from referee.tui.desk import Desk
from referee.tui.look import cut
from referee.tui.typeset import faint, heading
from referee.tui.view import VIEWS
from referee.wording.game import WORDINGS
from scenarios.game import Options

_MOST_RECENT = 8
_WORTH_READING = 2_000_000  # Bytes. A larger session is listed by its name alone.


def welcome(desk: Desk) -> list[Text]:
    return [
        Text(),
        heading(tr("A referee's companion for The collection of stones and Blam!"), desk.look),
        faint(tr("Every action is saved as it is entered, so quit whenever you like."), desk.look),
        Text(),
    ]


def start_choices(desk: Desk) -> list[Choice]:
    choices = [*new_game_choices(desk), *_recent_choices(desk)]
    return [choice._replace(listed=True) for choice in choices]


def new_game_choices(desk: Desk) -> list[Choice]:
    return [
        Choice(
            tr("New game: {title}", title=tr(WORDINGS[kind].title)),
            partial(_new_game, desk, kind),
        )
        for kind in GAMES
    ]


def _new_game(desk: Desk, kind: str) -> Flow:
    return VIEWS[kind].new_game(desk)


def other_sessions(desk: Desk) -> Flow:
    def new_session() -> None:
        _switch(desk, StoredSession(desk.table.scenario))

    return menu(tr("Sessions"), [Choice(tr("New session"), new_session), *_recent_choices(desk)])


def _recent_choices(desk: Desk) -> list[Choice]:
    own = desk.table.path and desk.table.path.resolve()
    paths = [path for path in home.recent_sessions() if path != own][:_MOST_RECENT]
    choices = [Choice(_describe(path), partial(_open, desk, path)) for path in paths]
    return [*choices, Choice(tr("Open a session or a transcript…"), partial(_open_typed, desk))]


def _describe(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return path.name
    when = datetime.fromtimestamp(status.st_mtime).strftime("%Y-%m-%d %H:%M")
    game = _game_in_play(path, status.st_mtime_ns) if status.st_size < _WORTH_READING else None
    return f"{when}  {_in_short(game) if game else path.name}"


def _in_short(game: AnyGame) -> str:
    """The game in one line of the screen."""
    wording, (score, result) = WORDINGS[game.rules.kind], game.standing
    names = {player: cut(player, 24 // len(score)) for player in score}
    status = wording.status(game.state)
    if result:
        winners = [names[winner] for winner in result.winners]
        status = tr("{player} wins", player=winners[0]) if len(winners) == 1 else tr("a draw")
    points = ", ".join(f"{names[player]} {score[player]}" for player in score)
    return f"{tr(wording.title)} · {points} · {status}"


@lru_cache(maxsize=_MOST_RECENT)
def _game_in_play(path: Path, version: int) -> AnyGame | None:
    try:
        return StoredSession.open(path).session.current
    except FileProblem:
        return None  # Opening it will say why.


def _open_typed(desk: Desk) -> Flow:
    path = yield from type_in(tr("File"), read_path)
    if not path.exists():
        raise FileProblem("missing", path)
    _open(desk, path)


def _open(desk: Desk, path: Path) -> None:
    table, remarks = open_table(path, desk.table.scenario)
    _switch(desk, table)
    for remark in remarks:
        desk.say(remark, "warning")


def _switch(desk: Desk, table: StoredSession) -> None:
    desk.close()
    desk.throwaway = False
    desk.open(table)


def open_table(path: Path, scenario: Options) -> tuple[StoredSession, list[str]]:
    """A session, created if it is new; or a new session that plays on from a transcript."""
    try:
        with path.open("rb") as stream:
            head = stream.read(HEADER_SIZE)
    except OSError:
        head = b""  # The store creates the file, or says why it cannot.
    if not head or is_database(head):
        return StoredSession.open(path, scenario, create=True), []
    checked = check_file(str(path), scenario)
    if not checked.stored.session.games:
        raise FileProblem("foreign", path)
    checked.stored.save_as(home.new_session_path())
    remarks = [
        tr(
            "Playing on in {session}. {name} is left as it is.",
            session=str(checked.stored.path),
            name=path.name,
        )
    ]
    if lines := sorted(line for line, _ in (*checked.refused, *checked.unreadable)):
        remarks.append(
            trn(
                "{count} line did not stand (line {first}). `referee check` says why.",
                "{count} lines did not stand, from line {first} on. `referee check` says why.",
                len(lines),
                first=lines[0],
            )
        )
    return checked.stored, remarks


def overview(desk: Desk) -> Flow:
    def go_to(game: AnyGame) -> None:
        desk.submit(GoTo(game.number))

    rows = [
        Choice(
            f"{game.number}. {_in_short(game)}",
            partial(go_to, game),
        )
        for game in desk.table.session.games
    ]
    if desk.game:
        rows.append(
            Choice(
                tr("Rematch of game {number}", number=desk.game.number), partial(rematch, desk), "+"
            )
        )
    page = [
        heading(tr("The games of this session"), desk.look),
        faint(str(desk.table.path), desk.look),
    ]
    return menu(tr("Games"), [*rows, *new_game_choices(desk)], page)


def rematch(desk: Desk) -> None:
    """The same players and house rules again."""
    game = desk.game
    assert game is not None
    variants = tuple(name for name in game.rules.variants if game.options[name])
    changes = (step.action for step in game.steps if step.action.kind == "set")
    settings = {getattr(action, "name", None): action for action in changes}.values()  # The latest.
    scenario, desk.table.scenario = desk.table.scenario, game.options
    try:
        begun = desk.submit(Begin(game.rules.kind, game.players, variants)).ok
    finally:
        desk.table.scenario = scenario
    for action in settings if begun else ():
        desk.submit(Play(action))


def ask_name(desk: Desk, taken: Sequence[str]) -> Asking[str]:
    """The next player's name, with those of this session on offer."""
    known = [player for game in reversed(desk.table.session.games) for player in game.players]
    number = len(taken) + 1
    offers = [name for name in (*known, tr("Player {number}", number=number)) if name not in taken]
    title = tr("Name of player {number}", number=number)
    return type_in(title, read_name, list(dict.fromkeys(offers))[:5])
