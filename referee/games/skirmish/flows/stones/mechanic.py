"""The `MechanicFlows` for stones."""

from functools import partial

from referee.dialogue.questions import Choice
from referee.games.skirmish.flows.mechanic import MechanicFlows
from referee.games.skirmish.flows.stones import suggestions
from referee.games.skirmish.flows.stones.choices import StoneRecorder, colours_on_table
from referee.games.skirmish.flows.stones.drops import ask_wound, locate_stone
from referee.games.skirmish.flows.stones.pickups import pickup
from referee.games.skirmish.flows.stones.placement import StoneSteps, place_stone
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.pickups import may_take_yet, stone_target
from scenarios.skirmish.stones.state import COLOURS, StoneState


def _title(state: StoneState) -> str:
    if not may_take_yet(state):
        return tr("No stone is taken this round")
    return tr("Record each stone that is taken or dropped")


def _choices(recorder: StoneRecorder) -> list[Choice]:
    state, take = recorder.state, partial(pickup, recorder)
    ways = [Choice("take", tr("take") if colours_on_table(state) else "", take)]
    ways += (Choice(f"player:{each}", "", partial(take, actor=each)) for each in state.players)
    for name, stone in state.stones.items():
        if stone.carrier:
            carrier = state.models[stone.carrier]
            ways.append(
                Choice(
                    f"stone:{name}", "", partial(STONE_FLOWS.model_click_flow, recorder, carrier)
                )
            )
        elif stone.free:
            ways.append(Choice(f"stone:{name}", "", partial(take, stone)))
    return ways


def _model_choices(recorder: StoneRecorder, model: Model) -> list[Choice]:
    state, take = recorder.state, partial(pickup, recorder, actor=model)
    lying = (stone for stone in state.stones.values() if stone.free)
    ways = [Choice(f"stone:{stone.name}", "", partial(take, stone)) for stone in lying]
    return ways if model.id in state.carried() else [*ways, Choice("take", tr("take"), take)]


def _menu(recorder: StoneRecorder) -> list[Choice]:
    locate = Choice("place", tr("Say where a stone lies"), partial(locate_stone, recorder))
    return [locate] if colours_on_table(recorder.state) else []


def _example(state: StoneState) -> str:
    if not (may_take_yet(state) and (colours := colours_on_table(state))):
        return ""
    return f"{state.players[0][:3].lower()} {terms.colour_name(colours[0])[:2]}"


def _names(state: StoneState, kind: str) -> list[str]:
    left = (name for name, stone in state.stones.items() if not stone.collector)
    return list(map(terms.typed_name, (*COLOURS, *left))) if kind == "<stone>" else []


STONE_FLOWS: MechanicFlows[StoneState] = MechanicFlows(
    piece_steps=StoneSteps,
    place=place_stone,
    title=_title,
    choices=_choices,
    model_choices=_model_choices,
    ask_wound=ask_wound,
    menu=_menu,
    model_suggestions=suggestions.by_colour,
    suggestions=suggestions.drops,
    numbered_suggestions=suggestions.by_number,
    example=_example,
    names=_names,
    targets=lambda state: [stone_target(state, stone) for stone in state.stones.values()],
    limits=lambda state: (state.scenario.take_range, state.scenario.stone_spacing),
)
