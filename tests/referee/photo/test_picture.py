import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from referee.photo import picture
from referee.photo.picture import encode_image, open_picture
from referee.photo.problems import BadPhoto
from tests.referee.photo.drawn import Phone, Table, saved

UPRIGHT = Table(Phone(size=(320, 240))).image()


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_a_picture_opens_upright_with_its_focal_length(form, orientation):
    opened = open_picture(saved(UPRIGHT, form, orientation, focal=26))
    assert opened.frame == (320, 240, 26)
    assert np.abs(np.subtract(opened.image, UPRIGHT, dtype=float)).mean() < 4


@pytest.mark.parametrize("focal", [None, 0, 65535])
def test_a_missing_or_absurd_focal_length_is_unknown(focal):
    assert open_picture(saved(UPRIGHT, focal=focal)).frame.focal is None


@pytest.mark.parametrize(
    ("mode", "form"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "WEBP")]
)
def test_any_colour_mode_opens(mode, form):
    opened = open_picture(saved(UPRIGHT.convert(mode), form)).image
    assert opened.mode == "RGB"
    assert np.mean(opened.convert("L")) == pytest.approx(np.mean(UPRIGHT.convert("L")), abs=4)


def test_sixteen_bits_of_grey_are_not_clipped():
    opened = open_picture(saved(Image.new("I;16", (8, 8), 128 * 256), "PNG"))
    assert opened.image.getpixel((0, 0)) == (128, 128, 128)


def test_a_large_picture_is_worked_on_smaller_and_keeps_its_frame():
    opened = open_picture(saved(UPRIGHT, orientation=6), longest=100)
    assert (opened.image.size, opened.frame[:2], opened.scale) == ((80, 60), (320, 240), 0.25)


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_no_metadata_is_written_back(form):
    content = saved(UPRIGHT, form, 3, focal=26)
    assert Image.open(BytesIO(content)).getexif()
    assert not Image.open(BytesIO(encode_image(open_picture(content).image, form))).getexif()


@pytest.mark.parametrize("share", [0.002, 0.02, 0.5, 0.95])
@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_a_picture_that_is_cut_short_says_so(form, share):
    content = saved(UPRIGHT, form)
    with pytest.raises(BadPhoto, match="cut short"):
        open_picture(content[: max(int(len(content) * share), 12)])


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"", "Use a JPEG, PNG or WebP"),
        (b"stones Ana Ben\n", "Use a JPEG, PNG or WebP"),
        (b"GIF89a", "Use a JPEG, PNG or WebP"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "Export this one as a JPEG"),
    ],
)
def test_another_kind_of_file_says_what_to_use(content, advice):
    with pytest.raises(BadPhoto, match=advice):
        open_picture(content)


def claiming(width, height, form, mode, **options):
    """A small picture whose header gives another size, so that decoding it would fail."""
    file = BytesIO()
    UPRIGHT.convert(mode).save(file, form, **options)
    content = bytearray(file.getvalue())
    if form == "PNG":
        content[16:24] = struct.pack(">II", width, height)
        content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    elif form == "WEBP":
        content[26:30] = struct.pack("<HH", width, height)
    else:
        content = content.replace(struct.pack(">HH", 240, 320), struct.pack(">HH", height, width))
    return bytes(content)


@pytest.mark.parametrize(
    ("form", "mode", "progressive", "millions"),
    [
        ("JPEG", "RGB", False, 70),
        ("JPEG", "RGB", True, 53),
        ("JPEG", "CMYK", True, 40),
        ("PNG", "RGB", False, 64),
        ("PNG", "RGBA", False, 35),
        ("WEBP", "RGB", False, 20),
    ],
)
def test_too_many_pixels_are_refused_from_the_header(form, mode, progressive, millions):
    content = claiming(10_000, 100 * (millions + 1), form, mode, progressive=progressive)
    with pytest.raises(BadPhoto, match=f"over {millions} million pixels"):
        open_picture(content)


def test_too_many_bytes_are_refused(monkeypatch):
    monkeypatch.setattr(picture, "MAX_BYTES", 2_000_000)
    with pytest.raises(BadPhoto, match="over 2 MB"):
        open_picture(saved(UPRIGHT).ljust(2_000_001))
