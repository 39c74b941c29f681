"""The keywords of a session. Each has its French spelling first, then any others."""

from functools import cache
from typing import Literal

from referee.catalogue import GAMES
from referee.session.commands import ClockControl, CorrectionKind
from scenarios.token_reader import Keywords

SESSION_WORDS = Keywords[str]({"game": ["partie"], "roll": ["dé", "dés"], "clock": ["horloge"]})
EVENT_WORDS = Keywords[str]({
    "event": ["tournoi", "soirée"], "join": ["arrivée", "arrive"], "leave": ["départ", "part"],
    "pair": ["apparier"], "table": ["table"], "result": ["résultat"], "points": ["points"],
    "round": ["ronde"], "every": ["partout"], "for": ["pour"], "call": ["appel"],
    "absent": ["absent", "absente"], "rename": ["renommer"], "remove": ["retirer"],
    "named": ["nommé", "nommée"], "dated": ["daté", "datée"],
})  # fmt: skip
WITH = Keywords[str]({"with": ["avec"]})
REWINDS = Keywords[Literal["undo", "redo"]]({"undo": ["annuler"], "redo": ["refaire"]})
CORRECTIONS = Keywords[CorrectionKind](
    {"amend": ["modifier", "corriger"], "strike": ["rayer"], "insert": ["insérer"]}
)
CLOCK_CONTROLS = Keywords[ClockControl]({
    "limit": ["limite"], "chess": ["pendule"], "start": ["début"], "pause": ["pause"],
    "switch": ["changer"], "add": ["ajouter"], "off": ["aucune"],
})  # fmt: skip
ROUND_CONTROLS = Keywords[ClockControl](
    {control: words for control, words in CLOCK_CONTROLS.spellings.items() if control != "switch"}
)
ROUND_WORDS = Keywords[str]({"count": ["nombre"], "play": ["jouer"], "seat": ["asseoir"]})


def game_words() -> Keywords[str]:
    return _game_words(tuple(GAMES))


def begins_a_command(word: str) -> bool:
    """Whether this word begins a session command rather than a game's action."""
    every = game_words(), SESSION_WORDS, EVENT_WORDS, REWINDS, CORRECTIONS
    return any(keywords.meaning(word) for keywords in every)


@cache
def _game_words(kinds: tuple[str, ...]) -> Keywords[str]:
    return Keywords({GAMES[kind].opening_word or kind: GAMES[kind].spellings for kind in kinds})
