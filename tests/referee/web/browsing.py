"""A real browser, for the tests and benchmarks of pages."""

import shutil
from contextlib import contextmanager

import numpy as np

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Loopback under another name, so that the browser withholds all that it does in a room.
LAPTOP = "laptop.test"
PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as driver:
        rules = f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1"
        yield driver.chromium.launch(executable_path=CHROMIUM, args=[rules, "--no-proxy-server"])


def place_in(box, framed, pixel):
    """Where on the screen a picture's pixel is, while the `framed` pixels fill the box."""
    low, high = np.min(framed, axis=0), np.max(framed, axis=0)
    size = np.array([box["width"], box["height"]])
    scale = min((size - 16) / (high - low))
    return (box["x"], box["y"]) + size / 2 + (np.array(pixel) - (low + high) / 2) * scale
