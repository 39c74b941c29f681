"""Opening the photo page, at any stage where a laid table can still be checked."""

from functools import partial

from referee.dialogue.questions import Choice, Flow, Question, back, note
from referee.dialogue.submit import send
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.language import tr
from referee.session.commands import Correct
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.engine.phases import out_of_phase


def open_photo_page(recorder: SkirmishRecorder) -> Flow:
    front_end, title = recorder.person.front_end, tr("Check the table from a photo")
    if front_end.on_laptop:
        yield from front_end.show_page(title, "photo", recorder.game.number)
    else:  # A phone shows its Photo link under any question that has `renewed` set.
        how = note(tr("Once the whole table is laid, tap Photo."))
        yield Question(title, [back(tr("close"))], [how], renewed=True)


def set_up_choices(recorder: SkirmishRecorder) -> list[Choice]:
    """The Photo button in the terminal. A phone has a link instead."""
    if not recorder.person.front_end.on_laptop or out_of_phase(recorder.state, Survey()):
        return []
    return [Choice("photo", tr("photo"), partial(open_photo_page, recorder))]


def survey_choices(recorder: SkirmishRecorder) -> list[Choice]:
    """The Photo button in a survey. It is offered only while no piece is entered."""
    state = recorder.state
    if any(map(state.pieces, state.piece_fields)):
        return []
    return [Choice("photo", tr("photo"), partial(_switch_to_photo, recorder))]


def _switch_to_photo(recorder: SkirmishRecorder) -> Flow:
    """Strike the empty survey and open the photo page, since a photo starts its own survey."""
    steps = enumerate(recorder.game.steps, 1)
    number = next(number for number, step in steps if isinstance(step.action, Survey))
    if (yield from send(recorder.person, Correct("strike", number))).ok:
        yield from open_photo_page(recorder)
