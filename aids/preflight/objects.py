"""Questions about single objects of a PDF."""

from __future__ import annotations

from typing import Any

from PIL import Image, ImageMath

_COMPONENTS = {"/DeviceRGB": 3, "/CalRGB": 3, "/Lab": 3, "/DeviceCMYK": 4}


def get(dictionary: Any, key: Any) -> Any:
    """An entry with its reference followed; None if there is no such entry, or no dictionary."""
    return dictionary[key] if isinstance(dictionary, dict) and isinstance(key, str) and key in dictionary else None


def components(space: Any) -> int:
    """3 for the colour spaces of screens, 4 for CMYK, 0 for grey, spot colours and the rest."""
    if not isinstance(space, list):
        return _COMPONENTS.get(space, 0) if isinstance(space, str) else 0
    if space[0] == "/ICCBased":
        return int(get(space[1].get_object(), "/N"))
    is_based = space[0] in ("/Indexed", "/I", "/Pattern") and len(space) > 1
    return components(space[1].get_object() if is_based else space[0])


def is_embedded(font: Any) -> bool:
    if get(font, "/Subtype") == "/Type3":
        return True
    if descendants := get(font, "/DescendantFonts"):
        return all(is_embedded(one.get_object()) for one in descendants)
    return any(get(get(font, "/FontDescriptor"), f"/FontFile{n}") is not None for n in ("", "2", "3"))


def is_transparent(state: Any) -> bool:
    is_faint = any(get(state, key) is not None and float(get(state, key)) < 1 for key in ("/ca", "/CA"))
    return (
        is_faint
        or get(state, "/SMask") not in (None, "/None")
        or get(state, "/BM") not in (None, "/Normal", "/Compatible")
    )


def heaviest_ink(image: Any) -> float:
    """The most ink on any pixel of a CMYK picture, in percent."""
    size = int(get(image, "/Width")), int(get(image, "/Height"))
    data = image.get_data()
    if len(data) == 4 * size[0] * size[1] and next(iter(get(image, "/Decode") or [0])) == 0:
        picture = Image.frombytes("CMYK", size, data)
    else:
        picture = image.decode_as_image().convert("CMYK")
    bands = dict(zip("cmyk", picture.split(), strict=True))
    total: Any = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    return float(total.getextrema()[1]) / 2.55
