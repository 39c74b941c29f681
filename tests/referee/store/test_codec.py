"""Entries are read back as they were written, and damaged ones are refused."""

import shutil

import pytest

from referee.store import codec
from referee.stored_session import StoredSession
from tests.helpers import ROOT, play


@pytest.fixture(params=["format-1.referee", "format-2.referee"])
def entries(request, tmp_path):
    path = shutil.copy(ROOT / "tests" / "fixtures" / request.param, tmp_path / "copy")
    session = StoredSession.open(path).session
    return session.with_kinds(session.entries)


def test_every_entry_is_read_back_whole(entries):
    for kind, entry in entries:
        assert repr(codec.decode(kind, codec.encode(kind, entry))) == repr(entry)


def test_an_unknown_field_is_refused(entries):
    for kind, entry in entries:
        # The last `kind` is the entry's own, and the first that of its innermost part.
        body = codec.encode(kind, entry)
        for cut in body.index(b'"kind"'), body.rindex(b'"kind"'):
            with pytest.raises(ValueError, match="stray"):
                codec.decode(kind, body[:cut] + b'"stray":1,' + body[cut:])


@pytest.mark.parametrize(
    ("sound", "damaged", "cause"),
    [
        (":3.25", ":NaN", "finite"),
        (":3.25", ":Infinity", "finite"),
        (":3.25", ':"nan"', "finite"),
        (":3.25", ':"far"', "valid number"),
        ('"kind":"terrain"', '"kind":"swamp"', "swamp"),
        (',"kind":"terrain"', "", "kind"),
        (',"kind":"played"', "", "kind"),
        ('"game":1,', "", "required"),
    ],
)
def test_a_damaged_entry_is_refused(sound, damaged, cause):
    entry = play("stones Ana Ben; terrain Ana tape 3.25").session.entries[-1]
    body = codec.encode("stones", entry).replace(sound.encode(), damaged.encode())
    with pytest.raises(ValueError, match=cause):
        codec.decode("stones", body)
