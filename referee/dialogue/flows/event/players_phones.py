"""The referee's side of the players' phones: the event's QR code, and releasing a name."""

from referee.dialogue.flows import outputs
from referee.dialogue.flows.event.event_settings import organise
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, back, confirm, live, note
from referee.language import tr
from referee.pages.event.cards import card_pdf
from referee.session.event.commands import Release
from referee.session.event.event_session import EventSession
from scenarios.tokens import fold_accents


def show_qr_code(person: Person, evening: EventSession) -> Flow:
    address = person.front_end.players_address(evening.id)
    if address is None:
        return
    ways = [
        Choice("release", tr("release a name"), "release"),
        back(tr("close")),
        Choice("print", tr("print"), "print"),
    ]
    # In the smallest terminal, the code leaves no room for a heading.
    title = tr("Players scan this and pick their name")
    answer = yield Question(title, ways, page=[Section(address=address)])
    if answer == "release":
        yield from _release(person, evening)
    elif answer == "print":
        yield from _print_card(person, address)


@live
def _release(person: Person, evening: EventSession) -> Flow:
    rows = [
        Choice(f"player:{player}", player, player, listed=True)
        for player in sorted(evening.event.players, key=fold_accents)
        if player in evening.claims
    ]
    page = [] if rows else [Section(text=tr("Nobody has picked a name yet."))]
    player = yield Question(tr("Release which name?"), rows, page=page)
    what = tr("That phone stops recording, and any phone can pick the name again.")
    yield from confirm(tr("Release {player}?", player=player), tr("release"), [note(what)])
    yield from organise(person, Release(player))


def _print_card(person: Person, address: str) -> Flow:
    paper = yield from outputs.ask_paper()
    yield from outputs.save_output(person, [".pdf"], lambda path: card_pdf(address, paper))
