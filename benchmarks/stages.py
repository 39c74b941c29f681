"""Where the time of a launch and of a stored action goes: `python -m benchmarks.stages`."""

import asyncio
import gc
import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

RUNS, ACTIONS = 9, 30


def launch(path):
    """In a process of its own, since a module is only imported once."""
    gc.disable()
    stages, last = {}, time.perf_counter()

    def done(stage):
        nonlocal last
        stages[stage], last = time.perf_counter() - last, time.perf_counter()

    import_module("textual.app")
    done("Textual, as in the baseline")
    import_module("referee.cli")
    import_module("referee.games").register()
    import_module("scenarios.stones.rules")
    import_module("referee.stored_session")
    done("The command line, the rules and the session")
    import_module("referee.store.codec")._adapter("stones")
    done("pydantic's core, and building the validator")
    tui = import_module("referee.cli.tui")
    import_module("referee.games.skirmish.flows.dialogue")
    import_module("referee.games.skirmish.terminal.view")
    done("The dialogue and the TUI")
    stored = tui.StoredSession.open(Path(path))
    done("Reading and applying the session")
    app = tui.RefereeApp(stored)

    async def painted(pilot):
        await pilot.pause(0)
        done("Styles, layout and the first paint")
        app.exit()

    app.run(headless=True, size=(120, 40), auto_pilot=painted)
    print(json.dumps(stages))


async def stored_action(path):
    from textual.screen import Screen

    from referee.stored_session import StoredSession
    from referee.tui.app import RefereeApp

    times = defaultdict(list)

    def watch(owner, name, stage):
        original = getattr(owner, name)

        def timed(*arguments, **named):
            began = time.perf_counter()
            result = original(*arguments, **named)
            times[stage][-1] += time.perf_counter() - began
            return result

        setattr(owner, name, timed)
        times[stage].append(0.0)

    watch(StoredSession, "submit", "Judging, and waiting for the disk")
    watch(RefereeApp, "_redraw", "Drawing the map, the panel, the log and the keys")
    watch(Screen, "_compositor_refresh", "Textual composing the frame")
    app, found = RefereeApp(StoredSession.open(path)), defaultdict(list)
    async with app.run_test(size=(120, 40)) as pilot:
        for number in range(ACTIONS):
            await pilot.press(*f"move Ana/model3 {10 + number % 2} 9")
            await pilot.pause(0.05)
            for own in times.values():
                own.append(0.0)
            await pilot.press("enter")
            await pilot.pause(0.05)
            for stage, own in times.items():
                found[stage].append(own[-1])
    return found


def main(folder):
    from benchmarks.speed import full_table, session
    from referee import games

    games.register()
    path = session(folder, "stages", full_table())
    command = [sys.executable, "-m", "benchmarks.stages", path]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
    stages = {stage: [run[stage] for run in runs] for stage in runs[0]}
    for stage, times in (stages | asyncio.run(stored_action(path))).items():
        print(f"{median(times) * 1000:6.1f} ms  {stage}")


if __name__ == "__main__":
    if sys.argv[1:]:
        launch(sys.argv[1])
    else:
        with TemporaryDirectory() as home:
            os.environ |= {"REFEREE_HOME": home, "PYDANTIC_DISABLE_PLUGINS": "1"}
            main(Path(home))
