"""Whose turn it is during the set-up."""

from collections.abc import Mapping

from scenarios.game import Finding, Refused, hard_refusal
from scenarios.names import player_named
from scenarios.skirmish.actions import Placement
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.state import State


def to_place(state: State) -> str | None:
    """Whose turn it is; None where a die decides, or nobody takes turns."""
    if state.stage == "deployment":
        return first_to_deploy(state)
    return next((state.next_to_place(step) for step in state.steps if step == state.stage), None)


def due_to_place(state: State, roll_winners: Mapping[str, str]) -> str | None:
    """Whose turn it is. Unless the rules decide, the winner of a step's roll begins that step."""
    if state.stage not in state.steps or (state.stage == "deployment" and state.anyone_deployed):
        return None
    return to_place(state) or roll_winners.get(state.stage)


def first_to_deploy(state: State) -> str | None:
    if state.anyone_deployed or len(set(state.cards.values())) < 2:
        return None
    return max(state.cards, key=state.cards.__getitem__)


def to_deploy(state: State, roll_winners: Mapping[str, str]) -> list[str]:
    """The players who have not finished deploying, starting with the one who deploys first."""
    if state.stage != "deployment" or "deployment" in state.skipped:
        return []
    first = due_to_place(state, roll_winners)
    waiting = (player for player in state.players if player not in state.deployed)
    return sorted(waiting, key=lambda player: player != first)


def placer(findings: Findings[State], action: Placement, case: str = "") -> str:
    """Return who places the piece. If it is not their turn, add a refusal with this `case`."""
    state = findings.state
    due = to_place(state)
    player = player_named(action.player, state.players) if action.player else due
    # A correction can make a later piece the first, and then it keeps the player that it had.
    player = player or action.by
    if player is None:
        raise Refused(hard_refusal("turn", "first", players=state.players))
    if due and due != player:
        findings.refuse(Finding("turn", case, {"player": player, "due": due}))
    return player
