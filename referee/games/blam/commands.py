"""`referee hint`."""

import time
from pathlib import Path

import click

from referee.cli.console import REFUSED, Failure, print_error, say
from referee.cli.files import load
from referee.cli.options import (
    FILE_HELP,
    command,
    file_argument,
    scenario_option,
)
from referee.games.blam.flows.computer import MAX_SECONDS, think
from referee.language import mark, tr
from referee.wording.verdicts import say_result
from scenarios.blam.game import State
from scenarios.blam.search import Level


@command("hint", mark("Print a move for the Blam! game in play."), FILE_HELP)
@file_argument
@click.option("--seconds", default=1.0, metavar="S", help=mark("How long to think."))
@click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard"]),
    default="hard",
    help=mark("How well to play."),
)
@scenario_option
def hint(file: str, seconds: float, level: Level, scenario: Path | None) -> int:
    if not 0 < seconds <= MAX_SECONDS:
        raise Failure(tr("--seconds takes a number above 0, up to {most}.", most=MAX_SECONDS))
    checked = load(file, scenario)
    game = checked.stored.session.current
    if game is None:
        print_error(tr("There is no move: the file has no game."))
    elif not isinstance(game.state, State):
        print_error(tr("There is no move: hints are for Blam!, and another game is in play."))
    elif game.standing.result:
        print_error(
            tr(
                "There is no move: the game is over. {result}",
                result=say_result(game, game.standing),
            )
        )
    else:
        say(str(think(game.state, level, time.monotonic() + seconds)))
        return checked.exit_status
    return max(checked.exit_status, REFUSED)
