"""Users' fonts, turned into the one kind that the PDF writer takes: static TrueType."""

from __future__ import annotations

import hashlib
import io
import logging
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

from aids.diagnostics import Place
from aids.load.reader import MEGABYTE, Reader
from aids.model.theme import Font
from aids.resources.harfbuzz import cut_down

_LARGEST_FILE = 64 * MEGABYTE
_LATIN, _PUNCTUATION = range(0x20, 0x180), range(0x2010, 0x203B)
_ALWAYS_KEPT = frozenset(map(chr, (*_LATIN, *_PUNCTUATION)))
"""What the program itself may print: labels, quotes, bullets, the cover."""

# Where a variable font is fixed for each style.
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700
_UPRIGHT_AXES = {"ital": 0, "slnt": 0}
_ITALIC_AXES = {"ital": 1, "slnt": -10}

# Numbers from the OpenType specification.
_LICENCE_BITS, _RESTRICTED_LICENCE = 0xF, 0x2
_NO_SUBSETTING, _BITMAPS_ONLY = 0x100, 0x200
_FAMILY_NAME, _FULL_NAME, _POSTSCRIPT_NAME = 1, 4, 6
_WINDOWS_ENGLISH = {"platformID": 3, "platEncID": 1, "langID": 0x409}
_TRUETYPE_MAXP_VERSION = 0x00010000
_POST_WITHOUT_GLYPH_NAMES = 3.0
_TRUETYPE_SIGNATURE = "\0\1\0\0"

_MOST_LETTERS_IN_NAME, _HASH_DIGITS = 40, 10
_CURVE_ERRORS_PER_EM = 2000
"""A redrawn curve strays by an em over this, at most."""

logging.getLogger("fontTools").setLevel(logging.CRITICAL)


class _NotEmbeddableError(Exception):
    """The font's maker forbids it."""


def read_font(reader: Reader, name: str, place: Place, bold: bool, italic: bool) -> Font | None:
    """The font, cut down to the characters of the files read so far, which keeps a large one quick to convert."""
    path = reader.path(name, place)
    data = path and reader.read_bytes(path, place, _LARGEST_FILE)
    if path is None or data is None:
        return None
    characters = _ALWAYS_KEPT.union(*(line for source in reader.sources for line in source.lines))
    try:
        return _font(path, data, characters, bold, italic)
    except _NotEmbeddableError:
        reader.error(f'the font "{name}" does not allow embedding in a PDF', place, "Choose an open-licensed font.")
    except Exception:  # font parsers raise all sorts on a damaged file
        hint = "Use a TTF, OTF, WOFF or WOFF2 file with outlines; colour emoji fonts have none."
        reader.error(f'the font "{name}" is damaged, or not a font', place, hint)
    return None


def sibling(reader: Reader, name: str, style: str, place: Place) -> str | None:
    """The file of another style, where it lies beside the regular one under the usual kind of name."""
    stem, _, ending = name.rpartition(".")
    family = re.sub("[-_ ]?Regular$", "", stem)
    style_name = style.title().replace("-", "")
    for separator in ("-", "_", " ", ""):
        candidate = f"{family}{separator}{style_name}.{ending}"
        if os.path.isfile(reader.folder(place) / candidate.replace("\\", "/")):
            return candidate
    return None


# The cache saves a live rebuild 110 ms for each font the size of Source Sans.
@lru_cache(maxsize=16)
def _font(path: Path, data: bytes, characters: frozenset[str], bold: bool, italic: bool) -> Font:
    axes = {"wght": _BOLD_WEIGHT if bold else _REGULAR_WEIGHT} | (_ITALIC_AXES if italic else _UPRIGHT_AXES)
    small = cut_down(_unpacked(data), characters, keep_hinting=True, axes=axes)
    font = TTFont(io.BytesIO(small), recalcTimestamp=False)
    if not _may_be_embedded(font):
        raise _NotEmbeddableError
    if "glyf" not in font:
        _redraw_as_truetype(font)
    font["glyf"].ensureDecompiled()
    name = _unique_name(font)
    _rename(font, name)
    return Font(name, path, _saved(font))


def _may_be_embedded(font: Any) -> bool:
    if "OS/2" not in font:
        return True
    rights = font["OS/2"].fsType
    return rights & _LICENCE_BITS != _RESTRICTED_LICENCE and not rights & (_NO_SUBSETTING | _BITMAPS_ONLY)


def _unique_name(font: Any) -> str:
    """In ASCII. The PDF writer takes two fonts of one name for the same font."""
    digest = hashlib.sha256(_saved(font)).hexdigest()[:_HASH_DIGITS]
    letters = re.sub("[^A-Za-z0-9]", "", font["name"].getDebugName(_POSTSCRIPT_NAME) or "")
    return f"{letters[:_MOST_LETTERS_IN_NAME] or 'Font'}-{digest}"


def _rename(font: Any, name: str) -> None:
    table, name_ids = font["name"], (_FAMILY_NAME, _FULL_NAME, _POSTSCRIPT_NAME)
    table.names = [record for record in table.names if record.nameID not in name_ids]
    for name_id in name_ids:
        table.setName(name, name_id, **_WINDOWS_ENGLISH)


def _saved(font: Any) -> bytes:
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


# The cache saves 16 ms for a WOFF of Source Sans, whenever an edit brings a new character.
@lru_cache(maxsize=4)
def _unpacked(data: bytes) -> bytes:
    """HarfBuzz can't read WOFF or WOFF2."""
    if not data.startswith(b"wOF"):
        return data
    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    font.flavor = None
    return _saved(font)


def _redraw_as_truetype(font: Any) -> None:
    """PostScript outlines have cubic curves, and TrueType ones quadratic."""
    shapes = font.getGlyphSet()
    glyphs = {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        shapes[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / _CURVE_ERRORS_PER_EM, reverse_direction=True))
        glyphs[name] = pen.glyph()
    font["loca"], font["glyf"] = newTable("loca"), newTable("glyf")
    font["glyf"].glyphOrder, font["glyf"].glyphs = font.getGlyphOrder(), glyphs
    for name, glyph in glyphs.items():
        glyph.recalcBounds(font["glyf"])
        advance, _ = font["hmtx"][name]
        font["hmtx"][name] = advance, glyph.xMin
    for table in ("CFF ", "CFF2", "VORG"):
        if table in font:
            del font[table]
    limits = font["maxp"]
    limits.tableVersion, limits.maxZones = _TRUETYPE_MAXP_VERSION, 1
    for unused in ("TwilightPoints", "Storage", "FunctionDefs", "InstructionDefs", "StackElements"):
        setattr(limits, f"max{unused}", 0)
    limits.maxSizeOfInstructions = 0
    font["post"].formatType = _POST_WITHOUT_GLYPH_NAMES
    font["head"].glyphDataFormat = 0
    font.sfntVersion = _TRUETYPE_SIGNATURE
