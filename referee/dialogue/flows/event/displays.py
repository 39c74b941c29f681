"""The standings, and what is printed or exported of an event."""

from functools import partial

from referee.dialogue.flows import outputs
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, back, live, started
from referee.language import tr
from referee.session.event.evening import Evening
from referee.session.origin import REFEREE
from referee.wording import event as wording


def standings_page(evening: Evening) -> Section:
    rows = [
        (rank, player, points, f"{wins}/{draws}/{losses}", vp, lead)
        for rank, player, points, wins, draws, losses, vp, lead in wording.standings_rows(evening)
    ]
    heads = "", tr("Player"), tr("Pts"), tr("W/D/L"), tr("VP"), tr("Lead over the next")
    return Section(wording.say_round(evening), rows=rows, columns=heads)


@live
def standings(person: Person, evening: Evening) -> Flow:
    ways = [back(tr("close"))]
    if person.role == REFEREE:
        ways += [
            Choice("export", tr("spreadsheet"), partial(_save_standings, person, evening)),
            Choice("report", tr("report"), partial(outputs.save_report, person)),
        ]
    page = [standings_page(evening), Section(text=wording.say_points(evening))]
    if start := (yield Question(tr("Standings"), ways, page=page)):
        yield from started(start)


def print_round(person: Person, evening: Evening) -> Flow:
    from referee.pages.event.round_sheets import round_pdf  # Brings reportlab.

    paper = yield from outputs.ask_paper()
    yield from outputs.save_output(
        person, [".pdf"], lambda path: round_pdf(evening, paper), tr("round")
    )


def _save_standings(person: Person, evening: Evening) -> Flow:
    from referee.pages.event.spreadsheet import standings_csv

    return outputs.save_output(
        person, [".csv"], lambda path: standings_csv(evening), tr("standings")
    )
