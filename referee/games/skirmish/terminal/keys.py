"""The stone game's keys. Those of its players, models and stones go by their names."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from referee.dialogue.questions import Choice
from referee.games.skirmish.text.terms import colour_letter
from referee.language import mark
from referee.tui.keys import Key, Keys, letters_of
from scenarios.skirmish.model_names import is_fresh_name
from scenarios.skirmish.state import HALVES, ModelId
from scenarios.skirmish.stones.state import COLOURS, StoneState, lines_from_north

SET_UP, ROUNDS = mark("Set-up"), mark("Rounds")
KEYS = {
    "set-up": Key(
        "+", mark("Check the set-up: one key accepts a piece, a number judges its gap."), SET_UP
    ),
    "position": Key("-", mark("Place pieces, or deploy models, by their positions."), SET_UP),
    "fair-table": Key("*", mark("Have a fair table proposed."), SET_UP),
    "survey": Key("_", mark("Survey a table that is already laid."), SET_UP),
    "warband": Key("(", mark("Bring in the players' warbands."), SET_UP),
    "photo": Key("'"),
    "move-on": Key("."),
    "take": Key("+", mark("A pickup: the player or model, then the colour."), ROUNDS),
    "hurt": Key("-", mark("A wound or a kill: the model, then how."), ROUNDS),
    "move": Key("*", mark("Move a model."), ROUNDS),
    "end-round": Key(".", mark("End the round; Enter confirms."), ROUNDS),
    "ruler": Key("=", mark("The ruler."), ROUNDS),
    "score": Key("$", mark("The score sheet."), ROUNDS),
    "house-rules": Key("/"),
    "end-game": Key("/"),
    "skip-step": Key("-"),
    "tape": Key("="),
    "point": Key("*"),
    "seen": Key("_"),
    "drop": Key("-"),
    "snap": Key("*"),
    "turn": Key("/"),
    "close": Key("."),
    "list": Key("$"),
    "another": Key("*"),
    "seed": Key("="),
    "file": Key("/"),
    "toward:n": Key(("n", "up")),
    "toward:s": Key(("s", "down")),
    "toward:e": Key(("e", "right")),
    "toward:w": Key(("w", "left")),
    "toward:nw": Key("7"),
    "toward:ne": Key("9"),
    "toward:sw": Key("1"),
    "toward:se": Key("3"),
    **{f"half:{half}": Key(half[0]) for half in HALVES},
}


def piece_keys(state: StoneState, choices: Sequence[Choice]) -> Keys:
    """For a question with these choices."""
    kinds = {choice.id.partition(":")[0] for choice in choices}
    found = {f"colour:{colour}": [colour_letter(colour).lower()] for colour in COLOURS}
    if kinds & {"player", "model", "concede"}:
        letters = _player_letters(state.players)
        found |= {f"{k}:{p}": [letters[p]] for p in state.players for k in ("player", "concede")}
        found |= {f"model:{model}": [key] for model, key in model_keys(state).items()}
    if any(choice.label and choice.id.startswith("stone:") for choice in choices):
        lines = lines_from_north(state.settings)
        for stone in state.stones.values():
            letter = ascii_lowercase[lines.index(state.line_of(stone))]
            found[f"stone:{stone.name}"] = [letter, str(stone.number)]
    return found


def model_keys(state: StoneState) -> dict[ModelId, str]:
    """A nameless model goes by the initial of its stone, or else by a number."""
    named = _named_keys(state.players, tuple(m for m in state.models if not is_fresh_name(m.name)))
    used = {key[0] for key in named.values()}
    carried, keys = state.carried(), dict(named)
    nameless = [model for model in state.held if model not in named]
    colours = Counter(carried[model].colour for model in nameless if model in carried)
    for number, model in enumerate(nameless, 1):
        stone = carried.get(model)
        if stone is None or (letter := colour_letter(stone.colour).lower()) in used:
            keys[model] = str(number)
        else:
            keys[model] = letter + (str(stone.number) if colours[stone.colour] > 1 else "")
    return keys


class ModelGroup(NamedTuple):
    """A player's models of one name, such as their Recruits."""

    player: str
    name: str


def group_of(model: ModelId) -> ModelGroup:
    return ModelGroup(model.player, model.name.rstrip("0123456789 ").casefold() or model.name)


@lru_cache(maxsize=8)
def _player_letters(players: tuple[str, ...]) -> dict[str, str]:
    letters: dict[str, str] = {}
    for player in players:
        letters[player] = _free_letter(player, set(letters.values()))
    return letters


@lru_cache(maxsize=8)
def _named_keys(players: tuple[str, ...], models: tuple[ModelId, ...]) -> dict[ModelId, str]:
    """The initial, a copy's number, and the player's letter if both have a model of that key.

    A model that arrives later only ever lengthens a key, so none comes to mean another model.
    """
    own = _player_letters(players)
    letters: dict[ModelGroup, str] = {}
    for group in dict.fromkeys(map(group_of, models)):
        taken = {letter for other, letter in letters.items() if other.player == group.player}
        letters[group] = _free_letter(group.name, taken | {*own.values()})
    shared, copies, keys = Counter(letters.values()), Counter(map(group_of, models)), {}
    seen = Counter[ModelGroup]()
    for model in models:
        group = group_of(model)
        seen[group] += 1
        if letter := letters[group]:
            whose = own[model.player] if shared[letter] > 1 else ""
            number = model.name[len(model.name.rstrip("0123456789")) :].lstrip("0") or seen[group]
            keys[model] = f"{letter}{number if copies[group] > 1 else ''}{whose}"
    return keys


def _free_letter(name: str, taken: set[str]) -> str:
    wishes = filter(str.isalpha, letters_of(name) + ascii_lowercase)
    return next((letter for letter in wishes if letter not in taken), "")
