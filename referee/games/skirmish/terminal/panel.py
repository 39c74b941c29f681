"""What stands beside the map."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from string import digits

from rich.text import Text

from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.terminal.keys import group_of, model_keys
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.falls import whereabouts
from referee.language import tr, trn
from referee.session.game import AnyGame
from referee.tui.look import OLD_SEAT_GLYPHS, SEAT_GLYPHS, Look, cut, padded
from referee.tui.typeset import clickable, faint, flowed, hanging, heading, wrapped
from referee.wording.verdicts import say_result
from scenarios.skirmish.engine.outlook import Outlook, outlook
from scenarios.skirmish.model_names import is_fresh_name, is_unnamed_member
from scenarios.skirmish.setup.components import cramped_halves
from scenarios.skirmish.state import ModelId
from scenarios.skirmish.stones.placement import stones_in_hand
from scenarios.skirmish.stones.scoring import one_from_a_set
from scenarios.skirmish.stones.state import COLOURS, Stone, StoneState

_LAST_PIECES = 2  # How near its end the terrain step is before a lack of room is worth a word.


def panel(
    game: AnyGame, state: StoneState, look: Look, width: int, height: int, *, mapped: bool
) -> list[Text]:
    """Beside a map, it ends with the key to it."""
    models = _model_key(state, look, width) if mapped else []
    if state.result:
        result = heading(say_result(game, game.rules.standing(state)), look)
        blocks = [_tally(state, {}, look, width), [result], _rounds(state, look, width), models]
    elif state.round:
        ahead = outlook(state)
        blocks = [
            _tally(state, ahead, look, width),
            [*_carriers(state, look, width), *_dropped(state, look, width)],
            list(_prospects(state, ahead)),
            models,
            _rounds(state, look, width),
        ]
    else:
        blocks = [_steps(state, look), list(_set_up_notes(state, look, width)), models]
    blocks = [wrapped(block, width) for block in blocks if block]
    legend = _legend(state, look, width)
    roomy = sum(len(block) + 1 for block in blocks) + len(legend) <= height
    lines = []
    for block in blocks:
        lines += [*block, Text()] if roomy else block
    gap = height - len(lines) - len(legend)
    return lines if gap < 0 else [*lines, *[Text()] * gap, *legend]


def _tally(state: StoneState, ahead: Mapping[str, Outlook], look: Look, width: int) -> list[Text]:
    """Each player's VP, stones collected by colour, and what the round would score now."""
    name_width = min(width - 24, 20)
    head = Text.assemble(" " * name_width, faint(tr("VP").rjust(4) + " ", look))
    for colour in COLOURS:
        head += Text.assemble("  ", tokens.stone_token(colour, None, look))
    lines = [head + faint(padded("  " + tr("now"), 7) if ahead else "", look)]
    for player, points in state.score.items():
        name = tokens.player_token(state, player, name_width, look)
        name.truncate(name_width, pad=True)
        counts = "".join(f"{count or '·':>3}" for count in state.collected(player).values())
        now = f"{ahead[player].points:>+5}" if ahead else ""
        lines.append(Text.assemble(name, (f"{points:>4} ", "bold"), counts, faint(now, look)))
    return lines


def _carriers(state: StoneState, look: Look, width: int) -> list[Text]:
    carried = state.carried()
    if not carried:
        return [faint(tr("No stone is being carried."), look)]
    lines = [faint(tr("Carried"), look)]
    name_width = 10 if len(carried) <= 8 else 3
    for seat, player in enumerate(state.players):
        items = [
            _named_stone(stone, cut(_carrier_name(state, model), name_width), look)
            for model, stone in carried.items()
            if model.player == player
        ]
        for row in flowed(items, width - 2):
            lines.append(
                Text.assemble((SEAT_GLYPHS[seat], look.seat(seat)), " ", Text("  ").join(row))
            )
    return lines


def _carrier_name(state: StoneState, model: ModelId) -> str:
    return "" if is_unnamed_member(state, model) else model.name


def _dropped(state: StoneState, look: Look, width: int) -> Iterator[Text]:
    for stone in state.stones.values():
        if stone.free and stone.fall:
            yield _named_stone(stone, cut(whereabouts(state, stone, short=True), width - 3), look)


def _named_stone(stone: Stone, words: str, look: Look) -> Text:
    text = tokens.stone_token(stone.colour, stone.number, look) + f" {words}".rstrip()
    text.stylize(clickable("choice", f"stone:{stone.name}"))
    return text


def _prospects(state: StoneState, outlooks: Mapping[str, Outlook]) -> Iterator[Text]:
    for player, ahead in outlooks.items():
        name = cut(player, 12)
        if ahead.wins_now:
            yield Text(tr("{player} wins if the round ends now.", player=name), "bold")
        elif ahead.can_win:
            yield Text(tr("{player} can win this round.", player=name))
        if nearly := one_from_a_set(state, player):
            colours = list(map(terms.colour_name, nearly))
            yield Text(tr("{player} is one {colours:or} from a set.", player=name, colours=colours))


def _rounds(state: StoneState, look: Look, width: int) -> list[Text]:
    label_width = min(width - 24, 20)
    last = list(islice(reversed(state.scored), (width - label_width) // 4))[::-1]
    if not last:
        return []
    numbers = "".join(f"{scored.number:>4}" for scored in last)
    lines = [faint(padded(tr("Round"), label_width) + numbers, look)]
    for player in state.players:
        name = tokens.player_token(state, player, label_width, look)
        name.truncate(label_width, pad=True)
        lines.append(name + "".join(f"{scored.points[player] or '·':>4}" for scored in last))
    return lines


def _steps(state: StoneState, look: Look) -> list[Text]:
    """A survey's steps get no tick, since it is judged only at its end."""
    surveying = state.stage == "survey"
    lines = [heading(tr("Survey") if surveying else tr("Set-up"), look)]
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


def _model_key(state: StoneState, look: Look, width: int) -> list[Text]:
    """Which model each key on the map is. Copies of a model share an entry."""
    keys, items = model_keys(state), []
    placed = (model for model in state.living() if model.at and model.id in keys)
    for model in {group_of(model.id): model for model in placed}.values():
        if not is_fresh_name(model.id.name):
            token = tokens.model_token(state, model, re.sub("[0-9]+", "#", keys[model.id]), look)
            name = model.id.name.rstrip(f"{digits} ") or model.id.name
            items.append(Text.assemble(token, faint(f" {cut(name, 12)}", look)))
    return [Text(" ").join(row) for row in flowed(items, width)]


def _legend(state: StoneState, look: Look, width: int) -> list[Text]:
    items = [
        tokens.stone_token(colour, None, look) + faint(f" {terms.colour_name(colour)}", look)
        for colour in COLOURS
    ]
    items.append(faint(f"{tokens.COMPONENT_GLYPH} " + tr("component"), look))
    if any(map(state.is_stale, state.living())):
        items.append(faint(f"{OLD_SEAT_GLYPHS} " + tr("old position"), look))
    return [Text("  ").join(row) for row in flowed(items, width)]
