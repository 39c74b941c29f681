"""What can be done while no flow is under way: the game's own choices, then the shared ones."""

from dataclasses import replace
from functools import partial

from referee.dialogue.flows import (
    clocks,
    corrections,
    games,
    menu,
    notes,
    outputs,
    rules,
    sessions,
    undo,
)
from referee.dialogue.flows.event import displays, own_table, roster, tables
from referee.dialogue.game import AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Question, TextInput
from referee.dialogue.submit import send
from referee.language import tr
from referee.notation.parser import read_line
from referee.session.commands import REFEREE, Command, Correct, GoTo, Play
from referee.session.game import AnyGame
from referee.wording.verdicts import as_preview
from scenarios.tokens import NotationError

_NOTATION = TextInput("notation")


def with_backdrop(person: Person, question: Question) -> Question:
    """In the laptop's overview of tables, show the pairings behind a short question."""
    evening = person.session.evening
    is_among_tables = evening and evening.round and person.at_tables and person.front_end.on_laptop
    if not (evening and is_among_tables) or question.game or question.fills_screen:
        return question
    return replace(question, page=[displays.pairings_page(evening, person.session.now())])


def idle_question(person: Person, dialogue: AnyDialogue | None, text: str) -> Question:
    if person.role != REFEREE:
        return _for_players(person, dialogue)
    offer = notes.follow_up_choices(person)
    evening = person.session.evening
    always = [
        Choice("menu", tr("menu"), partial(menu.main_menu, person, dialogue)),
        Choice("rules", tr("rules"), partial(rules.rules, person), minor=True),
        *person.front_end.choices(),
    ]
    if dialogue is None and evening:
        own = tables.all_tables(person, evening)
        return replace(own, choices=[*offer, *own.choices, *always], typing=_NOTATION)
    if dialogue is None:
        return _start_screen(person, [*offer, *always])
    typed = _first_command(person, text)
    own = dialogue.idle_question(typed.action if isinstance(typed, Play) else None)
    if evening:
        own = tables.with_table_choices(person, evening, own)
    return replace(
        own,
        choices=[
            *offer,
            *_when_over(person, dialogue),
            *own.choices,
            *_history(person, dialogue),
            *always,
        ],
        detail=as_preview(person.preview(typed)) if isinstance(typed, Correct) else own.detail,
        typing=_NOTATION,
    )


def _for_players(person: Person, dialogue: AnyDialogue | None) -> Question:
    own = own_table.question(person, dialogue)
    more = Choice("menu", tr("menu"), partial(menu.players_menu, person))
    return replace(own, choices=[*own.choices, more])


def _start_screen(person: Person, always: list[Choice]) -> Question:
    """The start screen. If the last game is unfinished, Enter goes on with it."""
    new = [*games.new_game_choices(person), roster.new_event_choice(person)]
    recent = sessions.recent_choices(person) if person.front_end.on_laptop else []
    is_resumed = any(row.main for row in recent)
    rows = [*recent, *new] if is_resumed else [*new, *recent]
    choices = [*(row._replace(listed=True, main=False) for row in rows), *always]
    title = tr("Begin a game, or go on with one") if recent[1:] else tr("Begin a game")
    return Question(title, choices, typing=_NOTATION, first=rows[0].id)


def _when_over(person: Person, dialogue: AnyDialogue) -> list[Choice]:
    game = dialogue.game
    if not game.standing.result:
        return []
    report = Choice("report", tr("report"), partial(outputs.save_report, person, game))
    again = Choice("rematch", tr("rematch"), dialogue.rematch)
    return [report] if person.session.evening else [report, again]


def _history(person: Person, dialogue: AnyDialogue) -> list[Choice]:
    game = dialogue.game
    return [
        dialogue.undo_choice(undo.undo_choice(person)),
        dialogue.redo_choice(undo.redo_choice(person)),
        Choice("log", tr("log"), partial(corrections.pick_in_log, dialogue), minor=True),
        clocks.switch_choice(person, game),
        _next_game(person, game),
    ]


def _next_game(person: Person, game: AnyGame) -> Choice:
    """Go to the next unfinished game. In an event with none left, show the tables."""
    games = person.session.games
    others = [*games[game.number :], *games[: game.number - 1]]
    unfinished = (other for other in others if not other.standing.result)
    following = next(unfinished, None)
    if following is None and person.session.evening:
        return Choice("next-game", "", person.see_all_tables)
    following = following or (others[0] if others else game)
    label = tr("next game") if others else ""
    return Choice("next-game", label, partial(send, person, GoTo(following.number)), minor=True)


def _first_command(person: Person, text: str) -> Command | None:
    try:
        return next(iter(read_line(text, person.game, entrants=person.session.entrants)), None)
    except NotationError:
        return None
