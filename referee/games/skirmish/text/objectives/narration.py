"""What happens to objectives, in sentences."""

from collections.abc import Iterable, Iterator

from referee.games.skirmish.text import terms
from referee.games.skirmish.text.sentences import say_distance, say_placed
from referee.language import joined, mark, tr
from scenarios.skirmish.actions import Action
from scenarios.skirmish.objectives.actions import ChooseCount, Claim, Near, PlaceObjective
from scenarios.skirmish.objectives.control import objective_target
from scenarios.skirmish.objectives.state import Objective, ObjectiveState
from scenarios.skirmish.state import Award, ScoredRound


def narrate(action: Action, before: ObjectiveState, after: ObjectiveState) -> str | None:
    """None if the action is not about objectives."""
    match action:
        case ChooseCount(count):
            return tr("Objectives to place: {count}.", count=count)
        case PlaceObjective(at=at):
            piece = terms.objective_name(after.scenario, len(after.placed))
            return say_placed(action, piece, at, [after.scenario.spacing_gap])
        case Claim():
            return _claim(action, before, after)
        case Near(seen=True):
            return _say_seen(action, after)
        case Near(counts=counts, number=number):
            return tr(
                "Models in range of {objective}: {counts}.",
                objective=terms.objective_name(after.scenario, number),
                counts=", ".join(f"{player} {count}" for player, count in counts),
            )
    return None


def _say_seen(near: Near, state: ObjectiveState) -> str:
    (_, least), (player, most) = sorted(near.counts, key=lambda each: each[1])
    alone = state.scenario.hold_by == "alone"
    if not most:
        text = mark("Nobody is in range of {objective}.")
    elif alone and least:
        text = mark("Both players are in range of {objective}.")
    elif alone:
        text = mark("Only {player} is in range of {objective}.")
    elif least == most:
        text = mark("The players are level at {objective}.")
    else:
        text = mark("{player} has more models in range of {objective}.")
    return tr(text, player=player, objective=terms.objective_name(state.scenario, near.number))


def _claim(action: Claim, before: ObjectiveState, after: ObjectiveState) -> str:
    objective, model = before.objectives[action.number - 1], after.models[action.model.id]
    what = terms.objective_name(after.scenario, action.number)
    if distance := say_distance(action, model, objective_target(before, objective)):
        what = tr("{piece}, {distance} away", piece=what, distance=distance)
    actor = terms.actor_name(after, model.id)
    if after.holders[action.number] is None:
        return tr("{model} neutralises {objective}.", model=actor, objective=what)
    return tr("{model} claims {objective}.", model=actor, objective=what)


def say_holder(state: ObjectiveState, objective: Objective) -> str:
    if objective.holder:
        return tr("It is {player}'s so far.", player=objective.holder)
    return tr("It is neutral so far.")


def say_holdings(state: ObjectiveState, scored: ScoredRound) -> Iterator[str]:
    """Who held what when the round ended."""
    for player, held in scored.counted.items():
        if held:
            yield tr(
                "{player} holds {objectives}.", player=player, objectives=say_names(state, held)
            )


def say_award(state: ObjectiveState, award: Award, scored: ScoredRound) -> str:
    if award.reason == "held":
        return say_names(state, award.about)
    if award.reason == "enemy-half":
        return tr("{objectives}, in the opponent's half", objectives=say_names(state, award.about))
    most, fewest = sorted(map(len, scored.counted.values()), reverse=True)
    if award.reason == "tie":
        return tr("level objectives, {most} each", most=most)
    return tr("more objectives, {most} to {fewest}", most=most, fewest=fewest)


def say_changes(before: ObjectiveState, after: ObjectiveState) -> Iterator[str]:
    """What each player holds, if a correction changed that."""
    for player in after.players:
        old, new = ([each.id for each in state.held_by(player)] for state in (before, after))
        if old != new:
            yield tr(
                "{player} holds {objectives}.", player=player, objectives=say_names(after, new)
            )


def say_names(state: ObjectiveState, ids: Iterable[str]) -> str:
    return joined([terms.piece_name(id, state.scenario.names) for id in ids]) or tr("nothing")
