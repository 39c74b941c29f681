"""Makes the phone guide's pictures from the real page: `python -m docs.phone_pictures`."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from referee.language import Display, tr, using_display
from referee.register import register_games
from referee.stored_session import StoredSession
from referee.web.server import SessionServer
from tests.helpers import EXAMPLES, play
from tests.referee.web.browsing import chromium
from tests.referee.web.phone.thumb import Thumb

GAP = 24  # Pixels.
ROUND_3 = (EXAMPLES / "stones.txt").read_text("utf-8").split("# Round 3")[0]


def screens(browser, stored, url, language):
    def phone(transcript, scheme="light"):
        play(transcript, stored)
        return Thumb(browser, url, locale=language, color_scheme=scheme, device_scale_factor=1.5)

    thumb = phone("stones Cleo Dan; terrain Cleo seen")
    thumb.tap(tr("check the set-up"), tr("reading"))
    thumb.keypad("2", "1/2")
    thumb.page.wait_for_selector(".detail .refused")
    yield thumb.page.screenshot()
    thumb = phone(f"{ROUND_3}take archer water2 seen")
    thumb.tap("air 2")
    yield thumb.page.screenshot()
    thumb = phone("blam Eve Fay; 3d4 2f6 1h7 3b2 2e7 1c6", "dark")
    thumb.tap(tr("{pips}-pip pyramid", pips=3), "g6")
    yield thumb.page.screenshot()


def make(browser, folder, name, language):
    stored = StoredSession.open(Path(folder, f"{name}.referee"), create=True)
    server = SessionServer(stored.path, port=0, record=True)
    server.start()
    with using_display(Display(language)):
        taken = screens(browser, stored, server.access.referee_url, language)
        shots = [Image.open(BytesIO(png)) for png in taken]
    server.stop()
    width, height = shots[0].size
    image = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#8a9099")
    for place, shot in enumerate(shots):
        image.paste(shot, (GAP + place * (width + GAP), GAP))
    image.quantize(256, Image.Quantize.FASTOCTREE).save(Path(__file__).parent / f"{name}.png")


if __name__ == "__main__":
    with TemporaryDirectory() as home, chromium() as browser:
        os.environ["REFEREE_HOME"] = home
        register_games()
        make(browser, home, "phone", "en")
        make(browser, home, "telephone", "fr")
