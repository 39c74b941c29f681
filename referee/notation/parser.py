"""Reads a line of notation as commands."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from geometry.lengths import Unit
from referee import catalogue
from referee.catalogue import GAMES, AnyRules
from referee.notation import vocabulary as say
from referee.notation.event import read_event_action
from referee.notation.note import read_note, split_note
from referee.notation.opening_line import read_opening
from referee.notation.prose import is_heading, without_list_mark
from referee.notation.scenario_choice import read_scenario_choice, split_definition
from referee.notes import NOTE
from referee.session import commands
from referee.session.commands import Command
from referee.session.dispatch.verdicts import DIE_FACES
from referee.session.event.commands import RoundClock
from referee.session.game import AnyGame
from scenarios.names import find
from scenarios.token_reader import Keywords, TokenReader
from scenarios.tokens import NotationError, Token, split_line

MAX_MINUTES = 24 * 60


def read_line(
    line: str, game: AnyGame | None, unit: Unit = "in", entrants: Sequence[str] = ()
) -> list[Command]:
    """Parse a line, given the game in play and the event's players. Raises `NotationError`.

    `unit` applies to lengths that are written without one.
    """
    players = game.players if game else ()
    if (note := split_note(line, players)) and not _is_notes_move(line, note, game):
        return read_words(TokenReader(note), game)
    head, definition = split_definition(line)
    tokens, reason = split_line(head)
    tokens += definition
    if not tokens and reason is None:
        return []
    tokens = without_list_mark(tokens, players)
    try:
        return read_words(TokenReader(tokens, unit), game, reason, entrants)
    except NotationError as error:
        first = tokens[0].text if tokens else ""
        unknown = error.word == first and first[:1].isupper()
        error.may_be_heading = unknown or is_heading(line)
        raise


def read_words(
    words: TokenReader,
    game: AnyGame | None,
    reason: str | None = None,
    entrants: Sequence[str] = (),
) -> list[Command]:
    command = _session_command(words, game, reason, entrants)
    if command is None:
        return [commands.Play(action, reason) for action in _actions(words, game)]
    words.finish()
    return [command]


def _session_command(
    words: TokenReader, game: AnyGame | None, reason: str | None, entrants: Sequence[str]
) -> Command | None:
    if words.peek_keyword(say.game_words()) == "play" and _is_players_move(words, game):
        return None
    if (opening := words.maybe_keyword(say.game_words())) == "play":
        stem, options = read_scenario_choice(words)
        begin = read_opening(words, GAMES[catalogue.DEFAULT])
        return begin._replace(scenario=stem, options=options)
    if opening:
        return read_opening(words, GAMES[opening])
    if way := words.maybe_keyword(say.REWINDS):
        return commands.Rewind(way)
    if how := words.maybe_keyword(say.CORRECTIONS):
        number = words.count()
        if how == "strike":
            return commands.Correct(how, number)
        action, *more = _actions(words, game)
        if more:
            raise NotationError("several")
        return commands.Correct(how, number, commands.Play(action, reason))
    match words.maybe_keyword(say.SESSION_WORDS):
        case "game":
            return commands.GoTo(words.count())
        case "roll":
            return _roll(words, game)
        case "clock":
            return _clock(words)
    # Event keywords stay out of completions and errors, so as not to confuse users with no event.
    if (word := words.peek_keyword(say.EVENT_WORDS)) and not _is_players_move(words, game):
        words.at += 1
        if word == "round" and not (word := words.maybe_keyword(say.ROUND_WORDS)):
            return commands.Organise(_round_clock(words))
        return commands.Organise(read_event_action(word, words, entrants))
    return None


def _is_players_move(words: TokenReader, game: AnyGame | None) -> bool:
    """`Pair 3d4` is a move, if a player is called Pair."""
    rest = words.tokens[words.at :]
    return bool(game and find(rest[0].text, game.players) and _try_read_actions(game.rules, rest))


def _is_notes_move(line: str, note: list[Token], game: AnyGame | None) -> bool:
    """`Note 3d4` is a move too, if a player is called Note."""
    if not (game and len(note) == 2 and find(note[0].text, game.players)):
        return False
    try:
        return bool(
            _try_read_actions(game.rules, without_list_mark(split_line(line)[0], game.players))
        )
    except NotationError:
        return False


def _roll(words: TokenReader, game: AnyGame | None) -> commands.Roll:
    if game is None or not game.rules.rolls:
        raise NotationError("no-dice")
    purpose = words.keyword(Keywords(game.rules.rolls))
    dice = [words.count(1, DIE_FACES) for _ in game.players] if words.peek() else []
    return commands.Roll(purpose, tuple(dice))


def _clock(words: TokenReader) -> commands.SetClock:
    control = words.keyword(say.CLOCK_CONTROLS)
    if control in ("limit", "chess"):
        return commands.SetClock(control, minutes=words.count(1, MAX_MINUTES))
    if control == "switch":
        return commands.SetClock(control, player=_maybe_player(words))
    if control != "add":
        return commands.SetClock(control)
    first = words.peek()
    name_first = first and words.peek(1) and not first.text[0].isdigit()
    player = words.name("<player>") if name_first else None
    minutes = words.count(1, MAX_MINUTES)
    return commands.SetClock(control, minutes, player or _maybe_player(words))


def _maybe_player(words: TokenReader) -> str | None:
    words.note_expected("<player>")
    return words.name("<player>") if words.peek() else None


def _round_clock(words: TokenReader) -> RoundClock:
    control = words.keyword(say.ROUND_CONTROLS)
    timed = control in ("limit", "chess", "add")
    return RoundClock(control, words.count(1, MAX_MINUTES) if timed else None)


def _actions(words: TokenReader, game: AnyGame | None) -> list[Any]:
    rest = words.tokens[words.at :]
    if all(token.quoted for token in rest[1:]) and words.maybe_keyword(NOTE):
        return [read_note(words.token("<text>").text)]
    if game is None:
        # With no game, still parse the action, so that it is refused rather than unreadable.
        actions = next(
            filter(None, (_try_read_actions(rules, rest) for rules in GAMES.values())), None
        )
        words.at += len(rest) if actions else 0
        return actions or words.fail()
    try:
        return game.rules.read_action(words, game.state)
    except NotationError as error:
        for rules in GAMES.values():
            if rules is not game.rules and _try_read_actions(rules, rest):
                word = error.word or rest[0].text
                raise NotationError("other-game", word, *error.expected) from None
        raise


def _try_read_actions(rules: AnyRules, tokens: list[Token]) -> list[Any]:
    """Parse the tokens as actions in a new game of these rules. Return [] on failure."""
    try:
        return rules.read_action(TokenReader(tokens), _sample_state(rules.kind))
    except NotationError:
        return []


@cache
def _sample_state(kind: str) -> Any:
    return GAMES[kind].sample_state({})
