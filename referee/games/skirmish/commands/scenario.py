"""`referee scenario` and `referee scenarios`."""

import json
from pathlib import Path

import click

from referee import catalogue
from referee.cli.console import LEGAL, UNREADABLE, print_error, say
from referee.cli.files import find_scenario, load_scenario, write_or_print
from referee.cli.options import (
    OUTPUT,
    command,
    force_option,
    scenario_option,
)
from referee.files import home
from referee.files.output import TEXT
from referee.files.text import read_settings
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.scenario_faults import say_broken
from referee.language import harmless, mark, tr
from scenarios.skirmish.library.files import scenario_from_options, shipped_text


@command("scenario", mark("Print a scenario's TOML, for a club to copy and change."))
@click.argument("name", default="stones")
@click.option("--schema", is_flag=True, help=mark("Print the files' JSON Schema, for an editor."))
@click.option("-o", "--output", **OUTPUT)
@force_option
def scenario(name: str, schema: bool, output: Path | None, force: bool) -> int:
    if schema:
        # Imported late, because it builds another pydantic model.
        from scenarios.skirmish.library.json_schema import file_schema

        text = json.dumps(file_schema(), ensure_ascii=False, indent=2) + "\n"
        write_or_print(text.encode(), output, (".json",), [], force)
        return LEGAL
    offer = find_scenario(name)
    text = read_settings(offer.path) if offer.path else shipped_text(offer.stem)
    write_or_print(text.encode(), output, (".toml", *TEXT), [offer.path], force)
    return LEGAL


@command("scenarios", mark("List the scenarios on offer."))
@scenario_option
def scenarios(scenario: Path | None) -> int:
    offers = catalogue.available_scenarios(load_scenario(scenario))
    width = max(len(offer.stem) for offer in offers)
    for offer in offers:
        say(harmless(f"{offer.stem:{width}}  {_described(offer)}"))
    say("\n" + tr("Files in {folder} are on offer too.", folder=str(home.folder(catalogue.FOLDER))))
    for broken in (faulty := catalogue.broken_files()):
        print_error(say_broken(broken))
    return UNREADABLE if faulty else LEGAL


def _described(offer: catalogue.ScenarioOption) -> str:
    scenario = scenario_from_options(offer.options)
    return f"{terms.scenario_title(scenario)} ({terms.scenario_summary(scenario)})"
