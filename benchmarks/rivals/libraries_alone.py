"""WORK PHOTO… The least that a build can take: its libraries are loaded, and only they do any work.

For `home`, each photo is decoded at the smallest size that has 300 dpi on a card, and encoded. For `press`, it is also
reduced to that size and separated, and is packed without loss and unpacked, as a press file is when it is checked.
"""

import io
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path

from PIL import Image

_CARD_PHOTO_PIXELS = (650, 488)
_PROFILE = Path(__file__).parents[2] / "aids/pdf/profile/FOGRA39L_coated.icc"


def decoded(photo: str) -> Image.Image:
    picture = Image.open(photo)
    picture.draft(None, _CARD_PHOTO_PIXELS)
    picture.load()
    return picture


def for_home(photo: str) -> None:
    decoded(photo).save(io.BytesIO(), "JPEG", quality=88)


def for_press(photo: str) -> None:
    inks = to_inks.apply(decoded(photo).resize(_CARD_PHOTO_PIXELS))
    packer = zlib_ng.compressobj(2, strategy=zlib_ng.Z_RLE)
    zlib_ng.decompress(packer.compress(inks.tobytes()) + packer.flush())


work, *photos = sys.argv[1:]
for library in ("click", "yaml", "jinja2", "uharfbuzz", "reportlab.pdfgen.canvas"):
    import_module(library)
if work == "press":
    from PIL import ImageCms
    from zlib_ng import zlib_ng

    import_module("pypdf")
    to_inks = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), str(_PROFILE), "RGB", "CMYK")
with ThreadPoolExecutor(2) as threads:
    list(threads.map(for_press if work == "press" else for_home, photos))
