"""`referee warband`."""

import json
from pathlib import Path

from referee.cli.console import LEGAL, Failure, complain, emit, say
from referee.files.text import STANDARD_INPUT, read_settings, settings_in
from referee.games.skirmish.warband.members import BadWarband, Member, write_warband
from referee.games.skirmish.warband.reading import understand
from referee.games.skirmish.warband.wording import say_fault, say_passed_over
from referee.language import tr
from referee.transcript import standard_input
from referee.wording.problems import place


def warband(file: str, as_json: bool) -> int:
    piped = file == STANDARD_INPUT
    text = settings_in(standard_input(), file) if piped else read_settings(Path(file))
    try:
        members, passed_over = understand(text)
    except BadWarband as bad:
        raise Failure(say_fault(bad, file)) from None
    for part in passed_over:
        complain(say_passed_over(part, file))
    if not members:
        raise Failure(f"{place(file)}: " + tr("There is no model. Write one to a line."))
    if as_json:
        say(json.dumps({"models": list(map(_report, members))}))
    else:
        emit(write_warband(members))
    return LEGAL


def _report(member: Member) -> dict[str, object]:
    report: dict[str, object] = {"name": member.name, "base": member.base, "ap": member.ap}
    if member.base is not None:
        report["base"] = round(member.base, 3)
    if member.no_take:
        report["no_take"] = True
    return report
