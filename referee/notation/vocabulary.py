"""The keywords of a session. Each has its French spelling first, then any others."""

from typing import Literal

from referee.games import GAMES
from referee.session.commands import ClockControl, CorrectionKind
from scenarios.words import Keywords

GAME_WORDS = Keywords({kind: rules.spellings for kind, rules in GAMES.items()})
SESSION_WORDS = Keywords[str]({"game": ["partie"], "roll": ["dé", "dés"], "clock": ["horloge"]})
REWINDS = Keywords[Literal["undo", "redo"]]({"undo": ["annuler"], "redo": ["refaire"]})
CORRECTIONS = Keywords[CorrectionKind](
    {"amend": ["modifier", "corriger"], "strike": ["rayer"], "insert": ["insérer"]}
)
CLOCK_CONTROLS = Keywords[ClockControl]({
    "limit": ["limite"], "chess": ["pendule"], "start": ["début"], "pause": ["pause"],
    "switch": ["changer"], "off": ["aucune"],
})  # fmt: skip
