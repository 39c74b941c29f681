"""The process that the `referee` command starts."""

import os


def launch() -> None:
    # The libraries read these as they are imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here needs numpy's threads.
    # Draws a key press sooner. An idle screen draws no frames.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    from referee.cli.main import main
    from referee.register import register_games, register_views

    register_games()
    main(before_tui=register_views)


if __name__ == "__main__":
    launch()
