"""`referee scenario`, and the file that `--scenario` names."""

from pathlib import Path

from referee.cli.console import LEGAL, Failure
from referee.cli.outputs import deliver
from referee.files.output import TEXT
from referee.files.text import read_settings
from referee.games.skirmish.text.scenario_faults import say_scenario_fault
from referee.wording.problems import place
from scenarios.game import Options
from scenarios.skirmish.library.files import BadScenario, read_scenario, shipped_text


def scenario(output: Path | None, force: bool) -> int:
    deliver(shipped_text("stones").encode(), output, (".toml", *TEXT), [], force)
    return LEGAL


def load_scenario(path: Path) -> Options:
    try:
        return read_scenario(read_settings(path)).options()
    except BadScenario as bad:
        faults = (f"{place(str(path))}: {say_scenario_fault(found)}" for found in bad.findings)
        raise Failure("\n".join(faults)) from None
