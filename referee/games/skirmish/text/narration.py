"""An accepted action, in a sentence."""

from collections.abc import Sequence
from typing import assert_never

from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.gaps import say_reading
from referee.games.skirmish.text.objectives import narration as objectives
from referee.games.skirmish.text.sentences import say_placed
from referee.games.skirmish.text.stones import narration as stones
from referee.language import mark, tr
from scenarios.skirmish.actions import (
    Action,
    Cards,
    Concede,
    Declare,
    Deploy,
    Deployed,
    End,
    GiveAward,
    Kill,
    ModelAction,
    Move,
    NoShow,
    PlaceComponent,
    PlaceTerrain,
    ReadGap,
    Report,
    Set,
    Shift,
    Side,
    Skip,
    Spend,
    Start,
    Stop,
    Survey,
    Wound,
)
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.setup.terrain import measurable_gaps
from scenarios.skirmish.state import Award, Model, ScoredRound, State
from scenarios.skirmish.stones.state import StoneState

_WOUNDS = {
    "melee": mark("{model} is wounded in melee."),
    "reach": mark("{model} is wounded from reach."),
    "shot": mark("{model} is wounded by a shot."),
    "alchemy": mark("{model} is wounded by alchemy."),
}
_LANDMARKS = {
    "edge": mark("the nearest edge"),
    "line": mark("its line"),
    "median": mark("the median"),
}
_SKIPS = {
    "terrain": mark("The rest of the terrain is not recorded."),
    "components": mark("The rest of the terrain and components are not recorded."),
    "stones": mark("The rest of the set-up, up to the stones, is not recorded."),
    "objectives": mark("The rest of the set-up, up to the objectives, is not recorded."),
    "deployment": mark("The rest of the set-up is not recorded."),
}


def narrate(action: Action, before: State, after: State) -> str:
    if isinstance(before, StoneState) and isinstance(after, StoneState):
        if isinstance(action, Shift):
            action = stones.from_its_line(action, before)
        own = stones.narrate(action, before, after)
        return own or _sentences(
            _narrate_common(action, before, after), stones.say_consequence(action, after)
        )
    assert isinstance(before, ObjectiveState)
    assert isinstance(after, ObjectiveState)
    return objectives.narrate(action, before, after) or _narrate_common(action, before, after)


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _narrate_common(action: Action, before: State, after: State) -> str:
    match action:
        case ModelAction():
            return _model_action(action, before, after)
        case PlaceTerrain():
            return _terrain(action, before)
        case PlaceComponent():
            return _component(action, after)
        case Set(name, value):
            is_length = isinstance(value, float) and name != "base"
            shown = value if is_length else terms.setting_value(value, name)
            return tr("House rule: {name} is {value}.", name=terms.setting_name(name), value=shown)
        case Survey():
            return _survey(action)
        case ReadGap():
            return _gap_read(before, action)
        case Shift():
            return _shift(action, before)
        case Side():
            halves = {half: player for player, half in after.sides.items()}
            return tr(
                "{south} has the south side and {north} the north.",
                south=halves["south"],
                north=halves["north"],
            )
        case Cards(player, count):
            return tr("Cards for {player}: {count}.", player=player, count=count)
        case Deployed(player, tape):
            text = tr("{player}'s warband is deployed.", player=player)
            return _sentences(text, say_reading([after.scenario.deploy_gap], tape))
        case Skip(step):
            return tr(_SKIPS[step])
        case Start():
            return tr("Round 1 begins.")
        case End():
            return _round_end(after)
        case GiveAward():
            return _award_given(action)
    assert isinstance(action, Stop | Concede | Report | NoShow)
    return _ending(action)


def _award_given(action: GiveAward) -> str:
    facts = {"player": action.player, "points": f"{action.points:+}", "why": action.reason}
    if action.reason:
        return tr("{player} gets {points} VP when the round ends: {why}.", **facts)
    return tr("{player} gets {points} VP when the round ends.", **facts)


def _ending(action: Stop | Concede | Report | NoShow) -> str:
    match action:
        case Stop(draw):
            return tr("The players agree to a draw.") if draw else tr("Time is called.")
        case Concede(player):
            return tr("{player} concedes.", player=player)
        case NoShow(player):
            return tr("{player} did not come.", player=player)
        case Report(score):
            said = ", ".join(f"{player} {vp}" for player, vp in score)
            return tr("The result is given: {score}.", score=said)
    assert_never(action)


def say_award(state: State, award: Award, scored: ScoredRound) -> str:
    """Why the points were scored."""
    if award.reason == "given":
        return award.about[0] if award.about else tr("the referee's award")
    if isinstance(state, ObjectiveState):
        return objectives.say_award(state, award, scored)
    return stones.say_award(award, scored)


def say_counted(state: State, counted: Sequence[str]) -> str:
    """What a player collected or held in a round, in a few words."""
    if isinstance(state, ObjectiveState):
        return objectives.say_names(state, counted) if state.objectives else ""
    return terms.counted_colours(counted, short=True)


def _round_end(state: State) -> str:
    scored = state.scored.last
    assert scored is not None
    if isinstance(state, ObjectiveState):
        counted = objectives.say_holdings(state, scored)
    else:
        counted = stones.say_collected(scored)
    awards = [
        tr(
            "{player} {points} VP: {why}.",
            player=award.player,
            points=f"{award.points:+}",
            why=say_award(state, award, scored),
        )
        for award in scored.awards
    ]
    ends = tr("Round {round} ends.", round=scored.number)
    return _sentences(ends, *counted, *(awards or [tr("Nobody scores.")]))


def _survey(action: Survey) -> str:
    if action.table:
        width, depth = action.table
        return tr("Surveying a table of {width} by {depth}.", width=width, depth=depth)
    return tr("The survey is done.") if action.done else tr("Surveying the table as it is laid.")


def _shift(action: Shift, before: State) -> str:
    name = terms.capitalised(terms.surveyed_name(before, f"{action.piece}{action.index + 1}"))
    if action.colour:
        return tr("{piece} is swapped for {stone}.", piece=name, stone=terms.a_stone(action.colour))
    if move := action.to and directions.say_move(action.start, action.to):
        return tr("{piece} is moved {move}.", piece=name, move=move)
    return tr("{piece} stays where it is.", piece=name)


def _gap_read(state: State, action: ReadGap) -> str:
    piece, to = action.between
    other = tr(_LANDMARKS[to]) if to in _LANDMARKS else terms.surveyed_name(state, to)
    ends = {"piece": terms.surveyed_name(state, piece), "other": other}
    if action.tape is not None:
        gap = directions.say_exact_length(action.tape)
        text = tr("The tape gives {gap} from {piece} to {other}.", gap=gap, **ends)
    elif action.margin is not None:
        text = tr(
            "The gap from {piece} to {other} is known to within {within}.",
            within=action.margin,
            **ends,
        )
    else:
        text = tr("The gap from {piece} to {other} is legal, on the referee's word.", **ends)
    if action.half:
        text += " " + tr("It is in the {half} half.", half=terms.compass_name(action.half))
    return text


def _terrain(action: PlaceTerrain, before: State) -> str:
    piece = terms.piece_name(f"terrain{len(before.terrain) + 1}")
    piece += f" ({action.name})" if action.name else ""
    gaps = [gap for gap in measurable_gaps(before) if action.to in (None, gap.to)]
    return say_placed(action, piece, action.target_spot(before), gaps)


def _component(action: PlaceComponent, after: State) -> str:
    piece = terms.piece_name(f"component{len(after.components)}")
    where = tr("in the {half} half", half=terms.compass_name(action.half)) if action.half else ""
    return say_placed(action, piece, action.at, [after.scenario.component_gap], where)


def _model_action(action: ModelAction, before: State, after: State) -> str:
    name = terms.subject_name(after, action.model.id)
    match action:
        case Deploy(at=None, tape=tape):
            reading = say_reading([after.scenario.deploy_gap], tape)
            return _sentences(tr("{model} deploys.", model=name), reading)
        case Deploy(at=at):
            return tr("{model} deploys at {at}.", model=name, at=at)
        case Declare(model) if model.id not in before.models:
            return _joins(after.models[model.id], after)
        case Declare():
            return _profile(name, after.models[action.model.id])
        case Move(to=to):
            return tr("{model} moves to {to}.", model=name, to=to)
        case Spend(points=points):
            return tr("{model} spends {points} AP.", model=name, points=points)
        case Wound():
            return tr(_WOUNDS[action.cause], model=name)
    assert isinstance(action, Kill)
    return tr("{model} is killed.", model=name)


def _joins(model: Model, state: State) -> str:
    """Say that a model joins its warband. Its base size is given only if it is not the default."""
    facts = [] if model.ap is None else [tr("{count} AP", count=model.ap)]
    if model.base != state.scenario.base:
        facts.append(tr("a {base} base", base=terms.base_size(model.base)))
    names = {"model": model.id.name, "player": model.id.player}
    if facts:
        return tr("{model} joins {player}'s warband, with {facts:and}.", facts=facts, **names)
    return tr("{model} joins {player}'s warband.", **names)


def _profile(name: str, model: Model) -> str:
    base = terms.base_size(model.base)
    if model.ap is None:
        return tr("{model} has a {base} base.", model=name, base=base)
    return tr("{model} has a {base} base and {ap} AP.", model=name, base=base, ap=model.ap)
