"""What the scoreboard shows of a session. Players read it, so no text in it holds a distance."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from markupsafe import Markup

from referee.drawing.templates import render
from referee.language import tr
from referee.pages.game import page_of
from referee.pages.summary import summarise
from referee.session import entries
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.wording.verdicts import say_aside

_RULINGS_SHOWN = 3


class _Ruling(NamedTuple):
    text: str
    overruled: bool  # The reason is not shown: it is free text, and often a tape reading.


def board_html(session: Session, *, unreadable: bool = False) -> Markup:
    """The part of the page that changes."""
    game = session.current
    if game is None:
        return render("web/scoreboard.html.j2", summary=None, unreadable=unreadable)
    return render(
        "web/scoreboard.html.j2",
        summary=summarise(game),
        unreadable=unreadable,
        several=len(session.games) > 1,
        picture=page_of(game.rules.kind).picture(game.state),
        aside=_aside(game, session.entries[-1]),
        rulings=_rulings(game),
    )


def page_html(board: Markup, heartbeat: float) -> str:
    style, script = _inline()
    return render("web/page.html.j2", board=board, style=style, script=script, heartbeat=heartbeat)


def content_policy() -> str:
    """Only the page's own style and script may run, and it may load nothing but its events."""
    style, script = (b64encode(sha256(part.encode()).digest()).decode() for part in _inline())
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )


@cache
def _inline() -> tuple[Markup, Markup]:
    return render("pages/players.css.j2") + render("web/page.css"), render("web/page.js")


def _rulings(game: AnyGame) -> list[_Ruling]:
    """The last actions that stand, the newest first."""
    announce = page_of(game.rules.kind).announce
    moments = list(game.moments(max(len(game.steps) - _RULINGS_SHOWN, 0)))
    return [
        _Ruling(announce(step.action, before, after), bool(step.overruled))
        for _, step, before, after in reversed(moments)
    ]


def _aside(game: AnyGame, entry: entries.Entry) -> str:
    """What has just happened, if it is not an action. The log would quote lengths here."""
    match entry:
        case entries.Rolled() | entries.ClockSet():
            return say_aside(game, entry)
        case entries.Rewound(way="undo") if game.undone[-1].correction:
            return tr("A correction was taken back.")
        case entries.Rewound(way="undo"):
            return tr("An action was taken back.")
        case entries.Corrected() | entries.Rewound() if game.done[-1].correction:
            return tr("An earlier action was corrected.")
    return ""
