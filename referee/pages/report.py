"""The match report: one HTML file that needs no other, and no network."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from referee.drawing.templates import render
from referee.pages.event.report import event_chapter
from referee.pages.game import PAGES
from referee.pages.record import RecordSection, decision_sections
from referee.pages.summary import Summary, say_occasion, summarise
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.wording.verdicts import Remark, say_notice, say_step


class _GameReport(NamedTuple):
    summary: Summary
    occasion: str
    chapters: Markup
    record: list[RecordSection]
    log: list[Remark]


def report_html(session: Session, only: AnyGame | None = None) -> str:
    """Render the report for the whole session and its event, or for `only` one game."""
    games, evening = ([only], None) if only else (session.games, session.evening)
    entrants = evening.event.players if evening else ()
    players = dict.fromkeys((*entrants, *(player for game in games for player in game.players)))
    html = render(
        "pages/report.html.j2",
        players=list(players),
        accounts=[_game_report(session, game) for game in games],
        event=event_chapter(evening) if evening else "",
        in_event={game.number for game in evening.games} if evening else (),
    )
    return str(html)


def _game_report(session: Session, game: AnyGame) -> _GameReport:
    chapters = PAGES[game.rules.kind].chapters(game)
    occasion = say_occasion(session, game)
    return _GameReport(
        summarise(game), occasion, chapters, decision_sections(game), list(_log(game))
    )


def _log(game: AnyGame) -> Iterator[Remark]:
    """Yield each action still in force with its warnings, and the dice rolls, in order."""
    rolls = defaultdict(list)
    for steps_before, roll in game.rolls:
        rolls[min(steps_before, len(game.steps))].append(Remark("note", say_notice(game, roll)))
    yield from rolls[0]
    for moment in game.replay():
        yield from say_step(game, moment)
        yield from rolls.get(moment.number, ())
