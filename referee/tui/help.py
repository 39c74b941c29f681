"""The keys, each with one meaning on every screen, and the help page that lists them."""

from textual.binding import Binding

from referee.dialogue.questions import Question, Section, back
from referee.language import mark, tr
from referee.tui.view import AnyView

KEYS = [
    Binding("enter", "enter", mark("Take what is marked."), key_display=mark("Enter")),
    Binding("escape", "back", mark("Clear the prompt, or go back."), key_display=mark("Esc")),
    Binding(
        "tab",
        "tab(1)",
        mark("Mark the next button, or complete a word of notation."),
        key_display=mark("Tab"),
    ),
    Binding("shift+tab", "tab(-1)"),
    Binding(
        "up",
        "arrow(0, 1)",
        mark("Move the mark or the pointer. Up recalls an earlier line."),
        key_display="← ↑ ↓ →",
    ),
    Binding("down", "arrow(0, -1)"),
    Binding("left", "arrow(-1, 0)"),
    Binding("right", "arrow(1, 0)"),
    Binding("shift+up", "arrow(0, 1, True)"),
    Binding("shift+down", "arrow(0, -1, True)"),
    Binding("shift+left", "arrow(-1, 0, True)"),
    Binding("shift+right", "arrow(1, 0, True)"),
    Binding("pageup", "page(-1)"),
    Binding("pagedown", "page(1)"),
    Binding("ctrl+z", "command('undo')", mark("Undo."), key_display="Ctrl+Z"),
    Binding("ctrl+y", "command('redo')", mark("Redo."), key_display="Ctrl+Y"),
    Binding("ctrl+p", "command('menu')", mark("The menu."), key_display="Ctrl+P"),
    Binding("?", "help", mark("This page."), key_display="?"),
    Binding(
        "ctrl+q,ctrl+c",
        "app.quit",
        mark("Quit. Every action is already saved."),
        key_display="Ctrl+Q",
    ),
]


def help_page(view: AnyView | None) -> Question:
    prompt = tr(
        "Type a few letters of any words, in any order, and the prompt lists what can happen now. "
        "Enter takes the line that is marked. Buttons, lines and pieces can all be clicked."
    )
    keys = [(tr(key.key_display), tr(key.description)) for key in KEYS if key.key_display]
    corrections = [
        (tr("strike 12"), tr("Take action 12 out of the game.")),
        (tr("amend 12 …  insert 12 …"), tr("Replace it, or put an action before it.")),
        (tr("… ! both players agreed"), tr("Overrule a refusal, with the reason.")),
    ]
    page = [
        Section(text=prompt),
        Section(tr("Keys"), rows=keys),
        *(view.help() if view else ()),
        Section(tr("In every game"), rows=corrections),
    ]
    return Question(tr("Help"), [back(tr("close"))], page=page)
