"""`referee report`."""

from pathlib import Path

from referee.cli.inputs import load
from referee.files.output import write_output
from referee.pages.report import report_html


def report(file: str, output: Path, scenario: Path | None) -> int:
    checked = load(file, scenario)
    html = report_html(checked.stored.session)
    write_output(output, html.encode(), [Path(file), *filter(None, [scenario])])
    return checked.exit_status
