"""Makes the manual's pictures from the real app: `python docs/screenshots.py`.

Needs the DejaVu Sans Mono font. Pillow comes with reportlab.
"""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.style import Style

from referee.cli.tui import demo_session
from referee.language import Display, using_display
from referee.register import register_games, register_views
from referee.transcript import check_lines
from referee.tui.app import RefereeApp
from referee.tui.theme import DARK

HERE = Path(__file__).parent
WIDTH, HEIGHT = 11, 22  # Of a cell, in pixels.
FONTS = {
    False: ImageFont.truetype("DejaVuSansMono.ttf", 18),
    True: ImageFont.truetype("DejaVuSansMono-Bold.ttf", 18),
}
BY_TAPE = "; ".join([
    "stones Ana Ben", "terrain Ana seen", *["terrain seen"] * 7,
    "component Ana seen north", *["component seen north"] * 3, *["component seen south"] * 4,
    "stone Ana water seen south", "stone earth seen", "stone fire seen", "stone air seen",
    "stone earth seen", "stone water tape 8",
])  # fmt: skip
ROSTERS = {
    "Ana": ["Garlan", "Priest", "Templar", "Recruit 1", "Recruit 2", "Recruit 3", "Crossbowman"],
    "Ben": ["Iëcha", "Suleman", "Ghulam 1", "Ghulam 2", "Bedouin 1", "Bedouin 2", "Djinn"],
}
MODELS = "\n".join(
    f'model {player}/"{name}" ap {3 if number else 4}'
    for player, names in ROSTERS.items()
    for number, name in enumerate(names)
)
ROUND_3 = f"""stones Ana Ben
{MODELS}
skip setup
start
end
take Garlan water1
take Priest earth3
take Djinn earth4
kill "Recruit 2"
end
take Garlan water3
take Iëcha fire4
take "Ghulam 1" water2"""


def paint(image, column, row, segments):
    pen = ImageDraw.Draw(image)
    for text, style, _ in segments:
        style = style or Style()
        ink = style.color.get_truecolor().hex if style.color else DARK.ink
        paper = style.bgcolor.get_truecolor(foreground=False).hex if style.bgcolor else DARK.paper
        if style.reverse:
            ink, paper = paper, ink
        for character in text:
            x, y, cells = column * WIDTH, row * HEIGHT, max(cell_len(character), 1)
            pen.rectangle((x, y, x + cells * WIDTH, y + HEIGHT), paper)
            if character == "▀":
                pen.rectangle((x, y, x + WIDTH, y + HEIGHT // 2 - 1), ink)
            elif character == "█":
                pen.rectangle((x, y, x + WIDTH, y + HEIGHT), ink)
            else:
                pen.text((x, y), character, ink, FONTS[bool(style.bold)])
            column += cell_len(character)


async def shoot(name, stored, keys, size=(80, 24), language="en"):
    with using_display(Display(language)):
        await _shoot(name, RefereeApp(stored, throwaway=True), keys, size)


async def _shoot(name, app, keys, size):
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys)
        await pilot.pause(0.2)
        image = Image.new("RGB", (size[0] * WIDTH, size[1] * HEIGHT), DARK.paper)
        for row, strip in enumerate(app.screen._compositor.render_strips()):
            paint(image, 0, row, strip)
    image.save(HERE / f"{name}.png", optimize=True)


async def main():
    lines = (HERE.parent / "examples" / "stones.txt").read_text("utf-8").splitlines()
    two_stones = lines[: lines.index("stone earth 18") + 1]
    await shoot("game", check_lines(ROUND_3.splitlines(), "").stored, "sul fi", (100, 30))
    placing = [*"posi", "enter", "f", "enter", "left", "left"]
    await shoot("placing", check_lines(two_stones, "").stored, placing)
    await shoot("blam", demo_session(), [*"game 2", "enter", *"3g6"], (100, 30))
    for name, language in ("set-up", "en"), ("partie", "fr"):
        by_tape = check_lines(BY_TAPE.split("; "), "").stored
        await shoot(name, by_tape, ["enter", *"6 1/2"], language=language)
    await shoot("evening", demo_session(event=True), [])
    await shoot("soiree", demo_session(event=True), [], language="fr")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["REFEREE_HOME"] = home
        register_games()
        register_views()
        asyncio.run(main())
