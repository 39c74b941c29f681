"""A player's panel during the rounds: the score, the holdings and the roster."""

from collections.abc import Iterable, Iterator

from rich.style import Style
from rich.text import Text

from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.scene.table import owner
from referee.games.skirmish.terminal import holdings, tokens
from referee.games.skirmish.terminal.roster import Roster, listed_models
from referee.language import harmless, mark, tr
from referee.tui.theme import Look, shorten
from referee.tui.typeset import faint, hanging_indent, wrapped
from referee.tui.view import Panel
from scenarios.skirmish.engine.outlook import Outlook
from scenarios.skirmish.state import Award, State

_MIN_WIDTH_FOR_MARGINS = 24  # From this width, a panel has margins.
_SPARE_ROWS = 5  # The rows needed, on top of the roster's, to show the holdings in full.
_REASONS = {
    "majority": mark("majority"),
    "tie": mark("tied majority"),
    "set": mark("set of stones"),
    "held": mark("objectives held"),
    "enemy-half": mark("held in the enemy's half"),
    "given": mark("from the referee"),
}


class PlayerPanel:
    def __init__(
        self,
        state: State,
        scene: Scene,
        player: str,
        outlook: Outlook | None,
        highlights: Highlights,
        look: Look,
    ) -> None:
        """`ahead` is None once the game is over."""
        self._state, self._player, self._outlook, self._look = state, player, outlook, look
        self._roster = Roster(state, scene, player, highlights, look)
        # Both players' panels use the same layout, so that their rows line up.
        self._most_models = max(len(listed_models(state, each)) for each in state.players)

    @property
    def panel(self) -> Panel:
        return Panel(self._title, self._draw, self._rounds, f"player:{self._player}")

    def _title(self, width: int) -> Text:
        points = " · " + tr("{points} VP", points=self._state.score[self._player])
        player = owner(self._state, self._player)
        return tokens.owner_token(player, width - len(points), self._look) + points

    def _rounds(self, width: int) -> Text:
        """The VP of as many of the last rounds as fit."""
        label, points = tr("Rounds"), [str(s.points[self._player]) for s in self._state.scored]
        while len(text := " ".join([label, *points])) > width and points:
            label, points = tr("Rounds") + " …", points[1:]
        return Text(text if points else "")

    def _draw(self, width: int, height: int) -> list[Text]:
        """The panel's lines. The roster gets its rows first, then the holdings, then the notes."""
        margin = " " if width >= _MIN_WIDTH_FOR_MARGINS else ""
        width -= 2 * len(margin)
        lines = self._holdings(width, is_short=height < self._most_models + _SPARE_ROWS)
        lines += self._roster.draw(width, height - len(lines))
        lines += [Text()] * (len(lines) > 1 and bool(lines[-1]))
        for note in self._notes(width):
            if len(lines) + len(note) > height:
                break
            lines += note
        return [Text.assemble(margin, line) for line in lines]

    def _holdings(self, width: int, *, is_short: bool) -> list[Text]:
        state, player, look, now = self._state, self._player, self._look, self._projected_points()
        if not is_short:
            rows = holdings.holdings_rows(state, player, look, width)
            return [*rows, *([now] if now else []), Text()]
        text = holdings.holdings_line(state, player, look, width - now.cell_len - 1)
        return [Text.assemble(text, " " * max(width - text.cell_len - now.cell_len, 1), now)]

    def _projected_points(self) -> Text:
        """What the round would score if it ended now."""
        if (ahead := self._outlook) is None:
            return Text()
        palette = self._look.palette
        colour = (
            palette.good if ahead.points > 0 else palette.bad if ahead.points else palette.faint
        )
        style = Style(color=colour, bold=bool(ahead.points), reverse=ahead.wins_now)
        return Text.assemble((tr("now {points}", points=f"{ahead.points:+}"), style))

    def _notes(self, width: int) -> Iterator[list[Text]]:
        """Notes on the score: this round's VP, a possible win or set, then earlier rounds' VP."""
        ahead, name, look = self._outlook, shorten(self._player, 12), self._look
        if ahead and ahead.awards:
            yield self._awards(tr("This round"), ahead.awards, width)
        if ahead and ahead.wins_now:
            warning = tr("{player} wins if the round ends now.", player=name)
            yield wrapped([Text(warning, "bold")], width)
        elif ahead and ahead.can_win:
            yield wrapped([Text(tr("{player} can win this round.", player=name))], width)
        if ahead and (nearly := holdings.say_one_from_set(self._state, self._player)):
            yield wrapped([faint(nearly, look)], width)
        for scored in reversed(list(self._state.scored)):
            if awards := [award for award in scored.awards if award.player == self._player]:
                yield self._awards(tr("Round {round}", round=scored.number), awards, width)

    def _awards(self, title: str, awards: Iterable[Award], width: int) -> list[Text]:
        lines = [faint(title, self._look)]
        for award in awards:
            is_named = award.reason == "given" and award.about
            reason = harmless(award.about[0]) if is_named else tr(_REASONS[award.reason])
            lines += hanging_indent(
                Text.assemble((f" {award.points:+} ", "bold")), Text(reason), width
            )
        return lines
