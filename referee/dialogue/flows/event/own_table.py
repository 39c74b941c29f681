"""What a player's phone offers. The session refuses anything else that is sent."""

from dataclasses import replace
from functools import partial

from referee.dialogue.flows import clocks
from referee.dialogue.flows.event import displays
from referee.dialogue.flows.event.event_settings import organise
from referee.dialogue.flows.undo import undo_choice
from referee.dialogue.game import AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, choose, live, note
from referee.dialogue.submit import send
from referee.language import tr
from referee.session.commands import Organise, SetClock
from referee.session.event.commands import Call, Claim
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.wording.event import say_round, say_seat
from scenarios.tokens import fold_accents


def question(person: Person, dialogue: AnyDialogue | None) -> Question:
    evening, player = person.session.evening_of(person.role), person.player
    if evening is None:
        text = tr("It is for an event that is not being played here. Ask the referee for the code.")
        return Question(tr("This code has ended"), page=[Section(text=text)])
    if evening.is_over:
        own_results = [displays.results_page(evening, player)] if player else []
        standing = displays.standings_page(person, evening)._replace(title="")
        return Question(
            say_round(evening), page=[displays.winners_page(evening), standing, *own_results]
        )
    if player is None:
        return _names(person, evening)
    if dialogue is None:
        return _waiting(person, evening, player)
    own, game = dialogue.idle_question(None), dialogue.game
    if evening.table_of(game.number) in evening.calling:
        call = Choice("call-off", tr("cancel the call"), partial(_call_off, person, evening, game))
        detail = [note(tr("The referee has been called."))]
    else:
        call = Choice("call", tr("call the referee"), partial(organise, person, Call()))
        detail = []
    if game.standing.result:
        others = [standings(person, evening, tr("standings"))]
    else:
        table = standings(person, evening, tr("standings"))._replace(minor=True)
        others = [*_chess_clock(person, evening, game), table]
    return replace(own, choices=[*own.choices, undo_choice(person), call, *others], detail=detail)


def standings(person: Person, evening: EventSession, label: str) -> Choice:
    return Choice("standings", label, partial(displays.standings, person, evening))


def _names(person: Person, evening: EventSession) -> Question:
    """Ask who the player is. Taken names stay listed, so that rows never move under a thumb."""
    rows = []
    for name in sorted(evening.active_players, key=fold_accents):
        label = tr("{player} (taken)", player=name) if name in evening.claims else name
        rows.append(Choice(f"player:{name}", label, partial(_claim, person, name), listed=True))
    return Question(tr("Who are you?"), rows)


@live
def _claim(person: Person, name: str) -> Flow:
    if person.judge(Organise(Claim(name))).ok:
        what = tr("This phone then keeps that name. Only the referee can change it.")
        yield Question(
            tr("Are you {player}?", player=name),
            [Choice("confirm", tr("that is me"), main=True)],
            page=[Section(text=what)],
        )
    yield from organise(person, Claim(name))


def _waiting(person: Person, evening: EventSession, player: str) -> Question:
    page = []
    if player in evening.event.present:
        page.append(Section(text=tr("Keep this page open: your next game will show here.")))
    if evening.round:
        page += (
            displays.standings_page(person, evening),
            *displays.players_pages(person, evening, player),
        )
    return Question(say_seat(evening, player), page=page)


def _chess_clock(person: Person, evening: EventSession, game: AnyGame) -> list[Choice]:
    if evening.paused or not game.clock.player_limit:
        return []
    if not game.clock.chess_has_begun:
        return [Choice("clock", tr("start the chess clock"), partial(clocks.switch, person, game))]
    if not game.clock.chess_runs:
        return [Choice("clock", tr("restart the clock"), partial(send, person, SetClock("start")))]
    return [
        Choice("clock", tr("clock"), partial(clocks.switch, person, game)),
        Choice("pause", tr("pause"), partial(send, person, SetClock("pause"))),
    ]


@live
def _call_off(person: Person, evening: EventSession, game: AnyGame) -> Flow:
    """Confirm before cancelling, since the other player may have meant to tap "call"."""
    if evening.table_of(game.number) not in evening.calling:
        return
    ways = [
        Choice("keep-calling", tr("keep calling"), False, main=True),
        Choice("call-off", tr("cancel the call"), True),
    ]
    if (yield from choose(tr("The referee has been called."), ways)):
        yield from organise(person, Call(False))
