"""Questions about single objects of a PDF."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageMath

RGB_COMPONENTS, CMYK_COMPONENTS = 3, 4
_COMPONENTS = {
    "/DeviceRGB": RGB_COMPONENTS,
    "/CalRGB": RGB_COMPONENTS,
    "/Lab": RGB_COMPONENTS,
    "/DeviceCMYK": CMYK_COMPONENTS,
}
_PIXEL_VALUE_PER_PERCENT = 2.55


def get(dictionary: Any, key: Any) -> Any:
    """An entry with its reference followed; None if there is no such entry, or no dictionary."""
    return dictionary[key] if isinstance(dictionary, dict) and isinstance(key, str) and key in dictionary else None


def base_space(space: Any) -> Any:
    """The colour space that a palette or a pattern draws on; any other as it is."""
    if not isinstance(space, list):
        return space
    family, *parameters = space
    if not parameters:
        return family
    if family in ("/Indexed", "/I", "/Pattern"):
        return base_space(parameters[0].get_object())
    return space


def components(space: Any) -> int:
    """3 for the colour spaces of screens, 4 for CMYK, 0 for grey, spot colours and the rest."""
    space = base_space(space)
    if isinstance(space, str):
        return _COMPONENTS.get(space, 0)
    if not isinstance(space, list):
        return 0
    family, parameter, *_ = space
    if family == "/ICCBased":
        return int(get(parameter.get_object(), "/N"))
    return components(family)


def total_ink(space: Any, values: Sequence[Any]) -> float:
    """Of one colour, in percent; 0 if it isn't made of the four inks."""
    if isinstance(space, list) and space[:2] == ["/Separation", "/All"]:
        return 100 * CMYK_COMPONENTS * float(values[0])
    if len(values) == components(space) == CMYK_COMPONENTS:
        return 100 * sum(map(float, values))
    return 0


def is_embedded(font: Any) -> bool:
    if get(font, "/Subtype") == "/Type3":
        return True
    if descendants := get(font, "/DescendantFonts"):
        return all(is_embedded(descendant.get_object()) for descendant in descendants)
    descriptor = get(font, "/FontDescriptor")
    return any(get(descriptor, key) is not None for key in ("/FontFile", "/FontFile2", "/FontFile3"))


def is_transparency_group(page_or_form: Any) -> bool:
    return bool(get(get(page_or_form, "/Group"), "/S") == "/Transparency")


def is_transparent(state: Any) -> bool:
    is_faint = any(get(state, key) is not None and float(get(state, key)) < 1 for key in ("/ca", "/CA"))
    return (
        is_faint
        or get(state, "/SMask") not in (None, "/None")
        or get(state, "/BM") not in (None, "/Normal", "/Compatible")
    )


def heaviest_ink(image: Any) -> float:
    """The most ink on any pixel of a CMYK picture, in percent."""
    width, height = int(get(image, "/Width")), int(get(image, "/Height"))
    data = image.get_data()
    first_decode_value, *_ = get(image, "/Decode") or [0]
    if len(data) == CMYK_COMPONENTS * width * height and first_decode_value == 0:
        picture = Image.frombytes("CMYK", (width, height), data)
    else:
        picture = image.decode_as_image().convert("CMYK")
    bands = dict(zip("cmyk", picture.split(), strict=True))
    total: Any = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    _, heaviest = total.getextrema()
    return float(heaviest) / _PIXEL_VALUE_PER_PERCENT
