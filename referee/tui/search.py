"""Searching a list by typing."""

import re
from collections.abc import Sequence

from referee.dialogue.questions import Choice
from scenarios.tokens import bare


def matching(choices: Sequence[Choice], text: str) -> list[Choice]:
    """The rows that have all the words, the best first, and then the choices that are no rows."""
    wanted = bare(text).split()

    def misfit(row: Choice) -> int | None:
        label = bare(row.label)
        words = re.findall(r"\w+", f"{label} {row.id}")
        if label.startswith(" ".join(wanted)):
            return 0
        if all(any(word.startswith(part) for word in words) for part in wanted):
            return 1
        return 2 if all(part in label for part in wanted) else None

    found = [(rank, row) for row in choices if row.listed and (rank := misfit(row)) is not None]
    rows = [row for _, row in sorted(found, key=lambda each: each[0])]
    return [*rows, *(choice for choice in choices if not choice.listed)]
