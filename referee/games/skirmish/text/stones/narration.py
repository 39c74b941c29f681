"""What happens to stones, in sentences."""

from collections.abc import Iterator
from dataclasses import replace

from geometry.discs import Point
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.sentences import say_distance, say_placed
from referee.games.skirmish.text.stones.drops import say_where_it_goes
from referee.language import tr
from scenarios.skirmish.actions import Action, Declare, Kill, PlaceComponent, Shift, Wound
from scenarios.skirmish.state import Award, ScoredRound
from scenarios.skirmish.stones.actions import Alchemy, Drop, Place, PlaceStone, Take
from scenarios.skirmish.stones.pickups import stone_target
from scenarios.skirmish.stones.state import StoneState


def narrate(action: Action, before: StoneState, after: StoneState) -> str | None:
    """None if the action is not about stones."""
    match action:
        case PlaceStone():
            return _placement(action, after)
        case Take():
            return _take(action, before, after)
        case Drop(stone, at):
            carrier = before.stones[stone.name].carrier
            assert carrier is not None
            return _fall(terms.subject_name(before, carrier), stone.name, at)
        case Place(stone, at):
            name = terms.capitalised(terms.piece_name(stone.name))
            return tr("{stone} lies at {at}.", stone=name, at=at)
        case Alchemy(model):
            name = terms.subject_name(after, model.id)
            return tr("{model} uses a stone for alchemy.", model=name)
    return None


def from_its_line(shift: Shift, before: StoneState) -> Shift:
    """Start a stone's move on its line, so that a photo's error is not told as part of the move."""
    if shift.piece != "stone" or not (stone := before.surveyed[shift.index]).margin:
        return shift
    return replace(shift, start=before.snap_to_line(shift.start, stone.line, stone.margin))


def say_consequence(action: Action, after: StoneState) -> str:
    """Say how an action that all skirmishes share, such as a wound, affects the stones."""
    match action:
        case PlaceComponent() if len(after.components) == 1:
            return tr("Components must look unlike stones: stand each on a spare base.")
        case Declare(model) if after.models[model.id].no_take:
            return tr("It takes no stone.")
        case Wound(dropped=dropped) | Kill(dropped=dropped):
            if dropped is None:
                return tr("It carries no stone.")
            return say_where_it_goes(after.stones[dropped])
    return ""


def _placement(action: PlaceStone, after: StoneState) -> str:
    if after.surveying:
        piece = terms.a_stone(action.colour)
    else:
        piece = terms.piece_name(list(after.stones)[-1])
    where = tr("on the {line}", line=terms.line_name(action.line or ()))
    return say_placed(action, piece, action.lies, [after.scenario.stone_gap], where)


def _take(action: Take, before: StoneState, after: StoneState) -> str:
    stone, model = before.stones[action.stone.name], after.models[action.model.id]
    what = terms.piece_name(stone.name)
    if distance := say_distance(action, model, stone_target(before, stone)):
        what = tr("{piece}, {distance} away", piece=what, distance=distance)
    return tr("{model} takes {stone}.", model=terms.actor_name(after, model.id), stone=what)


def _fall(carrier: str, stone: str, at: Point | None) -> str:
    if at is None:
        return tr("{model} drops {stone}.", model=carrier, stone=terms.piece_name(stone))
    return tr("{model} drops {stone} at {at}.", model=carrier, stone=terms.piece_name(stone), at=at)


def say_collected(scored: ScoredRound) -> Iterator[str]:
    for player, colours in scored.counted.items():
        if colours:
            stones = terms.counted_colours(colours)
            yield tr("{player} collects {stones}.", player=player, stones=stones)


def say_award(award: Award, scored: ScoredRound) -> str:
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


def say_changes(before: StoneState, after: StoneState) -> Iterator[str]:
    """What each player has collected, if a correction changed that."""
    for player in after.players:
        if before.collected(player) != after.collected(player):
            own = (stone.colour for stone in after.stones.values() if stone.collector == player)
            stones = terms.counted_colours(own)
            yield tr("{player} has collected {stones}.", player=player, stones=stones)
