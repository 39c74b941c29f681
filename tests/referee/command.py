"""Runs the `referee` command in this process, where a real one is not the point."""

import json
from io import BytesIO, TextIOWrapper
from typing import NamedTuple
from unittest.mock import patch

import pytest

from referee.cli.main import main

IN_ROUND_2 = "stones Ana Ben\nskip setup\nstart\nend\n"


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def objects(self):
        return list(map(json.loads, self.out.splitlines()))


def referee(*arguments, input=b"", console="utf-8"):
    stdin = TextIOWrapper(BytesIO(input.encode() if isinstance(input, str) else input))
    stdout, stderr = (TextIOWrapper(BytesIO(), console, write_through=True) for _ in range(2))
    with (
        patch.multiple("sys", stdin=stdin, stdout=stdout, stderr=stderr),
        patch.dict("os.environ", REFEREE_DEBUG=""),
        pytest.raises(SystemExit) as ended,
    ):
        main(list(map(str, arguments)))
    out, err = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    assert "unexpected error" not in err
    return Done(ended.value.code, out, err)


def checked(transcript, *options):
    return referee("check", "-", "--json", *options, input=transcript)
