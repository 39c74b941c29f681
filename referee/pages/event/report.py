"""The event's chapter of the match report: the standings, and each round's results."""

from functools import partial

from markupsafe import Markup

from referee.drawing.templates import render
from referee.session.event.event_session import EventSession
from referee.wording import event as wording
from referee.wording.game import say_status


def event_chapter(evening: EventSession) -> Markup:
    rounds = enumerate(evening.event.rounds, 1)
    return render(
        "pages/event/report.html.j2",
        occasion=wording.say_name_and_date(evening),
        winners=wording.say_winners(evening),
        say_heat=partial(wording.say_heat, evening),
        points=wording.say_points(evening),
        heads=wording.standings_headings(),
        standings=wording.standings_rows(evening),
        rounds=[(evening.games_of(number), paired.bye) for number, paired in rounds],
        say_status=say_status,
        say_bye=wording.say_bye,
    )
