"""Reads HTML as a browser would, for tests of the report and the scoreboard."""

from html.parser import HTMLParser


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self._texts = [], [], []
        self.feed(html)

    @property
    def text(self):
        """All that can be read, with single spaces."""
        return " ".join(" ".join(self._texts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        if self.tags and self.tags[-1] not in ("style", "script"):
            self._texts.append(data)
