"""What a correction does to the actions that follow it."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.session.game import AnyGame, Change
from scenarios.game import Finding


class NumberedWarning(NamedTuple):
    finding: Finding
    number: int | None = None  # The number of the later action that the warning is about.


def later_index_pairs(change: Change) -> list[tuple[int, int]]:
    """For each action after a correction, its index in the old steps and in the new."""
    first_old = 0 if change.correction == "insert" else 1
    first_new = 0 if change.correction == "strike" else 1
    taken_out = change.instead_of and change.instead_of - 1 - change.start
    olds = [index for index in range(first_old, len(change.old)) if index != taken_out]
    return list(zip(olds, range(first_new, len(change.new)), strict=True))


def later_warnings(game: AnyGame, change: Change) -> Iterator[NumberedWarning]:
    """Warn of later actions that now belong to another player, or that gain a warning."""
    player_of = game.rules.player_of
    pairs = [
        (change.start + new + 1, change.old[old], change.new[new])
        for old, new in later_index_pairs(change)
    ]
    handed = [n for n, old, new in pairs if player_of(old.action) != player_of(new.action)]
    if handed:
        case = "one" if len(handed) == 1 else ""
        yield NumberedWarning(
            Finding("history.hands", case, {"count": len(handed), "first": handed[0]})
        )
    for number, old, new in pairs:
        known = {(found.rule, found.case) for found in old.warnings}
        for found in new.warnings:
            if (found.rule, found.case) not in known:
                yield NumberedWarning(found, number)


class PlacedCorrection(NamedTuple):
    """A correction, and its current position in the game."""

    change: Change
    number: int  # The corrected action's number. If it is gone, the previous action's, or 0.
    gone: bool


def corrections_in_place(game: AnyGame) -> list[PlacedCorrection]:
    """The corrections that stand, in the order in which they were made."""
    corrections: list[Change] = []
    gone: set[int] = set()
    # places[n] lists the corrections at or just after action n. places[0] is the game's start.
    places: list[list[int]] = [[]]

    def take_out(number: int) -> None:
        gone.update(places[number])
        places[number - 1] += places.pop(number)

    for change in game.done:
        if change.correction is None:
            places += ([] for _ in change.new)
            continue
        number = change.start + 1
        if change.instead_of:
            take_out(change.instead_of)
        if change.correction == "insert":
            places.insert(number, [])
        places[number].append(len(corrections))
        corrections.append(change)
        if change.correction == "strike":
            take_out(number)
    numbers = {index: number for number, indexes in enumerate(places) for index in indexes}
    return [PlacedCorrection(change, numbers[i], i in gone) for i, change in enumerate(corrections)]
