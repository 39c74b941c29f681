"""What the tests of sessions and their files ask of a stored session."""

import os
from contextlib import contextmanager

import pytest

from referee.dialogue.log import WordedLog
from referee.files.problem import FileProblem
from referee.json_report import game_report
from referee.stored_session import StoredSession
from referee.wording.problems import file_location, say_file_problem
from referee.wording.verdicts import console_line, say_verdict
from tests.helpers import last_verdict, play

ROUND_2 = "stones Ana Ben; skip setup; start; end"

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, modes or resource limits")


def games(stored):
    return list(map(game_report, stored.session.games))


def on_disk(path, transcript=ROUND_2):
    return play(transcript, StoredSession.open(path, create=True))


def refused(stored, line):
    """The codes under which the line is refused, having changed nothing."""
    before = games(stored), len(stored.session.entries)
    verdict = last_verdict(stored, line)
    assert (games(stored), len(stored.session.entries)) == before
    return [refusal.rule for refusal in verdict.refusals]


def said(stored, line):
    return " ".join(map(console_line, say_verdict(last_verdict(stored, line))))


def missed(stored, revision):
    """What someone is told has happened in game 1 since they last looked."""
    game = stored.session.games[0]
    return WordedLog(stored.session, game).missed(revision, game)


def fault_of(attempt, *arguments, **options):
    with pytest.raises(FileProblem) as caught:
        attempt(*arguments, **options)
    assert say_file_problem(caught.value).startswith(file_location(caught.value.path))
    return caught.value.fault


@contextmanager
def disk_with_room_for(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
