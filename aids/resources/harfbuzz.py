"""All use of HarfBuzz: measuring a font's glyphs, and cutting a font down."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import uharfbuzz

from aids.model.theme import Font

_NO_SUBSTITUTES = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl", "rvrn"), False)
"""Ligatures and alternative glyphs are off: a PDF is written with one glyph for each character."""


class Shaper:
    """Measures one font, in ems."""

    def __init__(self, font: Font) -> None:
        face = _open(font)
        self._font = uharfbuzz.Font(face)
        self._units_per_em = float(face.upem)

    def advance(self, character: str) -> float | None:
        """The room that it takes on a line. None if the font lacks it."""
        glyph = self._font.get_nominal_glyph(ord(character))
        if not glyph:
            return None
        return float(self._font.get_glyph_h_advance(glyph)) / self._units_per_em

    def height(self, character: str) -> float | None:
        """From the baseline to its top. None if the font lacks it."""
        glyph = self._font.get_nominal_glyph(ord(character))
        if not glyph:
            return None
        return float(self._font.get_glyph_extents(glyph).y_bearing) / self._units_per_em

    def step(self, pair: str) -> float | None:
        """From the start of one character to that of the next, kerned. None if they are a letter and its accent."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _NO_SUBSTITUTES)
        positions = buffer.glyph_positions
        if len(positions) != 2:
            return None
        first, second = positions
        if not second.x_advance:
            return None
        return float(first.x_advance + second.x_offset) / self._units_per_em


def cut_down(
    font: Font | bytes,
    characters: Iterable[str],
    without_tables: Iterable[bytes] = (),
    *,
    keep_hinting: bool = False,
    axes: Mapping[str, float] | None = None,
) -> bytes:
    """A static font file with only these characters.

    A variable font is fixed as near to `axes` as it goes, and at its default on any other axis.
    """
    face = _open(font)
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update({ord(character) for character in characters})
    request.drop_table_tag_set.update({int.from_bytes(tag) for tag in without_tables})
    if not keep_hinting:
        request.flags = uharfbuzz.SubsetFlags.NO_HINTING
    for axis in face.axis_infos:
        wanted = (axes or {}).get(axis.tag, axis.default_value)
        request.pin_axis_location(face, axis.tag, max(axis.min_value, min(wanted, axis.max_value)))
    return bytes(uharfbuzz.subset(face, request).blob.data)


def _open(font: Font | bytes) -> Any:
    if isinstance(font, bytes):
        return uharfbuzz.Face(font)
    return uharfbuzz.Face(font.data or uharfbuzz.Blob.from_file_path(str(font.path)))
