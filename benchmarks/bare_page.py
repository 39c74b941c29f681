"""The least that a phone's page could do: a tap commits one SQLite row, and shows the answer."""

import sqlite3
import sys

import uvicorn
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route

from referee.web.listener import listen

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<p id="verdict"></p><button style="padding: 2em">record</button>
<script>
  document.querySelector("button").onclick = async () => {
    verdict.innerHTML = await (await fetch("/tap", { method: "POST", body: "a row" })).text();
  };
</script>"""


def main(path: str) -> None:
    database = sqlite3.connect(path)
    database.execute("CREATE TABLE taps (body TEXT)")

    async def page(request):
        return HTMLResponse(PAGE)

    async def tap(request):
        body = await request.body()
        with database:
            row = database.execute("INSERT INTO taps VALUES (?)", [body]).lastrowid
        return HTMLResponse(f"Row {row} is recorded.")

    app = Starlette(routes=[Route("/", page), Route("/tap", tap, methods=["POST"])])
    listener = listen("127.0.0.1", 0)  # The same socket options as the real page has.
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
