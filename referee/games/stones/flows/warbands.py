"""Bringing a warband into the game, and saving one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from referee.dialogue.answers import read_name
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    Section,
    Typed,
    Typing,
    choose,
    confirm,
    note,
    type_in,
)
from referee.files.names import read_path
from referee.files.problem import FileProblem
from referee.files.text import read_settings
from referee.games.stones.flows import choices
from referee.games.stones.flows.choices import StoneRecorder
from referee.games.stones.text import terms
from referee.games.stones.warband import saved
from referee.games.stones.warband.members import BadWarband, Member, Warband
from referee.games.stones.warband.wording import say_fault, say_passed_over
from referee.language import tr, trn
from referee.wording.problems import say_file_problem
from referee.wording.verdicts import Remark
from scenarios.stones import naming
from scenarios.stones.actions import Declare, ModelRef

Source = Path | Typed


def with_saved(players: Sequence[str]) -> list[str]:
    return [player for player in players if saved.saved_for(player)]


def load_warbands(recorder: StoneRecorder, players: Sequence[str] = ()) -> Flow:
    """For each player who has none, or else for the one who is chosen."""
    state = recorder.state
    players = players or [player for player in state.players if not state.has_warband(player)]
    if not players:
        players = [(yield from choose(tr("Whose warband?"), choices.player_choices(state)))]
    unsaved = []
    for player in players:
        source = yield from _load(recorder, player)
        if isinstance(source, Path) and source in saved.saved_warbands():
            saved.remember(player, source)
        elif source and recorder.person.front_end.on_laptop:
            unsaved.append(player)
        if unsaved:
            label = tr("save for next time: {players:and}", players=unsaved)
            recorder.person.make_offer(label, partial(_save_all, recorder, unsaved))


def save_warband(recorder: StoneRecorder, player: str = "") -> Flow:
    state, person = recorder.state, recorder.person
    player = player or (yield from choose(tr("Whose warband?"), choices.player_choices(state)))
    members = [
        Member(model.id.name, model.base, model.ap, model.no_take)
        for model in state.models.values()
        if model.id.player == player and not naming.is_fresh_name(model.id.name)
    ]
    if not members:
        text = tr("{player} has no named model to save. Deploy or add some first.", player=player)
        person.tell(text, "warning")
        return
    name = yield from type_in(tr("Name of {player}'s warband", player=player), read_name, [player])
    if saved.saved_as(name):
        yield from confirm(tr("A warband has that name."), tr("replace it"))
    person.tell(tr("Written: {path}", path=str(saved.save_warband(name, members, player))))


def _save_all(recorder: StoneRecorder, players: Sequence[str]) -> Flow:
    for player in players:
        yield from save_warband(recorder, player)
    recorder.person.offer = None


def declarations(player: str, members: Sequence[Member]) -> tuple[Declare, ...]:
    return tuple(Declare(ModelRef(m.name, player), m.base, m.ap, m.no_take) for m in members)


def ask_warband(
    person: Person, player: str, source: Source | None
) -> Asking[tuple[tuple[Declare, ...], Source | None]]:
    """The models, and where they are from: that source, unless another is chosen."""
    faults: list[Remark] = []
    draft = ""
    while source := source or (yield from _ask_source(person, player, faults, draft)):
        draft = source.text if isinstance(source, Typed) else ""
        warband, faults = read(source, named=person.front_end.on_laptop)
        while warband.members:
            match (yield _understood(player, warband)):
                case "load":
                    return declarations(player, warband.members), source
                case "none":
                    return (), None
                case "other":
                    break
                case left_out:
                    warband.members.remove(left_out)
        source = None
    return (), None


def _load(recorder: StoneRecorder, player: str) -> Asking[Source | None]:
    usual = None if recorder.state.has_warband(player) else saved.saved_for(player)
    while True:
        models, source = yield from ask_warband(recorder.person, player, usual)
        if source is None:
            return None
        if (yield from recorder.record_all(models)).ok:
            recorder.person.tell(_say_size(player, len(models)))
            return source
        usual = None


def _ask_source(
    person: Person, player: str, faults: Sequence[Remark], draft: str
) -> Asking[Source | None]:
    ways = [
        Choice(f"warband:{path.name}", path.stem, path, listed=True)
        for path in saved.saved_warbands()
    ]
    if person.front_end.on_laptop:
        ways.append(Choice("file", tr("a file…"), "file"))
    how = Section(
        tr("{player}'s warband", player=player),
        tr("Type or paste the list, such as: Chief base 40mm ap 4, Recruit x3"),
    )
    answer = yield Question(
        tr("Models"),
        [*ways, Choice("seen", tr("no warband"))],
        faults,
        page=[how],
        typing=Typing("lines", draft),
    )
    if answer == "file":
        answer = yield from type_in(tr("File"), read_path, typing=Typing("path"))
    source: Source | None = answer
    return source


def read(source: Source, *, named: bool = False) -> tuple[Warband, list[Remark]]:
    """With a fault it has no members. Only a person at the laptop is told where a file is."""
    from referee.games.stones.warband.reading import understand  # Slow to load.

    place = (str(source) if named else source.stem) if isinstance(source, Path) else ""
    try:
        warband = understand(read_settings(source) if isinstance(source, Path) else source.text)
    except BadWarband as bad:
        why = say_fault(bad, place)
    except FileProblem as problem:
        why = say_file_problem(problem) if named else tr("The laptop cannot read that warband.")
    else:
        if warband.members:
            return warband, []
        why = tr("There is no model. Write one to a line.")
    return Warband([]), [Remark("refused", why)]


def _understood(player: str, warband: Warband) -> Question:
    rows = [
        Choice(f"member:{number}", member.name, member, listed=True, columns=_details(member))
        for number, member in enumerate(warband.members, 1)
    ]
    ways = [
        Choice("confirm", tr("load it"), "load", main=True),
        Choice("another", tr("another"), "other"),
        Choice("seen", tr("no warband"), "none"),
    ]
    detail = [note(say_passed_over(part)) for part in warband.passed_over]
    heading = Section(_say_size(player, len(rows)), tr("Pick a line to leave it out."))
    return Question(tr("Load it?"), [*rows, *ways], detail, [heading])


def _details(member: Member) -> list[str]:
    return [
        terms.base_size(member.base) if member.base else "",
        "" if member.ap is None else tr("{count} AP", count=member.ap),
        tr("takes no stone") if member.no_take else "",
    ]


def _say_size(player: str, count: int) -> str:
    return trn(
        "{player}'s warband: {count} model",
        "{player}'s warband: {count} models",
        count,
        player=player,
    )
