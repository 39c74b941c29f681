"""A command that shows no screen or page loads none of their libraries."""

import subprocess
import sys

from tests.helpers import EXAMPLES


def test_check_loads_no_screen_page_or_server():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "referee",
        "check",
        EXAMPLES / "stones.txt",
    ]
    trace = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in trace.splitlines()}
    assert "shapely" in loaded
    assert not loaded & {"textual", "rich", "jinja2", "reportlab", "starlette", "uvicorn", "PIL"}
