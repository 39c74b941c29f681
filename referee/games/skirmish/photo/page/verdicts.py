"""The list of verdicts, each with the buttons that answer it."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from referee.drawing.templates import render
from referee.games.skirmish.photo import photo_report
from referee.games.skirmish.photo.page.answers import AnsweredSurvey, GapAnswer, StaleAnswer
from referee.games.skirmish.photo.pieces import TALLEST_TERRAIN
from referee.games.skirmish.photo.survey import Certainty, PhotoSurvey
from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.wording import say_fault
from referee.language import tr, trn
from scenarios.game import Finding
from scenarios.skirmish.actions import Shift
from scenarios.skirmish.state import HALVES, State
from scenarios.skirmish.stones.notation import COLOUR_WORDS

_PLACE_KNOWN_WITHIN = 0.75  # Inches. With a wider margin, advice gives the move but no position.
_GAP_END_BY_RULE = {
    "table.bounds": "edge",
    "terrain.edge": "edge",
    "component.terrain": "terrain",
    "component.half": "median",
    "terrain.objective": "objective",
    "objective.zone": "median",
    "stone.line": "line",
}


class Button(NamedTuple):
    label: str
    answer: GapAnswer


class Row(NamedTuple):
    certainty: Certainty
    text: str
    buttons: list[Button]
    taped: GapAnswer | None  # The answer to send once a tape reading is typed in.


def verdicts_html(answered: AnsweredSurvey) -> Markup:
    table = answered.table
    items = [
        *(_fault_row(table, finding, fix) for finding, fix in table.faults),
        *(_doubt_row(table, finding) for finding, _ in table.doubts),
    ]
    surplus = photo_report.say_miscounts(table.state)
    return render(
        "games/skirmish/photo/page/verdicts.html.j2",
        table=table,
        items=items,
        with_basis=answered.with_basis,
        given=answered.given,
        lapsed=[(each, _say_lapsed(each)) for each in answered.lapsed],
        surplus=surplus,
        missing=list(photo_report.missing_stones(table.state)),
        checks=_checks_by_eye(table.state),
        left=_say_unmarked(table.state),
        rough=any(
            piece.mark.slip > table.camera.frame.tap_deviation() for piece in table.pieces.values()
        ),
        final=bool(surplus) or not all(finding.overrulable for finding, _ in table.faults),
    )


def _say_lapsed(lapsed: StaleAnswer) -> str:
    answer = lapsed.answer
    piece = terms.piece_name(lapsed.piece) if lapsed.piece else tr("a mark that is removed")
    if lapsed.piece and (answer.moved or answer.colour):
        return tr(
            "The marks or the table changed after you mended {piece}, so it counts as it is in "
            "the picture. Put it back there, or take another picture.",
            piece=piece,
        )
    if answer.tape is not None:
        return tr(
            "The marks or the table changed after your reading of {reading} for {piece}.",
            reading=answer.tape,
            piece=piece,
        )
    return tr("The marks or the table changed after your answer for {piece}.", piece=piece)


def _fault_row(table: PhotoSurvey, finding: Finding, fix: Shift | None) -> Row:
    buttons, piece = [], table.pieces[finding.pieces[0]].mark.id
    if fix:
        label = tr("it is moved") if fix.to else tr("it is swapped")
        moved = fix.to and (fix.to.x, fix.to.y)
        buttons.append(
            Button(
                label,
                GapAnswer(piece=piece, moved=moved, colour=COLOUR_WORDS.meaning(fix.colour or "")),
            )
        )
    has_gap = finding.rule != "stone.colour" and finding.case != "crowded"
    taped = _gap(table, finding).model_copy(update={"tape": ""}) if has_gap else None
    return Row("fault", _say_fault(table, finding, fix), buttons, taped)


def _say_fault(table: PhotoSurvey, finding: Finding, fix: Shift | None) -> str:
    """Word the fault and its fix, naming the piece as the picture labels it."""
    if not (fix and fix.to):
        return say_fault(finding)
    facts: dict[str, Any] = dict(finding.facts)
    start = facts.pop("stands")
    fault, move = say_fault(replace(finding, facts=facts)), directions.say_move(start, fix.to)
    state, name = table.state, finding.pieces[0]
    colour = table.pieces[name].mark.colour if fix.piece == "stone" else None
    piece = terms.piece_name(colour or name, terms.objective_names(state.scenario))
    is_taped = "within" not in facts  # A taped fault puts the photo's position in doubt.
    if fix.piece == "terrain" or is_taped or state.margin_of(name) > _PLACE_KNOWN_WITHIN:
        return fault + " " + tr("Move “{piece}” {move}.", piece=piece, move=move)
    size = state.scenario.table_width, state.scenario.table_depth
    place = directions.say_place(fix.to, size, (), directions.axes_moved(start, fix.to), start)
    advice = tr("Move “{piece}” {move}, to {place}.", piece=piece, move=move, place=place)
    return f"{fault} {advice}"


def _doubt_row(table: PhotoSurvey, finding: Finding) -> Row:
    gap, text = _gap(table, finding), say_fault(finding)

    def button(label: str, **known: str) -> Button:
        return Button(label, gap.model_copy(update=known))

    if finding.rule == "component.half":
        halves = [button(terms.compass_name(half), half=half) for half in HALVES]
        return Row("doubt", text, [*halves, button(tr("on the median"), tape="0")], None)
    label = tr("it is on it") if gap.to == "terrain" else tr("legal, on my word")
    return Row("doubt", text, [button(label)], gap.model_copy(update={"tape": ""}))


def _gap(table: PhotoSurvey, finding: Finding) -> GapAnswer:
    ids = [table.pieces[name].mark.id for name in table.marked_pieces_in(finding)]
    return GapAnswer(piece=ids[0], to=_GAP_END_BY_RULE.get(finding.rule) or ids[1])


def _say_unmarked(state: State) -> str:
    left = Counter({step: state.left_to_place(step) for step in state.steps[:-1]})
    counted = {
        "terrain": trn("{count} terrain piece", "{count} terrain pieces", left["terrain"]),
        "components": trn("{count} component", "{count} components", left["components"]),
        "stones": trn("{count} stone", "{count} stones", left["stones"]),
        "objectives": trn("{count} objective", "{count} objectives", left["objectives"]),
    }
    pieces = [counted[step] for step in +left]
    return tr("Left to your word: {pieces:and}.", pieces=pieces) if pieces else ""


def _checks_by_eye(state: State) -> list[str]:
    """The rules that the marks cannot settle."""
    notes = []
    if state.left_to_place("terrain") > 0 and state.components:
        notes.append(
            tr("Check by eye that each component touches terrain.")
            if state.scenario.component_place == "touching"
            else tr(
                "Check by eye that each component stands on terrain. If one does not, move it and "
                "mark its new place. If one is over {height} up, give its height in Components.",
                height=TALLEST_TERRAIN,
            )
        )
    if state.components and state.left_to_place("components") > 0:
        notes.append(tr("Tape the gaps round each component that is not marked."))
    if state.scenario.fixed_pieces:
        notes.append(tr("Check by eye that each objective stands in its blue ring."))
    if state.scenario.terrain_zone != "any":
        notes.append(tr("Check by eye that nobody laid terrain in the opponent's zone."))
    return notes
