"""Times `referee check --json` on generated files, past each limit and below them.

python -m benchmarks.limits [past | below] [WORD]     # Only the rows that have the word.

It prints the tables of docs/measurements.md. Times are processor seconds, start-up included.
"""

import compileall
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "stones.txt"
ROUND_1 = "stones Ana Ben\nskip setup\nstart\n"
BLAM = "blam Ana Ben\n"
COMPONENTS = "stones Ana Ben\nskip terrain\ncomponent Ana 10 10\n"
TOO_MANY = 10_001


def each(line: Callable[[int], str], count: int = TOO_MANY) -> str:
    """Lines that all differ, so that no cache can answer for them."""
    return "".join(f"{line(number)}\n" for number in range(count))


PAST: dict[str, Callable[[], str]] = {
    "17 MB": lambda: "# padding\n" * 1_700_000,
    "One line of 15 MB": lambda: "x" * 15_000_000,
    "A name past its limit": lambda: f"stones Ana {'B' * 201}\n",
    "3.9 million Blam! moves on 1,000 lines": lambda: BLAM + ("1a1 " * 3_900 + "\n") * 1_000,
    "Over 250,000 actions": lambda: ROUND_1 + "end\n" * 250_000,
    "15 million blank lines": lambda: "\n" * 15_000_000,
    "1,000 corrections near the start of a 1,000-action game": lambda: (
        ROUND_1 + "end\n" * 1_000 + "amend 3 end\n" * 1_000
    ),
    "Over 10,000 unreadable lines": lambda: ROUND_1 + each(lambda n: f"word{n} and more"),
    "The same, with 390 words a line": lambda: ROUND_1 + each(lambda n: f"w{n} " + "abc " * 389),
    "The same, in Blam!": lambda: BLAM + each(lambda n: "1a1 " * 20 + f"w{n}"),
    "Over 10,000 refused pickups": lambda: ROUND_1 + each(lambda n: f"take Ana/x{n} water"),
    "Over 10,000 unknown names": lambda: ROUND_1 + each(lambda n: f"concede Anna{n}"),
    "Over 10,000 refused components": lambda: (
        COMPONENTS + each(lambda n: f"component Ben 11.{n:05} 10")
    ),
}
BELOW: dict[str, tuple[int, Callable[[int], str]]] = {
    "Copies of `examples/stones.txt`": (30, lambda size: EXAMPLE.read_text("utf-8") * size),
    "Rounds of one stone game": (5_000, lambda size: ROUND_1 + "end\n" * size),
    "Rounds, then as many undos": (2_500, lambda size: ROUND_1 + "end\n" * size + "undo\n" * size),
    "Blam! games of nine moves": (
        500,
        lambda size: (BLAM + "1a1 1c1 1e1 2a3 2c3 2e3 3a5 3c5 3e5\n") * size,
    ),
    "Refused lines": (1_000, lambda size: ROUND_1 + each(lambda n: f"concede Anna{n}", size)),
}


class Run(NamedTuple):
    seconds: float
    megabytes: float
    status: int


def checked(text: str) -> Run:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "input.txt")).write_text(text, "utf-8")
        # Started from a small process, whose peak memory a child inherits on Linux.
        command = [sys.executable, "-m", "benchmarks.limits", "--measure", str(path)]
        seconds, megabytes, status = subprocess.check_output(command).split()
    return Run(float(seconds), float(megabytes), int(status))


def measure(path: str) -> None:
    command = [sys.executable, "-m", "referee", "check", path, "--json"]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(usage.ru_utime + usage.ru_stime, megabytes, os.waitstatus_to_exitcode(status))


def past(word: str) -> None:
    print("\n| File | Refused after | Peak memory |\n|---|---|---|")
    for name, text in PAST.items():
        if word in name:
            run = checked(text())
            assert run.status == 2, f"{name}: not refused"
            print(f"| {name} | {run.seconds:.1f} s | {run.megabytes:.0f} MB |", flush=True)


def below(word: str) -> None:
    print("\n| Input | Size | Time | Time for ten times the size |\n|---|---|---|---|")
    for name, (size, text) in BELOW.items():
        if word in name:
            small, large = checked(text(size)), checked(text(size * 10))
            assert large.status == (1 if name == "Refused lines" else 0), f"{name}: not judged"
            times = f"{small.seconds:.1f} s | {large.seconds:.1f} s"
            print(f"| {name} | {size:,} | {times} |", flush=True)


def main() -> None:
    table, word, *_ = *sys.argv[1:], "", ""
    if table == "--measure":
        measure(word)
        return
    for package in "geometry", "referee", "scenarios":  # As an installation does.
        compileall.compile_dir(ROOT / package, quiet=1)
    empty = checked("")
    print(f"An empty file takes {empty.seconds:.2f} s and {empty.megabytes:.0f} MB.")
    if table != "below":
        past(word)
    if table != "past":
        below(word)


if __name__ == "__main__":
    main()
