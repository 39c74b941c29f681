"""Going through a survey's faults, and mending each."""

from referee.dialogue.questions import Choice, Flow, Question, Section, back, confirm
from referee.dialogue.submit import ask_reason
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.doubts import resolve_doubt
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text.wording import say_fault
from referee.language import tr, trn
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.engine.faults import table_doubts, table_faults

_DONE = Survey(done=True)


def review(recorder: SkirmishRecorder) -> Flow:
    """Go through the faults, each with its fix, and then the doubts. Then end the survey."""
    for action in (yield from flows_of(recorder.state).before_skip(recorder.state)):
        yield from recorder.record(action)
    index = 0
    while (faults := table_faults(recorder.state)) or (doubts := table_doubts(recorder.state)):
        if not faults:
            title = trn("{count} doubt to settle", "{count} doubts to settle", len(doubts))
            if not (yield from recorder.record((yield from resolve_doubt(title, doubts[0])))).ok:
                return
            continue
        index %= len(faults)
        finding, fix = faults[index]
        choices = [Choice("confirm", tr("done, record it"), "mend", main=True)] if fix else []
        choices += [
            Choice("next", tr("next fault"), "next"),
            Choice("list", tr("list them all"), "list"),
            Choice("offer", tr("overrule"), "overrule"),
        ]
        highlights = Highlights(
            marked=[name for fault in faults for name in fault.finding.pieces[:1]],
            pins={fix.to: "✓"} if fix and fix.to else {},
        )
        title = trn("{count} fault", "Fault {number} of {count}", len(faults), number=index + 1)
        detail = [Remark("refused", say_fault(finding), finding.rule)]
        answer = yield Question(title, choices, detail, highlights=highlights)
        if answer == "overrule":
            yield from recorder.record(_DONE, (yield from ask_reason()))
            return
        if answer == "list":
            rows = [(f"{n}.", say_fault(f.finding)) for n, f in enumerate(faults, 1)]
            yield Question(title, [back(tr("back"))], page=[Section(rows=rows)])
        elif answer == "next":
            index += 1
        elif fix and not (yield from recorder.record(fix)).ok:
            return
    yield from confirm(tr("No fault is left."), tr("end the survey"), recorder.preview(_DONE)[1:])
    yield from recorder.record(_DONE)
