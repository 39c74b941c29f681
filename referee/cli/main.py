"""Chooses the language, runs a command, and turns any error into a message."""

import os
import sys
from collections.abc import Callable, Sequence

from referee.cli.app import run
from referee.cli.console import UNREADABLE, Failure, prepare_streams, print_error
from referee.drawing import Unprintable
from referee.files.problem import FileProblem
from referee.language import (
    LANGUAGES,
    UNITS,
    Display,
    display,
    language_of_locale,
    tr,
    using_display,
)
from referee.wording.problems import say_file_problem

_INTERRUPTED = 130


def main(
    arguments: Sequence[str] | None = None, before_tui: Callable[[], None] = lambda: None
) -> None:
    prepare_streams()
    with using_display(Display(language_of_locale())):
        _run(list(sys.argv[1:] if arguments is None else arguments), before_tui)


def _run(arguments: list[str], before_tui: Callable[[], None]) -> None:
    try:
        run(_without_display_options(arguments), before_tui)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except Exception as error:
        if os.environ.get("REFEREE_DEBUG"):
            raise
        print_error(explain(error))
        sys.exit(UNREADABLE)


def explain(error: BaseException) -> str:
    if isinstance(error, Failure | Unprintable):
        return str(error)
    if isinstance(error, FileProblem):
        return say_file_problem(error)
    return tr(
        "referee met an unexpected error ({error}). Every confirmed action is saved. "
        "Set REFEREE_DEBUG=1 to see where it happened.",
        error=f"{type(error).__name__}: {error}",
    )


def _without_display_options(arguments: list[str]) -> list[str]:
    """Apply and remove `--lang` and `--units`. They may stand anywhere, and affect the help."""
    rest, remaining = [], iter(arguments)
    for argument in remaining:
        option, equals, value = argument.partition("=")
        if option not in ("--lang", "--units"):
            rest += [argument, *(remaining if argument == "--" else ())]
            continue
        value = (value if equals else next(remaining, "")).lower()
        if option == "--lang" and value in LANGUAGES:
            display().language = value
        elif option == "--units" and value in UNITS:
            display().unit = value
        else:
            choices = LANGUAGES if option == "--lang" else UNITS
            raise Failure(tr("{option} takes {choices:or}.", option=option, choices=choices))
        display().chosen.add(option.removeprefix("--"))
    return rest
