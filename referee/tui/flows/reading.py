"""Pages to read: the help and the rules."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from referee.language import tr
from referee.tui.asks import Ask, Choice, Flow, Typed
from referee.tui.desk import Desk
from referee.tui.look import padded
from referee.tui.typeset import heading
from referee.wording.game import Chapter
from referee.wording.rulebook import look_up, rulebook, say_ruling

_KEY_WIDTH = 30


def read(desk: Desk, title: str, page: Sequence[Text], key: str) -> Flow:
    """Show a page. Its own key closes it, and so does typing on."""
    choices = [
        Choice(tr("close"), None, "escape"),
        Choice("", None, "enter"),
        Choice("", None, key),
    ]
    title = tr("{title}: scroll with the arrows", title=title)
    answer = yield Ask(title, choices, page=page, typing=True)
    if isinstance(answer, Typed):
        desk.enter(answer.text)


def help_page(desk: Desk) -> Flow:
    shared = [
        ("<  >", tr("Undo and redo, back to the first action.")),
        ("!", tr("Take up an offer, such as to overrule.")),
        (":", tr("The log. Pick an action to correct it.")),
        (",", tr("Go to the session's next game.")),
        (";", tr("Switch the chess clock.")),
        ("/", tr("Menu: games, clocks, language, sharing.")),
        ("&", tr("The rules and rulings.")),
        (tr("Tab"), tr("Complete the word being typed.")),
        ("↑ ↓  Ctrl+P Ctrl+N", tr("Lines typed before.")),
        ("Ctrl+Q", tr("Quit. Every action is already saved.")),
        (tr("stones Ana Ben"), tr("Begin a stone game.")),
        ("blam Ana Ben Cleo", tr("Begin a game of Blam!")),
        (tr("strike 12"), tr("Take action 12 out of the game.")),
        (tr("amend 12 …  insert 12 …"), tr("Replace it, or put an action before it.")),
        (tr("… ! both players agreed"), tr("Overrule a refusal, with the reason.")),
    ]
    page = [
        Text(tr("Press a key shown at the bottom, click it, or type a line and Enter.")),
        Text(),
    ]
    sections = {**(desk.view.help() if desk.view else {}), tr("In every game"): shared}
    for title, rows in sections.items():
        page.append(heading(title, desk.look))
        page += [Text.assemble((padded(key, _KEY_WIDTH), "bold"), " ", does) for key, does in rows]
        page.append(Text())
    return read(desk, tr("Help"), page, "?")


def rules(desk: Desk) -> Flow:
    """The whole book, after the rules that the last refusal named."""
    book = rulebook(desk.table.scenario, desk.game)
    codes = dict.fromkeys(found.rule for found in desk.refused.refusals) if desk.refused else ()
    broken = [rule for code in codes for chapter in look_up(book, code) for rule in chapter.rules]
    if broken:
        book.insert(0, Chapter("", tr("The last refusal"), broken))
    page = []
    ruling = Style(color=desk.look.palette.wary, italic=True)
    for chapter in book:
        page.append(heading(chapter.title, desk.look))
        for rule in chapter.rules:
            parts = [Text(rule.code, "bold"), Text(rule.text), Text(say_ruling(rule), ruling)]
            page.append(Text("  ").join(filter(None, parts)))
        page.append(Text())
    return read(desk, tr("Rules"), page, "&")
