"""The keys. Each has one meaning, on every screen. Those with a description are in the help."""

from textual.binding import Binding

from referee.language import mark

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
