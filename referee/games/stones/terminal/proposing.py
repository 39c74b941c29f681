"""A fair layout for the rest of the set-up, and the sheet to lay it from."""

import secrets
from pathlib import Path
from typing import Literal

from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.overlay import Overlay
from referee.language import tr
from referee.session.commands import Play
from referee.tui.answers import read_path, reader
from referee.tui.asks import Ask, Choice, Flow, choose, note, type_in
from referee.tui.flows.sharing import save_output
from scenarios.stones.state import STEPS

_SEEDS = 100_000


def propose(board: Board) -> Flow:
    # Imported late: most games never ask for a layout.
    from referee.games.stones.text import layouts as wording
    from scenarios.stones.layout import NoLayout, lay_out

    first = {str(step): winner for step in STEPS if (winner := board.game.roll_winner(step))}
    seed, collection = secrets.randbelow(_SEEDS), None
    choices = [
        Choice(tr("use this table"), "use", "enter"),
        Choice(tr("another"), "another", "*"),
        Choice(tr("from a seed"), "seed", "="),
        Choice(tr("the club's terrain"), "terrain", "/"),
    ]
    try:
        while True:
            layout = lay_out(board.state, seed, collection, first, wording.terrain_names())
            if not layout.actions:
                return
            detail = [tr("Seed {seed}", seed=seed), *wording.say_fairness(layout.fairness)]
            with board.showing(Overlay(proposal=layout.state)):
                answer = yield Ask(tr("Proposed table"), choices, [note(" · ".join(detail))])
            if answer == "use":
                break
            if answer == "seed":
                seed = yield from type_in(
                    tr("Seed"), reader(lambda words: words.count(most=10**18))
                )
            elif answer == "terrain":
                collection = wording.load_stock((yield from type_in(tr("File"), read_path)))
            else:
                seed = secrets.randbelow(_SEEDS)
    except NoLayout as failure:
        board.desk.say(wording.say_no_layout(failure), "refused")
    except wording.UnusableStock as unusable:
        board.desk.say(str(unusable), "refused")
    else:
        if all(board.desk.submit(Play(action)).ok for action in layout.actions):
            board.desk.say(
                tr(
                    "The table of seed {seed} is recorded. Press ! for a sheet to lay it from.",
                    seed=seed,
                )
            )
            board.desk.make_offer(tr("sheet"), lambda: save_sheet(board, detail))


def save_sheet(board: Board, notes: list[str] | None = None) -> Flow:
    from referee.games.stones.page.sheet import (
        sheet_bytes,  # Brings reportlab, which play does not need.
    )

    papers: list[tuple[str, Literal["a4", "letter"]]] = [("A4", "a4"), ("Letter", "letter")]
    paper = yield from choose(tr("Which paper?"), papers)

    def content(path: Path) -> bytes:
        return sheet_bytes(
            board.state, "svg" if path.suffix.lower() == ".svg" else "pdf", paper, notes or ()
        )

    yield from save_output(board.desk, ".pdf", content)
