"""The standings, and what is printed or exported of an event."""

from datetime import datetime
from functools import partial

from referee.dialogue.flows import outputs
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, back, live, run_starter
from referee.language import tr
from referee.pages.event.round_sheets import round_pdf
from referee.pages.event.spreadsheet import standings_csv
from referee.session.commands import REFEREE
from referee.session.event.event_session import EventSession
from referee.wording import event as wording
from referee.wording.game import say_status
from referee.wording.verdicts import say_score


def standings_page(person: Person, evening: EventSession) -> Section:
    """The standings. A phone has no room for the last column, so it is left out there."""
    rows = [
        (rank, player, points, f"{wins}/{draws}/{losses}", vp, lead)
        for rank, player, points, wins, draws, losses, vp, lead in wording.standings_rows(evening)
    ]
    heads = "#", tr("Player"), tr("Pts"), tr("W/D/L"), tr("VP"), tr("Lead over the next")
    shown = slice(None if person.front_end.on_laptop else -1)
    title = wording.say_round(evening)
    return Section(title, rows=[row[shown] for row in rows], columns=heads[shown])


def winners_page(evening: EventSession) -> Section:
    return Section(wording.say_winners(evening), wording.say_name_and_date(evening), is_grand=True)


def pairings_page(evening: EventSession, now: datetime) -> Section:
    rows = [
        (str(row.number), " – ".join(row.players), row.score)
        for row in wording.table_rows(evening, now)
    ]
    bye = evening.event.last_round.bye
    heads = tr("Table"), tr("Players"), tr("VP")
    return Section(tr("Pairings"), wording.say_bye(bye) if bye else "", rows, heads)


def results_page(evening: EventSession, player: str) -> Section:
    rows = []
    for number, paired in enumerate(evening.event.rounds, 1):
        for game in evening.games_of(number):
            if player in game.players:
                rows.append((str(number), say_score(game.standing), say_status(game)))
        if paired.bye == player:
            rows.append((str(number), "", tr("bye")))
    return Section(tr("Your results"), rows=rows, columns=(tr("Heat"), tr("VP"), tr("Result")))


@live
def standings(person: Person, evening: EventSession) -> Flow:
    ways = [back(tr("close"))]
    if person.role == REFEREE:
        ways += [
            Choice("export", tr("spreadsheet"), partial(save_standings, person, evening)),
            Choice("report", tr("report"), partial(outputs.save_report, person)),
        ]
    page = [standings_page(person, evening), Section(text=wording.say_points(evening))]
    if person.player:
        page[1:1] = players_pages(person, evening, person.player)
    if start := (yield Question(tr("Standings"), ways, page=page)):
        yield from run_starter(start)


def players_pages(person: Person, evening: EventSession, player: str) -> list[Section]:
    if not evening.round:
        return []
    return [results_page(evening, player), pairings_page(evening, person.session.now())]


def print_round(person: Person, evening: EventSession) -> Flow:
    paper = yield from outputs.ask_paper()
    yield from outputs.save_output(
        person, [".pdf"], lambda path: round_pdf(evening, paper), tr("heat")
    )


def save_standings(person: Person, evening: EventSession) -> Flow:
    return outputs.save_output(
        person, [".csv"], lambda path: standings_csv(evening), tr("standings")
    )
