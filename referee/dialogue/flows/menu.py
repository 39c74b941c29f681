"""The menu, and the choice of language and unit."""

from functools import partial

from referee.dialogue import submit
from referee.dialogue.flows import clocks, games, notes, outputs, rules, sessions
from referee.dialogue.flows.event import own_table, roster, tables
from referee.dialogue.game import AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, live, menu
from referee.files import home
from referee.language import tr


@live
def main_menu(person: Person, dialogue: AnyDialogue | None) -> Flow:
    return menu(tr("Menu"), menu_items(person, dialogue))


def menu_items(person: Person, dialogue: AnyDialogue | None) -> list[Choice]:
    evening, on_laptop = person.session.evening, person.front_end.on_laptop
    first, game, session = list[Choice](), list[Choice](), list[Choice]()
    if dialogue and evening:
        game += tables.game_menu_items(person, evening, dialogue.game)
    if dialogue:
        game += [
            notes.note_choice(person),
            Choice("clocks", tr("Clocks"), partial(clocks.clocks, person, dialogue.game)),
            *dialogue.menu(),
        ]
    if dialogue and not on_laptop:  # A phone's button bar may have no room for Rules.
        game.append(Choice("rules", tr("Rules"), partial(rules.rules, person)))
    if dialogue or evening:
        label = tr("Games: overview, new, rematch")
        first.append(Choice("games", label, partial(games.overview, person, dialogue)))
        session += _output_choices(person)
    if (dialogue or evening) and on_laptop:
        session += [
            Choice("save", tr("Save elsewhere"), partial(submit.save_elsewhere, person)),
            Choice("sessions", tr("Other sessions"), partial(sessions.other_sessions, person)),
        ]
    if dialogue and not evening:
        session.append(roster.new_event_choice(person))
    groups = {
        "": first,
        tr("This game"): game,
        tr("This session"): session,
        tr("This screen"): [*_display_choices(person), *person.front_end.menu()],
        # Listed here so that a search finds the new games.
        tr("New game"): games.new_game_choices(person) if dialogue and on_laptop else [],
    }
    # The laptop's menu is searched, and has no lines to spare for headings.
    return [
        item._replace(columns=(), group="" if on_laptop else name)
        for name, items in groups.items()
        for item in items
    ]


@live
def players_menu(person: Person) -> Flow:
    """The menu of a player's phone. Players see no lengths, so it has no choice of unit."""
    items = [choice for choice in _display_choices(person) if choice.id == "language"]
    if evening := person.session.evening_of(person.role):
        items.insert(
            0, own_table.standings(person, evening, tr("Standings, pairings and your results"))
        )
    return menu(tr("Menu"), items)


def _output_choices(person: Person) -> list[Choice]:
    report, game, items = partial(outputs.save_report, person), person.game, []
    if game:
        items.append(Choice("report", tr("Report of this game"), partial(report, game)))
    if game is None or len(person.session.games) > 1:
        items.append(Choice("whole-report", tr("Report of every game"), report))
    export = partial(outputs.save_transcript, person)
    return [*items, Choice("export", tr("Export the transcript"), export)]


def _display_choices(person: Person) -> list[Choice]:
    display, on_laptop = person.display, person.front_end.on_laptop

    def change_language() -> None:
        display.language = "en" if display.language == "fr" else "fr"
        if on_laptop:
            home.save_preference("lang", display.language)

    def change_unit() -> None:
        display.unit = "in" if display.unit == "cm" else "cm"
        if on_laptop:
            home.save_preference("units", display.unit)

    unit = tr("Show centimetres") if display.unit == "in" else tr("Show inches")
    return [
        # Each language's name is shown in that language, so it is not translated.
        Choice("language", "English" if display.language == "fr" else "Français", change_language),
        Choice("unit", unit, change_unit),
    ]
