"""Opens an untrusted picture: turns it upright, limits its size and strips its metadata."""

import re
import struct
import warnings
from io import BytesIO
from math import ceil
from typing import Literal, NamedTuple

from PIL import (
    ExifTags,
    Image,
    ImageFile,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from geometry.camera import Frame
from referee.language import tr
from referee.photo.problems import BadPhoto

MAX_BYTES = 40_000_000
MAX_PIXELS = 70_000_000
MAX_DECODING_BYTES = 320_000_000
MAX_SIDE_PIXELS = 2600  # A token is some 15 pixels across at this size, and more adds only time.

_READERS: dict[bytes, type[ImageFile.ImageFile]] = {
    rb"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
    rb"\x89PNG": PngImagePlugin.PngImageFile,
    rb"RIFF....WEBP": WebPImagePlugin.WebPImageFile,
}
_HEIC = rb"....ftyp(hei|hev|mif1|msf1|avif)"
_SIDEWAYS_ORIENTATIONS = 5, 6, 7, 8
_FOCAL_LENGTHS = range(8, 400)  # Anything else is a placeholder, such as 0.
_DECODE_ERRORS = OSError, SyntaxError, ValueError, EOFError, struct.error

# Damaged EXIF data only leaves the focal length unknown, which the margins allow for.
warnings.filterwarnings("ignore", module="PIL.TiffImagePlugin")


class Picture(NamedTuple):
    image: Image.Image  # In RGB, and perhaps smaller than the frame.
    frame: Frame  # The upright picture at full size, whose pixels the marks refer to.

    @property
    def scale(self) -> float:
        return self.image.width / self.frame.width


def open_picture(content: bytes, longest: int = MAX_SIDE_PIXELS) -> Picture:
    """Raises `BadPhoto`. An oversized picture is refused before it is decoded."""
    if len(content) > MAX_BYTES:
        raise too_many_bytes()
    reader = _reader(content)
    try:
        with reader(BytesIO(content)) as file:
            return _decoded(file, longest)
    except BadPhoto:
        raise
    except _DECODE_ERRORS:
        raise BadPhoto(
            tr("The picture is cut short or damaged. Copy it again, or take another.")
        ) from None


def too_many_bytes() -> BadPhoto:
    message = tr(
        "The picture is over {limit} MB. Save it as a JPEG, or take it at a lower resolution.",
        limit=MAX_BYTES // 1_000_000,
    )
    return BadPhoto(message)


def encode_image(image: Image.Image, form: Literal["JPEG", "PNG"]) -> bytes:
    saved = BytesIO()
    image.save(saved, form, quality=88)
    return saved.getvalue()


def _reader(content: bytes) -> type[ImageFile.ImageFile]:
    for signature, reader in _READERS.items():
        if re.match(signature, content, re.DOTALL):
            return reader
    if re.match(_HEIC, content, re.DOTALL):
        raise BadPhoto(
            tr(
                "HEIC and AVIF pictures cannot be read. Export this one as a JPEG, or on an "
                "iPhone choose Settings, Camera, Formats, Most Compatible."
            )
        )
    raise BadPhoto(tr("This is not a picture that can be read. Use a JPEG, PNG or WebP file."))


def _pixel_limit(file: ImageFile.ImageFile) -> int:
    """The largest size to accept.

    It is higher for a baseline JPEG, which shrinks as it is decoded.
    """
    if file.format == "WEBP":
        bytes_a_pixel = 16
    elif file.format == "PNG":
        bytes_a_pixel = 5 if file.mode == "RGB" else 9
    else:
        bytes_a_pixel = 2 * len(file.getbands()) if file.info.get("progressive") else 1
    return min(MAX_PIXELS, MAX_DECODING_BYTES // bytes_a_pixel)


def _decoded(file: ImageFile.ImageFile, longest: int) -> Picture:
    width, height = file.size
    if width * height > (limit := _pixel_limit(file)):
        message = tr(
            "The picture has over {limit} million pixels, the limit for its format. "
            "Save it at a lower resolution.",
            limit=limit // 1_000_000,
        )
        raise BadPhoto(message)
    shrink = ceil(max(width, height) / longest)
    file.draft("RGB", (ceil(width / shrink), ceil(height / shrink)))  # Speeds up JPEG decoding.
    file.load()
    orientation, focal = _read_exif(file)
    image = _in_rgb(file).reduce(ceil(max(file.size) / longest))
    image.info = {}  # Drop the metadata first: Pillow would rewrite it, and it may be damaged.
    image.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(image, in_place=True)
    if orientation in _SIDEWAYS_ORIENTATIONS:
        width, height = height, width
    return Picture(image, Frame(width, height, focal))


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen bits of grey, which a conversion would clip.
        image = image.point(lambda level: level / 256)
    return image if image.mode == "RGB" else image.convert("RGB")


def _read_exif(file: Image.Image) -> tuple[int | None, float | None]:
    try:
        exif = file.getexif()
        orientation = exif.get(ExifTags.Base.Orientation)
        focal = exif.get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.FocalLengthIn35mmFilm)
    except _DECODE_ERRORS:
        return None, None
    return orientation, float(focal) if focal and focal in _FOCAL_LENGTHS else None
