"""The quick keys that every game shares. They are punctuation, which begins no line of notation."""

from functools import partial

from referee.language import tr
from referee.notation.reading import read_line
from referee.session.commands import REDO, UNDO, Command, Correct, GoTo, SetClock
from referee.tui.asks import Ask, Choice, Start
from referee.tui.desk import Desk
from referee.tui.flows import corrections, main_menu, reading, sessions
from referee.wording.verdicts import Remark
from scenarios.tokens import Unreadable


def resting_ask(desk: Desk) -> Ask:
    """What can be done while no question is open."""
    always = [
        Choice(tr("menu"), partial(main_menu.main_menu, desk), "/"),
        Choice(tr("rules"), partial(reading.rules, desk), "&"),
        Choice(tr("help"), partial(reading.help_page, desk), "?"),
        Choice("", partial(reading.help_page, desk), "f1"),
    ]
    offer = [desk.offer] if desk.offer else []
    view = desk.view
    if view is None:
        choices = [*sessions.start_choices(desk), *offer, *always]
        return Ask(
            tr("Pick a line with the arrows and Enter, or click it"),
            choices,
            page=sessions.welcome(desk),
            typing=True,
        )
    choices = [*offer, *view.keys(), *_history_keys(desk), *always]
    return Ask(view.next_step(), choices, _typed_correction(desk) or view.detail(), typing=True)


def _history_keys(desk: Desk) -> list[Choice]:
    game, games = desk.game, desk.table.session.games
    assert game is not None

    def sends(command: Command) -> Start:
        def send() -> None:
            desk.submit(command)

        return send

    following = GoTo(game.number % len(games) + 1)
    return [
        Choice(tr("undo") if game.done else "", sends(UNDO), "<"),
        Choice(tr("redo") if game.undone else "", sends(REDO), ">"),
        Choice("", sends(UNDO), "ctrl+z"),
        Choice("", sends(REDO), "ctrl+y"),
        Choice(tr("log"), partial(corrections.pick_in_log, desk), ":"),
        Choice("", partial(corrections.pick_in_log, desk), "pageup"),
        Choice(tr("clock") if game.clock.allowance else "", sends(SetClock("switch")), ";"),
        Choice(tr("next game") if len(games) > 1 else "", sends(following), ","),
    ]


def _typed_correction(desk: Desk) -> list[Remark]:
    """What the correction in the prompt would change, before Enter confirms it."""
    try:
        commands = read_line(desk.text, desk.game)
    except Unreadable:
        return []
    corrections = (command for command in commands if isinstance(command, Correct))
    return [remark for command in corrections for remark in desk.preview(command)]
