"""The tests' monkey, for longer: `python -m benchmarks.monkey [SEEDS [PRESSES]]`."""

import asyncio
import os
import sys
from collections import Counter
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from referee import games
from referee.language import Display, shown_in
from referee.tui import app
from tests.referee.tui.monkey import run_monkey

SEEDS, PRESSES = 40, 500


def main(seeds=SEEDS, presses=PRESSES):
    games.register()
    app.POLL_SECONDS = 3_600  # The monkey says when the screen catches up, so that a seed repeats.
    compared = Counter()
    for seed in range(seeds):
        print(f"seed {seed}", end="\r", flush=True)
        with TemporaryDirectory() as home, chdir(home), shown_in(Display()):
            os.environ |= {"REFEREE_HOME": home, "REFEREE_DEBUG": "1"}
            compared += asyncio.run(run_monkey(seed, presses, Path(home, "game.referee")))
    print(f"{seeds * presses:,} answers, and nothing stored that was not shown. Compared:")
    print(", ".join(f"{count} {kind}" for kind, count in compared.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
