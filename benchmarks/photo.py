"""Measure a 12-megapixel photograph: the time against Pillow's decoding, and the memory.

Then measure how long a phone waits for its page while the same server works on such pictures. The
picture is a drawn table with a sensor's noise. Each case is set against another of the same run.

python -m benchmarks.photo
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread

import numpy as np
from PIL import Image

from referee import games
from referee.games.skirmish.photo import photo_report
from referee.games.skirmish.photo.stone_search import with_stones_found
from referee.games.skirmish.photo.survey import surveyed
from referee.photo.marks import read_marks
from referee.photo.picture import open_picture
from referee.stored_session import StoredSession
from referee.web.server import SessionServer
from scenarios.stones.rules import STONES
from tests.referee.photo.drawn import Phone, saved, troubled
from tests.referee.web.phone.wire import Wire

RUNS = 9
SIZE = 4032, 3024
NOISE = 7  # Levels. It gives the file a real photograph's size.
# Linux's own count: `getrusage` would give this process's peak, which a child inherits.
PEAK = """
import sys
from referee.cli import main
try:
    main(sys.argv[1:])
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
    picture, marks, game = open_picture(content), read_marks(written), STONES.sample({})
    marks = with_stones_found(picture, surveyed(picture.frame, marks, game), marks).marks
    table = surveyed(picture.frame, marks, game)
    assert len(table.state.surveyed) == 16
    photo_report.as_json(table)


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def report_time(content: bytes, marks: bytes) -> None:
    pairs = [
        (seconds(Image.open(BytesIO(content)).load), seconds(lambda: judge(content, marks)))
        for _ in range(RUNS)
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


def report_waits(folder: Path, content: bytes, marks: bytes) -> None:
    stored = StoredSession.open(folder / "club.referee", create=True)
    list(stored.enter("stones Ana Ben"))
    server = SessionServer(folder / "club.referee", port=0, record=True)
    server.start()
    busy, other = (Wire(server.access.referee_url) for _ in range(2))
    enough = Event()

    def send_pictures() -> None:
        while not enough.is_set():
            id = json.loads(busy.request("POST", "/photo/upload", content)[1])["id"]
            marking = {"picture": id, "game": 1, "marks": json.loads(marks), "find": "others"}
            assert busy.request("POST", "/photo/judge", json.dumps(marking))[0] == 200

    def waits() -> str:
        taken = [seconds(other.reload) for _ in range(200) if not enough.wait(0.02)]
        return f"median {median(taken) * 1000:.1f} ms, worst {max(taken) * 1000:.0f} ms"

    print(f"Another phone's page, with the server idle: {waits()}")
    sender = Thread(target=send_pictures)
    sender.start()
    print(f"The same, while pictures are worked on: {waits()}")
    enough.set()
    sender.join()
    server.stop()


def main() -> None:
    games.register()
    content, marks = photograph()
    report_time(content, marks)
    with TemporaryDirectory() as folder:
        os.environ["REFEREE_HOME"] = folder
        if sys.platform == "linux":
            report_command(Path(folder), content, marks)
        report_waits(Path(folder), content, marks)


if __name__ == "__main__":
    main()
