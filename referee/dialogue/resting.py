"""What can be done while no flow is under way: the game's own choices, then the shared ones."""

from dataclasses import replace
from functools import partial

from referee.dialogue.flows import corrections, games, menu, rules, sessions
from referee.dialogue.game import AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Question, Section, Typing
from referee.dialogue.sending import send
from referee.language import tr
from referee.notation.reading import read_line
from referee.session.commands import REDO, UNDO, Command, Correct, GoTo, Play, SetClock
from referee.session.game import AnyGame
from scenarios.tokens import Unreadable

_NOTATION = Typing("notation")


def resting_question(person: Person, dialogue: AnyDialogue | None, text: str) -> Question:
    offer = [person.offer] if person.offer else []
    always = [
        Choice("menu", tr("menu"), partial(menu.main_menu, person, dialogue)),
        Choice("rules", tr("rules"), partial(rules.rules, person)),
        *person.front_end.choices(),
    ]
    if dialogue is None:
        return _start(person, [*offer, *always])
    typed = _first_command(person, text)
    own = dialogue.resting(typed.action if isinstance(typed, Play) else None)
    return replace(
        own,
        choices=[*offer, *own.choices, *_history(person, dialogue), *always],
        detail=person.preview(typed) if isinstance(typed, Correct) else own.detail,
        typing=_NOTATION,
    )


def _start(person: Person, always: list[Choice]) -> Question:
    rows = games.new_game_choices(person)
    if person.front_end.on_laptop:
        rows += sessions.recent_choices(person)
    welcome = Section(
        tr("A referee's companion for The collection of stones and Blam!"),
        tr("Every action is saved as it is entered, so quit whenever you like."),
    )
    choices = [*(row._replace(listed=True) for row in rows), *always]
    title = tr("Begin a game, or go on with one")
    return Question(title, choices, page=[welcome], typing=_NOTATION, first=rows[0].id)


def _history(person: Person, dialogue: AnyDialogue) -> list[Choice]:
    def sends(id: str, label: str, command: Command, useful: object) -> Choice:
        """A useless one is not offered, but its key still gets the refusal that says why."""
        return Choice(id, label if useful else "", partial(send, person, command))

    game = dialogue.game
    following = _following(person, game)
    return [
        sends("undo", tr("undo"), UNDO, game.done),
        sends("redo", tr("redo"), REDO, game.undone),
        Choice("log", tr("log"), partial(corrections.pick_in_log, dialogue)),
        sends("clock", tr("clock"), SetClock("switch"), game.clock.allowance),
        sends("next-game", tr("next game"), GoTo(following.number), following is not game),
    ]


def _following(person: Person, game: AnyGame) -> AnyGame:
    games = person.session.games
    return games[game.number % len(games)]


def _first_command(person: Person, text: str) -> Command | None:
    try:
        return next(iter(read_line(text, person.game)), None)
    except Unreadable:
        return None
