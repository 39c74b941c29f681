"""The rules and rulings, as they are looked up."""

from collections.abc import Iterator
from itertools import chain

from referee.catalogue import GAMES, ScenarioOption
from referee.language import tr
from referee.session.game import AnyGame
from referee.wording.event_rules import event_chapter
from referee.wording.game import WORDINGS, Chapter, Rule
from scenarios.game import Options


def rulebook(scenario: Options, game: AnyGame | None = None) -> list[Chapter]:
    """Every chapter, starting with the game in play, or else with the club's scenario."""
    states = {game.rules.kind: game.state} if game else {}
    if scenario:
        kind = ScenarioOption.of(scenario).kind
        states.setdefault(kind, GAMES[kind].sample_state(scenario))
    for kind, rules in GAMES.items():
        states.setdefault(kind, rules.sample_state({}))
    # Scenarios share their wording and their codes, so only the first of them is shown.
    books: dict[object, list[Chapter]] = {}
    for kind, state in states.items():
        if (write := WORDINGS[kind].rulebook) not in books:
            books[write] = write(state)
    return [*chain(*books.values()), _session_chapter(), event_chapter()]


def own_chapters(scenario: Options) -> list[Chapter]:
    """The scenario's rules, and no other game's."""
    kind = ScenarioOption.of(scenario).kind
    return WORDINGS[kind].rulebook(GAMES[kind].sample_state(scenario))


def look_up(chapters: list[Chapter], code: str) -> Iterator[Chapter]:
    """Find the chapter with this code, or the rules whose codes begin with it."""
    code = code.lower().removesuffix("*").removesuffix(".")
    for chapter in chapters:
        rules = [rule for rule in chapter.rules if f"{rule.code}.".startswith(f"{code}.")]
        if chapter.code == code or rules:
            yield chapter if chapter.code == code else chapter._replace(rules=rules)


def say_ruling(rule: Rule) -> str:
    return tr("Ruling: {text}", text=rule.ruling) if rule.ruling else ""


def _session_chapter() -> Chapter:
    rules = [
        Rule("game.over", tr("A finished game takes only undo, redo and corrections.")),
        Rule("game.none", tr("An action needs a game to go to.")),
        Rule("game.players", tr("A skirmish has two players, and Blam! two to four.")),
        Rule("game.dice", tr("The higher die wins a roll. Level dice are rolled again.")),
        Rule("game.clock", tr("A clock is set before it is switched or given more time.")),
        Rule(
            "game.limit",
            tr(
                "A session has room for far more actions than an event takes, but not for any "
                "number."
            ),
        ),
        Rule("name.unknown", tr("A player, stone or game that is named must exist.")),
        Rule("name.taken", tr("No two players share a name, and no model has a player's.")),
        Rule(
            "history.empty",
            tr("Undo needs an action to take back, and redo one that was taken back."),
        ),
        Rule("history.range", tr("A correction names an action by its number in the log.")),
        Rule(
            "history.conflict",
            tr("A correction is refused if a later action would no longer stand."),
        ),
        Rule(
            "history.stale",
            tr("A command is not recorded if what others recorded meanwhile changes its meaning."),
        ),
        Rule(
            "overrule",
            tr(
                "End a line with `!` and a reason to overrule its refusal. The reason is kept. "
                "What would corrupt the game cannot be overruled."
            ),
        ),
    ]
    return Chapter("session", tr("The table session"), rules)
