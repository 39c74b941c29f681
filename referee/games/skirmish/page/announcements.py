"""An accepted action, worded for the players. They may not pre-measure, so it has no lengths."""

from dataclasses import replace
from typing import assert_never

from referee.games.skirmish.page.mechanics import additions_to
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.language import tr
from scenarios.stones import actions
from scenarios.stones.actions import Action
from scenarios.stones.state import State


def announce(action: Action, before: State, after: State) -> str:
    """The log's sentence with its lengths left out, or else a shorter one."""
    match action:
        case actions.PlaceTerrain() | actions.PlaceComponent() | actions.PlaceStone():
            return _placement(action, after)
        case actions.Shift() | actions.ReadGap() | actions.Place():
            return tr("The map is corrected.")
        case actions.Move(model):
            return tr("{model} moves.", model=terms.subject_name(after, model.id))
        case actions.Declare(model):
            return tr("{model}'s profile is recorded.", model=str(model.id))
        case actions.Set(name, float()):
            return tr("House rule: {name} is set.", name=terms.setting_name(name))
        case actions.Take() | actions.Drop() | actions.Wound() | actions.Kill():
            return additions_to(after).announce(action, before)
        case actions.Deployed():
            action = replace(action, tape=None)
        case actions.Deploy():
            action = replace(action, at=None, tape=None)
        case (
            actions.Set() | actions.Survey() | actions.Side() | actions.Cards() | actions.Skip()
            | actions.Start() | actions.End() | actions.Spend() | actions.Alchemy()
            | actions.Stop() | actions.Concede() | actions.Report()
        ):  # fmt: skip
            pass
        case _:
            assert_never(action)  # A new action must be checked for lengths before it is listed.
    return narrate(action, before, after)


def _placement(action: actions.Placement, after: State) -> str:
    if action.by is None or after.surveying:
        return tr("A piece is surveyed.")
    scene = scene_of(after)
    match action.kind:
        case "terrain" | "component" as role:
            piece = scene.having(role)[-1]
        case _:
            piece = scene.having("marker")[-1]
    return tr("{player} places {piece}.", player=action.by, piece=terms.piece_name(piece.name))
