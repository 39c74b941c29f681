"""The process that the `referee` command starts."""

import gc
import os

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def launch() -> None:
    # Imports make many objects and no garbage, and nothing here needs numpy's pool of threads.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from referee.cli import main

    main()


if __name__ == "__main__":
    launch()
