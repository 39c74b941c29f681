"""The help page: the prompt, the keys, and the notation of the game in play."""

from referee.dialogue.questions import Question, Section, back
from referee.language import tr
from referee.tui.keys import KEYS
from referee.tui.view import AnyView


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
