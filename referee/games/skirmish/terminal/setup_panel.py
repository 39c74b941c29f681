"""The checklist that stands beside the table until round 1, with notes on the present step."""

from collections.abc import Iterator

from rich.text import Text

from referee.games.skirmish.scene.table import owner
from referee.games.skirmish.terminal import holdings, tokens
from referee.games.skirmish.terminal.rule_drawing import draw_rules
from referee.games.skirmish.text import terms
from referee.language import tr, trn
from referee.tui.theme import Look, padded
from referee.tui.typeset import faint, hanging_indent, wrapped
from referee.tui.view import Panel
from scenarios.skirmish.setup.components import cramped_halves
from scenarios.skirmish.state import SetUpStep, State

_LAST_PIECES = 2  # Warn of a lack of room only when this few terrain pieces are left.
_STEP_WIDTH = 12
_LONGEST_BAR = 16


def setup_panel(state: State, look: Look, *, with_rules: bool) -> Panel:
    """The checklist. `with_rules` adds the gap drawings, for when the map fills the board."""

    def draw(width: int, height: int) -> list[Text]:
        steps = [_step(state, step, look, width - 2) for step in _steps(state)]
        notes = wrapped(_notes(state, look, width - 2), width - 2)
        lines = [Text.assemble(" ", line) for line in (*steps, Text(), *notes)]
        lines += [Text()] * bool(notes)
        return lines + (draw_rules(state, look, width, height - len(lines)) if with_rules else [])

    title = Text(tr("Survey") if state.stage == "survey" else tr("Set-up"))
    return Panel(lambda width: title, draw)


def _steps(state: State) -> list[SetUpStep]:
    """The set-up steps that this scenario uses."""
    return [step for step in state.steps if step == "deployment" or state.progress(step)[1]]


def _step(state: State, step: SetUpStep, look: Look, width: int) -> Text:
    """One step of the checklist.

    In a survey it has no tick, since a survey is judged at its end.
    """
    placed, total = state.progress(step)
    is_done = placed == total
    if step == "deployment":
        begun = {model.id.player for model in state.models.values() if model.deployed}
        placed, total = len(begun | state.deployed), len(state.players)
        is_done = len(state.deployed) == total
    is_done = state.stage != "survey" and (is_done or step in state.skipped)
    is_present, palette = step == state.stage and not is_done, look.palette
    sign = ("✓ ", palette.good) if is_done else ("▶ ", palette.accent) if is_present else "  "
    name = padded(terms.phase_name(step), _STEP_WIDTH), "bold" if is_present else palette.faint
    if step in state.skipped:
        return Text.assemble(sign, name, faint(tr("not recorded"), look))
    count = f"{placed}/{total}".ljust(6)
    length = min(total, width - _STEP_WIDTH - len(count) - 2, _LONGEST_BAR)
    full = length * placed // total
    bar = ("■" * full, palette.good if is_done else palette.accent)
    return Text.assemble(sign, name, count, bar, ("·" * (length - full), palette.faint))


def _notes(state: State, look: Look, width: int) -> Iterator[Text]:
    players = [owner(state, player) for player in state.players]
    if state.stage == "survey":
        yield Text(tr("Enter the pieces in any order."))
    elif state.phase == "terrain" and state.left_to_place("terrain") <= _LAST_PIECES:
        for half in cramped_halves(state):
            warning = tr(
                "The {half} half needs more terrain for its components.",
                half=terms.compass_name(half),
            )
            yield Text(warning, look.palette.warning)
    elif state.phase == "components" and "stones" in state.steps:
        yield Text(tr("Components must look unlike stones: stand each on a spare base."))
    elif state.phase == "stones":
        yield faint(tr("Stones left to place"), look)
        for player in players:
            name = tokens.owner_token(player, width - 17, look)
            name.truncate(width - 16, pad=True)
            yield name + holdings.left_to_place(state, player.name, look)
    elif state.phase == "deployment":
        for player in players:
            name = tokens.owner_token(player, 12, look) + " "
            yield from hanging_indent(name, Text(", ".join(_facts(state, player.name))), width)


def _facts(state: State, player: str) -> Iterator[str]:
    if state.sides:
        yield terms.compass_name(state.sides[player])
    if player in state.cards:
        yield trn("{count} card", "{count} cards", state.cards[player])
    if count := sum(model.player == player for model in state.models):
        yield trn("{count} model", "{count} models", count)
