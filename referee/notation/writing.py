"""Writes a session as the transcript of the actions that stand."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from referee.notation import vocabulary as say
from referee.session.entries import Step
from referee.session.game import AnyGame
from referee.session.session import Session
from scenarios.tokens import quoted, write_name
from scenarios.words import ENGLISH, Keywords, Style


class ExportedLine(NamedTuple):
    text: str
    game: AnyGame | None = None
    step: Step[Any] | None = None


def export(session: Session) -> str:
    return "".join(f"{line.text}\n" for line in exported_lines(session))


def exported_lines(session: Session) -> Iterator[ExportedLine]:
    for game in session.games:
        if game.number > 1:
            yield ExportedLine("")
        yield from _game_lines(game)
    if session.current and session.current is not session.games[-1]:
        yield from (ExportedLine(""), ExportedLine(f"game {session.current.number}"))


def opening_line(game: AnyGame, style: Style = ENGLISH) -> str:
    variants = Keywords(game.rules.variants)
    names = (quoted(name) if variants.meaning(name) else write_name(name) for name in game.players)
    chosen = (style.spell(variants, name) for name in variants.spellings if game.options[name])
    return " ".join((style.spell(say.game_words(), game.rules.kind), *names, *chosen))


def step_line(game: AnyGame, step: Step[Any], style: Style = ENGLISH) -> str:
    text = game.rules.write_action(step.action, style)
    return f"{text} ! {step.reason}" if step.overruled else text


def _game_lines(game: AnyGame) -> Iterator[ExportedLine]:
    yield ExportedLine(opening_line(game))
    for setting in game.rules.settings(game.options):
        yield ExportedLine(game.rules.write_action(setting, ENGLISH))
    # Undo passes over dice, so a roll is moved up to stay before the end and before later rolls.
    rolls: defaultdict[int, deque[ExportedLine]] = defaultdict(deque)
    place = len(game.steps)
    for steps_before, roll in reversed(game.rolls):
        place = min(place, steps_before)
        text = " ".join(("roll", roll.purpose, *map(str, roll.dice)))
        rolls[place].appendleft(ExportedLine(text))
    for index, step in enumerate(game.steps):
        yield from rolls.get(index, ())
        yield ExportedLine(step_line(game, step), game, step)
    yield from rolls.get(len(game.steps), ())
