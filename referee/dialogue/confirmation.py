"""Asks before recording what the rules accept, but is more often a slip than meant."""

from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Question, back, note
from referee.language import tr
from referee.session.commands import Command
from referee.wording.messages import say_finding
from referee.wording.verdicts import Remark, say_progress

# In a file these stand with their warning, since nobody is there to ask.
_LIKELY_SLIPS = "result.doubt", "take.nobody"


def is_meant(person: Person, command: Command) -> Asking[bool]:
    if not person.would_stand(command):
        return True  # It is sent, for the refusal that says why.
    verdict = person.judge(command)
    warnings = [found for step in verdict.steps for found in step.warnings]
    doubts = [found for found in warnings if found.rule in _LIKELY_SLIPS]
    if verdict.game is None or not doubts:
        return True
    detail = [
        note(tr("The game now: {progress}", progress=say_progress(verdict.game))),
        *(Remark("warning", say_finding(found, verdict.game.rules.kind)) for found in doubts),
    ]
    # An Enter too many must not answer yes.
    ways = [Choice("record-it", tr("record it"), True), back(tr("leave it"))._replace(main=True)]
    return bool((yield Question(tr("Record it all the same?"), ways, detail)))
