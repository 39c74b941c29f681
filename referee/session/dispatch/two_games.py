"""Warns of a player who is at two tables at once."""

from collections.abc import Sequence

from referee.catalogue import AnyRules
from referee.session.session import Session
from scenarios.game import Finding
from scenarios.names import folded

_MAX_GAMES_CHECKED = 250  # How many recent games to check. This covers an evening and stays quick.


def two_games_warnings(
    session: Session, rules: AnyRules, players: Sequence[str], own_number: int = 0
) -> tuple[Finding, ...]:
    """Warn of each player's latest other unfinished game, among `one_game_per_player` games."""
    wanted = set(map(folded, players)) if rules.one_game_per_player else set()
    findings = []
    for game in reversed(session.games[-_MAX_GAMES_CHECKED:]):
        if not wanted:
            break
        if not game.rules.one_game_per_player or game.number == own_number:
            continue
        shared = tuple(player for player in game.players if folded(player) in wanted)
        if shared and not game.standing.result:
            findings.append(Finding("game.two", facts={"number": game.number, "players": shared}))
            wanted -= set(map(folded, shared))
    return tuple(findings)
