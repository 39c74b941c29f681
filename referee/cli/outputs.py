"""Where a command's `-o` sends what it made."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from referee.cli.console import emit
from referee.files.output import write_output

_STANDARD_OUTPUT = Path("-")


def deliver(
    content: bytes,
    output: Path | None,
    suffixes: Sequence[str],
    inputs: Iterable[Path | str | None],
) -> bool:
    """Write the content, or print it. Returns whether standard output is still free for notes."""
    if output is None or output == _STANDARD_OUTPUT:
        emit(content)
        return False
    write_output(output, content, map(Path, filter(None, inputs)), suffixes=suffixes)
    return output.is_file()  # Not /dev/stdout.
