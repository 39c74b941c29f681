"""`referee photo`."""

from typing import Any

import click

from referee.cli.options import (
    OUTPUT,
    PATH,
    command,
    force_option,
    json_option,
    scenario_option,
)
from referee.language import mark


@command(
    "photo",
    mark("Judge a set-up from a photograph and the marks made on it."),
    mark("-o writes the survey as a transcript, or the marked picture as a .png or .jpg."),
)
@click.argument("image", type=PATH)
@click.option(
    "--marks",
    required=True,
    type=PATH,
    metavar="FILE",
    help=mark("The corners and pieces, in pixels, as JSON."),
)
@click.option("--find", is_flag=True, help=mark("Look for more stones like those that are marked."))
@json_option
@scenario_option
@click.option("-o", "--output", **OUTPUT)
@force_option
def photo(**options: Any) -> int:
    # Imported late, because it loads Pillow.
    from referee.games.skirmish.commands.judge_photo import judge_photo

    return judge_photo(**options)
