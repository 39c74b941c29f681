"""Uses the phone's page as a person would: by what its buttons are called."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.referee.web.browsing import PATIENCE_MS, PHONE

_BUSY = "#phone[aria-disabled], [aria-busy=true]"
_HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  return Date.now() / 1000;
}"""
_AWAIT = """kind => {
  const { dataset } = document.documentElement;
  dataset.awaited = kind;
  addEventListener(kind, () => delete dataset.awaited, { once: true, capture: true });
}"""
_FAULTS = """() => {
  const shown = (e) => e.checkVisibility();
  const named = (e) => e.ariaLabel || (e.labels?.[0] ?? e).textContent.trim();
  const controls = [...document.querySelectorAll("button, a, input, textarea")].filter(shown);
  // A short screen keeps the board whole, and a tap on a square only previews the move.
  // So does a table, whose pieces are then offered as buttons too.
  const least = (e) => (e.closest(".chessboard, [style*=widest] .table") ? 24 : 43.9);
  const small = (e, box = e.getBoundingClientRect()) => Math.min(box.width, box.height) < least(e);
  const texts = [...document.querySelectorAll("main *:not(svg *)")].filter(shown);
  return [
    ...controls.filter((e) => !e.disabled && !named(e)).map((e) => `no name: ${e.outerHTML}`),
    ...controls.filter((e) => !e.disabled && small(e))
      .map((e) => `small: ${named(e)}`),
    ...texts.filter((e) => e.getBoundingClientRect().right > innerWidth + 1 && !e.closest("table"))
      .map((e) => `too wide: ${e.outerHTML}`),
    ...texts.filter((e) => named(e) && parseFloat(getComputedStyle(e).fontSize) < 11)
      .map((e) => `tiny: ${named(e)}`),
  ];
}"""


class Thumb:
    def __init__(self, browser, url, **options):
        self.context = browser.new_context(**PHONE | options)
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.taps, self.complaints = 0, []
        self.page.on("pageerror", self.complaints.append)
        self.page.goto(url)

    def button(self, name):
        """The name is how the button's own begins."""
        start = re.compile(f"^{re.escape(name).replace('/', '[/]')}", re.IGNORECASE)
        return self.page.get_by_role("button", name=start, disabled=False).first

    def tap(self, *names, **options):
        for name in names:
            self.press(self.button(name), **options)

    def press(self, button, **options):
        self.wait_until_live()
        with self.making("click"):
            button.tap(**options)
        self.taps += 1

    def poke(self, box, slip=0):
        """Tap where a button was, whether or not the page will take it."""
        with self.making("click"):
            self.page.touchscreen.tap(box["x"] + 20 + slip, box["y"] + 20)

    @contextmanager
    def making(self, event):
        """Wait until the page has had the event and is answered. A touch waits for neither."""
        self.page.evaluate(_AWAIT, event)
        yield
        self.page.wait_for_selector(f"html:not([data-awaited], :has({_BUSY}))", state="attached")

    def wait_until_live(self):
        """The page takes no tap until its script has run, or while it is reconnecting."""
        self.page.wait_for_selector("body[data-link=live]", state="attached")

    def type(self, text):
        self.page.get_by_role("textbox").fill(text)
        self.tap("OK")

    def fill(self, *texts):
        """The form's text fields, in order."""
        for field, text in zip(self.page.locator(".fields input").all(), texts, strict=False):
            field.fill(text)

    def submit(self):
        self.press(self.page.locator("#dock .main"))

    def keypad(self, *keys):
        for key in keys:
            self.press(self.page.locator(".keypad").get_by_role("button", name=key, exact=True))

    def hide(self, hidden):
        """As when the phone is locked or woken. It returns the time."""
        return self.page.evaluate(_HIDE, hidden)

    def shows(self, text, part="main"):
        expect(self.page.locator(part)).to_contain_text(text, use_inner_text=True)

    def says(self, text):
        self.shows(text, "#verdict")

    def faults(self):
        """What a thumb could not hit, an eye could not read, or a screen reader could not name."""
        return self.page.evaluate(_FAULTS)
