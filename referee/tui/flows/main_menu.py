"""The menu, and the preferences that it sets."""

from functools import partial

from referee.files import home
from referee.language import LANGUAGES, UNITS, display, tr
from referee.tui.asks import Choice, Flow, menu
from referee.tui.desk import Desk
from referee.tui.flows import sessions, sharing, timing
from referee.tui.look import Look


def main_menu(desk: Desk) -> Flow:
    """Its shared lines keep their keys in every game and language."""
    items = []
    if desk.view:
        items += [
            Choice(tr("Games: overview, new, rematch"), partial(sessions.overview, desk), "g"),
            Choice(tr("Clocks"), partial(timing.clocks, desk, desk.view.game), "c"),
            *desk.view.menu(),
            Choice(tr("Live scoreboard"), partial(sharing.scoreboard, desk), "l"),
            Choice(tr("Match report"), partial(sharing.save_report, desk), "r"),
            Choice(tr("Export the transcript"), partial(sharing.save_transcript, desk), "x"),
            Choice(tr("Save elsewhere"), desk.save_elsewhere, "v"),
            Choice(tr("Other sessions"), partial(sessions.other_sessions, desk), "o"),
        ]
    return menu(
        tr("Menu"), [*items, *_preferences(desk.look), Choice(tr("Quit"), desk.host.exit, "q")]
    )


def _preferences(look: Look) -> list[Choice]:
    def prefer(name: str, value: str) -> None:
        home.prefer(name, value)
        apply_preferences({name: value}, look)

    def choice(label: str, name: str, value: str, key: str) -> Choice:
        return Choice(label, partial(prefer, name, value), key)

    # A language is offered in its own words.
    french, inches = display().language == "fr", display().unit == "in"
    return [
        choice("English" if french else "Français", "lang", "en" if french else "fr", "f"),
        choice(
            tr("Show centimetres") if inches else tr("Show inches"),
            "units",
            "cm" if inches else "in",
            "u",
        ),
        choice(
            tr("Light theme") if look.dark else tr("Dark theme"),
            "theme",
            "light" if look.dark else "dark",
            "t",
        ),
        choice(
            tr("Full glyphs") if look.ascii_only else tr("Plain ASCII"),
            "glyphs",
            "full" if look.ascii_only else "ascii",
            "y",
        ),
    ]


def apply_preferences(preferences: dict[str, str], look: Look) -> None:
    for name, value in preferences.items():
        if name == "lang" and value in LANGUAGES:
            display().language = value
        elif name == "units" and value in UNITS:
            display().unit = value
        elif name == "theme":
            look.dark = value != "light"
        elif name == "glyphs":
            look.ascii_only = value == "ascii"
