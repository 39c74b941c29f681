"""An accepted action, worded for the players. They may not pre-measure, so it has no lengths."""

from dataclasses import replace

from referee.games.skirmish.page.mechanics import additions_to
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.language import tr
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
from scenarios.skirmish.stones.actions import Alchemy, Drop, Place, PlaceStone, Take
from scenarios.skirmish.stones.state import StoneState


def announce(action: Action, before: StoneState, after: StoneState) -> str:
    """The log's sentence with its lengths left out, or else a shorter one."""
    match action:
        case PlaceTerrain() | PlaceComponent() | PlaceStone():
            return _placement(action, after)
        case Shift() | ReadGap() | Place():
            return tr("The map is corrected.")
        case Move(model):
            return tr("{model} moves.", model=terms.subject_name(after, model.id))
        case Declare(model):
            return tr("{model}'s profile is recorded.", model=str(model.id))
        case Set(name, float()):
            return tr("House rule: {name} is set.", name=terms.setting_name(name))
        case Take() | Drop() | Wound() | Kill():
            return additions_to(after).announce(action, before)
        case Deployed():
            action = replace(action, tape=None)
        case Deploy():
            action = replace(action, at=None, tape=None)
        case (
            Set() | Survey() | Side() | Cards() | Skip()
            | Start() | End() | Spend() | Alchemy()
            | GiveAward() | Stop() | Concede() | Report()
        ):  # fmt: skip
            pass
        case _:  # A new action must be checked for lengths before it is listed.
            raise NotImplementedError(action.kind)
    return narrate(action, before, after)


def _placement(action: Placement, after: StoneState) -> str:
    if action.by is None or after.surveying:
        return tr("A piece is surveyed.")
    scene = scene_of(after)
    match action.kind:
        case "terrain" | "component" as role:
            piece = scene.having(role)[-1]
        case _:
            piece = scene.having("marker")[-1]
    return tr("{player} places {piece}.", player=action.by, piece=terms.piece_name(piece.name))
