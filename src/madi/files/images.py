"""Preparing an attached image for a model: upright, and no larger than providers look at."""

import asyncio
import math
import re
from io import BytesIO
from pathlib import Path

from madi.models.interface import Image
from madi.worker import Overrun, run_isolated

_LONGEST_SIDE = 1568
_MOST_BYTES = 500_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_SIGNATURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP", re.DOTALL)


async def is_image(path: Path) -> bool:
    """Tell by the first bytes, since names and announced types are often wrong."""

    def head() -> bytes:
        with path.open("rb") as file:
            return file.read(12)

    return bool(_SIGNATURE.match(await asyncio.to_thread(head)))


async def for_model(path: Path) -> Image | None:
    """The image, scaled. None if the file is damaged, or has too many pixels to decode."""
    try:
        return await run_isolated(_scaled, path)
    except Overrun:
        return None


def _scaled(path: Path) -> Image | None:
    from PIL import ExifTags, ImageOps
    from PIL import Image as Pillow

    try:
        with Pillow.open(path, formats=_FORMATS) as original:
            is_small = max(original.size) <= _LONGEST_SIDE and path.stat().st_size <= _MOST_BYTES
            is_plain = getattr(original, "n_frames", 1) == 1 and original.mode != "CMYK"
            if is_small and is_plain and original.getexif().get(ExifTags.Base.Orientation, 1) == 1:
                original.load()
                return Image(f"image/{str(original.format).lower()}", path.read_bytes())
            # A JPEG can be decoded at a half, a quarter or an eighth of its size, in that much less memory.
            scale = _LONGEST_SIDE / max(original.size)
            original.draft("RGB", (math.ceil(original.width * scale), math.ceil(original.height * scale)))
            picture = ImageOps.exif_transpose(original)
            if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
                picture = picture.point(lambda value: value / 257)
            picture = picture.convert("RGBA")
    except Exception:  # decoders meet damage with every kind of error
        return None
    side = _LONGEST_SIDE
    while True:
        picture.thumbnail((side, side))
        on_white = Pillow.alpha_composite(Pillow.new("RGBA", picture.size, "white"), picture)
        on_white.convert("RGB").save(encoded := BytesIO(), "JPEG", quality=80)
        if encoded.tell() <= _MOST_BYTES:
            return Image("image/jpeg", encoded.getvalue())
        side = side * 4 // 5
