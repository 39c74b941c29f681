"""The standings as CSV, in the form that a French spreadsheet opens without a question."""

import csv
from io import StringIO
from unicodedata import normalize

from referee.language import tr
from referee.session.event.evening import Evening
from referee.wording.event import standings_heads, standings_rows


def standings_csv(evening: Evening) -> bytes:
    text = StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow((*standings_heads(), tr("Note")))
    for place, (rank, _, *rest) in zip(evening.standings(), standings_rows(evening), strict=True):
        # The name stands alone in its cell, so that it can be looked up.
        writer.writerow((rank, _as_text(place.player), *rest, tr("has left") if place.left else ""))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the name for a formula, a number or a date."""
    first = normalize("NFKC", name)[0]
    return f"'{name}" if first.isascii() and not first.isalpha() else name
