"""Assembles the skirmish's `Wording`."""

from referee import catalogue
from referee.games.skirmish.text import endings, facts, messages, narration, rulebook, terms
from referee.games.skirmish.text.objectives import narration as objectives
from referee.games.skirmish.text.scenario_faults import say_broken
from referee.games.skirmish.text.stones import narration as stones
from referee.language import mark, tr, trn
from referee.wording.game import Wording
from referee.wording.messages import say_finding
from scenarios.game import Finding
from scenarios.skirmish.actions import Action
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState

_REASONS = {
    "points": mark("{winning_vp} VP reached"),
    "both": mark("both reached {winning_vp} VP in one round"),
    "rounds": mark("the last round is scored"),
    "exhausted": mark("no stone is left and nobody has a set"),
    "time": mark("time was called"),
    "agreed": mark("the players agreed to it"),
    "conceded": mark("the other player conceded"),
    "absent": mark("the other player did not come"),
    "reported": mark("the result was reported"),
}
_ROLLS = {
    "terrain": mark("{winner} places the first terrain piece."),
    "components": mark("{winner} places the first component."),
    "stones": mark("{winner} places the first stone."),
    "objectives": mark("{winner} places the first objective."),
    "sides": mark("{winner} chooses a side."),
    "deployment": mark("{winner} deploys first if the cards are level."),
}
_MAX_ROUNDS_NAMED = 4


def status(state: State) -> str:
    phase = state.phase
    if state.stage == "survey":
        return tr("Survey")
    if phase == "rounds":
        return tr("Round {round}", round=state.round)
    if phase in ("deployment", "over"):
        return terms.phase_name(phase)
    placed, total = state.progress(phase)
    if phase == "objectives" and isinstance(state, ObjectiveState) and not state.count_to_place:
        return terms.phase_name(phase)  # The number of objectives is still to be chosen.
    return f"{terms.phase_name(phase)} {placed}/{total}"


def say_fault(finding: Finding, *, bare: bool = False) -> str:
    """A finding's sentence, which is the same in every scenario. `bare` leaves out its advice."""
    return say_finding(finding, catalogue.DEFAULT, bare=bare)


def _goal(state: State) -> str:
    vp, rounds = state.scenario.winning_vp, state.scenario.rounds
    goals = [] if vp == "none" else [tr("first to {vp} VP", vp=vp)]
    if rounds != "none":
        goals.append(trn("{count} round", "{count} rounds", rounds))
    return ", ".join(goals)


def _changes(before: State, after: State) -> list[str]:
    rounds = [
        tr(
            "Round {round} scores {new}, not {old}.",
            round=new.number,
            new="–".join(map(str, new.points.values())),
            old="–".join(map(str, old.points.values())),
        )
        for old, new in zip(before.scored, after.scored, strict=False)
        if old.points != new.points
    ]
    changes = rounds[:_MAX_ROUNDS_NAMED]
    match before, after:
        case StoneState() as old_game, StoneState() as new_game:
            changes += stones.say_changes(old_game, new_game)
        case ObjectiveState() as old_table, ObjectiveState() as new_table:
            changes += objectives.say_changes(old_table, new_table)
    return changes


WORDING = Wording[State, Action](
    title=mark("The collection of stones"),
    blurb=mark("A skirmish of Alkemy, for two"),
    own_title=lambda state: terms.scenario_title(state.scenario),
    goal=_goal,
    findings=messages.FINDINGS,
    reasons=_REASONS,
    reason_values=lambda state: {"winning_vp": state.scenario.winning_vp},
    terms=facts.say_facts,
    finding_suffix=facts.afterword,
    narrate=narration.narrate,
    status=status,
    changes=_changes,
    rolls=_ROLLS,
    decisive_rules=endings.say_hindsight,
    rulebook=rulebook.rulebook,
    broken_file=say_broken,
)
