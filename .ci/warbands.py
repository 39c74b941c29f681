"""Checks the installed `referee warband` against a folder's `expected.json`.

That file gives, for each warband beside it, every model's name, base in millimetres and AP. With
`--doubtful`, a warband may be refused instead, if the message names a line of it.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

UNREADABLE = 2


def is_right(path: Path, expected: object, *, may_refuse: bool) -> bool:
    command = [sys.executable, "-m", "referee", "warband", str(path), "--json"]
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    if done.returncode:
        names_line = re.match(rf"{re.escape(str(path))}:[0-9]+: ", done.stderr)
        return may_refuse and done.returncode == UNREADABLE and bool(names_line)
    models = json.loads(done.stdout)["models"]
    return expected == [[m["name"], m["base"] and round(m["base"] * 25.4), m["ap"]] for m in models]


folder, doubtful = Path(sys.argv[1]), "--doubtful" in sys.argv[2:]
for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
    if not is_right(folder / name, expected, may_refuse=doubtful):
        sys.exit(f"`referee warband {folder / name}` should give {expected}")
