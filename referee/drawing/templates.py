"""The Jinja templates of the whole application. Every value is escaped unless it is `Markup`."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from referee.drawing.shapes import SEATS, Drawing
from referee.language import display, harmless, joined, tr, trn

if TYPE_CHECKING:
    import jinja2

# Spaces next to French punctuation, which must not break. Tags and verbatim text are skipped.
_FRENCH_SPACE = re.compile(
    r"(<(code|pre|script|style|textarea)\b.*?</\2>)| (?:(?=[?!:;»])|(?<=« ))(?![^<>]*>)", re.DOTALL
)


def render(template: str, /, **values: object) -> Markup:
    """Render a template, which is named by its path in the `referee` package."""
    text = _environment().get_template(template).render(values)
    if display().language == "fr" and template.endswith(".html.j2"):
        text = _FRENCH_SPACE.sub(lambda match: match[1] or "\N{NO-BREAK SPACE}", text)
    return Markup(text)


def svg(drawing: Drawing) -> Markup:
    """Render the drawing as an inline SVG element, which the page's CSS sizes."""
    return render("drawing/drawing.svg.j2", drawing=drawing, standalone=False)


def svg_file(drawing: Drawing) -> bytes:
    return render("drawing/drawing.svg.j2", drawing=drawing, standalone=True).encode()


def _with_code(sentence: str) -> Markup:
    """Escape the sentence, and wrap text between backticks in `<code>`."""
    parts = sentence.split("`")
    if len(parts) % 2 == 0:  # An unpaired backtick is part of a name.
        return Markup.escape(sentence)
    code = Markup("<code>{}</code>")
    return Markup().join(code.format(part) if n % 2 else part for n, part in enumerate(parts))


@cache
def _environment() -> "jinja2.Environment":
    import jinja2  # Imported late, as play in the terminal needs no template.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: f"{round(value, 2) + 0:g}" if isinstance(value, float) else value,
    )
    environment.globals.update(tr=tr, trn=trn, joined=joined, svg=svg, display=display, seats=SEATS)
    environment.filters.update(harmless=harmless, code=_with_code)
    return environment
