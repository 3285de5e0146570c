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

import uharfbuzz
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

from aids.diagnostics import Place
from aids.load.reader import MEGABYTE, Reader
from aids.model.theme import Font

_LARGEST_FILE = 64 * MEGABYTE
_ALWAYS = frozenset(map(chr, (*range(0x20, 0x180), *range(0x2010, 0x203B))))
"""What the program itself may print: labels, quotes, bullets, the cover."""

logging.getLogger("fontTools").setLevel(logging.CRITICAL)


def read_font(reader: Reader, name: str, place: Place, bold: bool, italic: bool) -> Font | None:
    """The font, cut down to the characters of the files read so far, which keeps a large one quick to convert."""
    path = reader.path(name, place)
    data = path and reader.read_bytes(path, place, _LARGEST_FILE)
    if path is None or data is None:
        return None
    characters = _ALWAYS.union(*(line for source in reader.sources for line in source.lines))
    try:
        return _font(path, data, characters, bold, italic)
    except PermissionError:
        reader.error(f'the font "{name}" does not allow embedding in a PDF', place, "Choose an open-licensed font.")
    except Exception:  # font parsers raise all sorts on a damaged file
        hint = "Use a TTF, OTF, WOFF or WOFF2 file with outlines; colour emoji fonts have none."
        reader.error(f'the font "{name}" is damaged, or not a font', place, hint)
    return None


def sibling(reader: Reader, name: str, style: str, place: Place) -> str | None:
    """The file of another style, where it lies beside the regular one under the usual kind of name."""
    stem, _, ending = name.rpartition(".")
    stem, word = re.sub("[-_ ]?Regular$", "", stem), style.title().replace("-", "")
    names = (f"{stem}{joint}{word}.{ending}" for joint in ("-", "_", " ", ""))
    return next((one for one in names if os.path.isfile(reader.folder(place) / one.replace("\\", "/"))), None)


@lru_cache(maxsize=16)
def _font(path: Path, data: bytes, characters: frozenset[str], bold: bool, italic: bool) -> Font:
    font = TTFont(io.BytesIO(_subset(_unpacked(data), characters, bold, italic)), recalcTimestamp=False)
    if "OS/2" in font and (font["OS/2"].fsType & 0xF == 2 or font["OS/2"].fsType & 0x300):
        raise PermissionError
    if "glyf" not in font:
        _to_quadratic(font)
    font["glyf"].ensureDecompiled()
    key = hashlib.sha256(_saved(font)).hexdigest()[:10]
    # A name of its own, in ASCII: the PDF writer takes two fonts of one name for the same font.
    stem = "".join(c for c in font["name"].getDebugName(6) or "" if c.isascii() and c.isalnum())[:40] or "Font"
    font["name"].names = [record for record in font["name"].names if record.nameID not in (1, 4, 6)]
    for name_id in (1, 4, 6):
        font["name"].setName(f"{stem}-{key}", name_id, 3, 1, 0x409)
    return Font(f"{stem}-{key}", path, _saved(font))


def _saved(font: Any) -> bytes:
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


@lru_cache(maxsize=4)
def _unpacked(data: bytes) -> bytes:
    if data[:3] != b"wOF":
        return data
    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    font.flavor = None
    return _saved(font)


def _subset(data: bytes, characters: frozenset[str], bold: bool, italic: bool) -> bytes:
    face = uharfbuzz.Face(data)
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update(set(map(ord, characters)))
    wanted = {"wght": 700 if bold else 400, "ital": int(italic), "slnt": -10 * italic}
    for axis in face.axis_infos:
        value = wanted.get(axis.tag, axis.default_value)
        request.pin_axis_location(face, axis.tag, max(axis.min_value, min(value, axis.max_value)))
    return bytes(uharfbuzz.subset(face, request).blob.data)


def _to_quadratic(font: Any) -> None:
    """Redraw PostScript outlines as TrueType ones."""
    shapes = font.getGlyphSet()
    glyphs = {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        shapes[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 2000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    font["loca"], font["glyf"] = newTable("loca"), newTable("glyf")
    font["glyf"].glyphOrder, font["glyf"].glyphs = font.getGlyphOrder(), glyphs
    for name, glyph in glyphs.items():
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin
    for table in ("CFF ", "CFF2", "VORG"):
        if table in font:
            del font[table]
    limits = font["maxp"]
    limits.tableVersion, limits.maxZones = 0x00010000, 1
    for unused in ("TwilightPoints", "Storage", "FunctionDefs", "InstructionDefs", "StackElements"):
        setattr(limits, f"max{unused}", 0)
    limits.maxSizeOfInstructions = 0
    font["post"].formatType = 3.0
    font["head"].glyphDataFormat = 0
    font.sfntVersion = "\0\1\0\0"
