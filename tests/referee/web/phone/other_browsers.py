"""Drives Debian's WebKit and Firefox. Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from tempfile import TemporaryDirectory

import pytest

from tests.referee.web.browsing import LAPTOP, PATIENCE_MS, place_in

SIZE = {"width": 500, "height": 720}  # Their windows go no narrower.
_IS_IDLE = """return document.readyState === "complete"
  && !document.querySelector("#phone[aria-disabled], [aria-busy=true], #busy:not(:empty)")
  && (!document.querySelector("#phone") || document.body.dataset.link === "live")"""
_SHOWN = "return [...document.querySelectorAll(arguments[0])].filter((e) => e.offsetParent)"


def until(found, what):
    """A driver raises errors of its own while a page loads or redraws, so it is asked again."""
    deadline, error = time.monotonic() + PATIENCE_MS / 1000, None
    while time.monotonic() < deadline:
        try:
            if result := found():
                return result
        except Exception as raised:
            error = raised
        time.sleep(0.02)
    raise AssertionError(f"Waited in vain for {what}.") from error


class Window:
    """`host` is a name for loopback that the browser does not take for a secure context."""

    def __init__(self, host, go, run, click_at):
        self.host, self._go, self.run, self._click_at = host, go, run, click_at

    def open(self, url):
        self._go(url)
        self._settle()

    def _settle(self):
        until(lambda: self.run(_IS_IDLE), "the laptop's answer")

    def _shown(self, selector):
        return until(lambda: self.run(_SHOWN, selector), selector)

    def click(self, *selectors):
        for selector in selectors:
            until(partial(self._click_once, selector), selector)
            self._settle()

    def _click_once(self, selector):
        self.run(_SHOWN, selector)[0].click()
        return True

    def fill(self, selector, *texts):
        for field, text in zip(self._shown(selector), texts, strict=False):
            field.send_keys(text)

    def upload(self, selector, path):
        self._shown(selector)[0].send_keys(str(path))
        self._shown("#zoom")

    def box(self, selector):
        find = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
        return self.run(find, selector)

    def click_in_picture(self, pixel, framed):
        self._click_at(*(round(part) for part in place_in(self.box("#picture"), framed, pixel)))
        self._settle()

    def shows(self, text):
        until(lambda: text in self.run("return document.body.innerText"), text)

    def overflow(self):
        return self.run("return document.documentElement.scrollWidth - innerWidth")


def needed(program):
    return shutil.which(program) or pytest.skip(f"There is no {program} on PATH.")


@contextmanager
def screen():
    """The name of a display that nobody sees."""
    command = needed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.WebKitGTKOptions()
    program = needed("WebKitWebDriver")
    with screen() as display:
        service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_rect(**SIZE)

            def click_at(x, y):
                actions = webdriver.ActionChains(driver).w3c_actions
                actions.pointer_action.move_to_location(x, y).click()
                actions.perform()

            yield Window("::ffff:7f00:1", driver.get, driver.execute_script, click_at)


@contextmanager
def firefox():
    marionette = pytest.importorskip("marionette_driver.marionette")
    preferences = {"network.dns.localDomains": LAPTOP, "network.proxy.type": 0}
    with TemporaryDirectory() as folder:
        driver = marionette.Marionette(
            bin=needed("firefox-esr"), headless=True, prefs=preferences, workspace=folder,
            gecko_log=folder,  # It deletes a file that is named here, so this must be its own.
        )  # fmt: skip
        try:
            driver.start_session()
            driver.set_window_rect(**SIZE)

            def click_at(x, y):
                mouse = driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
                mouse.pointer_move(x, y).click().perform()

            def run(script, *arguments):
                return driver.execute_script(script, arguments)

            yield Window(LAPTOP, driver.navigate, run, click_at)
        finally:
            driver.cleanup()
