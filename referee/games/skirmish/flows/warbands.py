"""Bringing a warband into the game, and saving one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from referee.dialogue import submit
from referee.dialogue.answers import read_name
from referee.dialogue.lists.review import Review
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    Section,
    TextInput,
    Typed,
    back,
    choose,
    confirm,
    type_in,
)
from referee.files.names import read_path
from referee.files.problem import FileProblem
from referee.files.text import read_settings
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.wording import say_fault
from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import Member
from referee.games.skirmish.warband.reader import read_warband
from referee.games.skirmish.warband.sheets import ROLES
from referee.language import tr, trn
from referee.session.commands import UNDO, Play, PlayAll
from referee.wording.problems import say_file_problem
from referee.wording.verdicts import Remark
from scenarios.names import folded
from scenarios.skirmish.actions import Action, Declare, ModelRef
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.model_names import is_generated_name
from scenarios.skirmish.state import State

Source = Path | Typed


class _ExistingWarband(NamedTuple):
    """What a player has in the game before a list is loaded."""

    names: Sequence[str] = ()
    replaceable: bool = False
    state: State | None = None  # The state to check the list against, if the game has begun.

    def missing_from(self, members: Sequence[Member]) -> list[str]:
        listed = {folded(member.name) for member in members}
        return [name for name in self.names if folded(name) not in listed]


class _ChosenWarband(NamedTuple):
    members: Sequence[Member]
    source: Source
    replaces: bool


def saved_warband_owners(players: Sequence[str]) -> list[str]:
    return [player for player in players if saved.saved_for(player)]


def load_warbands(recorder: SkirmishRecorder, players: Sequence[str] = ()) -> Flow:
    """Load a warband for each player who has none. If both have one, ask whose."""
    state = recorder.state
    players = players or [player for player in state.players if not state.has_warband(player)]
    if not players:
        players = [(yield from choose(tr("Whose warband?"), choices.player_choices(state)))]
    for player in players:
        yield from _load(recorder, player)
        offer_to_save(recorder)


def offer_to_save(recorder: SkirmishRecorder) -> None:
    if recorder.person.front_end.on_laptop and (unsaved := _unsaved_warband_owners(recorder.state)):
        label = tr("save for next time: {players:and}", players=unsaved)
        recorder.person.offer_follow_up(
            label, partial(_save_all, recorder, unsaved), tr("save warbands")
        )


def choose_list(
    person: Person, player: str, chosen: _ChosenWarband | None = None
) -> Asking[_ChosenWarband | None]:
    """Ask for a warband before the game exists. One that is already `chosen` is shown first."""
    return _choose_list(person, player, chosen.source if chosen else None, _ExistingWarband())


def say_chosen(chosen: _ChosenWarband | None) -> str:
    return trn("{count} model", "{count} models", len(chosen.members)) if chosen else tr("none")


def say_saved(player: str) -> str:
    path = saved.saved_for(player)
    return tr("saved as {name}", name=path.stem) if path else tr("none")


def members_of(chosen: _ChosenWarband | None) -> Sequence[Member]:
    return chosen.members if chosen else ()


def saved_members(player: str) -> Sequence[Member]:
    path = saved.saved_for(player)
    review = _read(path)[0] if path else None
    return review.items if review else ()


def try_declaring(state: State, player: str, members: Sequence[Member]) -> tuple[State, str]:
    """Try declaring the warband. Return the new state, and the first refusal or ""."""
    for action in declarations(player, members):
        judgement = judge_quickly(state, action)
        if judgement.refusals:
            return state, say_fault(judgement.refusals[0])
        state = apply(state, judgement.decided)
    return state, ""


def declare_warband(
    recorder: SkirmishRecorder, player: str, chosen: _ChosenWarband
) -> Asking[bool]:
    if not (yield from recorder.record_all(declarations(player, chosen.members))).ok:
        return False
    staying = _existing_warband(recorder, player).missing_from(chosen.members)
    recorder.person.tell(_say_size(player, len(chosen.members) + len(staying)))
    if isinstance(chosen.source, Path):
        saved.remember(player, chosen.source)
    return True


def declare_saved_warband(recorder: SkirmishRecorder, player: str) -> Flow:
    path = saved.saved_for(player)
    models = (yield from load_saved(player, path, recorder.person)) if path else ()
    if models and (yield from recorder.record_all(models)).ok:
        recorder.person.tell(_say_size(player, len(models)))


def redeclare_warbands(recorder: SkirmishRecorder, earlier: State) -> Flow:
    """Declare the warbands of an earlier game, including the models that died in it."""
    for player in filter(earlier.has_warband, earlier.players):
        members = [
            each._replace(base=None) if each.base == earlier.scenario.base else each
            for each in _named_members(earlier, player)
        ]
        if models := declarations(player, members):
            yield from recorder.record_all(models)


def save_warband(recorder: SkirmishRecorder, player: str = "") -> Flow:
    state, person = recorder.state, recorder.person
    player = player or (yield from choose(tr("Whose warband?"), choices.player_choices(state)))
    members = _named_members(state, player)
    if not members:
        text = tr("{player} has no named model to save. Deploy or add some first.", player=player)
        person.tell(text, "warning")
        return
    name = yield from type_in(tr("Name of {player}'s warband", player=player), read_name, [player])
    if saved.saved_as(name):
        yield from confirm(tr("A warband has that name."), tr("replace it"))
    person.tell(tr("Written: {path}", path=str(saved.save_warband(name, members, player))))


def _named_members(state: State, player: str) -> list[Member]:
    return [
        Member(model.id.name, model.base, model.ap, model.no_take)
        for model in state.models.values()
        if model.id.player == player and not is_generated_name(model.id.name)
    ]


def _unsaved_warband_owners(state: State) -> list[str]:
    """The players with a named model that is not in their saved warband, or differs from it."""
    unsaved = []
    for player in filter(state.has_warband, state.players):
        members = saved_members(player)
        kept = {member._replace(base=member.base or state.scenario.base) for member in members}
        if not kept.issuperset(_named_members(state, player)):
            unsaved.append(player)
    return unsaved


def _save_all(recorder: SkirmishRecorder, players: Sequence[str]) -> Flow:
    for player in players:
        yield from save_warband(recorder, player)
    recorder.person.follow_up = None


def declarations(player: str, members: Sequence[Member]) -> tuple[Declare, ...]:
    return tuple(Declare(ModelRef(m.name, player), m.base, m.ap, m.no_take) for m in members)


def ask_warband(person: Person, player: str) -> Asking[tuple[Action, ...]]:
    chosen = yield from choose_list(person, player)
    return declarations(player, chosen.members) if chosen else ()


def load_saved(player: str, path: Path, person: Person) -> Asking[tuple[Action, ...]]:
    """Read a saved warband. It is shown for review only if a row is in doubt."""
    review, faults = _read(path, show_path=person.front_end.on_laptop)
    for fault in faults:
        person.tell(tr("{player} has no warband. {why}", player=player, why=fault.text), "warning")
    if review is None:
        return ()
    leaving = [back(tr("no warband"))._replace(value="none")]
    if (
        review.in_doubt
        and (yield from _review_warband(player, review, _ExistingWarband(), leaving)) == "none"
    ):
        return ()
    return declarations(player, review.items)


def _choose_list(
    person: Person, player: str, source: Source | None, earlier: _ExistingWarband
) -> Asking[_ChosenWarband | None]:
    faults: list[Remark] = []
    draft = ""
    leaving = [
        Choice("another", tr("change the list"), "other"),
        Choice("seen", tr("no warband"), "none"),
    ]
    while source := source or (yield from _ask_source(person, player, faults, draft)):
        draft = source.text if isinstance(source, Typed) else ""
        review, faults = _read(source, show_path=person.front_end.on_laptop)
        if review:
            way = yield from _review_warband(player, review, earlier, leaving)
            if way == "none":
                return None
            if way != "other":
                return _ChosenWarband(review.items, source, replaces=way == "replace")
        source = None
    return None


def _load(recorder: SkirmishRecorder, player: str) -> Flow:
    person = recorder.person
    source: Source | None = None if recorder.state.has_warband(player) else saved.saved_for(player)
    while chosen := (
        yield from _choose_list(person, player, source, _existing_warband(recorder, player))
    ):
        if chosen.replaces and not _is_replaceable(recorder, player):
            # The game has moved on, so an undo would now take back a different action.
            source = chosen.source
            continue
        models = declarations(player, chosen.members)
        # Undo the old warband only if the new one will be accepted.
        undoes = chosen.replaces and person.judge(PlayAll(tuple(map(Play, models)))).ok
        if undoes and not (yield from submit.send(person, UNDO)).ok:
            return
        if (yield from declare_warband(recorder, player, chosen)):
            return
        source = chosen.source  # The list was refused, so show it again for correction.


def _existing_warband(recorder: SkirmishRecorder, player: str) -> _ExistingWarband:
    own = (model.id.name for model in recorder.state.living() if model.id.player == player)
    names = [name for name in own if not is_generated_name(name)]
    return _ExistingWarband(names, _is_replaceable(recorder, player), recorder.state)


def _is_replaceable(recorder: SkirmishRecorder, player: str) -> bool:
    """Whether one undo would take back the player's whole warband, and nothing else."""
    if not recorder.state.has_warband(player):
        return False
    undo = recorder.person.judge(UNDO)
    if not undo.ok or undo.change is None or undo.change.correction:
        return False
    actions = (step.action for step in undo.change.new)
    is_list = all(isinstance(each, Declare) and each.model.player == player for each in actions)
    return is_list and not recorder.game.state_after(undo.change.start).has_warband(player)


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
        tr("Type the whole list, or paste it. For example: Chief base 40mm ap 4, Recruit x3"),
    )
    answer = yield Question(
        tr("Models"),
        [*ways, Choice("seen", tr("no warband"))],
        faults,
        page=[how],
        typing=TextInput("lines", draft),
    )
    if answer == "file":
        answer = yield from type_in(tr("File"), read_path, typing=TextInput("path"))
    source: Source | None = answer
    return source


def _read(source: Source, *, show_path: bool = False) -> tuple[Review[Member] | None, list[Remark]]:
    """Read the list, or say why it cannot be read. Only with `show_path` is a file's path shown."""
    try:
        text = read_settings(source) if isinstance(source, Path) else source.text
    except FileProblem as problem:
        why = say_file_problem(problem) if show_path else tr("The laptop cannot read that warband.")
        return None, [Remark("refused", why)]
    review = Review(partial(read_warband, text, typed=isinstance(source, Typed)), _cells, ROLES)
    if review.is_empty:
        return None, [Remark("refused", tr("There is no model. Write one to a line."))]
    return review, []


def _review_warband(
    player: str, review: Review[Member], earlier: _ExistingWarband, exit_choices: Sequence[Choice]
) -> Asking[str]:
    taking = [Choice("confirm", tr("load it"), "load", main=True)]
    if earlier.replaceable:
        taking.append(Choice("replace", tr("replace the earlier list"), "replace"))
    way: str | None = None
    while way is None:
        members, detail = review.items, []
        if staying := earlier.missing_from(members):
            text = _say_staying(player, staying, len(members) + len(staying))
            detail.append(Remark("warning", f"{text} {_say_how_to_replace(earlier)}"))
        if earlier.state and (refusal := try_declaring(earlier.state, player, members)[1]):
            detail.append(Remark("refused", refusal))
        heading = _say_size(player, len(members))
        way = yield from review.ask(tr("Load it?"), heading, taking, exit_choices, detail)
    return way


def _say_staying(player: str, names: Sequence[str], total: int) -> str:
    return trn(
        "{player} already has {names:and}, which this list lacks. It stays: {total} models in all.",
        "{player} already has {names:and}, which this list lacks. "
        "They stay: {total} models in all.",
        len(names),
        player=player,
        names=names,
        total=total,
    )


def _say_how_to_replace(earlier: _ExistingWarband) -> str:
    if earlier.replaceable:
        return tr("To keep only this list, replace the earlier one.")
    return tr("To keep only this list, first undo the earlier one, or strike it out in the log.")


def _cells(member: Member) -> list[str]:
    return [
        member.name,
        terms.base_size(member.base) if member.base else "",
        "" if member.ap is None else tr("{count} AP", count=member.ap),
        tr("takes nothing") if member.no_take else "",
    ]


def _say_size(player: str, count: int) -> str:
    return trn(
        "{player}'s warband: {count} model",
        "{player}'s warband: {count} models",
        count,
        player=player,
    )
