"""The options of the skirmish's commands. Each imports its own module only when it runs."""

from typing import Any

import click

from referee.cli.options import (
    OUTPUT,
    PATH,
    PATH_OR_DASH,
    command,
    file_argument,
    force_option,
    json_option,
    paper_option,
    scenario_option,
)
from referee.language import tr


@command("layout", tr("Propose a legal, fair set-up: a transcript, or a .pdf or .svg sheet."))
@click.option("--seed", type=int, metavar="N", help=tr("The same seed gives the same table."))
@click.option("-o", "--output", **OUTPUT)
@force_option
@click.option(
    "--from",
    "begun",
    type=PATH_OR_DASH,
    metavar="FILE",
    help=tr("Finish the set-up begun in this file."),
)
@click.option("--players", nargs=2, metavar="NAME NAME", help=tr("The players' names."))
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="RULE=VALUE",
    help=tr("A house rule. Repeat for more."),
)
@click.option("--terrain", type=PATH, metavar="TOML", help=tr("The club's own terrain."))
@paper_option
@scenario_option
def _layout(**options: Any) -> int:
    from referee.games.skirmish.commands.layout import layout

    return layout(**options)


@command(
    "warband",
    tr("Print a warband as it is understood."),
    tr("FILE is a list of models, a CSV or tab-separated sheet, or - for standard input."),
)
@file_argument
@json_option
def _warband(**options: Any) -> int:
    from referee.games.skirmish.commands.warband import warband

    return warband(**options)


@command(
    "photo",
    tr("Judge a set-up from a photograph and the marks made on it."),
    tr("-o writes the survey as a transcript, or the marked picture as a .png or .jpg."),
)
@click.argument("image", type=PATH)
@click.option(
    "--marks",
    required=True,
    type=PATH,
    metavar="FILE",
    help=tr("The corners and pieces, in pixels, as JSON."),
)
@click.option("--find", is_flag=True, help=tr("Look for more stones like those that are marked."))
@json_option
@scenario_option
@click.option("-o", "--output", **OUTPUT)
@force_option
def _photo(**options: Any) -> int:
    from referee.games.skirmish.commands.photo import photo

    return photo(**options)


@command("scenario", tr("Print a scenario's TOML, for a club to copy and change."))
@click.argument("name", default="stones")
@click.option("--schema", is_flag=True, help=tr("Print the files' JSON Schema, for an editor."))
@click.option("-o", "--output", **OUTPUT)
@force_option
def _scenario(**options: Any) -> int:
    from referee.games.skirmish.commands.scenario import scenario

    return scenario(**options)


@command("scenarios", tr("List the scenarios on offer."))
@scenario_option
def _scenarios(**options: Any) -> int:
    from referee.games.skirmish.commands.scenario import scenarios

    return scenarios(**options)


COMMANDS = [_layout, _warband, _photo, _scenario, _scenarios]
