"""A conversation's question, and its game, as the parts of a phone's screen."""

import re
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import segno
from markupsafe import Markup

from referee.dialogue.conversation import Conversation
from referee.dialogue.idle_prompt import idle_question
from referee.dialogue.person import Person
from referee.dialogue.questions import Emphasised, Ticking
from referee.drawing.templates import render
from referee.web.access import REFEREE_PATH
from referee.web.clocks import clock_html, game_clock_html
from referee.web.phone.buttons import arrange, nudges, option_columns
from referee.web.phone.scene import Scene

DOWNLOAD_PATH = f"{REFEREE_PATH}/download"

_MAX_MISSED = 3  # Entries. The log has the rest.


class ScreenStamp(NamedTuple):
    """What the page needs to order its screens, and to say which one a tap answers."""

    screen: str
    version: int
    revision: int
    answered: str  # The last request that was dealt with.


def screen_html(
    conversation: Conversation,
    stamp: ScreenStamp,
    *,
    with_game: bool,
    refused_at: int | None,
    news: bool,
    unreadable: bool,
) -> Markup:
    """Render a phone's screen. `news` is whether the log has grown since the last tap.

    If the last tap was out of date, `refused_at` is the revision that its page showed.
    """
    person, question = conversation.person, conversation.question()
    is_sheet = question.fills_screen
    game = question.game or person.game
    scene = Scene(conversation, game, question) if game and with_game and not is_sheet else None
    buttons = arrange(question, scene)
    # With no game to show, a short question overlays the idle screen.
    is_in_front = with_game and conversation.asking and not (scene or is_sheet)
    sheet = idle_question(person, None, "") if is_in_front else question
    rows = arrange(sheet, None).rows if is_in_front else buttons.rows
    missed = _count_missed(person, refused_at)
    return render(
        "web/phone/screen.html.j2",
        stamp=stamp,
        device=person.device,
        bookmark=person.bookmark,
        question=question,
        asking=conversation.asking,
        scene=scene,
        referee_path=REFEREE_PATH,
        is_sheet=is_sheet,
        # The notes of a comparison stand under its table.
        detail=[each for each in question.detail if each.tone != "note" or not question.comparison],
        buttons=buttons,
        sheet=sheet,
        is_in_front=is_in_front,
        row_groups=[(name, list(own)) for name, own in groupby(rows, attrgetter("group"))],
        columns=option_columns,
        unbroken=_nowrap_scores,
        round_clock=_round_clock(person),
        download_path=DOWNLOAD_PATH,
        nudges=nudges(question),
        remarks=[remark for entry in person.log.last(max(missed, 1)) for remark in entry],
        missed=missed,
        unrecorded=refused_at is not None,
        news=news,
        unreadable=unreadable,
        qr_code=_qr_code,
        is_stressed=lambda cell: isinstance(cell, Emphasised),
        ticking=lambda cell: isinstance(cell, Ticking) and clock_html(cell.seconds, cell.direction),
    )


def _round_clock(person: Person) -> Markup:
    evening = person.session.evening_of(person.role)
    if evening is None or person.game or not evening.round or evening.is_between_rounds:
        return Markup()
    return game_clock_html(evening.clock.at(person.session.now()))


def _count_missed(person: Person, since: int | None) -> int:
    if since is None or person.game is None:
        return 0
    return min(len(person.session.since(since, person.game.number)), _MAX_MISSED)


def _nowrap_scores(text: str) -> Markup:
    """The text as HTML in which no score, such as 3–1, is split across two lines."""
    return Markup(re.sub(r"\d+–\d+", r'<span class="score">\g<0></span>', str(Markup.escape(text))))


def _qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="L")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))
