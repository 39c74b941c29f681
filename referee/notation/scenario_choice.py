"""The part of a line that names a scenario, and may spell it out: `jin-posts … with { … }`."""

import re

from referee import catalogue
from referee.notation import vocabulary as say
from scenarios.game import Options
from scenarios.token_reader import ENGLISH, Style, TokenReader
from scenarios.tokens import MAX_LINE, Token, write_name

_DEFINED = re.compile(r'((?:"[^"]*"|[^"#!])*?)\s(with|avec)\s+(\{.*\})', re.IGNORECASE)


def split_definition(line: str) -> tuple[str, list[Token]]:
    """Split off a scenario's definition, to which the notation's quoting does not apply."""
    text = line.rstrip()
    match = text.endswith("}") and len(text) <= MAX_LINE and _DEFINED.fullmatch(text)
    if not match:
        return line, []
    return match[1], [Token(match[2], match[2]), Token(match[3], match[3], quoted=True)]


def read_scenario_choice(words: TokenReader) -> tuple[str, Options | None]:
    """Read the scenario's stem. If the line ends with a definition, read and remove that too."""
    stem, last = words.name("<scenario>"), len(words.tokens) - 1
    has_definition = last > words.at and words.tokens[last].text.startswith("{")
    if not (has_definition and words.peek_keyword(say.WITH, last - 1 - words.at)):
        return stem, None
    definition = words.tokens[last].text
    del words.tokens[last - 1 :]
    return stem, catalogue.read_definition(stem, definition).options


def write_scenario_choice(options: Options, *between: str, style: Style = ENGLISH) -> str:
    offer = catalogue.ScenarioOption.of(options)
    definition = [style.spell(say.WITH, "with"), text] if (text := offer.definition) else []
    return " ".join((write_name(offer.stem), *between, *definition))


def needs_naming(options: Options) -> bool:
    """Whether an export must name the scenario: the stone game plus `set` lines will not do."""
    offer = catalogue.ScenarioOption.of(options)
    return offer.stem != catalogue.DEFAULT or bool(offer.definition)
