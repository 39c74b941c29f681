"""What holds for every table: house rules, the points, and the round clock."""

from collections.abc import Callable
from functools import partial
from typing import Any

from referee.dialogue.answers import reader
from referee.dialogue.event_game import EventFlows
from referee.dialogue.flows.clocks import ask_minutes
from referee.dialogue.game import DIALOGUES
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, Typing, live, menu, type_in
from referee.dialogue.submit import send
from referee.language import notation_style, tr
from referee.notation.event import MAX_POINTS
from referee.session.commands import ClockControl, Organise
from referee.session.event.commands import Prepare, RoundClock, event_rules
from referee.session.event.evening import Evening
from referee.session.event.round_games import options_for
from referee.session.verdict import Verdict
from scenarios.event.actions import SetPoints


def organise(person: Person, action: Any) -> Asking[Verdict]:
    return send(person, Organise(action))


def game_flows() -> EventFlows[Any, Any]:
    flows: EventFlows[Any, Any] = DIALOGUES[event_rules().kind].for_event()
    return flows


def new_state(person: Person, evening: Evening, players: tuple[str, str]) -> Any:
    """A game between these two, as it is once the event's house rules are set."""
    rules = event_rules()
    state = rules.begin(players, options_for(evening, person.stored.scenario))
    for action in evening.plan.prepared.get(None, ()):
        state = rules.apply(state, action)
    return state


def say_house_rules(evening: Evening) -> str:
    write, actions = event_rules().write_action, evening.plan.prepared.get(None, ())
    return ", ".join(write(action, notation_style()) for action in actions)


@live
def settings(person: Person, evening: Evening) -> Flow:
    def timed(id: str, label: str, control: ClockControl, seconds: int | None = None) -> Choice:
        start = partial(set_minutes, person, control)
        return Choice(id, label, start, columns=[say_minutes(seconds)])

    def other(id: str, label: str, value: str, flow: Callable[[Person, Evening], Flow]) -> Choice:
        return Choice(id, label, partial(flow, person, evening), columns=[value])

    clock, points = evening.new_clock, "–".join(map(str, evening.event.points))
    items = [
        timed("time-limit", tr("Time limit for a round…"), "limit", clock.limit),
        timed("chess", tr("Chess clock…"), "chess", clock.allowance),
        other("house-rules", tr("House rules…"), say_house_rules(evening), house_rules),
        other("points", tr("Points for a win, a draw and a loss…"), points, _points),
    ]
    if evening.round and evening.clock.limit:
        items.append(timed("add-time", tr("Add time to this round…"), "add"))
    if clock.limit or clock.allowance:
        off = partial(organise, person, RoundClock("off"))
        items.append(Choice("off", tr("Put the clocks away"), off))
    return menu(tr("For every table"), items)


def say_minutes(seconds: int | None) -> str:
    return tr("{minutes} min", minutes=seconds // 60) if seconds else ""


def house_rules(person: Person, evening: Evening) -> Flow:
    given = evening.plan.prepared.get(None, ())
    chosen = yield from game_flows().house_rules(new_state(person, evening, ("?", "??")), given)
    if chosen != given:
        yield from organise(person, Prepare(None, chosen, replacing=True))


def set_minutes(person: Person, control: ClockControl) -> Flow:
    yield from organise(person, RoundClock(control, (yield from ask_minutes(control))))


def _points(person: Person, evening: Evening) -> Flow:
    titles = tr("Points for a win"), tr("Points for a draw"), tr("Points for a loss")
    read, points = reader(lambda words: words.count(most=MAX_POINTS)), []
    for title, now in zip(titles, evening.event.points, strict=True):
        points.append((yield from type_in(title, read, [str(now)], Typing("count"))))
    win, draw, loss = points
    yield from organise(person, SetPoints(win, draw, loss))
