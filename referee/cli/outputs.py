"""Where a command's `-o` sends what it made."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from referee.cli.console import emit
from referee.files.output import write_output

_STANDARD_OUTPUT = Path("-")
# Nobody writes these by hand, and they are made afresh as a game goes on.
_REMADE = ".html", ".htm", ".pdf", ".svg", ".csv", ".png", ".jpg", ".jpeg"


def deliver(
    content: bytes,
    output: Path | None,
    suffixes: Sequence[str],
    inputs: Iterable[Path | str | None],
    force: bool,
) -> bool:
    """Write the content, or print it. Returns whether standard output is still free for notes."""
    if output is None or output == _STANDARD_OUTPUT:
        emit(content)
        return False
    sources = map(Path, filter(None, inputs))
    replace = force or output.suffix.lower() in _REMADE
    write_output(output, content, sources, suffixes=suffixes, replace=replace)
    return output.is_file()  # Not /dev/stdout.
