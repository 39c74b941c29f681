"""`referee layout`."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import click

from referee.catalogue import ScenarioOption
from referee.cli.console import LEGAL, REFUSED, Failure, print_error, say
from referee.cli.files import load, load_scenario, write_or_print
from referee.cli.options import (
    OUTPUT,
    PATH,
    PATH_OR_DASH,
    command,
    force_option,
    paper_option,
    scenario_option,
)
from referee.files.output import TEXT
from referee.games.skirmish.page.sheet import set_up_of, sheet_bytes
from referee.games.skirmish.text import layouts as wording
from referee.language import mark, tr
from referee.notation.export import export_game
from referee.notation.parser import read_line
from referee.session.commands import Play
from referee.session.game import AnyGame
from referee.stored_session import StoredSession
from referee.wording.messages import say_finding
from referee.wording.problems import file_location, quotable, say_unreadable
from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.layout import NoLayout, TerrainStock, lay_out
from scenarios.skirmish.state import State
from scenarios.tokens import NotationError, quoted

PLAYERS = "Ana", "Ben"
_SEED_LIMIT = 1_000_000  # Keeps a seed short enough to read aloud.
_SHEETS: dict[str, Literal["pdf", "svg"]] = {".pdf": "pdf", ".svg": "svg"}


@command("layout", mark("Propose a legal, fair set-up: a transcript, or a .pdf or .svg sheet."))
@click.option("--seed", type=int, metavar="N", help=mark("The same seed gives the same table."))
@click.option("-o", "--output", **OUTPUT)
@force_option
@click.option(
    "--from",
    "begun",
    type=PATH_OR_DASH,
    metavar="FILE",
    help=mark("Finish the set-up begun in this file."),
)
@click.option("--players", nargs=2, metavar="NAME NAME", help=mark("The players' names."))
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="RULE=VALUE",
    help=mark("A house rule. Repeat for more."),
)
@click.option("--terrain", type=PATH, metavar="TOML", help=mark("The club's own terrain."))
@paper_option
@scenario_option
def layout(
    seed: int | None,
    output: Path | None,
    force: bool,
    begun: str | None,
    players: tuple[str, str] | None,
    settings: Sequence[str],
    terrain: Path | None,
    paper: Literal["a4", "letter"],
    scenario: Path | None,
) -> int:
    if begun is None:
        game, status = new_game(players or PLAYERS, scenario), LEGAL
    elif players:
        raise Failure(tr("--from takes the players from its file. Leave out --players."))
    else:
        game, status = _begun_game(begun, scenario)
    sheet = _SHEETS.get(output.suffix.lower()) if output else None
    state, changes = _with_settings(game, set_up_of(game) if sheet else game.state, settings)
    collection = _stock(terrain)
    seed = random.SystemRandom().randrange(_SEED_LIMIT) if seed is None else seed
    first = {step: winner for step in game.rules.rolls if (winner := game.roll_winner(step))}
    try:
        # Only a sheet gets translated names: a transcript's commands ignore the language.
        layout = lay_out(state, seed, collection, first, wording.terrain_names() if sheet else {})
    except NoLayout as failure:
        print_error(wording.say_no_layout(failure))
        return max(status, REFUSED)
    notes = [tr("Seed {seed}", seed=seed), *wording.say_fairness(layout.fairness)]
    if sheet:
        content = sheet_bytes(layout.state, sheet, paper, notes)
    else:
        content = _transcript(game, [*changes, *layout.actions], notes).encode()
    if write_or_print(content, output, (*_SHEETS, *TEXT), [begun, terrain, scenario], force):
        say("\n".join(notes))
    return status


def new_game(players: tuple[str, str], scenario: Path | None) -> AnyGame:
    options = load_scenario(scenario)
    stored, stem = StoredSession(options), ScenarioOption.of(options).stem
    try:
        (verdict,) = stored.enter(" ".join(("play", *map(quoted, (stem, *players)))))
    except NotationError as error:
        raise Failure(f"--players: {say_unreadable(error)}") from None
    if verdict.refusals:
        raise Failure(f"--players: {say_finding(verdict.refusals[0], None)}")
    return stored.session.games[0]


def _begun_game(file: str, scenario: Path | None) -> tuple[AnyGame, int]:
    """Return the file's current skirmish, or else its last one, and the file's exit status."""
    checked = load(file, scenario)
    session = checked.stored.session
    for game in session.current, *reversed(session.games):
        if game and isinstance(game.state, State):
            return game, checked.exit_status
    missing = tr("There is no skirmish to finish. Begin one with `stones Ana Ben` or `play`.")
    raise Failure(f"{file_location(file)}: {missing}")


def _with_settings(
    game: AnyGame, state: State, settings: Sequence[str]
) -> tuple[State, list[Action]]:
    changes = []
    for setting in settings:
        option = f"--set {quotable(setting)}"
        try:
            (play,) = read_line(f"set {setting.replace('=', ' ', 1)}", game)
        except NotationError as error:
            raise Failure(f"{option}: {say_unreadable(error)}") from None
        assert isinstance(play, Play)
        if refusals := judge(state, play.action).refusals:
            raise Failure(f"{option}: {say_finding(refusals[0], game.rules.kind)}")
        state = apply(state, play.action)
        changes.append(play.action)
    return state, changes


def _stock(path: Path | None) -> TerrainStock | None:
    try:
        return wording.load_stock(path) if path else None
    except wording.UnusableStock as error:
        raise Failure(str(error)) from None


def _transcript(game: AnyGame, added: Sequence[Action], notes: Sequence[str]) -> str:
    opening, *played = export_game(game)
    lines = [opening, *(f"# {note}" for note in notes), *played, *map(write_action, added)]
    return "".join(f"{line}\n" for line in lines)
