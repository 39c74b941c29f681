"""`referee report`."""

from pathlib import Path

from referee.cli.console import Failure
from referee.cli.inputs import load
from referee.cli.outputs import deliver
from referee.files.output import HTML
from referee.language import tr
from referee.pages.report import report_html
from referee.wording.problems import place


def report(
    file: str, output: Path, game: int | None, paper: str, force: bool, scenario: Path | None
) -> int:
    checked = load(file, scenario)
    session, is_pdf = checked.stored.session, output.suffix.lower() == ".pdf"
    count = len(session.games)
    if (is_pdf or game) and not count:
        raise Failure(tr("{name} has no game to report on.", name=place(file)))
    if game and game > count:
        text = tr(
            "{name} has no game {number}. Its last is game {last}.",
            name=place(file),
            number=game,
            last=count,
        )
        raise Failure(text)
    only = session.games[game - 1] if game else None
    if is_pdf:
        from referee.pages.signing import signing_pdf  # Brings ReportLab.

        content = signing_pdf(session, [only] if only else session.games, paper)
    else:
        content = report_html(session, only).encode()
    deliver(content, output, (*HTML, ".pdf"), [file, scenario], force)
    return checked.exit_status
