"""A fair layout for the rest of the set-up, and the sheet to lay it from."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from referee.dialogue.answers import reader
from referee.dialogue.flows.outputs import ask_paper, save_output
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Emphasised,
    Flow,
    Question,
    Section,
    TextInput,
    back,
    live,
    note,
    suggested_answers,
    type_in,
)
from referee.files import home
from referee.files.names import read_path
from referee.files.problem import FileProblem
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.placement import roll_winners
from referee.games.skirmish.page.sheet import set_up_of, sheet_bytes
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.tape_readings import (
    TapeReading,
    Tapes,
    how_to_read,
    reading_lists,
)
from referee.games.skirmish.text import layouts, terms
from referee.language import tr
from referee.session.game import AnyGame
from referee.wording.problems import say_file_problem
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Action
from scenarios.skirmish.layout import NoLayout, lay_out
from scenarios.skirmish.layout.stock import TerrainStock
from scenarios.skirmish.state import State

_SEED_LIMIT = 100_000
_PREFERENCE = "terrain"


class Proposal(NamedTuple):
    actions: Sequence[Action]
    seed: int
    notes: Sequence[str]


def propose(recorder: SkirmishRecorder, first: Mapping[str, str] | None = None) -> Flow:
    person = recorder.person
    actions, seed, notes = yield from ask_layout(
        person, recorder.state, first or roll_winners(recorder)
    )
    if actions and (yield from recorder.record_all(actions)).ok:
        person.tell(tr("The table of seed {seed} is recorded.", seed=seed))
        if person.front_end.on_laptop:
            person.offer_follow_up(
                tr("a sheet to lay it from"), partial(save_sheet, recorder, notes)
            )


def ask_layout(
    person: Person, state: State, first: Mapping[str, str], sample: AnyGame | None = None
) -> Asking[Proposal]:
    lay = partial(lay_out, state, first=first, names=layouts.terrain_names())
    seed, stock = secrets.randbelow(_SEED_LIMIT), None
    ways = [Choice("another", tr("another"), "another"), Choice("seed", tr("from a seed"), "seed")]
    if person.front_end.on_laptop:
        ways.append(Choice("file", tr("the club's terrain"), "terrain"))
    while True:
        try:
            layout = lay(seed, stock)
        except NoLayout as failure:
            why = Remark("refused", layouts.say_no_layout(failure))
            answer = yield Question(tr("No table to propose"), ways, [why])
        else:
            notes = [tr("Seed {seed}", seed=seed), *layouts.say_fairness(layout.fairness)]
            use = Choice("confirm", tr("use this table"), main=True)
            detail = [note(" · ".join(notes))]
            answer = yield Question(
                tr("Proposed table"), [use, *ways], detail, state=layout.state, game=sample
            )
        if answer is None:
            return Proposal(layout.actions, seed, notes)
        if answer == "seed":
            read = reader(lambda words: words.count(most=10**18))
            seed = yield from type_in(tr("Seed"), read, typing=TextInput("count"))
        elif answer == "terrain":
            stock = (yield from _club_terrain()) or stock
        else:
            seed = secrets.randbelow(_SEED_LIMIT)


def _club_terrain() -> Asking[TerrainStock | None]:
    """Ask for the club's terrain file. Return None if the person backs out."""
    last = suggested_answers(filter(None, [home.preferences().get(_PREFERENCE)]))
    ways = [*(choice._replace(main=True) for choice in last), back(tr("back"))]
    about = Section(
        tr("The club's terrain"),
        tr(
            "Tables are then proposed from the pieces that your club owns. List them in a TOML "
            "file, as examples/terrain.toml does, and give its name here."
        ),
    )
    typing, faults = TextInput("path"), list[Remark]()
    while typed := (yield Question(tr("File"), ways, faults, [about], typing=typing)):
        path, typing = read_path(typed.text), typing._replace(draft=typed.text)
        try:
            stock = layouts.load_stock(path)
        except FileProblem as problem:
            faults = [Remark("refused", say_file_problem(problem))]
        except layouts.UnusableStock as unusable:
            faults = [Remark("refused", str(unusable))]
        else:
            home.save_preference(_PREFERENCE, str(path.absolute()))
            return stock
    return None


@live
def show_readings(recorder: SkirmishRecorder) -> Flow:
    """Show the sheet's tape readings, for laying the table with no printer."""
    state = recorder.state
    lists = reading_lists(state, scene_of(state)).items()
    page = [
        Section(rows=[row for each in own for row in _rows(each)], columns=(heading, "", ""))
        for heading, own in lists
        if own
    ]
    corners = tr("The corners a and b are the ends of a piece's longest side.")
    about = Section(text=f"{how_to_read(state)} {corners}")
    yield Question(tr("Tape readings"), [back(tr("close"))], page=[about, *page])


def _rows(reading: TapeReading) -> Iterator[tuple[str, ...]]:
    piece = reading.piece
    name = piece.label or terms.piece_name(piece.name)
    if piece.role == "terrain" and reading.name:
        name = f"{piece.number}. {reading.name}"
    yield (
        " · ".join(filter(None, (name, reading.detail))),
        *map(Emphasised, _non_breaking(reading.tapes)),
    )
    for letter, tapes in reading.corners:
        yield "↳ " + tr("its corner {letter}", letter=letter), *_non_breaking(tapes)


def _non_breaking(tapes: Tapes) -> list[str]:
    return [tape.replace(" ", "\N{NO-BREAK SPACE}") for tape in tapes]


def save_sheet(recorder: SkirmishRecorder, notes: Sequence[str] = ()) -> Flow:
    paper = yield from ask_paper()

    def content(path: Path) -> bytes:
        is_svg = path.suffix.lower() == ".svg"
        return sheet_bytes(set_up_of(recorder.game), "svg" if is_svg else "pdf", paper, notes)

    yield from save_output(recorder.person, [".pdf", ".svg"], content, tr("table"))
