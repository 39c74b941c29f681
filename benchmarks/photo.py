"""Measure a 12-megapixel photograph: the time against Pillow's decoding, and the memory.

The picture is a drawn table with a sensor's noise. Needs Linux.

python -m benchmarks.photo [RUNS]
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from referee.games.skirmish.photo import photo_report
from referee.games.skirmish.photo.stone_search import with_stones_found
from referee.games.skirmish.photo.survey import build_survey
from referee.photo.marks import read_marks
from referee.photo.picture import open_picture
from referee.register import register_games
from scenarios.skirmish.rules import STONES
from tests.referee.photo.drawn import Phone, saved, troubled

SIZE = 4032, 3024
NOISE = 7  # Levels. It gives the file a real photograph's size.
# Linux's own count: `getrusage` would give this process's peak, which a child inherits.
PEAK = """
import sys
from referee.__main__ import launch
try:
    launch()
finally:
    words = open("/proc/self/status").read().split()
    print(int(words[words.index("VmHWM:") + 1]) / 1e3, file=sys.stderr)
"""


def photograph() -> tuple[bytes, bytes]:
    """The picture, and marks of the terrain, the components and one stone of each colour."""
    table = troubled()
    table.phone = Phone(size=SIZE)
    noise = np.random.default_rng(0).normal(0, NOISE, (*SIZE[::-1], 3)).astype(np.float32)
    image = Image.fromarray((np.asarray(table.image()) + noise).clip(0, 255).astype(np.uint8))
    marks = table.marks(tap=2)
    del marks["pieces"][20:]
    return saved(image, orientation=6, focal=26), json.dumps(marks).encode()


def judge(content: bytes, written: bytes) -> None:
    picture, marks, game = open_picture(content), read_marks(written), STONES.sample_state({})
    marks = with_stones_found(picture, build_survey(picture.frame, marks, game), marks).marks
    table = build_survey(picture.frame, marks, game)
    assert len(table.state.surveyed) == 16
    photo_report.as_json(table)


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def report_time(content: bytes, marks: bytes, runs: int) -> None:
    pairs = [
        (seconds(Image.open(BytesIO(content)).load), seconds(lambda: judge(content, marks)))
        for _ in range(runs)
    ]
    decoding, judging = map(median, zip(*pairs, strict=True))
    print(f"Pillow decodes {len(content) / 1e6:.1f} MB in {decoding * 1000:.0f} ms")
    print(f"Stones and verdicts: {judging * 1000:.0f} ms, {judging / decoding:.1f} times that")


def report_command(folder: Path, content: bytes, marks: bytes) -> None:
    (folder / "table.jpg").write_bytes(content)
    (folder / "marks.json").write_bytes(marks)
    options = "photo", folder / "table.jpg", "--marks", folder / "marks.json", "--find", "--json"
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", PEAK, *options], capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    print(f"The whole command: {elapsed * 1000:.0f} ms, {float(done.stderr):.0f} MB at its peak")


def main(runs: int = 9) -> None:
    register_games()
    content, marks = photograph()
    report_time(content, marks, runs)
    with TemporaryDirectory() as folder:
        report_command(Path(folder), content, marks)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
