"""`referee report`."""

from pathlib import Path

from referee.cli.inputs import load
from referee.cli.outputs import deliver
from referee.files.output import HTML
from referee.pages.report import report_html


def report(file: str, output: Path, force: bool, scenario: Path | None) -> int:
    checked = load(file, scenario)
    html = report_html(checked.stored.session)
    deliver(html.encode(), output, HTML, [file, scenario], force)
    return checked.exit_status
