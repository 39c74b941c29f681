"""Reads a line as an action, and writes an action as the line that reads back the same."""

from dataclasses import replace

from scenarios.names import unquoted_name
from scenarios.result_only import ABSENT, RESULT, read_result, write_result
from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.actions import Action, Located, NoShow, Report
from scenarios.skirmish.engine.mechanics import mechanic_of
from scenarios.skirmish.grammar import READERS, edges_read
from scenarios.skirmish.notation_writer import Part, shared_parts
from scenarios.skirmish.objectives.actions import ChooseCount
from scenarios.skirmish.objectives.notation import objective_parts
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.notation import stone_parts
from scenarios.skirmish.vocabulary import only
from scenarios.token_reader import ENGLISH, Style, TokenReader
from scenarios.tokens import NotationError, write_name


def read_action(words: TokenReader, state: State) -> list[Action]:
    start = words.at
    try:
        return [_action(words, state)]
    except NotationError as error:
        names = *state.players, *(model.name for model in state.models)
        if error.fault == "word" and (name := unquoted_name(words.tokens[start:], names)):
            raise NotationError("spaced-name", name) from None
        raise


def _action(words: TokenReader, state: State) -> Action:
    action: Action
    if words.peek_keyword(RESULT):  # `result` is for events, so it is not suggested with the verbs.
        words.keyword(RESULT)
        action = Report(*read_result(words))
    elif words.peek_keyword(ABSENT):
        words.keyword(ABSENT)
        action = NoShow(words.name("<player>"))
    else:
        readers = {**READERS, **mechanic_of(state).readers}
        action = readers[words.keyword(only(say.VERBS, *readers))](words, state)
    words.finish()
    if isinstance(action, Located) and (edges := edges_read(words)):
        action = replace(action, edges=edges)
    return action


def write_action(action: Action, style: Style = ENGLISH) -> str:
    if isinstance(action, Report):
        return write_result(action.score, action.draw, style)
    if isinstance(action, NoShow):
        return f"{style.spell(ABSENT, 'absent')} {write_name(action.player)}"
    verb = style.spell(say.VERBS, "set" if isinstance(action, ChooseCount) else action.kind)
    parts = stone_parts(action, style) or objective_parts(action, style)
    parts = parts or shared_parts(action, style)
    return " ".join(_text(part, style) for part in (verb, *parts) if part is not None)


def _text(part: Part, style: Style) -> str:
    if isinstance(part, tuple):
        return f"{style.length(part[0])} {style.length(part[1])}"
    return style.length(part) if isinstance(part, float) else str(part)
