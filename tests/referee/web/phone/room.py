"""A laptop and a phone on a network of their own. `test_room.py` runs this in new namespaces."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack

from tests.helpers import COMMAND

LAPTOP, PHONE = "172.20.10.2", "172.20.10.3"  # As on a phone's hotspot.


def ip(*commands):
    for command in commands:
        subprocess.run(["ip", *command.split()], check=True)


def started(stack, *command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    process = stack.enter_context(subprocess.Popen(command, **pipes))
    stack.callback(process.terminate)
    return process


def laptop(session):
    with ExitStack() as stack:
        far = started(stack, "unshare", "--net", sys.executable, "-m", __spec__.name)
        far.stdout.readline()
        ip(
            "link add name vboxnet0 type veth peer name guest0",
            "address add 192.168.56.1/24 dev vboxnet0",
            "link set dev vboxnet0 up",
            f"link add name wlan0 type veth peer name phone0 netns {far.pid}",
            f"address add {LAPTOP}/28 dev wlan0",
            "link set dev wlan0 up",
        )
        server = started(stack, *COMMAND, "serve", session, "--record", "--host", "0.0.0.0")
        urls = [re.search(r"http\S+", server.stdout.readline())[0] for _ in range(2)]
        print(far.communicate(" ".join(urls))[0])


def phone():
    from tests.referee.web.browsing import chromium
    from tests.referee.web.phone.thumb import Thumb

    print("ready", flush=True)
    viewers_url, referee_url = input().split()
    # An IPv6 address would come a moment later, and Chromium drops its requests when one does.
    subprocess.run(["ip", "link", "set", "dev", "phone0", "addrgenmode", "none"], check=False)
    ip("link set dev lo up", f"address add {PHONE}/28 dev phone0", "link set dev phone0 up")
    with chromium() as browser:
        viewer, thumb = Thumb(browser, viewers_url), Thumb(browser, referee_url)
        thumb.tap("water 2", "Ben")
        viewer.shows("takes water 2")
        keyless = viewer.page.goto(viewers_url.partition("?")[0])
        secure = thumb.page.evaluate("isSecureContext")
        print(json.dumps({"url": referee_url, "secure": secure, "keyless": keyless.status}))


if __name__ == "__main__":
    if sys.argv[1:]:
        laptop(sys.argv[1])
    else:
        phone()
