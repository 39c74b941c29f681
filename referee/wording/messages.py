"""A finding as a sentence."""

from referee.language import format_against_limit, mark, tr
from referee.wording import event_rules
from referee.wording.game import WORDINGS
from scenarios.game import Finding

SHARED = {
    ("game.over", ""): mark("The game is over. Undo or correct an action, or begin a new game."),
    ("game.none", ""): mark(
        "No game has begun. Begin one with `stones Ana Ben` or `blam Ana Ben`."
    ),
    ("game.players", ""): mark(
        "This game takes {least} to {most} players, not {given}. "
        "Put a name of several words in quotes, and # before a title."
    ),
    ("game.players", "exactly"): mark(
        "This game takes {most} players, not {given}. "
        "Put a name of several words in quotes, and # before a title."
    ),
    ("game.limit", ""): mark("A session holds {most} actions. Export it, or begin a new one."),
    ("game.dice", ""): mark("The dice are level. Roll again."),
    ("game.clock", ""): mark("There is no chess clock. Set one with `clock chess 45`."),
    ("game.clock", "limit"): mark("There is no time limit. Set one with `clock limit 90`."),
    ("game.clock", "whose"): mark("Name the player who gets the time: `clock add {minutes} NAME`."),
    ("turn", ""): mark("It is {due}'s turn, not {player}'s."),
    ("name.taken", "player"): mark("Two players cannot both be called {name}. Add an initial."),
    ("name.unknown", "player"): mark("No player is called {name}. Did you mean {nearest}?"),
    ("name.unknown", "game"): mark("There is no game {number}. The nearest is game {nearest}."),
    ("name.unknown", "next-game"): mark(
        "There is no game {number} yet. The last is game {nearest}. Put # before a heading."
    ),
    ("name.doubt", ""): mark(
        "`{name}` was taken for a player. If that is wrong, begin the game again without it."
    ),
    ("name.doubt", "variant"): mark(
        "`{name}` was taken for a player. For the variant, begin the game again with `{variant}` "
        "after the names."
    ),
    ("game.two", ""): mark("Another game, number {number}, is still in play for {players:and}."),
    ("history.hands", "one"): mark("Action {first} now falls to another player."),
    ("history.hands", ""): mark(
        "{count} later actions now fall to another player, from action {first} on."
    ),
    ("name.unknown", "scenario"): mark(
        "No scenario is called {name}. Did you mean {nearest}? `referee scenarios` lists them, "
        "and `--scenario FILE` adds one."
    ),
    ("name.unknown", "broken-scenario"): mark(
        "The file of {name} has a fault. `referee scenarios` says which."
    ),
    ("name.unknown", "no-game"): mark("This session has no game yet."),
    ("history.empty", "undo"): mark("There is nothing to take back."),
    ("history.empty", "redo"): mark("There is nothing to redo."),
    ("history.range", ""): mark("There is no action {number}: they run from 1 to {last}."),
    ("history.range", "none"): mark("This game has no action to correct yet."),
    ("history.range", "later"): mark("Action {number} is not one of those from {first} to {last}."),
    ("history.empty", "plays"): mark("There is nothing to record."),
    ("history.stale", ""): mark(
        "The game has changed meanwhile, so this was not recorded. Look again, and repeat it if "
        "it still holds."
    ),
    ("history.stale", "undo"): mark("Nothing is taken back: that is no longer the last entry."),
    ("history.stale", "redo"): mark("Nothing is redone: that is no longer the last thing undone."),
    ("history.stale", "gone"): mark("Nothing is corrected: that action has changed or gone."),
    ("history.stale", "standings"): mark("A result has changed, so those pairings are not used."),
    ("history.conflict", ""): mark("Action {number}, {action}, would then be refused."),
    **event_rules.FINDINGS,
}


def say_finding(finding: Finding, kind: str | None, *, bare: bool = False, **more: object) -> str:
    """The sentence for a finding in a game of this kind. If `bare`, no advice follows it."""
    key = finding.rule, finding.case
    values: dict[str, object] = {**finding.facts, "limit": finding.limit, **more}
    if finding.measured is not None and finding.limit is not None:
        values["measured"], values["limit"] = format_against_limit(finding.measured, finding.limit)
    if kind is None or key not in (wording := WORDINGS[kind]).findings:
        return tr(SHARED[key], **values)
    terms = wording.terms(finding)
    sentence = tr(wording.findings[key], **{**values, **terms})
    if any(sentence.startswith(term) for term in terms.values() if isinstance(term, str) and term):
        sentence = sentence[0].upper() + sentence[1:]  # It begins with a piece, such as `water 2`.
    return sentence if bare else f"{sentence} {wording.finding_suffix(finding)}".rstrip()
