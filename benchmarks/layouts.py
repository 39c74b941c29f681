"""Lays out many seeds, and checks that each table is legal, fair and ready within a second.

    python benchmarks/layouts.py [--seeds 1000] [--scenario TOML] [--terrain TOML]

Legal means that the transcript is read back and judged with no refusal or warning. The exit
status is 1 if any seed falls short. Time is this process's own, so a busy machine matters little.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import mean, median

from referee import games
from referee.cli.inputs import load_scenario
from referee.games.skirmish.text.layouts import load_stock, say_no_layout
from referee.transcript import check_lines
from scenarios.game import Options
from scenarios.stones.layout import Layout, NoLayout, lay_out
from scenarios.stones.settings import standard
from scenarios.stones.state import State
from scenarios.stones.writing import write_action

MOST_SECONDS = 1.0
PLAYERS = "Ana", "Ben"


def judging_seconds(table: Layout, scenario: Options) -> float | None:
    """How long the table's transcript takes to check; None unless it stands without remark."""
    lines = [f"stones {' '.join(PLAYERS)}", *map(write_action, table.actions)]
    began = time.process_time()
    checked = check_lines(lines, "layout", scenario)
    seconds = time.process_time() - began
    complete = checked.stored.session.games[0].state.phase == "deployment"
    return seconds if complete and not checked.exit_status and not checked.noted else None


def print_fairness(tables: list[Layout]) -> None:
    for name in "route", "components", "cover":
        if figures := [sides for table in tables if (sides := getattr(table.fairness, name))]:
            values = [value for sides in figures for value in sides]
            gaps = [sides.gap for sides in figures]
            lead = mean(sides.south - sides.north for sides in figures)
            print(
                f"{name}: {min(values)} to {max(values)}; gap {mean(gaps):.2f} on average, "
                f"{max(gaps)} at most; south less north {lead:+.3f} on average"
            )


def main() -> int:
    games.register()
    parser = argparse.ArgumentParser(description="Check the layouts of many seeds.")
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--scenario", type=Path)
    parser.add_argument("--terrain", type=Path)
    options = parser.parse_args()
    scenario = load_scenario(options.scenario)
    stock = load_stock(options.terrain) if options.terrain else None
    start = State(PLAYERS, standard().changed(scenario))

    tables, laying, judging = [], [], []
    for seed in range(options.seeds):
        began = time.process_time()
        try:
            tables.append(lay_out(start, seed, stock))
        except NoLayout as failure:
            print(f"seed {seed}: {say_no_layout(failure)}")
            continue
        laying.append(time.process_time() - began)
        if (seconds := judging_seconds(tables[-1], scenario)) is not None:
            judging.append(seconds)

    counts = {
        "legal": len(judging),
        "even": sum(table.fairness.even for table in tables),
        "no stone on terrain": sum(not table.fairness.buried for table in tables),
        "different": len({table.actions for table in tables}),
        "under a second": sum(seconds < MOST_SECONDS for seconds in laying),
    }
    for name, count in counts.items():
        print(f"{name}: {count} of {options.seeds}")
    if judging:
        print(
            f"time: median {median(laying):.3f} s, slowest {max(laying):.3f} s; "
            f"the median is {median(laying) / median(judging):.1f} times that of checking the table"
        )
    print_fairness(tables)
    return int(min(counts.values()) < options.seeds)


if __name__ == "__main__":
    sys.exit(main())
