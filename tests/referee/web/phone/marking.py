"""Marks a drawn table on the photo's page, with real touches."""

import json
import re
import time

import numpy as np
from playwright.sync_api import expect

from tests.referee.web.browsing import place_in

FRAME = 1 / 60


class Marker:
    def __init__(self, thumb, table):
        self.thumb, self.page, self.table = thumb, thumb.page, table
        self.touch = thumb.context.new_cdp_session(self.page)
        self.framed = [(0, 0), table.phone.size]
        self.taps, self.touched_at = 0, 0.0
        self.slip, self.rng = 0, np.random.default_rng(0)  # Of a plain tap, in the screen's pixels.
        self.by_touch = self.page.evaluate("navigator.maxTouchPoints > 0")

    def choose(self, content):
        file = {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": content}
        self.page.locator("input[type=file]").first.set_input_files(file)

    def upload(self, content=None):
        with self.page.expect_response("**/upload?*"):
            self.choose(content or self.table.file(6))
        expect(self.page.locator("#busy")).to_be_empty()

    def button(self, name):
        """A step or a colour has a count after its name."""
        whole = re.compile(f"^{re.escape(name).replace('/', '[/]')}( [–0-9].*)?$")
        return self.page.get_by_role("button", name=whole).first

    def tap(self, *names):
        for name in names:
            button = self.button(name)
            with self.thumb.making("click"):
                (button.tap if self.by_touch else button.click)()
            self.taps += 1

    def record(self, name):
        self.tap(name)
        self.thumb.wait_until_live()

    def sketch(self):
        return json.loads(self.page.evaluate("sessionStorage['photo-of-game-1']"))

    def place(self, pixel):
        return place_in(self.page.locator("#picture").bounding_box(), self.framed, pixel)

    def gesture(self, first, *others, held=False, frames=1):
        """Each is where the fingers are, so many frames after the last on any machine."""
        self.touched_at = time.time()  # No earlier: before the page's own start, all times are 0.
        with self.thumb.making("pointerup"):
            self._fingers("Start", first)
            for places in others:
                self._fingers("Move", places, frames * FRAME)
            self._fingers("End", [], 1.0 if held else FRAME)

    def _fingers(self, kind, places, seconds=FRAME):
        self.touched_at += seconds
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.touched_at}
        self.touch.send("Input.dispatchTouchEvent", event)

    def press(self, place, held=True):
        place = place if held else self.rng.normal(place, self.slip)
        if self.by_touch:
            self.gesture([place], held=held)
        else:
            with self.thumb.making("pointerup"):
                self.page.mouse.click(*place)
        self.taps += 1

    def mark(self, x, y, height=0.0, **how):
        self.press(self.place(self.table.phone.pixel(x, y, height)), **how)

    def corners(self, **how):
        corners = self.table.phone.corners()
        for name in "nw", "se", "sw", "ne":
            self.press(self.place(corners[name]), **how)
        self.framed = list(corners.values())

    def close_in_on(self, x, y):
        """A quick tap on terrain, which zooms in four times."""
        low, high = np.min(self.framed, axis=0), np.max(self.framed, axis=0)
        middle = np.array(self.table.phone.pixel(x, y))
        slip, self.slip = self.slip, 0
        self.press(self.place(middle), held=False)
        self.slip, self.framed = slip, [middle - (high - low) / 8, middle + (high - low) / 8]

    def stones(self, confirm=True, **how):
        """One of each colour, in the order in which they are asked for."""
        for wanted in "water", "earth", "fire", "air":
            self.mark(
                *next(at for colour, *at in self.table.stones if colour == wanted), 0.15, **how
            )
        if confirm:
            self.confirm()

    def confirm(self):
        while self.page.locator("[data-do=confirm]").is_visible():
            self.tap("Yes, all that are shown")

    def terrain(self):
        """The rectangles and then the circles."""
        shape = "rectangle"
        for outline, height, _ in sorted(self.table.terrain, key=lambda piece: len(piece.outline)):
            if len(outline) > 4 and shape != "circle":
                self.tap(shape := "circle")
            for x, y in outline[:3] if shape == "rectangle" else outline[:: len(outline) // 2]:
                self.mark(x, y, height)
            self.tap(f'{height:g}"' if height else "flat")

    def components(self, **how):
        for x, y in self.table.components:
            self.mark(x, y, self.table.ground(x, y) + 0.2, **how)

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)
