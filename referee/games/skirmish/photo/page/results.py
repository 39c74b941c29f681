"""The server's reply to the page's marks: what to draw, what was found and the verdicts."""

from collections import Counter
from itertools import count

from referee.dialogue.answers import read_reason
from referee.games.skirmish.photo import overlay, photo_report
from referee.games.skirmish.photo.corner_check import DoubtfulCorners
from referee.games.skirmish.photo.page.answers import AnsweredSurvey, BadReading, Marking
from referee.games.skirmish.photo.page.clarifications import next_clarification
from referee.games.skirmish.photo.page.verdicts import verdicts_html
from referee.games.skirmish.photo.stone_search import (
    SearchResult,
    with_stones_found,
    with_tokens_centred,
)
from referee.games.skirmish.photo.survey import PhotoSurvey, begin_survey, build_survey
from referee.games.skirmish.text import terms
from referee.language import tr
from referee.photo.corners import corners_near
from referee.photo.marks import Mark, PhotoMarks
from referee.photo.picture import Picture
from referee.photo.problems import BadPhoto
from referee.session.commands import Play, PlayAll
from referee.wording.problems import say_unreadable
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.state import State
from scenarios.tokens import NotationError


def judge_marking(picture: Picture, marking: Marking, state: State) -> dict[str, object]:
    """Raises `BadPhoto` if not even the table can be drawn."""
    if marking.find == "corners":
        corners = marking.marks.corners
        return {"corners": corners_near(picture, corners.pixels, corners.slip)}
    marks, (_, resized) = marking.marks, begin_survey(state, marking.marks)
    camera = marks.corners.camera(picture.frame, resized.scenario.table)
    reply: dict[str, object] = {"strokes": list(overlay.guides(camera, resized))}
    if camera.zoomed and not marks.corners.checked:
        return {**reply, "problem": photo_report.say_zoom(camera)[0], "doubted": []}
    unseen = marking.unseen
    try:
        if marking.find and _tokens(marks):
            marks, missed, found = _search(picture, marking, state)
            if missed:
                reply |= {"problem": _say_missed(), "blamed": missed[-1].id}
            unseen = unseen | found
            reply["tokens"] = [
                each.model_dump() | {"poor": found.get(each.id)} for each in _tokens(marks)
            ]
        answered = AnsweredSurvey.of(picture, marking.model_copy(update={"marks": marks}), state)
    except BadReading:
        raise
    except DoubtfulCorners as doubt:
        return {**reply, "problem": str(doubt), "doubted": doubt.corners}
    except BadPhoto as bad:
        return {**reply, "problem": _say_error_by_name(bad, marks, state), "blamed": bad.mark}
    table = answered.table
    reply["missing"] = photo_report.say_missing_stones(table.state)
    if query := next_clarification(table, unseen):
        return {**reply, "query": query._asdict()}
    if answered.lapsed:
        reply.setdefault("blamed", answered.lapsed[0].answer.piece)
    return {
        **reply,
        "strokes": list(overlay.strokes(table)),
        "labels": [list(overlay.labels(table, n + 1)) for n in range(len(table.findings))],
        "totals": photo_report.say_totals(table),
        "findings": len(table.findings),
        "verdicts": verdicts_html(answered),
    }


def _tokens(marks: PhotoMarks) -> list[Mark]:
    return [each for each in marks.pieces if each.kind != "terrain"]


def _search(picture: Picture, marking: Marking, state: State) -> SearchResult:
    table = build_survey(picture.frame, marking.marks, state)
    if marking.find == "middles" or not any(each.colour for each in marking.marks.pieces):
        return with_tokens_centred(picture, table, marking.marks)
    ids = (f"mark{number}" for number in count(marking.last_id + 1))
    return with_stones_found(picture, table, marking.marks, ids)


def _say_missed() -> str:
    return tr(
        "No stone stands out from the mat there, so none is proposed. Tap the stone itself. "
        "To mark one that is faint or hidden, press and hold."
    )


def _say_error_by_name(bad: BadPhoto, marks: PhotoMarks, state: State) -> str:
    """The error, with the mark named by its kind and number, since the page shows no ids."""
    counts = Counter[str]()
    for each in marks.pieces:
        counts[each.kind] += 1
        if each.id == bad.mark:
            name = terms.piece_name(
                f"{each.kind}{counts[each.kind]}", terms.objective_names(state.scenario)
            )
            return terms.capitalised(str(bad).replace(f"`{each.id}`", name))
    return str(bad)


def survey_command(picture: Picture, marking: Marking, state: State) -> tuple[PhotoSurvey, PlayAll]:
    """Raises `BadPhoto`."""
    answered = AnsweredSurvey.of(picture, marking, state)
    if answered.lapsed:
        raise BadPhoto(tr("An answer no longer applies. Settle it before you record."))
    table = answered.table
    if next_clarification(table, marking.unseen):
        raise BadPhoto(tr("A stone is still in question. Answer for it before you record."))
    for doubt in table.doubts if marking.word else ():
        table = table.with_action(doubt.gap)
    try:
        done = Play(
            Survey(done=True), read_reason(marking.reason.strip()) if marking.reason else None
        )
    except NotationError as error:
        raise BadPhoto(say_unreadable(error)) from None
    return table, PlayAll((*map(Play, table.actions), done))
