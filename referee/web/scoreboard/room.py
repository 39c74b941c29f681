"""The room's screen: pairings, live scores, the round clock and the standings."""

from math import ceil

from markupsafe import Markup

from referee.drawing.templates import render
from referee.session.session import Session
from referee.web.access import KEY_FIELD
from referee.wording import event as wording
from referee.wording.clocks import say_time

_TABLES_IN_A_COLUMN, _PLAYERS_IN_A_COLUMN = 11, 32
# Names of 12 letters always fit. The font shrinks to fit up to 28, and longer names wrap.
_NAME_LETTERS = 12, 28


def room_times(session: Session) -> tuple[str, ...]:
    """The times on the screen's clocks, which change even when nothing is recorded."""
    assert session.evening is not None
    now = session.now()
    clocks = session.evening.clock.at(now), *(g.clock_at(now) for g in session.evening.tables)
    return tuple(map(say_time, clocks))


def room_html(session: Session, trouble: str | None, key: str) -> Markup:
    """Render the room's screen. `key` is the viewers' key, for the links to the tables' pages."""
    evening, now = session.evening, session.now()
    assert evening is not None
    tables, standings = wording.table_rows(evening, now), evening.standings()
    bye = evening.event.last_round.bye
    table_columns = ceil(len(tables) / _TABLES_IN_A_COLUMN) or 1
    player_columns = ceil(len(standings) / _PLAYERS_IN_A_COLUMN)
    least, most = _NAME_LETTERS
    longest = max((len(place.player) for place in standings), default=0)
    return render(
        "web/scoreboard/room.html.j2",
        trouble=trouble,
        title=wording.say_round(evening),
        occasion=wording.say_name_and_date(evening),
        winners=wording.say_winners(evening),
        time="" if evening.is_between_rounds else say_time(evening.clock.at(now)),
        is_up=evening.clock.at(now).is_up,
        say_figure=wording.say_figure,
        say_remarks=wording.say_remarks,
        zip=zip,
        paused=evening.paused,
        tables=tables,
        table_columns=table_columns,
        table_rows=ceil(len(tables) / table_columns) or 1,
        bye=bye and wording.say_bye(bye),
        standings=standings,
        player_columns=player_columns,
        player_rows=ceil(len(standings) / player_columns),
        name_letters=min(max(longest, least), most),
        query=f"?{KEY_FIELD}={key}" if key else "",
    )
