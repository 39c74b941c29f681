"""Fuzzes the notation or the file readers with atheris, which is installed apart.

    python -m benchmarks.fuzz notation -max_total_time=600
    python -m benchmarks.fuzz files -max_total_time=600

Further arguments go to libFuzzer. A failing input is saved in the temporary folder, and naming
that file as an argument runs it again.
"""

import json
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["geometry", "referee", "scenarios"]):
    from referee.cli.console import Failure
    from referee.cli.inputs import load_scenario
    from referee.files.problem import FileProblem
    from referee.files.text import read_settings
    from referee.games import register
    from referee.games.skirmish.warband.members import BadWarband, write_warband
    from referee.games.skirmish.warband.reading import understand
    from referee.games.skirmish.warband.wording import say_fault
    from referee.json_report import check_report, game_report, line_report
    from referee.language import display
    from referee.notation.export import export
    from referee.store import codec
    from referee.stored_session import StoredSession
    from referee.transcript import check_file, check_lines
    from referee.wording.problems import say_file_problem, say_unreadable
    from scenarios.stones.settings import standard_toml
    from scenarios.tokens import Unreadable, is_unsafe

ROOT = Path(__file__).parent.parent
TRANSCRIPTS = sorted([*ROOT.glob("tests/cases/*.txt"), *ROOT.glob("tests/fixtures/*.txt")])
LINES = sorted({line for path in TRANSCRIPTS for line in path.read_text("utf-8").splitlines()})
ODD_WORDS = """nan 1/0 -1 0 1000000 E-1000000 0.000000000001 ½ 1/3 (3, 4) 12,8 45° " "" « » # ! /
    "a b"/"c""d" Ana/seen Ana/at 7 E6 [/] {0} %s 🎲 \x1b[2J İ ß e\u0301 undo redo amend strike"""
WORDS = sorted({*" ".join(LINES).split(), *ODD_WORDS.split()})
OPENINGS = [
    "",
    "stones Ana Ben",
    "stones Ana Ben; survey; terrain circle 20 10 4; component 20 10; stone water 8 14.5",
    "stones Ana Ben; skip terrain",
    "stones Ana Ben; skip components",
    "stones Ana Ben; skip stones; side Ana south",
    "stones Ana Ben; skip setup; start; end; move Ana/chief 10 10; move Ben/brute 10 11.2; "
    "model Ana/scout ap 2; place water1 10 9; take chief water1",
    "blam Ana Ben Cleo overloaded; 3d4 1a1 2h8",
]


def played(transcript: str) -> StoredSession:
    checked = check_lines(transcript.split("; "), "opening")
    assert not checked.faults
    return checked.stored


def games(stored: StoredSession) -> str:
    return json.dumps(list(map(game_report, stored.session.games)), allow_nan=False)


def is_safe_to_show(message: str) -> None:
    assert not any(map(is_unsafe, message)), message


def survives_export(stored: StoredSession) -> None:
    transcript = export(stored.session)
    again = check_lines(transcript.split("\n"), "export")
    assert not again.faults, transcript
    assert games(again.stored) == games(stored), transcript
    assert export(again.stored.session) == transcript, transcript


class Notation:
    """The first byte picks an opening and a language. The rest is typed."""

    def __init__(self) -> None:
        self.openings = [played(opening).session.entries for opening in OPENINGS]

    def seeds(self) -> list[bytes]:
        return [bytes([n]) + line.encode() for n in range(len(OPENINGS)) for line in LINES[n::2]]

    def __call__(self, data: bytes) -> None:
        choice, opening = divmod(data[0] if data else 0, len(OPENINGS))
        display().language, display().unit = ("fr", "cm") if choice % 2 else ("en", "in")
        stored = StoredSession()
        for entry in self.openings[opening]:
            stored.session.record(entry)
        for line in data[1:].decode(errors="surrogateescape").split("\n"):
            try:
                message = line_report(1, list(stored.enter(line)))["message"]
            except Unreadable as error:
                message = say_unreadable(error)
            is_safe_to_show(message)
        added = stored.session.entries[len(self.openings[opening]) :]
        for entry in added:
            kind = stored.session.kind_of(entry)
            assert codec.decode(kind, codec.encode(kind, entry)) == entry
        if added:
            survives_export(stored)


class Files:
    """The first byte picks a reader. The rest is the file, or the damage done to a session."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "input"
        stored = played(OPENINGS[6] + "; " + OPENINGS[7])
        stored.save_as(folder / "session")
        self.session, self.games = (folder / "session").read_bytes(), games(stored)
        self.readers = [self.transcript, self.scenario, self.warband, self.damaged_session]

    def seeds(self) -> list[bytes]:
        texts = ["pierres Zoé Léo\r\nsauter décor\n", standard_toml(), '"Iëcha 2" base 40mm ap 3\n']
        encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
        files = [bytes([n]) + text.encode(e) for n, text in enumerate(texts) for e in encodings]
        return [*files, b"\0" + self.session[:512], b"\1rounds = 4", b"\3\0\x10\1", b"\3\x1f\xf0\4"]

    def __call__(self, data: bytes) -> None:
        try:
            self.readers[data[0] % len(self.readers) if data else 0](data[1:])
        except FileProblem as problem:
            is_safe_to_show(say_file_problem(problem))
        finally:
            self.path.unlink()

    def saved(self, data: bytes) -> Path:
        self.path.write_bytes(data)
        return self.path

    def transcript(self, data: bytes) -> None:
        json.dumps(check_report(check_file(str(self.saved(data)))), allow_nan=False)

    def scenario(self, data: bytes) -> None:
        with suppress(Failure):
            stored = StoredSession(load_scenario(self.saved(data)))
            assert all(verdict.ok for verdict in stored.enter("stones Ana Ben"))
            survives_export(stored)

    def warband(self, data: bytes) -> None:
        try:
            members = understand(read_settings(self.saved(data))).members
        except BadWarband as bad:
            is_safe_to_show(say_fault(bad))
        else:
            assert understand(write_warband(members)).members == members

    def damaged_session(self, data: bytes) -> None:
        content = bytearray(self.session)
        for high, low, mask in zip(data[::3], data[1::3], data[2::3], strict=False):
            content[(high * 256 + low) % len(content)] ^= mask
        try:
            assert games(StoredSession.open(self.saved(content))) == self.games
        finally:
            assert self.path.read_bytes() == content


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Half of the time, change a whole word or add a line: bytes alone seldom make notation."""
    chance = random.Random(seed)
    if chance.random() < 0.5:
        return atheris.Mutate(data, most)
    if chance.random() < 0.2:
        return (data + b"\n" + chance.choice(LINES).encode())[:most]
    words = data[1:].split(b" ")
    at = chance.randrange(len(words))
    words[at : at + chance.randrange(2)] = [chance.choice(WORDS).encode()] * chance.randrange(3)
    return (data[:1] + b" ".join(words))[:most]


def main() -> None:
    register()
    if sys.argv[1:2] not in (["notation"], ["files"]):
        sys.exit(__doc__)
    folder = Path(tempfile.mkdtemp(prefix="referee-fuzz-"))
    target = Notation() if sys.argv[1] == "notation" else Files(folder)
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)
    arguments = sys.argv[2:]
    inputs = [] if any(not word.startswith("-") for word in arguments) else [str(corpus)]
    longest = 400 if sys.argv[1] == "notation" else 8_000
    options = [f"-artifact_prefix={folder}/", f"-max_len={longest}", "-timeout=10"]
    atheris.Setup([sys.argv[0], *options, *arguments, *inputs], target, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
