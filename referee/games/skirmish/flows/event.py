"""An event's games: their house rules, the players' warbands, and how they begin."""

from collections.abc import Sequence
from functools import partial, reduce

from referee.dialogue.game import EventFlows, SavedWarband, Tables
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking
from referee.games.skirmish.flows import layout_proposal, warbands
from referee.games.skirmish.flows.house_rules import pick_rule
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.flows.new_game import pick_scenario
from referee.games.skirmish.flows.round_end import needs_sides
from referee.games.skirmish.text.rulebook import house_rules_of
from referee.games.skirmish.warband import saved
from referee.language import mark
from referee.session.event.rename import with_names_swapped
from referee.session.game import AnyGame
from scenarios.skirmish.actions import Action, End, Set, Skip, Start, Stop
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.state import State

_BEGINNINGS = {
    "scoring": mark("Straight to scoring"),
    "full": mark("The players set up the table"),
    "propose": mark("The same fair table for all"),
}


def _house_rules(state: State, given: Sequence[Action]) -> Asking[tuple[Action, ...]]:
    chosen = yield from pick_rule(state.scenario, house_rules_of(state.scenario))
    kept = (action for action in given if not (isinstance(action, Set) and action.name in chosen))
    return *(Set(name, value) for name, value in chosen.items()), *kept


def _saved_warband(player: str, name: str) -> SavedWarband[Action] | None:
    path = saved.saved_as(name) if name else saved.saved_for(player)
    return SavedWarband(path.stem, partial(warbands.load_saved, player, path)) if path else None


def _begin(
    person: Person, way: str, sample: AnyGame, tables: Tables
) -> Asking[tuple[tuple[Action, ...], ...]]:
    state: State = sample.state
    if way == "scoring":
        if state.round:
            return ()
        actions = yield from flows_of(state).before_skip(state)
        actions += [] if "deployment" in state.skipped else [Skip("deployment")]
        # Sides differ from table to table, so the players give them as they start.
        actions += [] if needs_sides(reduce(apply, actions, state)) else [Start()]
        return tuple(tuple(actions) for _ in tables)
    if way == "full":
        return ()
    layout = yield from layout_proposal.ask_layout(person, state, {}, sample)
    seats = (dict(zip(state.players, table, strict=True)) for table in tables)
    return tuple(with_names_swapped(tuple(layout.actions), names) for names in seats)


def _call_time(state: State, is_scored: bool) -> list[Action]:
    if not is_scored:
        return [Stop()]
    if judge_quickly(state, End()).refusals:  # The game has not begun, or has objectives to count.
        return []
    return [End()] if apply(state, End()).result else [End(), Stop()]


EVENT_FLOWS = EventFlows[State, Action](
    house_rules=_house_rules,
    saved_warband=_saved_warband,
    ask_warband=warbands.ask_warband,
    setup_labels=_BEGINNINGS,
    begin=_begin,
    pick_scenario=pick_scenario,
    call_time=_call_time,
)
