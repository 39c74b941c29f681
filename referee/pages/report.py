"""The match report: one HTML file that needs no other, and no network."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from referee.drawing.templates import render
from referee.pages.event.report import event_chapter
from referee.pages.game import page_of
from referee.pages.summary import Summary, summarise
from referee.session.differences import corrections_in_place
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.wording.corrections import say_placed
from referee.wording.event import say_place
from referee.wording.verdicts import Remark, say_moment, say_notice


class _Overrule(NamedTuple):
    action: Remark
    remark: Remark  # The reason, and the refusal that it set aside.


class _Account(NamedTuple):
    summary: Summary
    chapters: Markup
    overrules: list[_Overrule]
    corrections: list[str]
    log: list[Remark]


def report_html(session: Session) -> str:
    players = dict.fromkeys(player for game in session.games for player in game.players)
    places: dict[int, str] = {}
    event = Markup()
    if evening := session.evening:
        players = dict.fromkeys((*evening.event.players, *players))
        places = {game.number: say_place(evening, game) for game in evening.games}
        event = event_chapter(evening)
    html = render(
        "pages/report.html.j2",
        players=list(players),
        accounts=[_account(game) for game in session.games],
        event=event,
        places=places,
    )
    return str(html)


def _account(game: AnyGame) -> _Account:
    turns = list(_log(game))
    return _Account(
        summarise(game),
        page_of(game.rules.kind).chapters(game),
        [
            _Overrule(action, note)
            for action, *notes in turns
            for note in notes
            if note.tone == "overruled"
        ],
        [say_placed(game, placed) for placed in corrections_in_place(game)],
        [remark for remarks in turns for remark in remarks],
    )


def _log(game: AnyGame) -> Iterator[list[Remark]]:
    """Each action that stands, followed by its notes, and each roll in its place."""
    rolls = defaultdict(list)
    for steps_before, roll in game.rolls:
        rolls[min(steps_before, len(game.steps))].append([Remark("note", say_notice(game, roll))])
    yield from rolls[0]
    for moment in game.moments():
        yield say_moment(game, moment)
        yield from rolls.get(moment.number, ())
