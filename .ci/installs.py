"""Installs the wheel, the sdist and a git URL, each in a new venv, and uses what was installed.

Run it from the checkout: `PYTHONPATH=. python .ci/installs.py`.
"""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from benchmarks.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
GAME, BLAM = (ROOT / "examples" / name for name in ("stones.txt", "blam.txt"))


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
    return done.stdout


def use(source, folder):
    venv.create(folder / "venv", with_pip=True)
    python, referee = (folder / "venv" / "bin" / name for name in ("python", "referee"))
    run(python, "-m", "pip", "install", "--quiet", source, cwd=folder)

    run(referee, "enter", "game", cwd=folder, input=GAME.read_text("utf-8"))
    report = json.loads(run(python, "-m", "referee", "check", "game", "--json", cwd=folder))
    assert report["games"][0]["winners"] == ["Ana"]
    assert "Ana gagne" in run(referee, "check", "game", "--lang", "fr", cwd=folder)
    assert "stone-spacing" in run(referee, "scenario", cwd=folder)
    assert len(run(referee, "hint", BLAM, "--seconds", "0.1", cwd=folder).strip()) == 3

    run(referee, "layout", "--seed", "1", "-o", "sheet.pdf", cwd=folder)
    assert (folder / "sheet.pdf").read_bytes().startswith(b"%PDF")
    run(referee, "report", "game", "-o", "report.html", cwd=folder)
    assert "<svg" in (folder / "report.html").read_text("utf-8")

    typed = {"_REFEREE_COMPLETE": "bash_complete", "COMP_WORDS": "referee ch", "COMP_CWORD": "1"}
    assert run(referee, cwd=folder, env=os.environ | typed).split() == ["plain,check"]
    assert "_REFEREE_COMPLETE" in run(referee, "completion", "bash", cwd=folder)

    for language, stones, blam in (
        ("en", "End round", "Cleo to move"),
        ("fr", "Fin du tour", "coffre"),
    ):
        with Terminal([referee, "demo", "--lang", language], (80, 24), cwd=folder) as terminal:
            terminal.wait_for(stones)
            terminal.send("game 2\r")
            terminal.wait_for(blam)

    command = [referee, "serve", "game", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            with urlopen(server.stdout.readline().split()[-1], timeout=30) as page:
                assert b"Ana" in page.read()
        finally:
            server.terminate()


with TemporaryDirectory() as scratch:
    os.environ.pop("PYTHONPATH", None)  # Nothing may be found in the checkout.
    os.environ |= {"REFEREE_HOME": scratch, "LANGUAGE": "en", "PYTHONUTF8": "1"}
    built = Path(scratch, "dist")
    run(sys.executable, "-m", "build", "--outdir", built, cwd=ROOT)
    (wheel,), (sdist,) = built.glob("*.whl"), built.glob("*.tar.gz")
    for name, source in {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}.items():
        (folder := Path(scratch, name)).mkdir()
        use(source, folder)
        print(f"{name}: installed and used")
