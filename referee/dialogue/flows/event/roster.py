"""An event's players: the opening list, late arrivals and departures."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from referee.dialogue.answers import read_name
from referee.dialogue.flows.event.event_settings import edit_details, game_flows, organise
from referee.dialogue.flows.event.name_list import COLUMN_ROLES, ListedPlayer, read_players
from referee.dialogue.game import SavedWarband
from referee.dialogue.lists.review import Review
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    Section,
    Starter,
    TextInput,
    Typed,
    back,
    choose,
    live,
    note,
    run_starter,
    type_in,
)
from referee.dialogue.search import search, suggest, words
from referee.dialogue.submit import confirm_if_doubtful
from referee.language import tr, trn
from referee.session.commands import Organise
from referee.session.event.commands import Prepare
from referee.session.event.event_session import EventSession
from referee.wording.event import say_bye
from referee.wording.messages import say_finding
from referee.wording.verdicts import Remark
from scenarios.event.actions import Absent, Join, Leave, Open, Remove, Rename, Seat
from scenarios.game import hard_refusal
from scenarios.names import find
from scenarios.tokens import quoted


class _Entrant(NamedTuple):
    name: str
    warband: str  # The name of their saved warband, if any.
    models: tuple[Any, ...]
    chosen: bool  # True if the list named the warband.


def new_event_choice(person: Person) -> Choice:
    start, about = partial(new_event, person), [tr("Pairings and standings for several tables")]
    return Choice("new:event", tr("A club evening"), start, columns=about, group=tr("New game"))


def new_event(person: Person) -> Flow:
    entrants: list[_Entrant] = []
    faults: list[Remark] = []
    draft, alone = "", False
    while True:
        answer = yield _list_question(person, entrants, faults, draft, alone)
        faults, draft, alone = [], "", False
        if isinstance(answer, Typed):
            added, faults = yield from _read(person, answer.text, _names(entrants))
            entrants += added
            draft, alone = "" if added else answer.text, len(added) == 1
        elif answer == "split":
            words = "\n".join(entrants.pop().name.split())
            added, faults = yield from _read(person, words, _names(entrants))
            entrants += added
        elif answer == "remove":
            rows = [
                Choice(f"player:{each.name}", each.name, each, listed=True) for each in entrants
            ]
            removed = yield Question(tr("Remove which player?"), [*rows, back(tr("back"))])
            entrants = [entrant for entrant in entrants if entrant is not removed]
        else:
            opening = Open(_names(entrants))
            if (yield from organise(person, opening)).ok:
                break
            faults = person.preview(Organise(opening))
    for entrant in entrants:
        yield from _bring_warband(person, entrant)
    if evening := person.session.evening:
        yield from edit_details(person, evening)


@live
def players(person: Person, evening: EventSession) -> Flow:
    """List the players. Pick a player to edit them, or type a new name to add one."""
    rows = [
        Choice(
            f"player:{player}",
            player,
            partial(_edit_player, person, evening, player),
            listed=True,
            columns=[
                _say_models(evening, player),
                tr("has left") if player in evening.event.left else "",
            ],
        )
        for player in evening.event.players
    ]
    typing, faults = TextInput("lines", hint=tr("the name of someone who joins")), list[Remark]()
    how = note(tr("Pick a player to change, or type the name of one who joins."))
    while True:
        answer = yield Question(tr("Players"), rows, [*faults, how], typing=typing)
        event = evening.event
        if not isinstance(answer, Typed):
            yield from run_starter(answer)
            return
        if present := find(answer.text.strip(), event.present):
            there = say_finding(hard_refusal("name.taken", "event", name=present), None)
            yield from _edit_player(person, evening, present, note(there))
            return
        if meant := (yield from _player_meant(rows, answer.text.strip())):
            yield from run_starter(meant)
            return
        entrants, faults = yield from _read(person, answer.text, event.present, event.players)
        if entrants and not faults:
            break
        typing = typing._replace(draft=answer.text)
    for entrant in entrants:
        keeps_warband = find(entrant.name, evening.event.players) and not entrant.chosen
        # Asked before anything is recorded, so that backing out adds nobody.
        can_be_seated = person.judge(Organise(Seat(entrant.name))).ok
        plays_now = can_be_seated and (yield from _ask_plays_now(evening, entrant.name))
        # `Seat` also joins a player. Join first if they have a warband, so that their game has it.
        joins_first = entrant.models or not plays_now
        has_joined = joins_first and (yield from organise(person, Join(entrant.name))).ok
        if has_joined and not keeps_warband:
            yield from _bring_warband(person, entrant)
        if plays_now:
            yield from organise(person, Seat(entrant.name))


def _player_meant(rows: Sequence[Choice], text: str) -> Asking[Starter | None]:
    """If the text matches part of a player's name, ask before adding it as a new player."""
    found = [row.choice for row in search(map(suggest, rows), text).rows]
    if not found or any(words(text) == words(row.label) for row in rows):
        return None
    joins = Choice("join", tr("{player} joins", player=text))
    meant: Starter | None = yield Question(tr("Who is meant?"), [*found, joins])
    return meant


def _ask_plays_now(evening: EventSession, player: str) -> Asking[bool]:
    bye = evening.event.last_round.bye
    ways = [
        Choice("seat", tr("now, against {player}", player=bye), True),
        Choice("later", tr("from the next heat"), False, main=True),
    ]
    title = tr("When does {player} play?", player=player)
    return choose(title, ways, note(say_bye(bye or "")))


def mark_absent(person: Person, evening: EventSession, player: str) -> Flow:
    """Record an absence. The player is paired again next round, unless they also leave."""
    ways = [
        Choice("for-good", tr("for the rest of the event"), True),
        Choice("this-heat", tr("for this heat only"), False),
    ]
    what = tr("{player} gets no points, and their opponent a win with no VP.", player=player)
    for_good = yield from choose(tr("{player} is absent", player=player), ways, note(what))
    if not (yield from confirm_if_doubtful(person, Organise(Absent(player)))):
        return
    is_marked = (yield from organise(person, Absent(player))).ok
    if is_marked and for_good and player in evening.event.present:
        yield from organise(person, Leave(player))


def _list_question(
    person: Person, entrants: Sequence[_Entrant], faults: Sequence[Remark], draft: str, alone: bool
) -> Question:
    """Show the list so far. If the last name was typed `alone`, offer to split it up."""
    count, ways = len(entrants), []
    if count > 1:
        label = tr("begin with {count} players", count=count)
        ways.append(Choice("confirm", label, "begin", main=True))
    if alone and (words := len(entrants[-1].name.split())) > 1:
        label = tr("split into {count} players", count=words)
        ways.append(Choice("split", label, "split", main=count == 1))
    if entrants:
        ways.append(Choice("remove", tr("remove one"), "remove"))
    elif known := person.session.players:
        text = "\n".join(map(quoted, known))
        ways.append(Choice("known", tr("this session's players"), Typed(text)))
    how = tr(
        "Type or paste the names, one per line or separated by commas. Each player gets their "
        "saved warband, or the one that you name after a colon."
    )
    page = [Section(tr("A club evening"), how)]
    if entrants:
        rows = [(f"{at}.", each.name, each.warband) for at, each in enumerate(entrants, 1)]
        # Replaces the instructions, since a phone has no room for both.
        page = [Section(_say_count(count), rows=rows)]
    return Question(tr("Players"), ways, faults, page, typing=TextInput("lines", draft))


def _names(entrants: Sequence[_Entrant]) -> tuple[str, ...]:
    return tuple(entrant.name for entrant in entrants)


def _say_count(count: int) -> str:
    return trn("{count} player", "{count} players", count)


def _read(
    person: Person, text: str, present: Sequence[str], known: Sequence[str] = ()
) -> Asking[tuple[list[_Entrant], list[Remark]]]:
    """Return the players who can be added, and what is wrong with the others."""
    entrants: list[_Entrant] = []
    faults = []
    for each in (yield from _review_players(text, known or present)):
        warband = game_flows().saved_warband(each.name, each.warband)
        if fault := _fault(each, warband, [*present, *_names(entrants)]):
            faults.append(Remark("refused", fault))
            continue
        models = (yield from warband.load(person)) if warband else ()
        name = warband.name if warband and models else ""
        entrants.append(_Entrant(each.name, name, models, bool(each.warband)))
    return entrants, faults


def _review_players(text: str, known: Sequence[str]) -> Asking[list[ListedPlayer]]:
    """Read the list, and have it reviewed first unless every row is plainly one player."""
    review = Review(partial(read_players, text, known), list, COLUMN_ROLES)
    taking = [Choice("confirm", tr("add them"), "add", main=True)]
    leaving = [back(tr("back"))._replace(value="back")]
    way = "add" if review.is_plain else None
    while way is None:
        way = yield from review.ask(tr("Add them?"), _say_count(len(review.items)), taking, leaving)
    return review.items if way == "add" else []


def _fault(listed: ListedPlayer, warband: SavedWarband[Any] | None, present: Sequence[str]) -> str:
    if namesake := find(listed.name, present):
        return say_finding(hard_refusal("name.taken", "event", name=namesake), None)
    if listed.warband and warband is None:
        return tr(
            "{player} is not added: there is no saved warband called {warband}.",
            player=listed.name,
            warband=listed.warband,
        )
    return ""


def _bring_warband(person: Person, entrant: _Entrant) -> Flow:
    if entrant.models:
        yield from organise(person, Prepare(entrant.name, entrant.models, replacing=True))


def _say_models(evening: EventSession, player: str) -> str:
    count = len(evening.plan.prepared.get(player, ()))
    return trn("{count} model", "{count} models", count) if count else ""


def _edit_player(person: Person, evening: EventSession, player: str, *detail: Remark) -> Flow:
    """Offer the actions for one player, hiding those that would be refused."""

    def way(id: str, label: str, action: Any, start: Starter | None = None) -> Choice:
        is_open = person.judge(Organise(action)).ok
        return Choice(id, label if is_open else "", start or partial(organise, person, action))

    def rename() -> Flow:
        title, typing = tr("New name of {player}", player=player), TextInput(draft=player)
        name = yield from type_in(title, read_name, typing=typing)
        yield from organise(person, Rename(player, name))

    def change_warband() -> Flow:
        actions = yield from game_flows().ask_warband(person, player)
        yield from organise(person, Prepare(player, actions, replacing=True))

    bye, absent = evening.event.last_round.bye, partial(mark_absent, person, evening, player)
    ways = [
        way("confirm", tr("comes back"), Join(player)),
        way("seat", tr("plays now, against {player}", player=bye), Seat(player)),
        way("leave", tr("leaves"), Leave(player)),
        way("absent", tr("is absent…"), Absent(player), absent),
        Choice("rename", tr("rename…"), rename),
        Choice("warband", tr("warband…"), change_warband),
        way("remove", tr("take off the list"), Remove(player)),
    ]
    yield from run_starter((yield from choose(player, ways, *detail)))
