"""Pairing a round: the proposed tables, any swaps by hand, and how the games begin."""

from collections.abc import Sequence
from typing import Any

from referee.dialogue.flows.event import event_settings
from referee.dialogue.flows.event.event_settings import game_flows, organise
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, Question, Section, back, live
from referee.language import tr
from referee.session.commands import Organise
from referee.session.entries import Organised
from referee.session.event.commands import NewRound
from referee.session.event.event_session import EventSession
from referee.wording.event import say_bye, say_figure, say_heat
from referee.wording.verdicts import Remark
from scenarios.event.state import Round


class _Proposal:
    """Proposed pairings. They are drawn up again if a result or the list of players changes."""

    def __init__(self, person: Person, evening: EventSession) -> None:
        self._person, self._evening = person, evening
        self.draw_up()

    def draw_up(self) -> None:
        self.order, self._drawn_from = _proposed(self._person), self._basis()
        self.replaced = False

    def check_or_redraw(self) -> bool:
        """Redo the pairings if they are out of date. Return True if they were up to date."""
        if self._drawn_from == self._basis():
            return True
        self.draw_up()
        self.replaced = True
        return False

    def _basis(self) -> object:
        return self._evening.event, [game.standing for game in self._evening.games]


def pair(person: Person, evening: EventSession) -> Flow:
    flows, proposal, paired = game_flows(), _Proposal(person, evening), evening.round
    rounds = (done.action for done in reversed(evening.done) if isinstance(done.action, NewRound))
    usual = next(iter(flows.setup_labels))
    beginning = next((each.beginning for each in rounds if each.beginning), usual)

    @live
    def ask() -> Asking[Any]:
        person.mark_seen(stay=True)
        proposal.check_or_redraw()
        if proposal.order and evening.round == paired:
            return (yield _question(person, evening, proposal, tr(flows.setup_labels[beginning])))

    while answer := (yield from ask()):
        if answer == "swap":
            proposal.order = yield from _swapped(proposal.order)
        elif answer == "lot":
            proposal.draw_up()
        elif answer == "beginning":
            beginning = (yield from _which_beginning(beginning)) or beginning
        elif answer == "time":
            yield from event_settings.set_minutes(person, "limit")
        elif answer == "scenario":
            yield from event_settings.choose_scenario(person, evening)
        elif answer == "rules":
            yield from event_settings.house_rules(person, evening)
        else:
            tables = Round.of(proposal.order).tables
            sample = event_settings.sample_game(person, evening, tables[0])
            layouts = yield from flows.begin(person, beginning, sample, tables)
            if not proposal.check_or_redraw():
                continue
            verdict = yield from organise(person, NewRound(proposal.order, layouts, beginning))
            if not any(refusal.case == "standings" for refusal in verdict.refusals):
                return
    if evening.round == paired:
        yield from organise(person, NewRound())  # This is refused, and the refusal says why.


def _proposed(person: Person) -> tuple[str, ...]:
    entry = person.judge(Organise(NewRound())).entry
    return tuple(entry.action.order) if isinstance(entry, Organised) else ()


def _question(
    person: Person, evening: EventSession, proposal: _Proposal, beginning: str
) -> Question:
    order = proposal.order
    tables, bye = Round.of(order)
    points = {place.player: place.points for place in evening.standings()}

    def cell(player: str) -> str:
        return f"{player} ({say_figure(points[player])})" if evening.round else player

    terms = (
        event_settings.say_next_scenario(person, evening),
        beginning,
        event_settings.say_minutes(evening.new_clock.limit),
        event_settings.say_house_rules(evening),
    )
    page = [
        Section(
            say_heat(evening, evening.round + 1),
            " · ".join(filter(None, terms)),
            [
                (tr("Table {table}", table=n), " – ".join(map(cell, table)))
                for n, table in enumerate(tables, 1)
            ],
        )
    ]
    if bye:
        page.append(Section(text=say_bye(bye)))
    ways = [
        Choice("confirm", tr("begin the heat"), "begin", main=True),
        Choice("scenario", tr("scenario"), "scenario"),
        Choice("time-limit", tr("time limit"), "time"),
        Choice("swap", tr("swap two"), "swap", minor=True),
        Choice("another", "" if evening.round else tr("draw again"), "lot", minor=True),
        Choice("set-up", tr("set-up"), "beginning", minor=True),
        Choice("house-rules", tr("house rules"), "rules", minor=True),
    ]
    remarks = person.preview(Organise(NewRound(order)))
    if proposal.replaced:
        text = tr("A result or a player has changed, so the pairings were drawn up again.")
        remarks.insert(0, Remark("warning", text))
    return Question(tr("Use these pairings?"), ways, [r for r in remarks if r.tone != "note"], page)


def _which_beginning(now: str) -> Asking[Any]:
    rows = [
        Choice(id, tr(label), id, listed=True) for id, label in game_flows().setup_labels.items()
    ]
    return (yield Question(tr("How do the games begin?"), [*rows, back(tr("back"))], first=now))


def _swapped(order: tuple[str, ...]) -> Asking[tuple[str, ...]]:
    one = yield _player_question(tr("Swap which player?"), order)
    other = one and (
        yield _player_question(tr("Who changes places with {player}?", player=one), order, one)
    )
    places = {one: other, other: one} if other else {}
    return tuple(places.get(player, player) for player in order)


def _player_question(title: str, order: Sequence[str], but: str = "") -> Question:
    def where(seat: int) -> str:
        is_bye = seat == len(order) - 1 and seat % 2 == 0
        return tr("bye") if is_bye else tr("Table {table}", table=seat // 2 + 1)

    rows = [
        Choice(f"player:{player}", player, player, listed=True, columns=[where(seat)])
        for seat, player in enumerate(order)
        if player != but
    ]
    return Question(title, [*rows, back(tr("back"))])
