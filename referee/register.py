"""Hands each game's parts to the layers below, which know no game themselves."""

from typing import Any

from referee.catalogue import GAMES, AnyRules
from referee.cli.app import COMMANDS
from referee.dialogue.game import DIALOGUES, AnyDialogue
from referee.games.blam import text as blam_text
from referee.games.blam.commands import hint
from referee.games.blam.flows.dialogue import Dialogue as BlamDialogue
from referee.games.blam.page import chapters as blam_page
from referee.games.blam.phone import page as blam_phone
from referee.games.skirmish.commands.layout import layout
from referee.games.skirmish.commands.photo import photo
from referee.games.skirmish.commands.scenario import scenario, scenarios
from referee.games.skirmish.commands.warband import warband
from referee.games.skirmish.flows.dialogue import Dialogue
from referee.games.skirmish.page.chapters import PAGE
from referee.games.skirmish.phone.page import PHONE_PAGE
from referee.games.skirmish.text.wording import WORDING
from referee.notes import with_notes
from referee.pages.game import PAGES, GamePage
from referee.web.phone.game import PHONE_PAGES, PhonePage, plain_phone_page
from referee.wording.game import WORDINGS, Wording
from scenarios.blam.rules import BLAM
from scenarios.skirmish.rules import SCENARIO, STONES


def register_games() -> None:
    add_game(STONES, WORDING, Dialogue, PAGE, PHONE_PAGE)
    add_game(BLAM, blam_text.WORDING, BlamDialogue, blam_page.PAGE, blam_phone.PHONE_PAGE)
    add_game(SCENARIO, WORDING, Dialogue, PAGE, PHONE_PAGE)
    COMMANDS.update((layout, warband, photo, scenario, scenarios, hint))


def register_views() -> None:
    """Register the terminal views. This is separate so that only the TUI loads Textual."""
    from referee.games.blam.terminal.view import View as BlamView
    from referee.games.skirmish.terminal.view import View
    from referee.tui.view import VIEWS

    VIEWS.update({STONES.kind: View, BLAM.kind: BlamView, SCENARIO.kind: View})


def add_game(
    rules: AnyRules,
    wording: Wording[Any, Any],
    dialogue: type[AnyDialogue],
    page: GamePage[Any, Any] | None = None,
    phone_page: PhonePage[Any] | None = None,
) -> None:
    """A game with no `page` is shown by its heading, score, result and log."""
    kind = rules.kind
    GAMES[kind] = with_notes(rules)
    WORDINGS[kind] = wording
    DIALOGUES[kind] = dialogue
    PAGES[kind] = page or GamePage(announce=wording.narrate)
    PHONE_PAGES[kind] = phone_page or plain_phone_page(PAGES[kind])
