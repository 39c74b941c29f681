"""Checks the installed `referee warband` against a folder's `expected.json`.

That file gives, for each warband beside it, every model's name, base in millimetres and AP.
"""

import json
import subprocess
import sys
from pathlib import Path


def models(path: Path) -> list[list[object]]:
    command = [sys.executable, "-m", "referee", "warband", str(path), "--json"]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return [[m["name"], m["base"] and round(m["base"] * 25.4), m["ap"]] for m in report["models"]]


folder = Path(sys.argv[1])
for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
    if (found := models(folder / name)) != expected:
        sys.exit(f"{name}: expected {expected}, and found {found}")
