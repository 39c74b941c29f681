"""Flips each bit of a small session in turn, and opens what that leaves.

python -m benchmarks.bit_flips [EVERY]      # Only every so many bits, for a quick look.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from referee import games
from referee.files.problem import FileProblem
from referee.session.entries import Entry
from referee.stored_session import StoredSession

LINES = [
    "stones Ana Ben",
    "skip setup",
    "start",
    "end",
    "take Ana water",
    "end",
    "blam Ana Ben",
    "3d4 2e5",
]


def outcome(path: Path, content: bytes, entries: list[Entry]) -> str:
    """Raises `AssertionError` if the flip changed a game, or if opening it changed the file."""
    path.write_bytes(content)
    try:
        assert StoredSession.open(path).session.entries == entries, "a game was changed"
        result = "left every entry as it was"
    except FileProblem as problem:
        result = f"refused as {problem.fault}"
    assert path.read_bytes() == content, "the file was altered"
    return result


def main() -> None:
    games.register()
    every = int(sys.argv[1]) if sys.argv[1:] else 1
    outcomes = Counter[str]()
    with TemporaryDirectory() as folder:
        stored = StoredSession.open(path := Path(folder, "whole"), create=True)
        for line in LINES:
            assert all(verdict.ok for verdict in stored.enter(line))
        whole = path.read_bytes()
        for bit in range(0, len(whole) * 8, every):
            flipped = bytearray(whole)
            flipped[bit // 8] ^= 1 << bit % 8
            outcomes[outcome(Path(folder, "flipped"), bytes(flipped), stored.session.entries)] += 1
    print(f"{outcomes.total():,} flips in {len(whole):,} bytes: no game changed, no file altered.")
    for result, count in outcomes.most_common():
        print(f"{count:8,} {result}")


if __name__ == "__main__":
    main()
