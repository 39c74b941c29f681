"""The end of a game: who won and why, with the score in large figures."""

from rich.style import Style
from rich.text import Text

from referee.language import harmless, tr
from referee.session.game import AnyGame
from referee.tui import typeset
from referee.tui.theme import SEAT_GLYPHS, shorten
from referee.tui.widgets.lines import Framed, Lines, strips
from referee.wording.game import say_status
from referee.wording.verdicts import say_result

HEIGHT = 5
_SHAPES = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
}


class Result(Lines, Framed):
    def show(self, game: AnyGame) -> None:
        self.set_titles(Text(tr("The game is over")))
        self.show_drawing(lambda width, height: strips(self._page(game, width, height), width))

    def _page(self, game: AnyGame, width: int, height: int) -> list[Text]:
        standing, look = game.standing, self.look
        assert standing.result is not None
        winners = standing.result.winners
        style = Style(color=look.palette.accent, bold=True, reverse=True)
        if len(winners) == 1:
            style += look.seat(game.players.index(winners[0]))
        stars = "★ ★ ★" if len(winners) == 1 else ""
        headline = shorten(harmless(say_status(game)).upper(), width - 20)
        why = Text(harmless(say_result(game, standing)))
        lines = [
            Text(f"  {stars}  {headline}  {stars}  ", style),
            Text(),
            *self._scores(game, width, scale=2 if height > 4 * HEIGHT else 1),
            Text(),
            *typeset.wrapped([why], width - 2),
        ]
        if len(lines) > height:
            lines = [line for line in lines if line.plain.strip()]
        centred = (Text.assemble(" " * ((width - line.cell_len) // 2), line) for line in lines)
        return [*[Text()] * ((height - len(lines)) // 2), *centred][:height]

    def _scores(self, game: AnyGame, width: int, scale: int) -> list[Text]:
        """A column for each player: the name, over the score."""
        look, room = self.look, width // len(game.players)
        columns = []
        for seat, player in enumerate(game.players):
            score = str(game.standing.score[player])
            figures = large_digits(score, scale, room - 2, "#" if look.ascii_only else "█")
            if len(figures[0]) >= room:
                figures = [score, *[""] * (len(figures) - 1)]
            name = shorten(f"{SEAT_GLYPHS[seat]} {harmless(player)}", room - 1)
            columns.append([Text(row, look.seat(seat)) for row in (name, "", *figures)])
            for cell in columns[-1]:
                cell.align("center", room)
        return [Text().join(row) for row in zip(*columns, strict=True)]


def large_digits(number: str, scale: int, width: int, ink: str) -> list[str]:
    """A number in large figures, `scale` times the smallest size, within the width."""
    shapes = (_SHAPES[digit].split() for digit in number)
    rows = [".".join(parts) for parts in zip(*shapes, strict=True)]
    across = max(min(2 * scale, width // len(rows[0])), 1)
    dots = str.maketrans({"#": ink * across, ".": " " * across})
    return [row.translate(dots) for row in rows for _ in range(scale)]
