"""Each screen as text, at two sizes."""

from pathlib import Path

import pytest

from referee.stored_session import StoredSession
from tests.helpers import assert_snapshot
from tests.referee.event.evenings import PAIRED
from tests.referee.tui.driving import DEPLOYED, TWELVES, example_before, in_terminal, running

FOLDER = Path(__file__).parent / "snapshots"
SIZES = (80, 24), (120, 40)
ROUND_3 = (
    f'{TWELVES}; take Garlan water; take Djinn earth; take Priest earth; kill Ana/"Recruit 2"; '
    'end; take Garlan water; take Iëcha fire4; take "Ghulam 1" water'
)
POSTS = "play jin-posts Ana Ben; side Ana south; skip setup; start; claim Ana post1"
FIREFIGHT = "play firefight Ana Ben; set objective-count 3; skip setup; start"
# A session, and what is typed there.
SCREENS = {
    "start": (None, ""),
    "new-game": (None, "\nAna\n"),
    "scenarios": (None, "another\n"),
    "new-blam": (None, "blam!\n"),
    "set-up": ("stones Ana Ben; skip components; stone Ana water seen north", "\n"),
    "pointer": (example_before("stone earth 18"), "posi\nearth\n"),
    "round": (ROUND_3, ""),
    "matches": (ROUND_3, "sul f"),
    "illegal": (ROUND_3, "gar fi"),
    "refusal": (ROUND_3, "gar fi\n"),
    "tie": (ROUND_3, "ghu"),
    "who-takes": (ROUND_3, "take\n"),
    "end-of-round": (ROUND_3, "end r"),
    "map": (DEPLOYED + "take chief water1 from 8 14\n", ""),
    "menu": (ROUND_3, "menu\n"),
    "log": (ROUND_3, "log\n"),
    "score": (ROUND_3, "score\n"),
    "rules": (ROUND_3, "rules\nshot"),
    "help": (ROUND_3, "?"),
    "blam": ("blam Ana Ben Cleo Dan; 3h1; 2f3", "g2"),
    "win": (f"{ROUND_3}; score Ben 6; end", ""),
    "posts": (POSTS, "ben post 2"),
    "counts": (FIREFIGHT, "end r\n"),
    "event": (PAIRED, ""),
    "call-time": (PAIRED, "call time\n"),
    "standings": (f"{PAIRED}; result Ana 6 Ben 2; result Cleo 3 Dan 3; round count 1", ""),
}


@pytest.mark.parametrize("name", SCREENS)
@in_terminal
async def test_the_screen_is_as_it_was_last_seen(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REFEREE_HOME", "data")  # One screen shows the folder.
    session, typed = SCREENS[name]
    async with running(session or StoredSession(), SIZES[0]) as ui:
        await ui.type(typed)
        screens = []
        for size in SIZES:
            await ui.resize(*size)
            screens.append("".join(f"{line.rstrip()}\n" for line in ui.lines))
    assert_snapshot(FOLDER / f"{name}.txt", "\n".join(screens).replace("data\\", "data/"))
