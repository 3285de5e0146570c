"""Numbers, lengths, colours and links, as an SVG writes them."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from tinycss2 import color4  # type: ignore[import-untyped]

NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_PER_UNIT = {"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def pixels(text: str) -> float | None:
    """None unless it is an absolute length."""
    found = re.fullmatch(rf"({NUMBER})([a-z]*)", text.strip())
    if found and found[2] in _PIXELS_PER_UNIT:
        return float(found[1]) * _PIXELS_PER_UNIT[found[2]]
    return None


def plain_color(text: str) -> str | None:
    """`#rrggbb`, `#rrggbbaa` or `currentColor`; a colour beyond sRGB as it is; None for what is no colour."""
    try:
        color = color4.parse_color(text)
    except (ValueError, IndexError, RecursionError):
        return None
    if color is None:
        return None
    if color == "currentcolor":
        return "currentColor"
    if color.space not in ("srgb", "hsl", "hwb"):
        return text
    levels = [*color.to("srgb").coordinates, *([color.alpha] if color.alpha < 1 else [])]
    return "#" + bytes(round(255 * max(0, min(level or 0, 1))) for level in levels).hex()


def linked_ids(element: Element) -> list[tuple[str, str]]:
    """Each attribute that names another element, with that element's id."""
    links = [(name, found) for name, value in element.items() for found in re.findall(r"url\(#([^)]*)\)", value)]
    if element.get("href", "").startswith("#") and element.tag != "a":
        links.append(("href", element.attrib["href"][1:]))
    return links


def by_id(root: Element) -> dict[str, Element]:
    """The first element with each id."""
    return {element.attrib["id"]: element for element in reversed(list(root.iter())) if "id" in element.attrib}
