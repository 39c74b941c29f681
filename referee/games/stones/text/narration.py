"""An accepted action of the stone game, in a sentence."""

from typing import assert_never

from geometry.discs import Point
from geometry.footprints import centre
from referee.games.stones.text import terms
from referee.language import against, mark, tr
from scenarios.stones import actions
from scenarios.stones.actions import Action
from scenarios.stones.rounds import distance_to
from scenarios.stones.state import Award, ScoredRound, State

_WOUNDS = {
    "melee": mark("{model} is wounded in melee."),
    "reach": mark("{model} is wounded from reach."),
    "shot": mark("{model} is wounded by a shot."),
    "alchemy": mark("{model} is wounded by alchemy."),
}
_SKIPS = {
    "terrain": mark("The rest of the terrain is not recorded."),
    "components": mark("The rest of the terrain and components are not recorded."),
    "stones": mark("The rest of the set-up, up to the stones, is not recorded."),
    "deployment": mark("The rest of the set-up is not recorded."),
}


def narrate(action: Action, before: State, after: State) -> str:
    if isinstance(action, actions.Placement):
        return _placement(action, after)
    if isinstance(action, actions.ModelAction):
        return _model_action(action, before, after)
    match action:
        case actions.Set(name, value):
            shown = value if isinstance(value, float) else terms.setting_value(value)
            return tr("House rule: {name} is {value}.", name=terms.setting_name(name), value=shown)
        case actions.Survey(done):
            return tr("The survey is done.") if done else tr("Surveying the table as it is laid.")
        case actions.Shift(piece, start, to, colour, index):
            name = terms.piece_name(f"{piece}{index + 1}")
            if colour:
                return tr(
                    "{piece} is swapped for {colour}.", piece=name, colour=terms.colour_name(colour)
                )
            return tr("{piece} is moved from {start} to {to}.", piece=name, start=start, to=to)
        case actions.Side():
            halves = {half: player for player, half in after.sides.items()}
            return tr(
                "{south} has the south side and {north} the north.",
                south=halves["south"],
                north=halves["north"],
            )
        case actions.Cards(player, count):
            return tr("Cards for {player}: {count}.", player=player, count=count)
        case actions.Skip(step):
            return tr(_SKIPS[step])
        case actions.Start():
            return tr("Round 1 begins.")
        case actions.End():
            assert after.scored.last is not None
            return _round_end(after.scored.last)
        case actions.Drop(stone, at):
            return _fall(str(before.stones[stone.name].carrier), stone.name, at)
        case actions.Place(stone, at):
            return tr("{stone} lies at {at}.", stone=terms.piece_name(stone.name), at=at)
        case actions.Stop(draw):
            return tr("The players agree to a draw.") if draw else tr("Time is called.")
        case actions.Concede(player):
            return tr("{player} concedes.", player=player)
    assert_never(action)


def say_award(award: Award, scored: ScoredRound) -> str:
    """Why the points were scored."""
    if award.reason == "set":
        return tr("set of {colours:and}", colours=list(map(terms.colour_name, award.colours)))
    most, fewest = sorted(map(len, scored.collected.values()), reverse=True)
    if award.reason == "tie":
        return tr("level stones, {most} each", most=most)
    return tr("more stones, {most} to {fewest}", most=most, fewest=fewest)


def _round_end(scored: ScoredRound) -> str:
    sentences = [tr("Round {round} ends.", round=scored.number)]
    for player, colours in scored.collected.items():
        if colours:
            stones = terms.counted_colours(colours)
            sentences.append(tr("{player} collects {stones}.", player=player, stones=stones))
    for award in scored.awards:
        why = say_award(award, scored)
        sentences.append(
            tr("{player} +{points} VP: {why}.", player=award.player, points=award.points, why=why)
        )
    return " ".join(sentences if scored.awards else [*sentences, tr("Nobody scores.")])


def _placement(action: actions.Placement, after: State) -> str:
    at: Point | None
    if isinstance(action, actions.PlaceTerrain):
        piece, at = terms.piece_name(f"terrain{len(after.terrain)}"), centre(action.footprint)
        piece += f" ({action.name})" if action.name else ""
    elif isinstance(action, actions.PlaceComponent):
        piece, at = terms.piece_name(f"component{len(after.components)}"), action.at
    elif after.survey is None:
        piece, at = terms.piece_name(list(after.stones)[-1]), action.lies
    else:
        name = terms.piece_name(f"stone{len(after.survey)}")
        piece, at = f"{name} ({terms.colour_name(action.colour)})", action.lies
    if action.by is None:
        return tr("Surveyed: {piece} at {at}.", piece=piece, at=at)
    text = tr("{player} places {piece} at {at}.", player=action.by, piece=piece, at=at)
    if isinstance(action, actions.PlaceComponent) and len(after.components) == 1:
        text += " " + tr("Components must look unlike stones: stand each on a spare base.")
    return text


def _model_action(action: actions.ModelAction, before: State, after: State) -> str:
    model = after.models[action.model.id]
    name = str(model.id)
    match action:
        case actions.Deploy(at=at):
            return (
                tr("{model} deploys at {at}.", model=name, at=at)
                if at
                else tr("{model} deploys.", model=name)
            )
        case actions.Declare() if model.ap is None:
            return tr("{model} has a {base} base.", model=name, base=model.base)
        case actions.Declare():
            return tr(
                "{model} has a {base} base and {ap} AP.", model=name, base=model.base, ap=model.ap
            )
        case actions.Move(to=to):
            return tr("{model} moves to {to}.", model=name, to=to)
        case actions.Spend(points=points):
            return tr("{model} spends {points} AP.", model=name, points=points)
        case actions.Take():
            stone = before.stones[action.stone.name]
            distance = distance_to(before, model, stone) if action.tape is None else action.tape
            if distance is None:
                return tr("{model} takes {stone}.", model=name, stone=terms.piece_name(stone.name))
            shown, _ = against(max(distance, 0.0), before.settings.take_range)
            return tr(
                "{model} takes {stone}, {distance} away.",
                model=name,
                stone=terms.piece_name(stone.name),
                distance=shown,
            )
        case actions.Wound():
            text = tr(_WOUNDS[action.cause], model=name)
        case actions.Kill():
            text = tr("{model} is killed.", model=name)
        case actions.Alchemy():
            return tr("{model} uses a stone for alchemy.", model=name)
    if action.dropped is None:
        return text + " " + tr("It carries no stone.")
    stone_name = terms.piece_name(action.dropped)
    if action.fell is None:
        return text + " " + tr("{stone} drops.", stone=stone_name)
    return text + " " + tr("{stone} drops at {at}.", stone=stone_name, at=action.fell)


def _fall(carrier: str, stone: str, at: Point | None) -> str:
    if at is None:
        return tr("{model} drops {stone}.", model=carrier, stone=terms.piece_name(stone))
    return tr("{model} drops {stone} at {at}.", model=carrier, stone=terms.piece_name(stone), at=at)
