"""A photo's survey as text, as JSON and as a transcript."""

from collections.abc import Iterator

from geometry.camera import Camera
from referee.games.skirmish.photo.pieces import MarkedPiece
from referee.games.skirmish.photo.survey import Certainty, PhotoSurvey
from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.wording import say_fault
from referee.language import joined, mark, position, tr, trn
from referee.notation.export import export_game
from referee.session.game import AnyGame
from scenarios.game import Finding
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import COLOURS, LINES, Colour, StoneState

CERTAINTIES: dict[Certainty, str] = {
    "clear": mark("clear"),
    "doubt": mark("doubt"),
    "fault": mark("fault"),
}


def as_json(table: PhotoSurvey) -> dict[str, object]:
    ids = {name: piece.mark.id for name, piece in table.pieces.items()}

    def listed(finding: Finding) -> dict[str, object]:
        pieces = [ids[name] for name in table.marked_pieces_in(finding)]
        return {"rule": finding.rule, "pieces": pieces, "message": _say_with_caveat(table, finding)}

    return {
        "pieces": [_entry(table, piece) for piece in table.pieces.values()],
        "faults": list(map(listed, table.findings_with("fault"))),
        "doubts": list(map(listed, table.findings_with("doubt"))),
        "notes": list(_notes(table)),
    }


def _entry(table: PhotoSurvey, piece: MarkedPiece) -> dict[str, object]:
    marked, (certainty, rules) = piece.mark, table.verdict(piece.name)
    colour = {"colour": marked.colour} if marked.kind == "stone" else {}
    return {
        "id": marked.id,
        "kind": marked.kind,
        **colour,
        "at": [round(piece.at.x, 2), round(piece.at.y, 2)],
        "margin": piece.margin,
        "verdict": certainty,
        "rules": rules,
        "unchecked": table.unchecked(piece.name),
        "pixels": marked.pixels,
    }


def as_text(table: PhotoSurvey) -> Iterator[str]:
    rows = [_row(table, piece) for piece in table.pieces.values()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
    for number, (_, finding) in enumerate(table.findings, 1):
        yield f"{number}. [{finding.rule}] {_say_with_caveat(table, finding)}"
    yield from _notes(table)
    yield say_totals(table)


def _notes(table: PhotoSurvey) -> Iterator[str]:
    yield from say_miscounts(table.state)
    yield from _say_unsure(table)
    yield from say_missing_stones(table.state)
    yield from say_zoom(table.camera)


def _say_unsure(table: PhotoSurvey) -> list[str]:
    text = mark(
        "A die or a blotch can pass for a stone. Look at {marks:and} in the picture, and add "
        "each real stone to the marks."
    )
    marks = (piece.mark for piece in table.pieces.values() if piece.mark.id in table.unconfirmed)
    # The picture labels a stone by its colour, so an id alone would not find it.
    places = [f"{each.id} {[round(part) for part in each.pixels[0]]}" for each in marks]
    return [tr(text, marks=places)] if places else []


def _say_with_caveat(table: PhotoSurvey, finding: Finding) -> str:
    if unsure := table.unconfirmed_in(finding):
        return tr("Unconfirmed ({marks:and}): {finding}", marks=unsure, finding=say(finding))
    return say(finding)


def _row(table: PhotoSurvey, piece: MarkedPiece) -> tuple[str, ...]:
    certainty = table.verdict(piece.name).certainty
    is_partial = certainty == "clear" and table.unchecked(piece.name)
    return (
        say_piece(table.state, piece),
        "" if piece.mark.id == piece.name else piece.mark.id,
        f"{position(piece.at)} ± {directions.margin(piece.margin)}",
        tr("partly checked") if is_partial else tr(CERTAINTIES[certainty]),
    )


def as_transcript(table: PhotoSurvey, game: AnyGame) -> str:
    """The survey as a transcript. Open doubts are comments for the referee to complete.

    `survey done` is a comment too while a stone is unconfirmed, or while only doubts are left.
    """
    done = write_action(Survey(done=True))
    lines = [*export_game(game), *map(write_action, table.actions)]
    for finding, gap in table.doubts:
        lines += [f"# {say(finding)}", f"# {write_action(gap)}"]
    lines += (f"# {note}" for note in _say_unsure(table))
    is_open = table.unconfirmed or (table.doubts and not table.faults)
    lines.append(f"# {done}" if is_open else done)
    return "".join(f"{line}\n" for line in lines)


def say(finding: Finding) -> str:
    text = say_fault(finding)
    if finding.rule == "stone.line":
        text += " " + tr("If it stands on terrain, give its height instead.")
    return text


def say_piece(state: State, piece: MarkedPiece) -> str:
    name = terms.piece_name(piece.name, terms.objective_names(state.scenario))
    colour = piece.mark.colour
    return (
        f"{name} ({terms.colour_name(colour)})" if piece.mark.kind == "stone" and colour else name
    )


def say_totals(table: PhotoSurvey) -> str:
    faults = len(table.faults) + len(say_miscounts(table.state))
    doubts = len(table.findings_with("doubt"))
    if not (faults or doubts):
        if table.unconfirmed or any(map(table.unchecked, table.pieces)):
            return tr("No fault is seen, but the picture does not settle everything.")
        return tr("Every marked piece is clear.") if table.pieces else tr("No piece is marked.")
    counts = [
        trn("{count} fault to mend", "{count} faults to mend", faults) if faults else "",
        trn("{count} doubt to settle", "{count} doubts to settle", doubts) if doubts else "",
    ]
    return joined(list(filter(None, counts))) + "."


def say_zoom(camera: Camera) -> list[str]:
    """A note that the picture seems zoomed, since a mat of another size can look the same."""
    text = tr("The corners fit only a zoomed picture. If it is not zoomed, check the mat's size.")
    return [text] if camera.zoomed else []


def say_miscounts(state: State) -> list[str]:
    """What is wrong with the number of pieces: too many, or an unknown number."""
    if isinstance(state, ObjectiveState) and state.count_to_place is None:
        least, most = state.scenario.count_range
        text = mark("The game has {least} to {most} objectives. Mark them all, to say how many.")
        return [tr(text, least=least, most=most)]
    return [
        tr(
            "{step}: {count} are marked, and the scenario has {total}. Remove the extra ones.",
            step=terms.phase_name(step),
            count=state.progress(step)[0],
            total=state.progress(step)[1],
        )
        for step in state.steps[:-1]
        if state.left_to_place(step) < 0
    ]


def missing_stones(state: State) -> Iterator[tuple[str, list[Colour]]]:
    """Yield a sentence and the missing colours for each incomplete line, once a stone is marked."""
    if not isinstance(state, StoneState) or not state.surveyed:
        return
    marked = {(stone.line, stone.colour) for stone in state.surveyed}
    text = mark("Not marked on the {line}: {colours:and}.")
    for line in sorted(LINES, key=lambda line: line.y(state.scenario)):
        if colours := [colour for colour in COLOURS if (line, colour) not in marked]:
            names = [terms.colour_name(colour) for colour in colours]
            yield tr(text, line=terms.line_name(line), colours=names), colours


def say_missing_stones(state: State) -> list[str]:
    return [text for text, _ in missing_stones(state)]
