"""The settings that all tables share: house rules, the points, and the round clock."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from referee.dialogue.answers import read_name, reader
from referee.dialogue.flows.clocks import ask_minutes
from referee.dialogue.forms import fill_in
from referee.dialogue.game import DIALOGUES, EventFlows
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Field, Flow, confirm, live, menu, note
from referee.dialogue.submit import send
from referee.language import notation_style, tr
from referee.notation.event import read_date, read_points
from referee.session.commands import ClockControl, Organise
from referee.session.entries import Began
from referee.session.event.commands import PlayScenario, Prepare, RoundClock, event_rules
from referee.session.event.event_session import EventSession
from referee.session.event.round_games import options_for, rules_for
from referee.session.game import AnyGame, Game
from referee.session.verdict import Verdict
from referee.wording.event import say_figure, say_name_and_date, say_scenario
from scenarios.event.actions import CountRounds, SetDate, SetName, SetPoints
from scenarios.event.rules import MAX_ROUNDS


def organise(person: Person, action: Any) -> Asking[Verdict]:
    return send(person, Organise(action))


def game_flows() -> EventFlows[Any, Any]:
    flows: EventFlows[Any, Any] = DIALOGUES[event_rules().kind].for_event()
    return flows


def sample_game(person: Person, evening: EventSession, players: tuple[str, str]) -> AnyGame:
    """Make an unrecorded game between these players, with the event's house rules applied."""
    options = options_for(evening, person.stored.scenario)
    rules = rules_for(options)
    game = Game(rules, Began(person.session.now(), 0, rules.kind, players, options))
    game.state = reduce(rules.apply, evening.plan.prepared.get(None, ()), game.state)
    return game


def say_next_scenario(person: Person, evening: EventSession) -> str:
    return say_scenario(options_for(evening, person.stored.scenario))


def say_house_rules(evening: EventSession) -> str:
    write, actions = event_rules().write_action, evening.plan.prepared.get(None, ())
    return ", ".join(write(action, notation_style()) for action in actions)


@live
def settings(person: Person, evening: EventSession) -> Flow:
    def timed(id: str, label: str, control: ClockControl, seconds: int | None = None) -> Choice:
        start = partial(set_minutes, person, control)
        return Choice(id, label, start, columns=[say_minutes(seconds)])

    def other(
        id: str, label: str, value: str, flow: Callable[[Person, EventSession], Flow]
    ) -> Choice:
        return Choice(id, label, partial(flow, person, evening), columns=[value])

    clock, points = evening.new_clock, "–".join(map(say_figure, evening.event.points))
    items = [
        other(
            "about", tr("Name, date and number of heats…"), say_name_and_date(evening), edit_details
        ),
        other("scenario", tr("Scenario…"), say_next_scenario(person, evening), choose_scenario),
        timed("time-limit", tr("Time limit for a heat…"), "limit", clock.limit),
        timed("chess", tr("Chess clock…"), "chess", clock.player_limit),
        other("house-rules", tr("House rules…"), say_house_rules(evening), house_rules),
        other("points", tr("Points for a win, a draw and a loss…"), points, _points),
    ]
    if evening.round and evening.clock.limit:
        items.append(timed("add-time", tr("Add time to this heat…"), "add"))
    if clock.limit or clock.player_limit:
        off = partial(organise, person, RoundClock("off"))
        items.append(Choice("off", tr("Put the clocks away"), off))
    return menu(tr("For every table"), items)


def say_minutes(seconds: int | None) -> str:
    return tr("{minutes} min", minutes=seconds // 60) if seconds else ""


def house_rules(person: Person, evening: EventSession) -> Flow:
    given = evening.plan.prepared.get(None, ())
    chosen = yield from game_flows().house_rules(
        sample_game(person, evening, ("?", "??")).state, given
    )
    if chosen != given:
        yield from organise(person, Prepare(None, chosen, replacing=True))


def set_minutes(person: Person, control: ClockControl) -> Flow:
    yield from organise(person, RoundClock(control, (yield from ask_minutes(control))))


def choose_scenario(person: Person, evening: EventSession) -> Flow:
    offer = yield from game_flows().pick_scenario(person)
    yield from organise(person, PlayScenario(offer.stem, offer.options))


def edit_details(person: Person, evening: EventSession) -> Flow:
    event, today = evening.event, person.session.now().astimezone().date().isoformat()

    def read_count(text: str) -> int | None:
        read = reader(lambda words: words.count(max(evening.round, 1), MAX_ROUNDS))
        return read(text) if text else None

    count, optional = str(event.round_count or ""), tr("optional")
    fields = [
        Field("name", tr("Name"), default=event.name or tr("Club evening"), read=read_name),
        Field("date", tr("Date"), default=event.date or today, read=reader(read_date)),
        Field("count", tr("Heats"), "count", count, read=read_count, hint=optional),
    ]
    values = yield from fill_in(tr("The event"), lambda values: fields, tr("save"))
    for action, now, new in (
        (SetName, event.name, values["name"]),
        (SetDate, event.date, values["date"]),
        (CountRounds, event.round_count, values["count"]),
    ):
        if new != now:
            yield from organise(person, action(new))


@live
def end_event(person: Person, evening: EventSession) -> Flow:
    leaders = [place.player for place in evening.standings() if place.rank == 1]
    who = note(tr("In first place: {players:and}.", players=leaders))
    yield from confirm(tr("End the event with this heat?"), tr("end the event"), [who])
    yield from organise(person, CountRounds(evening.round))


def _points(person: Person, evening: EventSession) -> Flow:
    labels = tr("Points for a win"), tr("Points for a draw"), tr("Points for a loss")
    fields = [
        Field(f"points:{at}", label, "count", say_figure(now), read=reader(read_points))
        for at, (label, now) in enumerate(zip(labels, evening.event.points, strict=True))
    ]
    values = yield from fill_in(tr("Points"), lambda values: fields, tr("save"))
    yield from organise(person, SetPoints(*values.values()))
