"""The standings as CSV, in the form that a French spreadsheet opens without a question."""

import csv
from io import StringIO
from unicodedata import normalize

from referee.session.event.evening import Evening
from referee.wording.event import standings_heads, standings_rows


def standings_csv(evening: Evening) -> bytes:
    text = StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(standings_heads())
    for rank, player, *rest in standings_rows(evening):
        writer.writerow((rank, _as_text(player), *rest))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the name for a formula, a number or a date."""
    first = normalize("NFKC", name)[0]
    return f"'{name}" if first.isascii() and not first.isalpha() else name
