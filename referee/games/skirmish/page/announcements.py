"""Words an accepted action for the players, without lengths, since they may not pre-measure."""

from dataclasses import replace

from referee.games.skirmish.page import pages_of
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Role
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.language import tr
from scenarios.skirmish import actions
from scenarios.skirmish.actions import Action
from scenarios.skirmish.state import State


def announce(action: Action, before: State, after: State) -> str:
    """The log's sentence with its lengths left out, or else a shorter one."""
    if sentence := pages_of(after).announce(action, before):
        return sentence
    match action:
        case actions.Placement():
            return _placement(action, after)
        case actions.Shift() | actions.ReadGap():
            return tr("The map is corrected.")
        case actions.Move(model):
            return tr("{model} moves.", model=terms.subject_name(after, model.id))
        case actions.Declare(model):
            return tr("{model}'s profile is recorded.", model=str(model.id))
        case actions.Set(name, float()):
            return tr("House rule: {name} is set.", name=terms.setting_name(name))
        case actions.Deployed():
            action = replace(action, tape=None)
        case actions.Deploy():
            action = replace(action, at=None, tape=None)
        case (
            actions.Set() | actions.Survey() | actions.Side() | actions.Cards() | actions.Skip()
            | actions.Start() | actions.End() | actions.Spend() | actions.Wound() | actions.Kill()
            | actions.GiveAward() | actions.Stop() | actions.Concede() | actions.Report()
            | actions.NoShow()
        ):  # fmt: skip
            pass
        case _:  # A new action must be checked for lengths before it is listed.
            raise NotImplementedError(action.kind)
    return narrate(action, before, after)


def _placement(action: actions.Placement, after: State) -> str:
    if action.by is None or after.surveying:
        return tr("A piece is surveyed.")
    roles: dict[str, Role] = {"terrain": "terrain", "component": "component"}
    piece = scene_of(after).having(roles.get(action.kind, "marker"))[-1]
    name = piece.label if piece.face else terms.piece_name(piece.name)
    return tr("{player} places {piece}.", player=action.by, piece=name)
