"""The referee's overview of an event's tables, shown when no game is in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from referee.dialogue.flows import outputs
from referee.dialogue.flows.event import (
    displays,
    event_settings,
    pairing,
    players_phones,
    results,
    roster,
    time_call,
)
from referee.dialogue.flows.event.event_settings import organise, settings
from referee.dialogue.flows.undo import redo_choice, undo_choice
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Badge,
    Choice,
    Flow,
    Question,
    Section,
    Ticking,
)
from referee.language import tr
from referee.session.clock import Clock
from referee.session.event.commands import RoundClock, ToTable
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.wording import event as wording
from referee.wording.verdicts import Remark


def all_tables(person: Person, evening: EventSession) -> Question:
    if evening.is_over:
        return _final_standings(person, evening)
    now = person.session.now()
    rows = [
        Choice(
            f"table:{row.number}",
            " – ".join(row.players),
            partial(organise, person, ToTable(row.number)),
            listed=True,
            columns=[
                Badge(row.sign, row.condition),
                row.score,
                _ticking(row.time, game.clock_at(now)),
                row.status,
            ],
        )
        for row, game in zip(wording.table_rows(evening, now), evening.tables, strict=True)
    ]
    return Question(
        wording.say_round(evening),
        [*rows, *_overview_buttons(person, evening), undo_choice(person), redo_choice(person)],
        _reopened(evening),
        page=_about(evening),
        first=f"table:{evening.calling[0]}" if evening.calling else "",
    )


def _about(evening: EventSession) -> list[Section]:
    """Show who has the bye. Before the first heat, show the players and the next steps."""
    if evening.round:
        bye = evening.event.last_round.bye
        return [Section(text=wording.say_bye(bye))] if bye else []
    steps = tr(
        "Pair the first heat when everyone is here. Settings has the scenario and the time limit. "
        "With the QR code, the players record their games on their own phones."
    )
    here = Section(wording.say_name_and_date(evening), ", ".join(evening.event.present))
    return [here, Section(tr("What next"), steps)]


def _final_standings(person: Person, evening: EventSession) -> Question:
    """The winner and the final standings. A result can still be corrected, or a heat added."""
    ways = [
        Choice("report", tr("report"), partial(outputs.save_report, person)),
        Choice("export", tr("spreadsheet"), partial(displays.save_standings, person, evening)),
        Choice("result", tr("result"), partial(results.which_result, person, evening), minor=True),
        Choice("players", tr("players"), partial(roster.players, person, evening), minor=True),
        Choice("settings", tr("settings"), partial(settings, person, evening), minor=True),
    ]
    history = undo_choice(person), redo_choice(person)
    page = [
        displays.winners_page(evening),
        displays.standings_page(person, evening)._replace(title=""),
    ]
    return Question(wording.say_round(evening), [*ways, *history], page=page)


def with_table_choices(person: Person, evening: EventSession, own: Question) -> Question:
    """Extend a game's question with choices that go to other tables, and with their calls."""
    ways = [Choice("tables", tr("tables"), person.see_all_tables)]
    # Digits pick a table only in the event's games. In other games a digit may begin a move.
    is_events = person.game and evening.place_of(person.game.number)
    for number in range(1, len(evening.tables) + 1) if is_events else ():
        ways.append(Choice(f"table:{number}", "", partial(organise, person, ToTable(number))))
    for number in evening.calling[:1]:
        label = tr("go to table {table}", table=number)
        ways.append(Choice("answer-call", label, partial(organise, person, ToTable(number))))
    calls = [Remark("warning", wording.say_calls(evening.calling))] if evening.calling else []
    return replace(own, choices=[*own.choices, *ways], detail=[*calls, *own.detail])


def game_menu_items(person: Person, evening: EventSession, game: AnyGame) -> list[Choice]:
    if evening.place_of(game.number) is None:
        return []
    return [
        Choice("result", tr("Enter just the result"), partial(results.result, person, game)),
        *(
            Choice(
                f"absent:{player}",
                tr("{player} is absent", player=player),
                partial(roster.mark_absent, person, evening, player),
            )
            for player in (game.players if evening.table_of(game.number) else ())
        ),
    ]


def _overview_buttons(person: Person, evening: EventSession) -> list[Choice]:
    def way(
        id: str, label: str, flow: Callable[[Person, EventSession], Flow], *, minor: bool = False
    ) -> Choice:
        return Choice(id, label, partial(flow, person, evening), minor=minor)

    is_due = all(game.standing.result for game in evening.games)
    label = tr("pair heat {round}", round=evening.round + 1) if is_due else ""
    ways = [way("pair", label, pairing.pair)._replace(main=is_due)]
    if evening.round and is_due:
        ways.append(way("end-event", tr("end the event"), event_settings.end_event))
    if evening.round:
        running, is_up = evening.clock.time_runs, evening.clock.at(person.session.now()).is_up
        label = tr("pause the clock") if running else tr("start the clock")
        clock = partial(organise, person, RoundClock("pause" if running else "start"))
        call_time = "" if is_due else tr("call time")
        ways += [
            way("result", tr("result"), results.which_result),
            Choice("round-pause" if running else "round-clock", "" if is_due else label, clock),
            way("call-time", call_time, time_call.call_time, minor=not is_up),
            way("standings", tr("standings"), displays.standings),
        ]
    later = bool(evening.round)
    ways += [
        way("players", tr("players"), roster.players, minor=later),
        way("settings", tr("settings"), settings, minor=later),
        way("codes", tr("QR code"), players_phones.show_qr_code, minor=later),
    ]
    if evening.round:
        ways.append(way("print", tr("print"), displays.print_round, minor=True))
    return ways


def _reopened(evening: EventSession) -> list[Remark]:
    def say(game: AnyGame) -> str:
        return tr("{players:and} have no result for an earlier heat.", players=game.players)

    return [Remark("warning", say(game)) for game in evening.reopened]


def _ticking(text: str, clock: Clock) -> str:
    if not (text and clock.time_runs):
        return text
    return Ticking(text, clock.elapsed, 1) if clock.left is None else Ticking(text, clock.left, -1)
