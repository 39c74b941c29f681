"""Which model or stone a name means."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from math import dist

from geometry.compare import tidy
from scenarios.game import Fact, Finding, Refused, firm
from scenarios.names import closest, find, folded, player_named
from scenarios.stones.actions import ModelRef, StoneRef, models_named
from scenarios.stones.findings import Findings
from scenarios.stones.state import COLOURS, Model, ModelId, State, Stone
from scenarios.stones.vocabulary import COLOUR_WORDS
from scenarios.stones.writing import write_model

MAX_MODELS = 500
_LOOKALIKE = 0.75
_MISSPELT = 0.5


def known_models(state: State, name: str, player: str | None = None) -> list[Model]:
    name = folded(name)
    named = (model for model in state.models.values() if folded(model.id.name) == name)
    return [model for model in named if player in (None, model.id.player)]


def model_meant(findings: Findings, ref: ModelRef, *, expected: bool = False) -> Model:
    """The one living model that is named. With its player's name, a new name introduces it."""
    state = findings.state
    player = ref.player and player_named(ref.player, state.players)
    named = known_models(state, ref.name, player)
    living = [model for model in named if not model.dead]
    if len(living) == 1:
        return living[0]
    if living:
        candidates = tuple(str(model.id) for model in living)
        facts = {"candidates": tuple(write_model(ModelRef.to(model.id)) for model in living)}
        raise Refused(Finding("model.ambiguous", "", facts, pieces=candidates, firm=True))
    if named:
        raise Refused(firm("model.dead", model=str(named[0].id)))
    if player is None and (owner := find(ref.name, state.players)):
        raise Refused(_only_a_player(state, owner))
    if player is None:
        nearest = closest(ref.name, (model.id.name for model in state.living()))
        case = "" if nearest else "none"
        hints = {"nearest": nearest or "", "player": state.players[0]}
        raise Refused(firm("model.unknown", case, name=ref.name, **hints))
    model = _new_model(state, ModelId(player, ref.name))
    findings.warn(_lookalike(state, model.id))
    if state.all_models_known(player) and not expected and not is_fresh_name(ref.name):
        findings.warn(Finding("model.undeployed", facts={"model": str(model.id)}))
    return model


def _only_a_player(state: State, player: str) -> Finding:
    """An unnamed carrier is never shown by its name, so this gives it."""
    carried = {model: stone for model, stone in state.carried().items() if model.player == player}
    if not carried:
        return firm("model.unknown", "player", player=player)
    carriers = tuple(write_model(ModelRef.to(model)) for model in carried)
    stones = tuple(stone.name for stone in carried.values())
    return firm("model.unknown", "carriers", player=player, carriers=carriers, carrying=stones)


def taker_meant(findings: Findings, ref: ModelRef) -> Model:
    """Like `model_meant`, but a player's name alone means a fresh model of theirs."""
    state = findings.state
    player = None if ref.player else find(ref.name, state.players)
    if player is None:
        _suspect_player(findings, ref)
        return model_meant(findings, ref)
    # A model that a later action introduces keeps its name through a correction.
    coming = [ref.id for action in findings.later for ref in models_named(action) if ref.new]
    used = [model.name for model in (*state.models, *coming) if model.player == player]
    taken = set(map(folded, (*used, *state.players)))
    name = next(name for number in count(1) if (name := f"m{number}") not in taken)
    return _new_model(state, ModelId(player, name))


def is_fresh_name(name: str) -> bool:
    """Whether the name is one of those given to a model that the referee did not name."""
    return re.fullmatch("m[0-9]+", name) is not None


def is_unnamed_member(state: State, model: ModelId) -> bool:
    """Whether it is not a model more, but one of a known warband that the referee did not name."""
    known = state.models.get(model)
    unnamed = is_fresh_name(model.name) and not (known and known.listed)
    return unnamed and state.has_warband(model.player)


def about_model(state: State, model: ModelId) -> dict[str, Fact]:
    """The facts by which a finding speaks of a model that the referee may not have named."""
    if is_unnamed_member(state, model):
        return {"model": str(model), "unnamed_of": model.player}
    return {"model": str(model)}


def is_same(one: Model, other: Model) -> bool:
    return one.id.player == other.id.player and folded(one.id.name) == folded(other.id.name)


def decided_ref(state: State, model: Model) -> ModelRef:
    return ModelRef.to(model.id, new=model.id not in state.models)


def _suspect_player(findings: Findings, ref: ModelRef) -> None:
    """In `take Anna water` the unknown name may be a player's, so say that too."""
    state = findings.state
    if ref.player or known_models(state, ref.name):
        return
    if nearest := closest(ref.name, state.players, _LOOKALIKE if state.models else 0):
        findings.refuse(firm("name.unknown", "player", name=ref.name, nearest=nearest))


def _new_model(state: State, model: ModelId) -> Model:
    if find(model.name, state.players):
        raise Refused(firm("name.taken", "model", name=model.name))
    if len(state.models) >= MAX_MODELS:
        raise Refused(firm("model.limit", most=MAX_MODELS))
    return Model(model, state.settings.base)


def lookalike(name: str, others: Iterable[str]) -> str | None:
    """The name of which this one may be a misspelling."""

    def unnumbered(name: str) -> str:
        return folded(name).rstrip("0123456789")

    # guard1 and guard2 are alike on purpose.
    unlike = [other for other in others if unnumbered(other) != unnumbered(name)]
    return closest(name, unlike, _LOOKALIKE)


def _lookalike(state: State, model: ModelId) -> Finding | None:
    own = (other.name for other in state.models if other.player == model.player)
    nearest = lookalike(model.name, own)
    if nearest is None:
        return None
    return Finding("model.lookalike", facts={"model": str(model), "nearest": nearest})


def stones_named(state: State, ref: StoneRef) -> list[Stone]:
    """Every stone that the words could mean, by number."""
    word = ref.colour_word
    colour, number = COLOUR_WORDS.meaning(word), ref.name.removeprefix(word)
    stones = [
        stone
        for stone in state.stones.values()
        if stone.colour == colour and number in ("", str(stone.number))
    ]
    if not stones:
        numbered = re.search("[0-9]", ref.name)
        known = state.stones if numbered else COLOUR_WORDS.spellings
        if nearest := closest(f"{colour or word}{number}", known, _MISSPELT):
            raise Refused(firm("name.unknown", "stone", name=ref.name, nearest=nearest))
        raise Refused(firm("name.unknown", "colour", name=ref.name, colours=COLOURS))
    on_line = [
        stone
        for stone in stones
        if ref.half in (None, state.line_of(stone).half)
        and ref.ring in (None, state.line_of(stone).ring)
    ]
    if not on_line:
        line = state.line_of(stones[0])
        raise Refused(firm("name.unknown", "line", stone=stones[0].name, line=line))
    return sorted(on_line, key=lambda stone: stone.number)


def free_stone_meant(state: State, ref: StoneRef, taker: Model | None = None) -> Stone:
    stones = stones_named(state, ref)
    free = [stone for stone in stones if stone.free]
    if not free:
        raise Refused(_gone(state, stones))
    places = {stone: stone.at for stone in free if stone.at}
    if taker and (start := taker.at) and places:
        return min(places, key=lambda stone: tidy(dist(places[stone], start)))
    for name in state.taken_by(taker.id) if taker else ():
        if state.stones[name] in free:
            return state.stones[name]
    if len(free) > 1 and places:
        raise Refused(_ambiguous(state, free))
    return free[0]


def carried_stone_meant(state: State, ref: StoneRef) -> Stone:
    carried = [stone for stone in stones_named(state, ref) if stone.carrier]
    if not carried:
        raise Refused(firm("take.gone", "not-carried", stone=ref.name))
    if len(carried) > 1:
        raise Refused(_ambiguous(state, carried))
    return carried[0]


def _gone(state: State, stones: Sequence[Stone]) -> Finding:
    stone = stones[0]
    if len(stones) > 1:
        return firm("take.gone", "all", colour=stone.colour)
    if stone.carrier:
        facts = {"stone": stone.name, **about_model(state, stone.carrier)}
        return Finding("take.gone", "carried", facts, pieces=(str(stone.carrier),), firm=True)
    return firm("take.gone", "collected", stone=stone.name, player=stone.collector or "")


def _ambiguous(state: State, stones: Sequence[Stone]) -> Finding:
    names = tuple(stone.name for stone in stones)
    lines = tuple(" ".join(state.line_of(stone)) for stone in stones)
    return Finding("take.ambiguous", "", {"stones": names, "lines": lines}, pieces=names, firm=True)
