"""The session's games: going to one, and beginning another."""

from functools import partial

from referee.catalogue import GAMES
from referee.dialogue.answers import read_name
from referee.dialogue.forms import Invalid, Values
from referee.dialogue.game import DIALOGUES, AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Field, Flow, Section, live, menu, suggested_answers
from referee.dialogue.submit import send
from referee.language import tr
from referee.session.commands import GoTo
from referee.session.game import AnyGame
from referee.wording.event import say_place
from referee.wording.game import WORDINGS, say_status, say_title
from referee.wording.messages import say_finding
from referee.wording.verdicts import say_score
from scenarios.game import hard_refusal
from scenarios.names import find

_NAMES_OFFERED = 4


@live
def overview(person: Person, dialogue: AnyDialogue | None) -> Flow:
    rows = [
        Choice(
            f"game:{game.number}",
            f"{game.number}. {_title(person, game)}",
            partial(send, person, GoTo(game.number)),
            columns=[say_score(game.standing), say_status(game)],
        )
        for game in person.session.games
    ]
    if dialogue:
        label = tr("Rematch of game {number}", number=dialogue.game.number)
        rows.append(Choice("rematch", label, dialogue.rematch))
    heading = Section(tr("The games of this session"), str(person.stored.path))
    page = [heading] if person.front_end.on_laptop else []
    return menu(tr("Games"), [*rows, *new_game_choices(person)], *page)


def _title(person: Person, game: AnyGame) -> str:
    evening = person.session.evening
    return (evening and say_place(evening, game)) or say_title(game)


def new_game_choices(person: Person) -> list[Choice]:
    choices = []
    for kind, rules in GAMES.items():
        if not rules.opening_word:
            wording, flows = WORDINGS[kind], DIALOGUES[kind]
            title, about = tr(wording.title), [tr(wording.blurb)] if wording.blurb else []
            label, start = tr("New game: {title}", title=title), partial(flows.new_game, person)
            usual = Choice(f"new:{kind}", label, start, columns=about, short=title)
            choices += flows.new_game_choices(person, usual)
    return [choice._replace(group=tr("New game")) for choice in choices]


def name_field(person: Person, seat: int, values: Values, *, optional: bool = False) -> Field:
    """Make the name field of a new game's form. It suggests this session's players."""
    taken = [name for earlier in range(seat) if (name := values[f"player:{earlier}"])]

    def read(text: str) -> str:
        name = text and read_name(text)
        if name and find(name, taken):
            raise Invalid(say_finding(hard_refusal("name.taken", "player", name=name), None))
        return name

    label = tr("Player {number}", number=seat + 1)
    known = [name for name in person.session.players if name not in taken][:_NAMES_OFFERED]
    offers = suggested_answers([*known, label] if optional else known)
    default, hint = ("", tr("optional")) if optional else (label, "")
    return Field(f"player:{seat}", label, "text", default, offers, read, seat=seat, hint=hint)
