"""The standings as CSV, in the dialect that a French spreadsheet opens with no import dialogue."""

import csv
import re
from io import StringIO
from unicodedata import normalize

from referee.language import tr
from referee.session.event.event_session import EventSession
from referee.wording.event import say_remarks, standings_headings, standings_rows


def standings_csv(evening: EventSession) -> bytes:
    text = StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow((*standings_headings(), tr("Note")))
    for place, (rank, _, *rest) in zip(evening.standings(), standings_rows(evening), strict=True):
        # The name stands alone in its cell, so that it can be looked up.
        writer.writerow((rank, _as_text(place.player), *rest, say_remarks(place)))
    return text.getvalue().encode("utf-8-sig")  # Without a BOM, Excel misreads accents.


def _as_text(name: str) -> str:
    """The name as a cell that stays text.

    A name that a spreadsheet would read as a formula, number, date or truth value is written as a
    formula that yields the name.
    """
    plain = normalize("NFKC", name)
    if plain[0].isalpha() and not re.search(r"\d|^(true|false|vrai|faux)$", plain, re.IGNORECASE):
        return name
    return '="{}"'.format(name.replace('"', '""'))
