"""Warns of a player who is at two tables at once."""

from collections.abc import Sequence

from referee.catalogue import AnyRules
from referee.session.session import Session
from scenarios.game import Finding
from scenarios.names import folded

_LOOKED_AT = 250  # How many recent games to check. This covers an evening and stays quick.


def also_playing(
    session: Session, rules: AnyRules, players: Sequence[str], own_number: int = 0
) -> tuple[Finding, ...]:
    """Warn of each player's latest other unfinished game, among `one_at_a_time` games."""
    wanted = set(map(folded, players)) if rules.one_at_a_time else set()
    findings = []
    for game in reversed(session.games[-_LOOKED_AT:]):
        if not wanted:
            break
        if not game.rules.one_at_a_time or game.number == own_number:
            continue
        shared = tuple(player for player in game.players if folded(player) in wanted)
        if shared and not game.standing.result:
            findings.append(Finding("game.two", facts={"number": game.number, "players": shared}))
            wanted -= set(map(folded, shared))
    return tuple(findings)
