"""The players and models as choices. Each keeps one key for the game, which the map shows too."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_letters

from referee.games.stones.text import terms
from referee.tui.asks import Ask, Choice, free_letter
from referee.tui.look import SEAT_GLYPHS, cut
from scenarios.stones import naming
from scenarios.stones.state import Model, ModelId, State

_FIT_IN_KEY_BAR = 12


def in_play(state: State) -> list[Model]:
    """The models that a referee would look for: a nameless one matters only once it has a stone."""
    held = state.held
    return [
        m for m in state.living() if m.id in held or m.at or not naming.is_fresh_name(m.id.name)
    ]


def keys(state: State) -> dict[str | ModelId, str]:
    """The letter of each player and named model."""
    return _keys(state.players, tuple(state.models))


@lru_cache(maxsize=8)
def _keys(players: tuple[str, ...], models: tuple[ModelId, ...]) -> dict[str | ModelId, str]:
    # Handed out in the order of arrival, so that a new model takes nobody's letter.
    named: list[tuple[str | ModelId, str]] = [
        *((player, player) for player in players),
        *((m, m.name) for m in models if not naming.is_fresh_name(m.name)),
    ]
    letters: dict[str | ModelId, str] = {}
    for owner, name in named[: len(ascii_letters)]:
        letters[owner] = free_letter(name, letters.values())
    return letters


def player_choices(state: State) -> list[Choice]:
    return [Choice(cut(player, 20), player, keys(state)[player]) for player in state.players]


def model_choices(state: State, models: Iterable[Model]) -> list[Choice]:
    """Carriers first. A nameless carrier goes by its stone's initial, if nobody else does."""
    carried, letters, choices = state.carried(), dict(keys(state)), []
    models = sorted(models, key=lambda m: (m.id not in carried, state.players.index(m.id.player)))
    crowd = len(models) > _FIT_IN_KEY_BAR
    for model in models:
        stone = terms.piece_name(carried[model.id].name) if model.id in carried else ""
        name = cut(model.id.name, 24 if crowd else 16)
        label = f"{SEAT_GLYPHS[state.players.index(model.id.player)]}{name}"
        if model.id not in letters:
            letters[model.id] = free_letter(stone or name, letters.values())
        choices.append(
            Choice(f"{label} ({stone})" if stone else label, model, letters[model.id], crowd)
        )
    return choices


def ask_among(title: str, choices: list[Choice]) -> Ask:
    """A crowd is listed in place of the map."""
    return Ask(title, choices, page=() if any(choice.listed for choice in choices) else None)
