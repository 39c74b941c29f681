"""The ordinary set-up: each piece is read aloud, and accepted on a word or by one tape reading."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from referee.dialogue import questions
from referee.dialogue.answers import measurer, with_unit
from referee.dialogue.questions import RENEW, Choice, Flow, Question, Typed, Typing, note
from referee.dialogue.submit import ask_reason
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.flows.deployment import cards_question, read_cards
from referee.games.skirmish.flows.placement import roll_winners
from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.gaps import say_gap
from referee.games.skirmish.text.setup import say_deployment, say_next_piece
from referee.language import tr
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Action, Deployed, PlaceComponent, PlaceTerrain, Side, Start
from scenarios.skirmish.engine.next_piece import NextPiece, next_piece
from scenarios.skirmish.gaps import Gap
from scenarios.skirmish.setup.turns import due_to_place, first_to_deploy, to_deploy, to_place
from scenarios.skirmish.state import Half
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.state import Colour, StoneState
from scenarios.tokens import Unreadable
from scenarios.words import Words

_CLOSE = object()

OtherWays = Callable[[dict[str, str]], Sequence[Choice]]  # Given who begins each step.


class _Step(NamedTuple):
    """A question, and what to do with a choice's value or with text."""

    question: Question
    chosen: Callable[[Any], Flow | None]
    typed: Callable[[str], Flow | None] | None = None


def check_set_up(recorder: StoneRecorder, other_ways: OtherWays = lambda first: ()) -> Flow:
    """Whatever the set-up needs next, up to round 1."""
    set_up = _SetUp(recorder)
    errors: list[Remark] = []
    while step := set_up.next_step():
        question, others = step.question, other_ways(set_up.first)
        answer = yield replace(
            question,
            choices=[*question.choices, *others, Choice("cancel", tr("close"), _CLOSE)],
            detail=[*errors, *question.detail],
            renewed=True,
        )
        errors = []
        if answer is _CLOSE:
            return
        if isinstance(answer, Typed) and step.typed:
            try:
                yield from questions.started(partial(step.typed, answer.text))
            except Unreadable as error:
                errors = [questions.unread(error)]
        elif answer is not RENEW:
            yield from questions.started(
                answer if callable(answer) else partial(step.chosen, answer)
            )


class _SetUp:
    """It keeps only what the game does not: who was named to begin, and the line being opened."""

    def __init__(self, recorder: StoneRecorder) -> None:
        self.recorder = recorder
        self.first = roll_winners(recorder)
        self.counts_cards = True
        self.opened: tuple[int, Half] | None = None  # With the number of stones before it.

    def next_step(self) -> _Step | None:
        state = self.recorder.state
        if piece := next_piece(state, self.first):
            if piece.player is None:
                title = tr("{step}: who places first?", step=terms.phase_name(state.stage))
                return self._who_begins(state.stage, title)
            return self._piece(piece)
        return self._deployment() if state.stage == "deployment" else None

    def _who_begins(self, purpose: str, title: str) -> _Step:
        def chosen(answer: str | bool) -> Flow:
            if winner := (yield from choices.winner(self.recorder, purpose, answer)):
                self.first[purpose] = winner

        return _Step(choices.player_or_dice(self.recorder.state, title), chosen)

    def _piece(self, piece: NextPiece) -> _Step:
        state, player = self.recorder.state, piece.player
        step = next(step for step in StoneState.steps if step == state.stage)
        placed, _ = state.progress(step)
        title = terms.capitalised(terms.piece_name(f"{piece.kind}{placed + 1}"))
        if self.opened and self.opened[0] == placed and len(piece.lines) > 1:
            piece = piece._replace(lines=[ln for ln in piece.lines if ln.half == self.opened[1]])
        detail = [note(say_next_piece(state, piece))]
        asked = partial(Question, title, detail=detail, marks=Marks(lines=piece.lines))
        gap = next(iter(piece.gaps), None)
        if piece.kind == "terrain":
            terrain = asked([_accept(), *self._swap(step)])
            return self._checked(terrain, gap, lambda _, tape: PlaceTerrain(player, tape=tape))
        if piece.kind == "component":

            def component(half: Half, tape: float | None) -> Action:
                return PlaceComponent(player, half=half, tape=tape)

            halves = choices.half_choices(piece.halves)
            return self._checked(asked([*halves, *self._swap(step)]), gap, component)
        if len(piece.lines) > 1:
            opening = asked([*choices.half_choices(), *self._swap(step)])
            opening = replace(opening, title=tr("{stone}: which line?", stone=title))
            return self._unmeasured(opening, self._open_line, tr("Say first which line it is on."))

        def stone(colour: Colour, tape: float | None) -> Action:
            half, ring = piece.lines[0]
            return PlaceStone(player, colour, half=half, ring=ring, tape=tape)

        return self._checked(asked(choices.colour_choices(piece.colours)), gap, stone)

    def _open_line(self, half: Half) -> None:
        self.opened = len(self.recorder.state.stones), half

    def _swap(self, purpose: str) -> list[Choice]:
        """Until a step's first piece is placed, its first player can be changed."""
        state = self.recorder.state
        if to_place(state) or purpose not in self.first:
            return []
        other = state.opponent(self.first[purpose])
        label = tr("{player} instead", player=other)
        return [Choice("next", label, partial(self.first.update, {purpose: other}))]

    def _checked(
        self,
        question: Question,
        gap: Gap | None,
        action: Callable[[Any, float | None], Action],
    ) -> _Step:
        """A choice records on the referee's word. A reading waits for it, unless none will do."""
        recorder, read = self.recorder, measurer(Words.size)
        answers = [choice for choice in question.choices if not callable(choice.value)]
        legal = [choice for choice in answers if choice.label]

        def record(value: Any, tape: float | None = None, reason: str | None = None) -> Flow:
            if (yield from recorder.record(action(value, tape), reason)).ok:
                self.opened = None

        def judged(text: str) -> list[Remark]:
            with suppress(Unreadable):  # It may only be unfinished.
                remarks = recorder.preview(action(legal[0].value, read(text)))
                faults = [remark for remark in remarks if remark.tone != "note"]
                return faults[:1] or [Remark("accepted", tr("That gap is legal."))]
            return []

        def typed(text: str) -> Flow:
            tape = read(text)
            if len(legal) == 1:
                yield from record(legal[0].value, tape)
            elif all(_is_refused(recorder, action(choice.value, tape)) for choice in legal):
                yield from refuse(text)
            else:
                detail = [*judged(text), *question.detail]
                yield from record((yield replace(question, choices=answers, detail=detail)), tape)

        def refuse(text: str) -> Flow:
            """The choice's key may be on its way, and must not accept the piece on a word."""
            yield from record(legal[0].value, read(text))
            if recorder.person.offer:  # As it stands, it would take the first choice unasked.
                recorder.person.make_offer(tr("overrule"), partial(overrule, text))
            keys = [choice._replace(label="") for choice in answers]
            ways = [*keys, *filter(None, [recorder.person.offer]), questions.back(tr("back"))]
            answer = yield replace(question, choices=ways, typing=typing._replace(preview=None))
            if isinstance(answer, Typed):
                yield from typed(answer.text)
            elif callable(answer):
                yield from answer()
            elif answer:
                yield from record(answer, read(text))

        def overrule(text: str) -> Flow:
            value = yield replace(question, choices=answers)
            yield from record(value, read(text), (yield from ask_reason()))

        def preview(text: str) -> Question:
            return replace(asked, detail=[*question.detail, *judged(text)])

        if gap is None:
            return self._unmeasured(question, record, tr("There is no other piece to measure to."))
        typing = Typing("length", preview=preview, hint=with_unit(say_gap(gap)))
        asked = replace(question, typing=typing)
        return _Step(asked, record, typed)

    def _unmeasured(
        self, question: Question, chosen: Callable[[Any], Flow | None], why: str
    ) -> _Step:
        """A reading that is typed out of habit is told why it is not wanted."""

        def typed(text: str) -> None:
            self.recorder.person.tell(why, "warning")

        return _Step(replace(question, typing=Typing("count")), chosen, typed)

    def _deployment(self) -> _Step:
        state = self.recorder.state
        waiting = to_deploy(state, self.first)
        if not waiting:
            start = Choice("confirm", tr("start round 1"), Start(), main=True)
            return _Step(Question(tr("The table is ready"), [start]), self._record)
        if not state.anyone_deployed and (step := self._before_deployment()):
            return step
        player, detail = waiting[0], [note(say_deployment(state, waiting[0]))]
        if first_to_deploy(state):
            detail.insert(0, note(tr("{player} has more cards, and begins.", player=player)))
        swap = [] if state.anyone_deployed else self._swap("deployment")
        question = Question(tr("{player} deploys", player=player), [_accept(), *swap], detail)
        return self._checked(
            question,
            self.recorder.state.scenario.deploy_gap,
            lambda _, tape: Deployed(player, tape),
        )

    def _before_deployment(self) -> _Step | None:
        state = self.recorder.state
        if not state.sides and "sides" not in self.first:
            return self._who_begins("sides", tr("Who chooses a side?"))
        if not state.sides:
            chooser = self.first["sides"]
            halves = [*choices.half_choices(), *self._swap("sides")]
            question = Question(tr("{player}'s side", player=chooser), halves)
            return _Step(question, lambda half: self._record(Side(chooser, half)))
        uncounted = [player for player in state.players if player not in state.cards]
        if uncounted and self.counts_cards:
            return self._cards(uncounted[0])
        if due_to_place(state, self.first) is None:
            return self._who_begins("deployment", tr("Who deploys first?"))
        return None

    def _cards(self, player: str) -> _Step:
        def not_counted(_: object) -> None:
            self.counts_cards = False

        def typed(text: str) -> Flow:
            return self._record(read_cards(player, text))

        return _Step(cards_question(player), not_counted, typed)

    def _record(self, action: Action) -> Flow:
        yield from self.recorder.record(action)


def _is_refused(recorder: StoneRecorder, action: Action) -> bool:
    return any(remark.tone == "refused" for remark in recorder.preview(action))


def _accept() -> Choice:
    return Choice("confirm", tr("accept"), main=True)
