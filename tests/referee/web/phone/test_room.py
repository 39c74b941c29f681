import json
import shutil
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from tests.referee.web.browsing import CHROMIUM
from tests.referee.web.phone import room
from tests.referee.web.phone.wire import recorded

ISOLATED = ["unshare", "--map-root-user", "--net"]


@pytest.mark.browser
def test_a_phone_records_across_a_real_network(stored):
    pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.")
    if not (CHROMIUM and shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("This needs chromium, and Linux's unshare and ip.")
    cable = "ip link add name one type veth peer name other"
    trial = subprocess.run([*ISOLATED, *cable.split()], capture_output=True, text=True)
    if trial.returncode:
        pytest.skip(f"Network namespaces are refused here: {trial.stderr.strip()}")
    command = [*ISOLATED, sys.executable, "-m", room.__name__, stored.path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.stdout.strip(), done.stderr
    seen = json.loads(done.stdout)
    assert seen.pop("url").startswith(f"http://{room.LAPTOP}:8048/referee?k=")
    assert seen == {"secure": False, "keyless": 403}
    assert recorded(stored)[-1] == "take Ben🎲/m1 water2"
