"""The session's games: going to one, and beginning another."""

from collections.abc import Sequence
from functools import partial

from referee.dialogue.answers import read_name
from referee.dialogue.game import DIALOGUES
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, Section, live, menu, type_in
from referee.dialogue.submit import send
from referee.language import tr
from referee.registry import GAMES
from referee.session.commands import Begin, GoTo, Play, PlayAll
from referee.session.game import AnyGame
from referee.wording.event import say_place
from referee.wording.game import WORDINGS, say_status
from referee.wording.messages import say_finding
from referee.wording.verdicts import Remark, say_score
from scenarios.game import hard_refusal
from scenarios.names import find

_NAMES_OFFERED = 5


@live
def overview(person: Person) -> Flow:
    rows = [
        Choice(
            f"game:{game.number}",
            f"{game.number}. {_title(person, game)}",
            partial(send, person, GoTo(game.number)),
            columns=[say_score(game.standing), say_status(game)],
        )
        for game in person.session.games
    ]
    if person.game:
        label = tr("Rematch of game {number}", number=person.game.number)
        rows.append(Choice("rematch", label, partial(rematch, person, person.game)))
    where = str(person.stored.path) if person.front_end.on_laptop else ""
    heading = Section(tr("The games of this session"), where)
    return menu(tr("Games"), [*rows, *new_game_choices(person)], heading)


def _title(person: Person, game: AnyGame) -> str:
    evening = person.session.evening
    return (evening and say_place(evening, game)) or tr(WORDINGS[game.rules.kind].title)


def new_game_choices(person: Person) -> list[Choice]:
    def new_game(kind: str) -> Flow:
        return DIALOGUES[kind].new_game(person)

    return [
        Choice(
            f"new:{kind}",
            tr("New game: {title}", title=tr(WORDINGS[kind].title)),
            partial(new_game, kind),
        )
        for kind, rules in GAMES.items()
        if not rules.opening_word
    ]


def rematch(person: Person, game: AnyGame) -> Flow:
    """The same players and house rules again."""
    variants = tuple(name for name in game.rules.variants if game.options[name])
    changes = (step.action for step in game.steps if step.action.kind == "set")
    latest = {getattr(action, "name", None): Play(action) for action in changes}
    begun = yield from send(person, Begin(game.rules.kind, game.players, variants, game.options))
    if begun.ok and latest:
        yield from send(person, PlayAll(tuple(latest.values())))


def ask_name(person: Person, taken: Sequence[str]) -> Asking[str]:
    """The next player's name, with those of this session on offer."""
    known = person.session.players
    number = len(taken) + 1
    offers = [name for name in (*known, tr("Player {number}", number=number)) if name not in taken]
    title = tr("Name of player {number}", number=number)
    offers, detail = list(dict.fromkeys(offers))[:_NAMES_OFFERED], list[Remark]()
    while find(name := (yield from type_in(title, read_name, offers, detail=detail)), taken):
        twice = hard_refusal("name.taken", "player", name=name)
        detail = [Remark("refused", say_finding(twice, None), twice.rule)]
    return name
