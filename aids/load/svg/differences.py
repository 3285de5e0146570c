"""The features that resvg doesn't draw as a browser does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from aids.load.svg.limits import Work
from aids.load.svg.values import numbers

_TEXT = ("text", "tspan", "textPath")
_ELEMENTS = {
    "feDisplacementMap": "displacement filters",
    "feTurbulence": "noise filters",
    "feConvolveMatrix": "convolution filters",
    "feMorphology": "morphology filters",
    "feTile": "tile filters",
    "feImage": "image filters",
    "feDiffuseLighting": "lighting filters",
    "feSpecularLighting": "lighting filters",
    "textPath": "text on a path",
}
_PLAIN_VALUES = {
    "vector-effect": "none",
    "transform-box": "view-box",
    "clip-path": r"none|url\(.*",
    "filter": r"none|url\([^)]*\)",
    "clip": "auto",
    "systemLanguage": "",
    "letter-spacing": "[^%]*",
    "word-spacing": "[^%]*",
    "color-interpolation": "auto|sRGB",
    "transform": r"(\s|,|(matrix|translate|scale|rotate|skew[XY])\s*\([-+\d.eE\s,]*\))*",
    **dict.fromkeys(("animation", "animation-name", "background", "mask-image", "scale", "translate"), "none"),
    **dict.fromkeys(
        ("fill", "stroke", "color", "stop-color", "flood-color"), r"(?!(ok)?l(ab|ch)|color|url\([^)]*\).).*"
    ),
}
"""For each attribute, a pattern for the values that are drawn alike."""
_PLAIN_TEXT_VALUES = {
    "writing-mode": "lr|lr-tb|horizontal-tb",
    "direction": "ltr",
    "unicode-bidi": "normal",
    "font-variant": "normal",
    "font-size-adjust": "none",
    "text-transform": "none",
    "text-shadow": "none",
    "text-decoration": "none",
    "alignment-baseline": "auto|baseline",
    "dominant-baseline": "auto|alphabetic|central|middle",
    "baseline-shift": "baseline|0",
    "textLength": "",
}
_LENGTHS = ("x", "y", "width", "height", "r", "rx", "ry", "cx", "cy", "stroke-width", "font-size")
_RARE_UNIT = r"calc\(|\d(ch|rem|q|Q|vi|vb|vw|vh|vmin|vmax|ex|lh|rlh|cap|ic)$"


def differences(root: Element, work: Work) -> set[str]:
    """Their names, for the user."""
    has_text = any(element.tag in _TEXT for element in root.iter())
    plain_values = _PLAIN_VALUES | _PLAIN_TEXT_VALUES if has_text else _PLAIN_VALUES
    found = {feature for element in root.iter() for feature in _features(element, plain_values)}
    if work.has_loop:
        found.add("shapes that are drawn with themselves")
    if has_text:
        from aids.load.svg.fonts import font_differences

        found |= font_differences(root)
    return found


def _features(element: Element, plain_values: dict[str, str]) -> Iterator[str]:
    if element.tag in _ELEMENTS:
        yield _ELEMENTS[element.tag]
    if element.tag == "tspan" and element.attrib.keys() & {"mask", "clip-path", "filter", "opacity"}:
        yield "effects on part of a text"
    if element.tag in ("clipPath", "mask") and element.get("display") == "none":
        yield "hidden clip or mask"
    if element.tag in ("feGaussianBlur", "feDropShadow") and element.attrib.keys() & {"x", "y", "width", "height"}:
        yield "blur with bounds of its own"
    if element.get("flood-color") == "currentColor":
        yield '"flood-color"'
    if element.get("type") == "saturate" and not all(0 <= value <= 1 for value in numbers(element.get("values", ""))):
        yield "saturation filter"
    for name, value in element.items():
        if name in plain_values and not re.fullmatch(plain_values[name], value, re.DOTALL):
            yield f'"{name}"'
        elif name in _LENGTHS and re.search(_RARE_UNIT, value):
            yield f'unit of "{name}"'
        elif name in ("in", "in2") and value in ("BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint"):
            yield f'filter input "{value}"'
