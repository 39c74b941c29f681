"""A real browser, for the tests and benchmarks of pages."""

import shutil
from contextlib import contextmanager

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Loopback under another name, so that the browser withholds all that it does in a room.
LAPTOP = "laptop.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as driver:
        rules = f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1"
        yield driver.chromium.launch(executable_path=CHROMIUM, args=[rules, "--no-proxy-server"])
