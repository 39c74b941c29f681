"""The help page, made from the keys as they are declared."""

from collections.abc import Mapping

from referee.dialogue.questions import Section
from referee.language import tr
from referee.tui.keys import EVENT, SHARED, Key
from referee.tui.typeset import key_names
from referee.tui.view import AnyView


def help_page(view: AnyView | None, *, in_event: bool) -> list[Section]:
    page = [
        Section(text=tr("Press a key shown at the bottom, click it, or type a line and Enter."))
    ]
    if view:
        for topic, rows in view.help().items():
            page.append(Section(tr(topic), rows=[*_rows(view.KEYS, topic), *rows]))
    if in_event:
        rows = [("1 2 3 …", tr("Go to that table.")), *_rows(EVENT)]
        page.append(Section(tr("Among the tables"), rows=rows))
    shared = {id: key for id, key in SHARED.items() if id not in EVENT}
    typing = [
        (tr("Tab"), tr("Complete the word being typed.")),
        ("↑ ↓  Ctrl+P Ctrl+N", tr("Lines typed before.")),
        ("Ctrl+Q", tr("Quit. Every action is already saved.")),
        (tr("stones Ana Ben"), tr("Begin a stone game.")),
        ("blam Ana Ben Cleo", tr("Begin a game of Blam!")),
        (tr("strike 12"), tr("Take action 12 out of the game.")),
        (tr("amend 12 …  insert 12 …"), tr("Replace it, or put an action before it.")),
        (tr("… ! both players agreed"), tr("Overrule a refusal, with the reason.")),
    ]
    return [*page, Section(tr("In every game"), rows=[*_rows(shared), *typing])]


def _rows(keys: Mapping[str, Key], topic: str = "") -> list[tuple[str, str]]:
    told = (key for key in keys.values() if key.help and key.topic == topic)
    return [(key_names(key.keys), tr(key.help)) for key in told]
