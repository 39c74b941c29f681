"""Makes the manual's marked picture: `python -m docs.marked_photo`.

The table is drawn by the tests' own camera. Its verdicts and marks are those of `referee photo`.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from referee.register import register_games
from tests.referee.command import referee
from tests.referee.photo.drawn import Phone, troubled

WIDTH = 1000


def main() -> None:
    register_games()
    table = troubled()
    table.phone = Phone(place=(27, -12, 50), aim=(24, 16, 0), focal=33, size=(2400, 1500))
    table.stones[11] = "air", 44.5, 6.1
    marks = table.marks(tap=1)
    del marks["pieces"][20:]  # One stone of each colour is left, and the others are found.
    with TemporaryDirectory() as folder:
        picture, marked, taps = (Path(folder, name) for name in ("in.jpg", "out.png", "marks.json"))
        picture.write_bytes(table.file())
        taps.write_text(json.dumps(marks))
        print(referee("photo", picture, "--marks", taps, "--find", "-o", marked).out)
        with Image.open(marked) as image:
            image.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
            image.save(Path(__file__).with_name("photo.jpg"), quality=88, subsampling=0)


if __name__ == "__main__":
    main()
