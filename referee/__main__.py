"""The process that the `referee` command starts."""

import gc
import os

OBJECTS_BETWEEN_COLLECTIONS = 600_000


def launch() -> None:
    # All this must come before the libraries are imported.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # Imports and games make little garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here needs numpy's threads.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them reads every package.
    os.environ.setdefault("TEXTUAL_FPS", "1000")  # A key waits for a frame; at rest there are none.
    from referee.cli import main

    try:
        main()
    finally:
        gc.freeze()  # Python would search every module for garbage on its way out.


if __name__ == "__main__":
    launch()
