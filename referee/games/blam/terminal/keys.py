"""Blam! in the TUI: a move is chosen by arrows, mouse or typing, and previewed first."""

from functools import partial

from rich.text import Text
from textual.strip import Strip

from referee.games.blam.terminal.chessboard import Cell, draw_board
from referee.games.blam.terminal.computer import LEVEL_NAMES, Computer
from referee.games.blam.terminal.panel import panel
from referee.language import tr
from referee.notation.reading import read_line
from referee.session.commands import Begin, Play, Rewind
from referee.session.game import Game
from referee.session.verdict import Verdict
from referee.tui.asks import ARROWS, Ask, Choice, Click, Flow, choose, confirm, lettered
from referee.tui.desk import Desk
from referee.tui.flows import sessions
from referee.tui.look import cut
from referee.tui.view import GameView
from referee.wording.verdicts import Remark
from scenarios.blam.actions import Action, Put, SetTiebreak, Stop
from scenarios.blam.board import PIPS, SIDE, SQUARES, Move, legal_moves, square_name
from scenarios.blam.game import State
from scenarios.blam.rules import BLAM
from scenarios.blam.search import Level
from scenarios.tokens import Unreadable

_FIRST_SQUARE = SQUARES["d4"]


class View(GameView[State, Action]):
    def __init__(self, desk: Desk, game: Game[State, Action]) -> None:
        super().__init__(desk, game)
        self.computer = Computer(desk, game.began.isoformat(), len(game.players))
        self._cursor: int | None = None
        self._left_at = _FIRST_SQUARE
        self._wanted_pips = PIPS[0]
        self._cell = Cell(5, 2)

    @staticmethod
    def new_game(desk: Desk) -> Flow:
        counts = [(tr("two"), 2), (tr("three"), 3), (tr("four"), 4)]
        players: list[str] = []
        for _ in range(
            (
                yield from choose(
                    tr("How many players?"), counts, *(Choice("", n, str(n)) for _, n in counts)
                )
            )
        ):
            players.append((yield from sessions.ask_name(desk, players)))
        variants = [
            Choice(tr("standard"), (), "enter"),
            Choice(tr("Overloaded: a pyramid pushes by its pips"), tuple(BLAM.variants)),
        ]
        desk.submit(
            Begin(BLAM.kind, tuple(players), (yield Ask(tr("Which rules?"), lettered(variants))))
        )

    @property
    def _sizes(self) -> list[int]:
        seat = self.state.position.to_move
        return [
            pips
            for pips in PIPS
            if seat is not None and self.state.position.reserves[seat][pips - 1]
        ]

    @property
    def _pips(self) -> int:
        return min(self._sizes, key=lambda pips: abs(pips - self._wanted_pips), default=PIPS[0])

    def _considered(self) -> Put | None:
        """The move in the prompt, or else the one under the cursor."""
        if self.desk.asking or self.state.to_move is None:
            return None
        if not self.desk.text:
            return None if self._cursor is None else Put(self._pips, square_name(self._cursor))
        try:
            commands = read_line(self.desk.text, self.game)
        except Unreadable:
            return None
        first = commands[0].action if commands and isinstance(commands[0], Play) else None
        return first if isinstance(first, Put) else None

    def board(self, width: int, height: int) -> list[Strip]:
        state, put = self.state, self._considered()
        self._cell = Cell.fitting(width, height)
        square = SQUARES.get(put.square) if put else None
        move = Move(put.pips, square) if put and square is not None else None
        move = move if move in legal_moves(state.position) else None
        return draw_board(
            state.position,
            self._cell,
            self.desk.look,
            state.last and state.last.square,
            square,
            move,
        )

    def side(self, width: int, height: int) -> list[Text]:
        put = self._considered()
        pips = put.pips if put else self._pips
        return panel(self.game, self.state, self.computer.seats, pips, self.desk.look, width)

    def detail(self) -> list[Remark]:
        put = self._considered()
        first, *rest = self.desk.preview(Play(put)) if put else [None]
        return [first._replace(text=tr("Preview: {text}", text=first.text)), *rest] if first else []

    def next_step(self) -> str:
        player = self.state.to_move
        if player is None:
            return tr("The game is over. + for a rematch")
        if self.computer.thinking_about:
            return tr("Thinking… Esc calls it off")
        if self._computer_level and not self._considered():
            return tr("The computer waits: = lets it go on, < takes back another move")
        if self._considered():
            return tr("Enter or a second click plays it")
        return tr(
            "{player}: point with the arrows, click a square, or type a move such as 3d4",
            player=cut(player, 12),
        )

    def keys(self) -> list[Choice]:
        if self.state.to_move is None:
            return [Choice(tr("rematch"), partial(sessions.rematch, self.desk), "+")]
        keys = [Choice(tr("square"), partial(self._step, 0, 1), "up")]
        keys += [Choice("", partial(self._step, *way), key) for key, way in ARROWS.items()]
        keys += [Choice("", partial(self._resize, pips), f"size-{pips}") for pips in PIPS]
        keys += [
            Choice(tr("larger"), partial(self._cycle, 1), "+"),
            Choice(tr("smaller"), partial(self._cycle, -1), "-"),
        ]
        keys += [Choice(tr("play"), self._play, "enter")] * (self._cursor is not None)
        if self.computer.thinking_about:
            keys.append(Choice(tr("call off"), self._call_off, "escape"))
        else:
            keys += [
                Choice(tr("go on") if self._computer_level else tr("hint"), self._hint, "="),
                Choice("", self._call_off, "escape"),
            ]
        return [
            *keys,
            Choice(tr("computer"), self._seat_computer, "*"),
            Choice(tr("stop"), self._stop, "."),
        ]

    def menu(self) -> list[Choice]:
        def tiebreak() -> Flow:
            yield from self.desk.record(
                SetTiebreak("none" if self.state.tiebreak_pieces else "pieces")
            )

        label = (
            tr("Let level scores share the win")
            if self.state.tiebreak_pieces
            else tr("Break ties by pyramids captured")
        )
        return [Choice(label, tiebreak)] if self.state.to_move else []

    def help(self) -> dict[str, list[tuple[str, str]]]:
        rows = [
            ("←↑↓→  + -", tr("Choose the square and the size. Enter plays.")),
            ("●  ●●  ●●●", tr("A pyramid: its owner's shape, once a pip.")),
            ("●●→  e5  ✗", tr("The preview: where it goes, or that it falls.")),
            ("=  *", tr("A hint. Give a seat to the computer.")),
            (".", tr("Stop, when all agree.")),
            ("3d4  3d4 1e5 2a1", tr("Pips and square, one move or several.")),
        ]
        return {tr("Blam!"): rows}

    def clicked(self, click: Click) -> Flow | None:
        square = self._cell.square(*click)
        if square is not None and square == self._cursor:
            return self._play()
        self._cursor = square
        return None

    def heard(self, verdict: Verdict) -> None:
        if verdict.ok and verdict.change:
            self._left_at, self._cursor = self._cursor or self._left_at, None
            # After an undo the computer would at once play the move again.
            self.computer.paused = isinstance(verdict.command, Rewind)

    def settle(self) -> None:
        state, computer = self.game.state, self.computer
        if computer.thinking_about is not state or self.desk.asking:
            computer.cancel()
        level = self._computer_level
        if level and not (
            computer.thinking_about or computer.paused or self.desk.asking or self.desk.trouble
        ):
            computer.start(state, level, partial(self._computer_plays, state))

    def leave(self) -> None:
        self.computer.cancel()

    @property
    def _computer_level(self) -> Level | None:
        state = self.game.state
        return self.computer.seats[state.players.index(state.to_move)] if state.to_move else None

    def _computer_plays(self, state: State, move: Move) -> None:
        self.desk.catch_up()
        if self.game.state is state and self.desk.game is self.game:
            self.computer.paused = not self.desk.submit(
                Play(Put(move.pips, square_name(move.square)))
            ).ok

    def _step(self, east: int, north: int) -> None:
        if self._cursor is None:
            self._cursor = self._left_at
            return
        rank, file = divmod(self._cursor, SIDE)
        self._cursor = (rank + north) % SIDE * SIDE + (file + east) % SIDE

    def _resize(self, pips: int) -> None:
        self._wanted_pips = pips

    def _cycle(self, step: int) -> None:
        sizes = self._sizes
        self._wanted_pips = sizes[(sizes.index(self._pips) + step) % len(sizes)]

    def _play(self) -> Flow:
        if self._cursor is not None:
            yield from self.desk.record(Put(self._pips, square_name(self._cursor)))

    def _hint(self) -> None:
        def show(move: Move) -> None:
            self._wanted_pips, self._cursor = move
            self.desk.say(tr("Hint: {move}", move=str(move)))

        self.computer.paused = False
        if not self._computer_level:
            self.computer.start(self.state, "hard", show)

    def _call_off(self) -> None:
        self.computer.paused = self.computer.paused or self.computer.thinking_about is not None
        self.computer.cancel()
        self._cursor = None

    def _seat_computer(self) -> Flow:
        players = self.game.players
        seats = [(cut(player, 16), [seat]) for seat, player in enumerate(players)]
        if len(players) > 2:
            seats.append((tr("all but {player}", player=seats[0][0]), list(range(1, len(players)))))
        chosen = yield from choose(tr("Which player?"), seats)
        levels = [
            (tr("a person"), None),
            *((tr(name), level) for level, name in LEVEL_NAMES.items()),
        ]
        level = yield from choose(tr("Played by"), levels)
        for seat in chosen:
            self.computer.seat(seat, level)

    def _stop(self) -> Flow:
        preview = self.desk.preview(Play(Stop()))
        yield from confirm(tr("Do all agree to stop?"), tr("end the game"), preview[1:])
        yield from self.desk.record(Stop())
