"""All use of HarfBuzz: reading a font file, shaping words, and cutting a font down."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import uharfbuzz

from aids.model.theme import Font

NO_LANGUAGE = "und"
"""Without one, HarfBuzz would take the language of the machine."""
_NO_LIGATURES = dict.fromkeys(("liga", "clig", "calt"), False)
_SHARED_SCRIPTS = (None, "Zyyy", "Zinh", "Zzzz")
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"BASE", b"kern")
_COLOUR_AND_BITMAP_TABLES = (b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix", b"SVG ")
_DROP_JOINERS = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES


class Subset:
    """A font file with only some glyphs."""

    def __init__(self, data: bytes, is_truetype: bool, new_ids: Mapping[int, int]) -> None:
        self.data = data
        self.is_truetype = is_truetype
        """If not, `data` is a bare CFF table."""
        self.new_ids = new_ids
        """By each glyph's id in the whole font."""


class OpenFont:
    """One font, ready to use. Lengths are in ems, but for those that `shape` gives."""

    def __init__(self, font: Font) -> None:
        self._axes = dict(font.axes)
        blob = _blob(font.data) if font.data else uharfbuzz.Blob.from_file_path(str(font.path))
        self._face = uharfbuzz.Face(blob, font.face_index)
        self._font = uharfbuzz.Font(self._face)
        if self._axes:
            self._font.set_variations(self._axes)
        self.units_per_em: int = self._face.upem

    def table(self, tag: str) -> bytes:
        """Empty if the font lacks it."""
        return bytes(self._face.reference_table(tag).data)

    def has_outlines(self) -> bool:
        return bool(self._face.glyph_count and {"glyf", "CFF ", "CFF2"}.intersection(self._face.table_tags))

    def axis_tags(self) -> set[str]:
        return {axis.tag for axis in self._face.axis_infos}

    def glyph_id(self, character: str) -> int | None:
        """None if the font lacks the character."""
        return self._font.get_nominal_glyph(ord(character)) or None

    def advance(self, glyph_id: int) -> float:
        """The room that it takes on a line."""
        return float(self._font.get_glyph_h_advance(glyph_id)) / self.units_per_em

    def height(self, character: str) -> float | None:
        """From the baseline to its top. None if the font lacks it."""
        extents = self._extents(character)
        return float(extents.y_bearing) / self.units_per_em if extents else None

    def has_ink(self, character: str) -> bool:
        extents = self._extents(character)
        return bool(extents and extents.width and extents.height)

    def _extents(self, character: str) -> Any:
        glyph_id = self.glyph_id(character)
        return self._font.get_glyph_extents(glyph_id) if glyph_id else None

    def shape(self, text: str, language: str = NO_LANGUAGE, ligatures: bool = True) -> tuple[list[Any], list[Any]]:
        """For text of one script, HarfBuzz's records of each glyph and of its position, in the font's units."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.language = language
        if not text.isascii():  # which needs neither; setting them takes a quarter of the time of shaping a word
            buffer.direction, buffer.flags = "ltr", _DROP_JOINERS
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, None if ligatures else _NO_LIGATURES)
        return buffer.glyph_infos, buffer.glyph_positions or []

    def draw(self, glyph_id: int, pen: Any) -> None:
        """With a pen of fontTools, in the font's units."""
        self._font.draw_glyph_with_pen(glyph_id, pen)

    def with_glyphs(self, glyph_ids: Iterable[int]) -> Subset | None:
        """For a PDF, whose words are already shaped. None if its outlines are CFF2, which a PDF can't hold.

        Raises `RuntimeError` if the font is damaged.
        """
        request = self._request(without_tables=(*_LAYOUT_TABLES, *_COLOUR_AND_BITMAP_TABLES))
        request.glyph_set.update(set(glyph_ids))
        # A PDF names the glyphs of a CFF table by its charset. HarfBuzz makes one of a CFF2 table if that is variable.
        request.flags |= uharfbuzz.SubsetFlags.CFF_IDENTITY_CHARSET | uharfbuzz.SubsetFlags.DOWNGRADE_CFF2
        plan = uharfbuzz.SubsetPlan(self._face, request)
        small = uharfbuzz.Face(plan.execute().blob)
        new_ids = dict(plan.old_to_new_glyph_mapping.items())
        if outlines := small.reference_table("CFF ").data:
            return Subset(bytes(outlines), False, new_ids)
        if "CFF2" in small.table_tags:
            return None
        if "glyf" not in small.table_tags:
            raise RuntimeError("it has no outlines")
        return Subset(bytes(small.blob.data), True, new_ids)

    def with_characters(self, characters: Iterable[str]) -> bytes:
        """A font file for a browser, which shapes the words itself."""
        code_points = {ord(character) for character in characters}
        try:
            return self._with_code_points(code_points, without_tables=())
        except RuntimeError:  # some icon fonts have a table of ligatures that HarfBuzz can't cut down
            return self._with_code_points(code_points, without_tables=_LAYOUT_TABLES)

    def _with_code_points(self, code_points: set[int], without_tables: Iterable[bytes]) -> bytes:
        request = self._request(without_tables)
        request.unicode_set.update(code_points)
        return bytes(uharfbuzz.subset(self._face, request).blob.data)

    def _request(self, without_tables: Iterable[bytes]) -> Any:
        """For a static font: a variable one is fixed as near to its `axes` as it goes."""
        request = uharfbuzz.SubsetInput()
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in without_tables})
        request.flags = uharfbuzz.SubsetFlags.NO_HINTING
        for axis in self._face.axis_infos:
            wanted = self._axes.get(axis.tag, axis.default_value)
            request.pin_axis_location(self._face, axis.tag, max(axis.min_value, min(wanted, axis.max_value)))
        return request


# HarfBuzz copies the bytes, which takes 12 ms for a collection of Noto Sans CJK, and a build opens it four times.
@lru_cache(maxsize=8)
def _blob(data: bytes) -> Any:
    return uharfbuzz.Blob(data)


def face_names(data: bytes) -> list[str]:
    """The PostScript name of each font in a file: a collection has several, and what is no font has none."""
    blob = _blob(data)
    faces = (uharfbuzz.Face(blob, index) for index in range(uharfbuzz.Face(blob).count))
    return [face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME, "en") or "" for face in faces]


def script_of(character: str) -> str | None:
    """None for what all scripts share: figures, punctuation, accents."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    return None if buffer.script in _SHARED_SCRIPTS else str(buffer.script)
