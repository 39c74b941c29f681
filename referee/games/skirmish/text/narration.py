"""An accepted action of the stone game, in a sentence."""

from typing import assert_never

from geometry.discs import Point
from geometry.footprints import centre
from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.falls import say_where_it_goes
from referee.games.skirmish.text.margins import say_gap_read
from referee.language import against, length, mark, tr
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
    PlaceComponent,
    Placement,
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
from scenarios.skirmish.gaps import Gap
from scenarios.skirmish.state import Award, Model, ScoredRound, State
from scenarios.skirmish.stones.actions import Drop, Place, PlaceStone, Take
from scenarios.skirmish.stones.pickups import stone_target
from scenarios.skirmish.stones.state import StoneState

_WOUNDS = {
    "melee": mark("{model} is wounded in melee."),
    "reach": mark("{model} is wounded from reach."),
    "shot": mark("{model} is wounded by a shot."),
    "alchemy": mark("{model} is wounded by alchemy."),
}
_READINGS: dict[str, str] = {
    "terrain.edge": mark("It is {gap} from the nearest edge."),
    "component.spacing": mark("It is {gap} from the nearest component."),
    "stone.spacing": mark("It is {gap} from the nearest stone."),
    "deploy.zone": mark("It is {gap} from the median."),
}
_SKIPS = {
    "terrain": mark("The rest of the terrain is not recorded."),
    "components": mark("The rest of the terrain and components are not recorded."),
    "stones": mark("The rest of the set-up, up to the stones, is not recorded."),
    "deployment": mark("The rest of the set-up is not recorded."),
}


def narrate(action: Action, before: State, after: State) -> str:
    if isinstance(action, Placement):
        return _placement(action, after)
    if isinstance(action, ModelAction):
        return _model_action(action, before, after)
    match action:
        case Set(name, value):
            is_length = isinstance(value, float) and name != "base"
            shown = value if is_length else terms.setting_value(value, name)
            return tr("House rule: {name} is {value}.", name=terms.setting_name(name), value=shown)
        case Survey():
            return _survey(action)
        case ReadGap():
            return say_gap_read(before, action)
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
            return text + _reading(after.settings.deploy_gap, tape)
        case Skip(step):
            return tr(_SKIPS[step])
        case Start():
            return tr("Round 1 begins.")
        case End():
            assert after.scored.last is not None
            return _round_end(after.scored.last)
        case Drop(stone, at):
            assert isinstance(before, StoneState)
            carrier = before.stones[stone.name].carrier
            assert carrier is not None
            return _fall(terms.subject_name(before, carrier), stone.name, at)
        case Place(stone, at):
            return tr("{stone} lies at {at}.", stone=terms.piece_name(stone.name), at=at)
        case GiveAward():
            return _award_given(action)
    assert isinstance(action, Stop | Concede | Report)
    return _ending(action)


def _award_given(action: GiveAward) -> str:
    facts = {"player": action.player, "points": f"{action.points:+}", "why": action.reason}
    if action.reason:
        return tr("{player} gets {points} VP when the round ends: {why}.", **facts)
    return tr("{player} gets {points} VP when the round ends.", **facts)


def _ending(action: Stop | Concede | Report) -> str:
    match action:
        case Stop(draw):
            return tr("The players agree to a draw.") if draw else tr("Time is called.")
        case Concede(player):
            return tr("{player} concedes.", player=player)
        case Report(score):
            said = ", ".join(f"{player} {vp}" for player, vp in score)
            return tr("The result is given: {score}.", score=said)
    assert_never(action)


def say_award(award: Award, scored: ScoredRound) -> str:
    """Why the points were scored."""
    if award.reason == "given":
        return award.about[0] if award.about else tr("the referee's award")
    if award.reason == "set":
        return _say_sets(award)
    most, fewest = sorted(map(len, scored.counted.values()), reverse=True)
    if award.reason == "tie":
        return tr("level stones, {most} each", most=most)
    return tr("more stones, {most} to {fewest}", most=most, fewest=fewest)


def _say_sets(award: Award) -> str:
    colours = list(map(terms.colour_name, award.about))
    if len(colours) == 1:
        return tr("set of {colour}", colour=colours[0])
    if award.times == 1:
        return tr("sets of {colours:and}, which count as one set each round", colours=colours)
    each = award.points // award.times
    return tr("sets of {colours:and}, {points} VP each", colours=colours, points=each)


def _round_end(scored: ScoredRound) -> str:
    sentences = [tr("Round {round} ends.", round=scored.number)]
    for player, colours in scored.counted.items():
        if colours:
            stones = terms.counted_colours(colours)
            sentences.append(tr("{player} collects {stones}.", player=player, stones=stones))
    for award in scored.awards:
        why = say_award(award, scored)
        sentences.append(
            tr("{player} +{points} VP: {why}.", player=award.player, points=award.points, why=why)
        )
    return " ".join(sentences if scored.awards else [*sentences, tr("Nobody scores.")])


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


def _reading(gap: Gap, tape: float | None) -> str:
    if tape is None:
        return ""
    return " " + tr(_READINGS[gap.rule], gap=directions.reading(tape, gap.limit.length))


def _placement(action: Placement, after: State) -> str:
    at: Point | None
    if isinstance(action, PlaceTerrain):
        piece = terms.piece_name(f"terrain{len(after.terrain)}")
        piece += f" ({action.name})" if action.name else ""
        at = centre(action.footprint) if action.footprint else None
        gap, where = after.settings.edge_gap, ""
    elif isinstance(action, PlaceComponent):
        piece = terms.piece_name(f"component{len(after.components)}")
        at, gap = action.at, after.settings.component_gap
        where = (
            tr("in the {half} half", half=terms.compass_name(action.half)) if action.half else ""
        )
    else:
        assert isinstance(action, PlaceStone)
        assert isinstance(after, StoneState)
        if after.surveying:
            piece = terms.a_stone(action.colour)
        else:
            piece = terms.piece_name(list(after.stones)[-1])
        at, gap = action.lies, after.settings.stone_gap
        where = tr("on the {line}", line=terms.line_name(action.line or ()))
    placed = tr("{piece} at {at}", piece=piece, at=at) if at else f"{piece} {where}".rstrip()
    placed += f" ± {length(action.within)}" if action.within else ""
    if action.by is None:
        text = tr("Surveyed: {piece}.", piece=placed)
    elif isinstance(action, PlaceStone):
        text = tr("{player} places {piece}.", player=action.by, piece=placed)
    else:  # French gives these an article, which a stone's name does not take.
        text = tr("{player} places {numbered_piece}.", player=action.by, numbered_piece=placed)
    text += _reading(gap, action.tape)
    if isinstance(action, PlaceComponent) and len(after.components) == 1:
        text += " " + tr("Components must look unlike stones: stand each on a spare base.")
    return text


def _model_action(action: ModelAction, before: State, after: State) -> str:
    model = after.models[action.model.id]
    name = terms.subject_name(after, model.id)
    match action:
        case Deploy(at=None):
            return tr("{model} deploys.", model=name) + _reading(
                after.settings.deploy_gap, action.tape
            )
        case Deploy(at=at):
            return tr("{model} deploys at {at}.", model=name, at=at)
        case Declare():
            return _profile(name, model)
        case Move(to=to):
            return tr("{model} moves to {to}.", model=name, to=to)
        case Spend(points=points):
            return tr("{model} spends {points} AP.", model=name, points=points)
        case Take():
            assert isinstance(before, StoneState)
            stone = before.stones[action.stone.name]
            measured = stone_target(before, stone).distance_from(model)
            distance = measured if action.tape is None else action.tape
            if distance is None:
                return tr("{model} takes {stone}.", model=name, stone=terms.piece_name(stone.name))
            shown, _ = against(max(distance, 0.0), before.settings.take_range)
            shown += f" ± {length(stone.within)}" if stone.within and action.tape is None else ""
            return tr(
                "{model} takes {stone}, {distance} away.",
                model=name,
                stone=terms.piece_name(stone.name),
                distance=shown,
            )
        case Wound():
            text = tr(_WOUNDS[action.cause], model=name)
        case Kill():
            text = tr("{model} is killed.", model=name)
        case _:
            return tr("{model} uses a stone for alchemy.", model=name)
    if action.dropped is None:
        return text + " " + tr("It carries no stone.")
    assert isinstance(after, StoneState)
    return text + " " + say_where_it_goes(after.stones[action.dropped])


def _profile(name: str, model: Model) -> str:
    base = terms.base_size(model.base)
    if model.ap is None:
        text = tr("{model} has a {base} base.", model=name, base=base)
    else:
        text = tr("{model} has a {base} base and {ap} AP.", model=name, base=base, ap=model.ap)
    return text + " " + tr("It takes no stone.") if model.no_take else text


def _fall(carrier: str, stone: str, at: Point | None) -> str:
    if at is None:
        return tr("{model} drops {stone}.", model=carrier, stone=terms.piece_name(stone))
    return tr("{model} drops {stone} at {at}.", model=carrier, stone=terms.piece_name(stone), at=at)
