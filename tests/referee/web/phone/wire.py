"""A phone with no browser: it sends what the page's script does, and reads the screens."""

import json
import re
import secrets
import time
from contextlib import closing
from html import unescape
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from referee.notation.export import step_line
from referee.stored_session import StoredSession
from scenarios.token_reader import ENGLISH


class Screen(str):
    def data(self, name):
        return re.search(f'<main [^>]*data-{name}="([^"]*)"', self)[1]

    @property
    def text(self):
        main = self[self.index("<main") : self.index("</main>")]
        return " ".join(unescape(re.sub("<[^>]*>", " ", main)).split())

    @property
    def choices(self):
        return [unescape(id) for id in re.findall('name="choice" value="([^"]*)"', self)]


class Wire:
    def __init__(self, url, port=None, **headers):
        address = urlsplit(url)
        self.port, self._path = port or address.port, address.path
        self.query = f"?{address.query}&phone={secrets.token_hex(8)}"
        self._headers = headers
        self.reload()

    def request(self, method, path="", body=None, **headers):
        sent = {"Origin": f"http://127.0.0.1:{self.port}", **self._headers, **headers}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            connection.request(method, self._path + path + self.query, body, sent)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()

    def reload(self):
        self.screen = self._until_answered("GET")
        return self.screen

    def made(self, **answer):
        """A tap on the screen that was last received. It is not yet sent."""
        shown = {
            "screen": self.screen.data("screen"),
            "revision": int(self.screen.data("revision")),
        }
        return json.dumps({"request": secrets.token_hex(8), **shown, **answer})

    def send(self, tap):
        self.screen = self._until_answered("POST", "/tap", tap)
        return self.screen

    def tap(self, *ids):
        for id in ids:
            self.send(self.made(choice=id))
        return self.screen

    def type(self, text):
        return self.send(self.made(text=text))

    def _until_answered(self, *request):
        for _ in range(100):
            try:
                status, text = self.request(*request)
            except (OSError, HTTPException):
                continue
            if status == 429:  # Too many at once, so a page would send it again too.
                time.sleep(0.2)
                continue
            assert status == 200, text
            return Screen(text)
        raise AssertionError("It is never answered.")


def recorded(stored, since=0):
    """The actions of the last game, as lines with no quotes."""
    while stored.session.revision < StoredSession.open(stored.path).session.revision:
        stored.catch_up()  # It passes over a file that the server is reading.
    game = stored.session.games[-1]
    return [step_line(game, step, ENGLISH).replace('"', "") for step in game.steps[since:]]
