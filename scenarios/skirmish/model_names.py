"""Which model a name means."""

import re
from collections.abc import Iterable
from itertools import count

from scenarios.game import Finding, Refused, hard_refusal
from scenarios.names import closest, find, folded, player_named
from scenarios.skirmish.actions import ModelRef, models_named
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.notation_writer import write_model
from scenarios.skirmish.state import Model, ModelId, State
from scenarios.tokens import fold_accents

MAX_MODELS = 500
_LOOKALIKE = 0.75
_NUMBERING = re.compile(r"(?:[0-9]+|(?<=[ _-])(?:[a-z]|[ivx]+))$")  # As in Guard 2, or Guard B.


def known_models(state: State, name: str, player: str | None = None) -> list[Model]:
    name = folded(name)
    named = (model for model in state.models.values() if folded(model.id.name) == name)
    return [model for model in named if player in (None, model.id.player)]


def resolve_model(findings: Findings[State], ref: ModelRef, *, how: str = "") -> Model:
    """Resolve a name to one living model. A new name qualified by its player creates a model.

    `how` is the action's kind, if that action is meant to introduce models.
    """
    state = findings.state
    player = ref.player and player_named(ref.player, state.players)
    named = known_models(state, ref.name, player)
    living = [model for model in named if not model.dead]
    if len(living) == 1:
        return living[0]
    if living:
        candidates = tuple(str(model.id) for model in living)
        facts = {"candidates": tuple(write_model(ModelRef.to(model.id)) for model in living)}
        raise Refused(Finding("model.ambiguous", "", facts, pieces=candidates, overrulable=False))
    if named:
        raise Refused(hard_refusal("model.dead", model=str(named[0].id)))
    if player is None and (owner := find(ref.name, state.players)):
        raise Refused(_only_a_player(state, owner))
    if player is None:
        nearest = closest(ref.name, (model.id.name for model in state.living()))
        case = "" if nearest else "none"
        hints = {"nearest": nearest or "", "player": state.players[0]}
        raise Refused(hard_refusal("model.unknown", case, name=ref.name, **hints))
    model = _new_model(state, ModelId(player, ref.name))
    _check_spelling(findings, model.id, how)
    if state.all_models_known(player) and not how and not is_generated_name(ref.name):
        findings.warn(Finding("model.undeployed", facts={"model": str(model.id)}))
    return model


def _only_a_player(state: State, player: str) -> Finding:
    """Refuse a player's name given as a model.

    The refusal lists the player's carriers, since an unnamed carrier's name is shown nowhere else.
    """
    carried = {model: name for model, name in state.carrying().items() if model.player == player}
    if not carried:
        return hard_refusal("model.unknown", "player", player=player)
    carriers, pieces = tuple(write_model(ModelRef.to(m)) for m in carried), tuple(carried.values())
    return hard_refusal(
        "model.unknown", "carriers", player=player, carriers=carriers, carrying=pieces
    )


def resolve_taker(findings: Findings[State], ref: ModelRef) -> Model:
    """Like `resolve_model`, but a player's name alone means a new, unnamed model of theirs."""
    state = findings.state
    player = None if ref.player else find(ref.name, state.players)
    if player is None:
        _check_misspelt_player(findings, ref)
        return resolve_model(findings, ref)
    # A model that a later action introduces keeps its name through a correction.
    coming = [ref.id for action in findings.later for ref in models_named(action) if ref.new]
    used = [model.name for model in (*state.models, *coming) if model.player == player]
    taken = set(map(folded, (*used, *state.players)))
    name = next(name for number in count(1) if (name := f"m{number}") not in taken)
    return _new_model(state, ModelId(player, name))


def is_generated_name(name: str) -> bool:
    """Whether the name, such as `m1`, was generated for a model that the referee did not name."""
    return re.fullmatch("m[0-9]+", name) is not None


def is_unnamed_member(state: State, model: ModelId) -> bool:
    """Whether an unnamed model must be one of a known warband, rather than an extra model."""
    known = state.models.get(model)
    unnamed = is_generated_name(model.name) and not (known and known.listed)
    return unnamed and state.has_warband(model.player)


def is_same(one: Model, other: Model) -> bool:
    return one.id.player == other.id.player and folded(one.id.name) == folded(other.id.name)


def decided_ref(state: State, model: Model) -> ModelRef:
    return ModelRef.to(model.id, new=model.id not in state.models)


def _check_misspelt_player(findings: Findings[State], ref: ModelRef) -> None:
    """In `take Anna water`, the unknown name may be a misspelt player. Say so."""
    state = findings.state
    if ref.player or known_models(state, ref.name):
        return
    if nearest := closest(ref.name, state.players, _LOOKALIKE if state.models else 0):
        findings.refuse(hard_refusal("name.unknown", "player", name=ref.name, nearest=nearest))


def _new_model(state: State, model: ModelId) -> Model:
    if find(model.name, state.players):
        raise Refused(hard_refusal("name.taken", "model", name=model.name))
    if len(state.models) >= MAX_MODELS:
        raise Refused(hard_refusal("model.limit", most=MAX_MODELS))
    return Model(model, state.scenario.base)


def lookalike(name: str, others: Iterable[str]) -> str | None:
    """The name that this one may be a misspelling of.

    Names that differ only by number do not count.
    """

    def stem(name: str) -> str:
        return _NUMBERING.sub("", folded(name))

    unlike = {fold_accents(other): other for other in others if stem(other) != stem(name)}
    nearest = closest(fold_accents(name), unlike, _LOOKALIKE)
    return nearest and unlike[nearest]


def _check_spelling(findings: Findings[State], new: ModelId, how: str) -> None:
    """Flag a near miss of a known name during play. In a list, similar names are allowed."""
    models = findings.state.models
    nearest = lookalike(new.name, (other.name for other in models if other.player == new.player))
    if nearest is None:
        return
    meant, facts = models[ModelId(new.player, nearest)], {"model": str(new), "nearest": nearest}
    if meant.listed and how != "model" and not (how == "deploy" and meant.deployed):
        findings.flag_likely_mistake(Finding("model.lookalike", "declared", facts))
    else:
        findings.warn(Finding("model.lookalike", "", facts))
