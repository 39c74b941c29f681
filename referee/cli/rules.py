"""`referee rules`."""

import shutil
import textwrap
from pathlib import Path

import click

from referee.catalogue import available_scenarios
from referee.cli.console import LEGAL, Failure, say
from referee.cli.files import load_scenario
from referee.cli.options import (
    command,
    scenario_option,
)
from referee.language import mark, tr
from referee.wording.problems import quotable
from referee.wording.rulebook import look_up, own_chapters, rulebook, say_ruling
from scenarios.names import closest

_WIDEST = 100


@command(
    "rules",
    mark("Print the rules and rulings."),
    mark("CODE is such as stone.spacing, take or house."),
)
@click.argument("code", required=False)
@scenario_option
def rules(code: str | None, scenario: Path | None) -> int:
    options = load_scenario(scenario)
    book = rulebook(options)
    chapters = list(look_up(book, code)) if code else own_chapters(options) if scenario else book
    if code and not chapters and not scenario:  # It may be a rule of another scenario.
        found = (list(look_up(rulebook(offer.options), code)) for offer in available_scenarios({}))
        chapters = next(filter(None, found), [])
    if code and not chapters:
        nearest = closest(code, (rule.code for chapter in book for rule in chapter.rules))
        raise Failure(
            tr(
                "No rule has the code `{code}`. Did you mean `{nearest}`?",
                code=quotable(code),
                nearest=nearest,
            )
        )
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    wrapper = textwrap.TextWrapper(max(width, 40), "    ", "    ", break_on_hyphens=False)
    lines = []
    for chapter in chapters:
        lines += ["", chapter.title, "=" * len(chapter.title)]
        for rule in chapter.rules:
            lines += [rule.code, *wrapper.wrap(rule.text), *wrapper.wrap(say_ruling(rule))]
    say("\n".join(lines[1:]))
    return LEGAL
