"""The panel that stands beside the table until round 1: the steps, and notes on the present one."""

from collections.abc import Iterator

from rich.text import Text

from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import terms
from referee.language import tr, trn
from referee.tui.look import Look, padded
from referee.tui.typeset import faint, hanging, wrapped
from referee.tui.view import Panel
from scenarios.skirmish.setup.components import cramped_halves
from scenarios.skirmish.stones.placement import stones_in_hand
from scenarios.skirmish.stones.state import StoneState

_LAST_PIECES = 2  # How near its end the terrain step is before a lack of room is worth a word.


def setup_panel(state: StoneState, look: Look) -> Panel:
    def draw(width: int, height: int) -> list[Text]:
        notes = wrapped(_set_up_notes(state, look, width - 2), width - 2)
        return [Text.assemble(" ", line) for line in (*_steps(state, look), Text(), *notes)]

    title = Text(tr("Survey") if state.stage == "survey" else tr("Set-up"))
    return Panel(lambda width: title, draw)


def _steps(state: StoneState, look: Look) -> list[Text]:
    """A survey's steps get no tick, since it is judged only at its end."""
    surveying = state.stage == "survey"
    lines = []
    for step in StoneState.steps:
        placed, total = state.progress(step)
        count = f"{placed}/{total}"
        if step in state.skipped:
            count = "–"
        elif step == "deployment":
            begun = {model.id.player for model in state.models.values() if model.deployed}
            count = f"{len(begun | state.deployed)}/{len(state.players)}"
        done = not surveying and (
            step in state.skipped or (step != "deployment" and placed == total)
        )
        now = step == state.stage
        sign = "✓" if done else "▶" if now else " "
        text = f"{sign} {padded(terms.phase_name(step), 14)}{count:>6}"
        lines.append(Text(text, "bold" if now else look.palette.faint if done else ""))
    return lines


def _set_up_notes(state: StoneState, look: Look, width: int) -> Iterator[Text]:
    if state.stage == "survey":
        yield Text(tr("Enter the pieces in any order."))
    elif state.phase == "terrain" and state.left_to_place("terrain") <= _LAST_PIECES:
        for half in cramped_halves(state):
            warning = tr(
                "The {half} half needs more terrain for its components.",
                half=terms.compass_name(half),
            )
            yield Text(warning, look.palette.wary)
    elif state.phase == "components":
        yield Text(tr("Components must look unlike stones: stand each on a spare base."))
    elif state.phase == "stones":
        yield faint(tr("Stones left to place"), look)
        for player in state.players:
            left = stones_in_hand(state, player)
            stock = Text(" ").join(tokens.stone_token(colour, None, look) for colour in left)
            name = tokens.player_token(state, player, width - 17, look)
            name.truncate(width - 16, pad=True)
            yield name + stock
    elif state.phase == "deployment":
        for player in state.players:
            facts = [terms.compass_name(state.sides[player])] if state.sides else []
            if player in state.cards:
                facts.append(trn("{count} card", "{count} cards", state.cards[player]))
            if count := sum(model.player == player for model in state.models):
                facts.append(trn("{count} model", "{count} models", count))
            yield from hanging(
                tokens.player_token(state, player, 12, look) + " ", Text(", ".join(facts)), width
            )
