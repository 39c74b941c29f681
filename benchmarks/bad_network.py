"""A thousand actions in one game, from three browsers and the TUI, over a network that fails.

Each action is unlike the others, and the rules would accept it twice. As a person would, a writer
enters one again only if its screen says that it was not recorded. Needs a POSIX system.

python -m benchmarks.bad_network [ACTIONS]
"""

import os
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks.phone import served
from benchmarks.terminal import Terminal
from referee import games
from referee.stored_session import StoredSession
from tests.helpers import COMMAND, play
from tests.referee.web.browsing import chromium
from tests.referee.web.phone.proxy import Proxy
from tests.referee.web.phone.thumb import Thumb
from tests.referee.web.phone.wire import recorded

CHANCE = 0.3  # That something befalls a tap.
TUI_TRIES = 50
MODELS = "abcd"
GAME = "stones Ana Ben; skip setup; start; end; " + "; ".join(f"model Ben/{m}" for m in MODELS)


def moves(model: str, count: int) -> list[str]:
    return [f"move Ben/{model} {4 + each % 40} {4 + each // 40}" for each in range(count)]


def from_a_phone(url: str, lines: list[str]) -> None:
    with chromium() as browser:
        thumb = Thumb(browser, url)
        page, lines = thumb.page, list(lines)
        while lines:
            question = page.inner_text("#head") + page.inner_text("#dock")
            if "Do it all the same?" in question:
                thumb.tap("record it")
            elif "A line of notation" in question:
                thumb.type(lines[0])
            else:
                thumb.tap("type a line" if "Menu" in question else "menu")
                continue
            if not re.search("(?i)not recorded", page.inner_text("main")):
                lines.pop(0)


def from_the_tui(path: Path, lines: list[str]) -> None:
    """Each line is typed once. Enter then confirms it, if it was overtaken and is asked again."""
    stored = StoredSession.open(path)
    with Terminal([*COMMAND, path]) as terminal:
        terminal.wait_for("Round 2")
        for line in lines:
            terminal.send(line)
            for _ in range(TUI_TRIES):
                terminal.send("\r")
                terminal.rest(0.3)
                if line in recorded(stored):
                    break


def main(count: int = 1000) -> int:
    games.register()
    wanted = {model: moves(model, count // len(MODELS)) for model in MODELS}
    with TemporaryDirectory() as folder, ExitStack() as stack:
        os.environ |= {"REFEREE_HOME": folder, "LANGUAGE": "en"}
        stored = play(GAME, StoredSession.open(Path(folder, "club.referee"), create=True))
        before = len(recorded(stored))
        url = served(stack, [*COMMAND, "serve", stored.path, "--record", "--port", "0"], 2)
        proxy = stack.enter_context(Proxy(port := urlsplit(url).port, CHANCE, delay=0.3))
        url = url.replace(f":{port}/", f":{proxy.port}/")
        with ThreadPoolExecutor(len(MODELS)) as pool:
            writers = [pool.submit(from_a_phone, url, wanted[model]) for model in MODELS[:-1]]
            for writer in *writers, pool.submit(from_the_tui, stored.path, wanted[MODELS[-1]]):
                writer.result()
        proxy.deliver_late()
        found = Counter(recorded(stored, before))
    lost = sum(line not in found for lines in wanted.values() for line in lines)
    doubled = found.total() - len(found)
    fates = ", ".join(f"{fate}: {times}" for fate, times in proxy.met.items() if fate)
    print(f"{found.total()} actions recorded, {lost} lost, {doubled} doubled")
    print(f"Of {proxy.met.total()} taps sent, {fates}")
    return 1 if lost or doubled else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
