"""The baseline: the least that a Textual app with the same libraries can do."""

import pydantic  # noqa: F401
import shapely  # noqa: F401
from textual.app import App
from textual.widgets import Static


class Bare(App):
    """Each key repaints the whole screen."""

    presses = 0

    def compose(self):
        yield Static("ready", markup=False)

    def on_key(self):
        self.presses += 1
        rows = [f"{self.presses:04} " * 23] * (self.size.height - 1)
        self.query_one(Static).update("\n".join([*rows, f"key {self.presses}."]))


if __name__ == "__main__":
    Bare().run()
