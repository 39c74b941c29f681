"""An accepted action as the players may hear it: they must not measure before they move."""

from dataclasses import replace
from typing import assert_never

from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.language import tr
from scenarios.stones import actions
from scenarios.stones.actions import Action
from scenarios.stones.state import State


def announce(action: Action, before: State, after: State) -> str:
    """The log's own sentence where it can do without its lengths, and otherwise a shorter one."""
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
        case actions.Take(stone=stone):
            before = _unplaced(before, stone.name)
            action = replace(action, tape=None)
        case actions.Deployed():
            action = replace(action, tape=None)
        case actions.Deploy():
            action = replace(action, at=None, tape=None)
        case actions.Drop():
            action = replace(action, at=None)
        case actions.Wound() | actions.Kill():
            after = _unplaced(after, action.dropped) if action.dropped else after
        case (
            actions.Set() | actions.Survey() | actions.Side() | actions.Cards() | actions.Skip()
            | actions.Start() | actions.End() | actions.Spend() | actions.Alchemy()
            | actions.Stop() | actions.Concede() | actions.Report()
        ):  # fmt: skip
            pass
        case _:
            assert_never(action)  # A new action must be looked at before it is shown.
    return narrate(action, before, after)


def _unplaced(state: State, stone: str) -> State:
    return state._replace(stones={**state.stones, stone: state.stones[stone]._replace(at=None)})


def _placement(action: actions.Placement, after: State) -> str:
    if action.by is None or after.surveying:
        return tr("A piece is surveyed.")
    if isinstance(action, actions.PlaceStone):
        piece = list(after.stones)[-1]
    else:
        placed = after.terrain if isinstance(action, actions.PlaceTerrain) else after.components
        piece = f"{action.kind}{len(placed)}"
    return tr("{player} places {piece}.", player=action.by, piece=terms.piece_name(piece))
