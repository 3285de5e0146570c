"""An SVG's text is set in the bundled fonts alone, so that it is the same on every computer."""

from __future__ import annotations

from typing import Any
from xml.etree.ElementTree import Element

from aids.resources import FONTS

_SANS = "Source Sans 3"
_GENERIC = ("serif", "sans-serif", "cursive", "fantasy", "monospace")


def font_options() -> dict[str, Any]:
    """For resvg. The files are in order, since it takes a missing letter from the first that has it."""
    families = {f"{generic.replace('-', '_')}_family": _SANS for generic in _GENERIC}
    return {"font_files": _font_files(), "font_family": _SANS, **families}


def font_differences(root: Element) -> set[str]:
    """The fonts and the characters that are not bundled."""
    from fontTools.ttLib import TTFont

    families = {"serif", "sans-serif"}
    missing = {letter for text in root.iter("text") for letter in "".join(text.itertext()) if not letter.isascii()}
    for path in _font_files():
        with TTFont(path, lazy=True) as font:
            families.add(font["name"].getBestFamilyName())
            if missing:
                missing -= set(map(chr, font.getBestCmap()))
    first_choices = {one.get("font-family", "serif").split(",")[0].strip("'\" ") for one in root.iter()}
    found = {f'font "{name}"' for name in first_choices - families}
    if printing := sorted(letter for letter in missing if letter.isprintable()):
        found.add(f'character "{printing[0]}"')
    return found


def _font_files() -> list[str]:
    return sorted(str(path) for path in FONTS.glob("*/*.ttf"))
