"""Writes a session as the transcript of the actions that stand."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

from referee.notation import vocabulary as say
from referee.notation.event import event_line, preparation_lines
from referee.notation.opening_line import write_player
from referee.notation.scenario_choice import needs_naming, write_scenario_choice
from referee.notes import Note
from referee.session.entries import Step
from referee.session.event.commands import EventAction, NewRound
from referee.session.event.event_session import EventSession
from referee.session.event.rename import with_names_swapped
from referee.session.game import AnyGame
from referee.session.session import Session
from scenarios.event.actions import Rename
from scenarios.names import find
from scenarios.result_only import write_result
from scenarios.token_reader import ENGLISH, Keywords, Style
from scenarios.tokens import quoted


class ExportedLine(NamedTuple):
    text: str
    game: AnyGame | None = None
    step: Step[Any] | None = None


def export(session: Session) -> str:
    return "".join(f"{line.text}\n" for line in exported_lines(session))


def export_game(game: AnyGame) -> list[str]:
    """Export one game as a transcript of its own."""
    alone = Session()
    alone.games.append(game)
    return export(alone).lstrip().splitlines()


def exported_lines(session: Session) -> Iterator[ExportedLine]:
    if session.evening:
        yield from _event_lines(session, session.evening)
        return
    yield from _games_lines(session.games)
    if session.current and session.current is not session.games[-1]:
        yield from (ExportedLine(""), ExportedLine(f"game {session.current.number}"))


def opening_line(game: AnyGame, style: Style = ENGLISH) -> str:
    variants = Keywords(game.rules.variants)
    names = (write_player(name, variants) for name in game.players)
    if "stem" in game.options and needs_naming(game.options):
        choice = write_scenario_choice(game.options, *names, style=style)
        return f"{style.spell(say.game_words(), 'play')} {choice}"
    chosen = (style.spell(variants, name) for name in variants.spellings if game.options[name])
    return " ".join((style.spell(say.game_words(), game.rules.kind), *names, *chosen))


def step_line(game: AnyGame, step: Step[Any], style: Style = ENGLISH) -> str:
    text = game.rules.write_action(step.action, style)
    first, _, rest = text.partition(" ")
    if isinstance(step.action, Note):
        return f"noter {rest}" if find(first, game.players) else text
    if (
        find(first, game.players)
        and say.begins_a_command(first)
        and not say.EVENT_WORDS.meaning(first)
    ):
        text = f"{quoted(first)} {rest}"
    return f"{text} ! {step.reason}" if step.overruled else text


def _games_lines(games: Sequence[AnyGame]) -> Iterator[ExportedLine]:
    for game in games:
        if game.number > 1:
            yield ExportedLine("")
        yield ExportedLine(opening_line(game))
        yield from _game_lines(game)


def _event_lines(session: Session, evening: EventSession) -> Iterator[ExportedLine]:
    """An event's transcript. Its games follow their `pair`, and other games keep their numbers."""
    # The games that each pairing or late seat began, by its index in `done`.
    begun = {at: games for at, games in enumerate(_games_begun(session, evening)) if games}
    firsts = [*(games[0].number for games in begun.values()), len(session.games) + 1]
    yield from _games_lines(session.games[: firsts.pop(0) - 1])
    for at, (done, action) in enumerate(
        zip(evening.done, _with_current_names(evening), strict=True)
    ):
        if isinstance(action, NewRound):
            yield ExportedLine("")
        if text := event_line(action):
            yield ExportedLine(text, step=Step(action, done.warnings))
        if games := begun.get(at):
            yield from _table_lines(evening, games)
            yield from _games_lines(session.games[games[-1].number : firsts.pop(0) - 1])
    for game in evening.reopened:
        stand_in = len(game.rules.settings(game.options)) + len(game.steps) + 1
        yield from (ExportedLine(f"game {game.number}"), ExportedLine(f"strike {stand_in}"))
    yield from map(ExportedLine, preparation_lines(evening))
    if session.current:
        yield ExportedLine(f"game {session.current.number}")


def _games_begun(session: Session, evening: EventSession) -> Iterator[list[AnyGame]]:
    """For each of the event's actions, the games that it began."""
    plans = [*(done.before for done in evening.done), evening.plan]
    for before, after in pairwise(plans):
        new = set(chain(*after.games)).difference(*before.games)
        yield [session.games[number - 1] for number in sorted(new)]


def _with_current_names(evening: EventSession) -> list[EventAction]:
    actions: list[EventAction] = []
    for action in (done.action for done in evening.done):
        if isinstance(action, Rename):
            names = {action.old: action.new, action.new: action.old}
            actions = list(with_names_swapped(tuple(actions), names))
        actions.append(action)
    return actions


def _table_lines(evening: EventSession, games: Sequence[AnyGame]) -> Iterator[ExportedLine]:
    reopened = evening.reopened
    for game in games:
        lines, (_, table) = list(_game_lines(game)), evening.place_of(game.number) or (0, 0)
        if game in reopened:
            one, other = game.players
            result = write_result(((one, 0), (other, 0)), False, ENGLISH)
            lines.append(ExportedLine(f"{result}  # Lets the next round be paired. Struck below."))
        if lines:
            yield from (ExportedLine(f"table {table}"), *lines)


def _game_lines(game: AnyGame) -> Iterator[ExportedLine]:
    for setting in game.rules.settings(game.options):
        yield ExportedLine(game.rules.write_action(setting, ENGLISH))
    # Undo does not remove rolls, so a roll's position may be past the last remaining step.
    # Such a roll is moved earlier, and the rolls keep their order.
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
