"""The store's schema writes, reads and refuses what pydantic's own does."""

import json
import random
import shutil
from functools import cache

import pytest
from pydantic import ConfigDict, TypeAdapter

from referee.store import codec
from referee.store.schema import schema_of
from referee.stored_session import StoredSession
from tests.helpers import ROOT, play

STRAYS = [None, True, 3, 2.5, "", "7", "north", [], [1], [1, 2], ["a", "b"]]


@cache
def adapter(kind):
    config = ConfigDict(allow_inf_nan=False, extra="forbid")
    return TypeAdapter(codec.entry_type(kind), config=config)


@pytest.fixture(params=["format-1.referee", "format-2.referee"])
def entries(request, tmp_path):
    path = shutil.copy(ROOT / "tests" / "fixtures" / request.param, tmp_path / "copy")
    session = StoredSession.open(path).session
    return session.with_kinds(session.entries)


def test_every_entry_is_written_and_read_alike(entries):
    for kind, entry in entries:
        body = codec.encode(kind, entry)
        assert body == adapter(kind).dump_json(entry)
        assert repr(codec.decode(kind, body)) == repr(adapter(kind).validate_json(body))


def test_a_spoilt_entry_is_refused_or_read_alike(entries):
    chance, refusals = random.Random(0), set()
    for kind, entry in entries * 8:
        body = spoilt(codec.encode(kind, entry), chance)
        ours = outcome(codec.decode, kind, body)
        assert ours == outcome(adapter(kind).validate_json, body), body
        refusals.add(ours is None)
    assert refusals == {True, False}


def test_a_field_that_is_unknown_is_refused(entries):
    for kind, entry in entries:
        # The last `kind` is the entry's own, and the first that of its innermost part.
        body = codec.encode(kind, entry)
        for cut in body.index(b'"kind"'), body.rindex(b'"kind"'):
            assert outcome(codec.decode, kind, body[:cut] + b'"stray":1,' + body[cut:]) is None


@pytest.mark.parametrize("number", ["NaN", "Infinity", '"nan"'])
def test_a_length_must_be_finite(number):
    entry = play("stones Ana Ben; terrain Ana tape 3.25").session.entries[-1]
    body = codec.encode("stones", entry).replace(b":3.25", f":{number}".encode())
    with pytest.raises(ValueError, match="finite"):
        codec.decode("stones", body)


def test_a_type_that_cannot_be_stored_is_named():
    with pytest.raises(TypeError, match=r"set\[int\] cannot be stored"):
        schema_of(tuple[set[int], ...])


def spoilt(body, chance):
    """With one value taken out or replaced."""
    tree = json.loads(body)
    holder, key = chance.choice(list(places(tree)))
    if chance.random() < 1 / 3:
        del holder[key]
    else:
        holder[key] = chance.choice(STRAYS)
    return json.dumps(tree).encode()


def places(tree):
    """All but the `kind`s, which pydantic would guess."""
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        if key != "kind":
            yield tree, key
        if isinstance(tree[key], dict | list):
            yield from places(tree[key])


def outcome(read, *arguments):
    try:
        return repr(read(*arguments))
    except ValueError:
        return None
