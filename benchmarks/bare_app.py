"""The baseline: the least that a Textual app with the same libraries can do."""

import pydantic  # noqa: F401
import shapely  # noqa: F401
from textual.app import App
from textual.widgets import Static


class Bare(App):
    """`x` repaints one line, and any other key the whole screen."""

    presses = 0

    def compose(self):
        yield Static(id="rows", markup=False)
        yield Static("ready", id="line", markup=False)

    def on_key(self, event):
        self.presses += 1
        if event.key != "x":
            rows = [f"{self.presses:04} " * 23] * (self.size.height - 1)
            self.query_one("#rows").update("\n".join(rows))
        self.query_one("#line").update(f"key {self.presses}.")


if __name__ == "__main__":
    Bare().run()
