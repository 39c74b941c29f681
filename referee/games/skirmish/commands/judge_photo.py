"""The body of `referee photo`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Literal

from referee.cli.console import LEGAL, REFUSED, Failure, print_error, say
from referee.cli.files import write_or_print
from referee.files.names import check_name
from referee.files.output import TEXT
from referee.files.problem import FileProblem
from referee.games.skirmish.commands.layout import PLAYERS, new_game
from referee.games.skirmish.photo import overlay, photo_report
from referee.games.skirmish.photo.corner_check import DoubtfulCorners
from referee.games.skirmish.photo.stone_search import stones_to_confirm, with_stones_found
from referee.games.skirmish.photo.survey import PhotoSurvey, build_survey
from referee.language import tr
from referee.photo.marks import MAX_MARKS_BYTES, read_marks
from referee.photo.picture import MAX_BYTES, Picture, encode_image, open_picture
from referee.photo.problems import BadPhoto
from referee.session.game import AnyGame
from referee.wording.problems import file_location
from scenarios.skirmish.state import State

_PICTURES: dict[str, Literal["JPEG", "PNG"]] = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def judge_photo(
    image: Path,
    marks: Path,
    find: bool,
    as_json: bool,
    scenario: Path | None,
    output: Path | None,
    force: bool,
) -> int:
    game = new_game(PLAYERS, scenario)
    picture = _picture(image)
    table = _table(picture, marks, game.state, find)
    may_print = True
    if output:
        content = _content(picture, table, game, output)
        may_print = write_or_print(
            content, output, (*TEXT, *_PICTURES), [image, marks, scenario], force
        )
    if may_print:
        lines = (
            [json.dumps(photo_report.as_json(table))] if as_json else photo_report.as_text(table)
        )
        say("\n".join(lines))
    return REFUSED if table.faults or photo_report.say_miscounts(table.state) else LEGAL


def _read(path: Path, limit: int) -> bytes:
    """Read at most one byte more than the limit, so that the caller can refuse a longer file."""
    check_name(path)
    try:
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise FileProblem.of(error, path) from error


def _picture(path: Path) -> Picture:
    try:
        return open_picture(_read(path, MAX_BYTES))
    except BadPhoto as bad:
        raise Failure(f"{file_location(str(path))}: {bad}") from None


def _table(picture: Picture, path: Path, game: State, find: bool) -> PhotoSurvey:
    try:
        marks = read_marks(_read(path, MAX_MARKS_BYTES))
        table = build_survey(picture.frame, marks, game)
        if find:
            marks, missed, unseen = with_stones_found(picture, table, marks)
            for stone in missed:
                print_error(
                    tr(
                        "No stone stands out from the mat at `{mark}`, so none is sought like it.",
                        mark=stone.id,
                    )
                )
            table = build_survey(picture.frame, marks, game)
            table = replace(table, unconfirmed=tuple(stones_to_confirm(table, unseen)))
    except DoubtfulCorners as doubt:
        way_out = tr('If all is right, add "checked": true to the corners.')
        raise Failure(f"{file_location(str(path))}: {doubt} {way_out}") from None
    except BadPhoto as bad:
        raise Failure(f"{file_location(str(path))}: {bad}") from None
    return table


def _content(picture: Picture, table: PhotoSurvey, game: AnyGame, output: Path) -> bytes:
    if form := _PICTURES.get(output.suffix.lower()):
        return encode_image(overlay.annotated_picture(picture, table), form)
    return photo_report.as_transcript(table, game).encode()
