"""A move is chosen by its square and size, or typed, and is previewed before it is played."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from referee.dialogue.flows import undo
from referee.dialogue.game import GameDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    ARROW_STEPS,
    Choice,
    Flow,
    Question,
    choose,
    confirm,
    live,
    note,
)
from referee.dialogue.recorder import Recorder
from referee.dialogue.search import Preview, Suggestion, suggest
from referee.games.blam.flows.computer import Computer, remember_seats, seat_choices
from referee.games.blam.flows.new_game import new_game
from referee.games.blam.highlights import Highlights
from referee.language import notation_style, tr
from referee.session.commands import REDO, UNDO, Rewind
from referee.session.game import Change, Game
from referee.session.verdict import Verdict
from referee.wording.verdicts import Remark, as_preview
from scenarios.blam.actions import Action, Put, SetTiebreak, Stop
from scenarios.blam.board import PIPS, SIDE, SQUARES, Move, legal_moves, square_name
from scenarios.blam.game import State
from scenarios.blam.search import Level


class Dialogue(GameDialogue[State, Action]):
    def __init__(self, person: Person, game: Game[State, Action]) -> None:
        super().__init__(person, game)
        self.computer = Computer(person, game)
        # The game's revision when a square was selected, and that square.
        self._selection: tuple[object, int] | None = None
        self._last_square, self._wanted_pips = SQUARES["d4"], PIPS[0]
        self._last_verdict_seen: Verdict | None = None

    @staticmethod
    def new_game(person: Person) -> Flow:
        return new_game(person)

    def rematch(self) -> Flow:
        yield from super().rematch()
        if (game := self.person.game) and game is not self.game:
            remember_seats(self.person, game, self.computer.seats)

    def undo_choice(self, usual: Choice) -> Choice:
        """Against the computer, undo goes back to before the person's last move."""
        done = self.game.done
        count = len(list(takewhile(self._is_reply, reversed(done))))
        if not (usual.label and 0 < count < len(done)):
            return usual
        return self._with_replies(usual, UNDO, done[-count - 1 :])

    def redo_choice(self, usual: Choice) -> Choice:
        """Against the computer, redo also brings back its replies."""
        undone = self.game.undone
        replies = list(takewhile(self._is_reply, reversed(undone[:-1])))
        if not (usual.label and replies):
            return usual
        return self._with_replies(usual, REDO, [undone[-1], *replies])

    def _is_reply(self, change: Change) -> bool:
        return not change.correction and self._is_computer_move(change.new[0].action)

    def _with_replies(self, usual: Choice, command: Rewind, changes: Sequence[Change]) -> Choice:
        if changes[0].correction:
            return usual
        move = self.game.rules.write_action(changes[0].new[0].action, notation_style())

        def what() -> str:
            return tr("{move} and the reply", move=move)

        return undo.several_choice(self.person, command, changes, what)

    def idle_question(self, typed: Action | None) -> Question:
        if self.game.state.to_move is None:
            return Question(
                tr("The game is over"), highlights=Highlights(levels=self.computer.seats)
            )
        put = typed if isinstance(typed, Put) else self._selected_move
        return Question(
            self._title(put), self._choices(), self._preview(put), highlights=self._highlights(put)
        )

    def suggestions(
        self, text: str, corrector: Recorder[State, Action] | None = None
    ) -> list[Suggestion]:
        """If the text is only a square, suggest playing the selected size there."""
        player, square = self.game.state.to_move, text.strip().lower()
        if corrector or player is None or square not in SQUARES:
            return []
        put = Put(self._pips, square)
        label = tr("{player} plays {move}", player=player, move=str(put.pips) + square)
        choice = Choice(f"put:{square}", label, partial(self.recorder.record, put))
        preview = Preview(self._preview(put), self._highlights(put))
        return [suggest(choice, square, preview=lambda: preview)]

    def example(self) -> str:
        return "d4" if self.game.state.to_move else ""

    def menu(self) -> list[Choice]:
        state = self.game.state
        if state.tiebreak_pieces:
            label, action = tr("Let level scores share the win"), SetTiebreak("none")
        else:
            label, action = tr("Break ties by pyramids captured"), SetTiebreak("pieces")
        tiebreak = Choice("tiebreak", label, partial(self.recorder.record, action))
        return [tiebreak] if state.to_move else []

    def refresh(self, *, idle: bool) -> None:
        state, computer, last = self.game.state, self.computer, self.person.last_verdict
        if last and last is not self._last_verdict_seen and last.game is self.game and last.change:
            # After an undo the computer would at once play the move again.
            self._last_verdict_seen, computer.paused = last, isinstance(last.command, Rewind)
            computer.play_here()
        if computer.thinking_about is not state or not idle:
            computer.cancel()
        waits = computer.thinking_about or computer.paused or self.person.file_problem
        level = self._computer_level
        if idle and level and not waits and not computer.plays_elsewhere:
            computer.start(state, level, partial(self._computer_plays, state))

    @property
    def _square(self) -> int | None:
        """The selected square. Any new entry in the game clears it."""
        return (
            self._selection[1] if self._selection and self._selection[0] == self._revision else None
        )

    @property
    def _revision(self) -> int:
        """The game's revision. Comparing states would not do: an undo brings an old one back."""
        return self.person.session.revision_of(self.game.number)

    def _select_square(self, square: int) -> None:
        self._selection, self._last_square = (self._revision, square), square

    @property
    def _sizes(self) -> list[int]:
        position = self.game.state.position
        if position.to_move is None:
            return []
        return [pips for pips in PIPS if position.reserves[position.to_move][pips - 1]]

    @property
    def _pips(self) -> int:
        return min(self._sizes, key=lambda pips: abs(pips - self._wanted_pips), default=PIPS[0])

    @property
    def _selected_move(self) -> Put | None:
        return None if self._square is None else Put(self._pips, square_name(self._square))

    @property
    def _computer_level(self) -> Level | None:
        state = self.game.state
        return self.computer.seats[state.players.index(state.to_move)] if state.to_move else None

    def _is_computer_move(self, action: Action) -> bool:
        seats = dict(zip(self.game.players, self.computer.seats, strict=True))
        return isinstance(action, Put) and bool(seats.get(action.by or ""))

    def _title(self, put: Put | None) -> str:
        if self.computer.thinking_about:
            return tr("Thinking…")
        if put:
            return tr("Play it, or choose again") if self._legal_move(put) else tr("Choose again")
        if self._computer_level:
            return tr("The computer waits")
        return tr("{player}: choose a square", player=self.game.state.to_move)

    def _choices(self) -> list[Choice]:
        choices = [
            *(Choice(way, "", partial(self._step, *ARROW_STEPS[way])) for way in ARROW_STEPS),
            *(Choice(f"square:{name}", "", partial(self._tap, at)) for name, at in SQUARES.items()),
            *(Choice(f"size:{pips}", "", partial(self._select_size, pips)) for pips in PIPS),
            Choice("larger", tr("larger"), partial(self._cycle, 1)),
            Choice("smaller", tr("smaller"), partial(self._cycle, -1)),
        ]
        if put := self._selected_move:
            # An illegal move has no button, but Enter still tries it and shows the broken rule.
            play = tr("play") if self._legal_move(put) else ""
            choices.append(Choice("confirm", play, partial(self.recorder.record, put), main=True))
        thinking = self.computer.thinking_about
        put_down = tr("cancel the preview") if put else ""
        choices.append(
            Choice(
                "cancel",
                tr("call off") if thinking else put_down,
                self._cancel,
                minor=not thinking,
            )
        )
        if not thinking:
            label = tr("go on") if self._computer_level else tr("hint")
            choices.append(Choice("hint", label, self._hint, minor=bool(put)))
        computer = Choice("computer", tr("computer"), self._seat_computer, minor=True)
        return [*choices, computer, Choice("stop", tr("stop"), self._stop, minor=True)]

    def _preview(self, put: Put | None) -> list[Remark]:
        if self.computer.thinking_about and not self.person.front_end.on_laptop:
            return [note(tr("Thinking…"))]  # A phone hides the title, to leave room for the board.
        return as_preview(self.recorder.preview(put)) if put else []

    def _legal_move(self, put: Put) -> Move | None:
        move = Move(put.pips, SQUARES[put.square]) if put.square in SQUARES else None
        return move if move in legal_moves(self.game.state.position) else None

    def _highlights(self, put: Put | None) -> Highlights:
        if put is None:
            return Highlights(self._pips, levels=self.computer.seats)
        return Highlights(
            put.pips, SQUARES.get(put.square), self._legal_move(put), self.computer.seats
        )

    def _tap(self, square: int) -> Flow:
        """The first tap previews the move, and the second plays it."""
        if square == self._square and (put := self._selected_move):
            yield from self.recorder.record(put)
        else:
            self._select_square(square)

    def _step(self, east: int, north: int) -> None:
        if self._square is None:
            self._select_square(self._last_square)
            return
        rank, file = divmod(self._square, SIDE)
        self._select_square((rank + north) % SIDE * SIDE + (file + east) % SIDE)

    def _select_size(self, pips: int) -> None:
        self._wanted_pips = pips

    def _cycle(self, step: int) -> None:
        sizes = self._sizes
        self._wanted_pips = sizes[(sizes.index(self._pips) + step) % len(sizes)]

    def _computer_plays(self, state: State, move: Move) -> Flow:
        self.person.stored.catch_up()
        if self.game.state is state and self.person.game is self.game:
            self.person.mark_seen()
            verdict = yield from self.recorder.record(Put(move.pips, square_name(move.square)))
            self.computer.paused = not verdict.ok

    def _hint(self) -> None:
        def show(move: Move) -> None:
            self._wanted_pips = move.pips
            self._select_square(move.square)
            self.person.tell(tr("Hint: {move}", move=str(move)))

        self.computer.paused = False
        self.computer.play_here()
        if not self._computer_level:
            self.computer.start(self.game.state, "hard", show)

    def _cancel(self) -> None:
        self.computer.paused = self.computer.paused or self.computer.thinking_about is not None
        self.computer.cancel()
        self._selection = None

    def _seat_computer(self) -> Flow:
        players = self.game.players
        seats = [Choice(f"player:{name}", name, [at], seat=at) for at, name in enumerate(players)]
        if len(players) > 2:
            label = tr("all but {player}", player=players[0])
            seats.append(Choice("others", label, range(1, len(players))))
        chosen = yield from choose(tr("Which player?"), seats)
        level = yield from choose(tr("Played by the computer?"), seat_choices())
        for seat in chosen:
            self.computer.set_seat_level(seat, level)

    @live
    def _stop(self) -> Flow:
        if self.game.standing.result:
            return
        preview = self.recorder.preview(Stop())
        yield from confirm(tr("Does everyone agree to stop?"), tr("end the game"), preview[1:])
        yield from self.recorder.record(Stop())
