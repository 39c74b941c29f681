"""The rules and rulings, as they are looked up."""

from collections.abc import Iterator

from referee.catalogue import stone_figures
from referee.language import tr
from referee.registry import GAMES
from referee.session.game import AnyGame
from referee.wording.event_rules import event_chapter
from referee.wording.game import WORDINGS, Chapter, Rule
from scenarios.game import Options


def rulebook(scenario: Options, game: AnyGame | None = None) -> list[Chapter]:
    """Every chapter, with the game in play first and under its own figures."""
    chapters: list[Chapter] = []
    for kind, rules in GAMES.items():
        if game and game.rules is rules:
            chapters[:0] = WORDINGS[kind].rulebook(game.state)
        elif not rules.opening_word:
            chapters += WORDINGS[kind].rulebook(rules.sample(stone_figures(scenario)))
    return [*chapters, _session_chapter(), event_chapter()]


def look_up(chapters: list[Chapter], code: str) -> Iterator[Chapter]:
    """A chapter by its code, or the rules that have the code or begin with it."""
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
        Rule("game.players", tr("The stone game has two players, and Blam! two to four.")),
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
