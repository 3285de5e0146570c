"""The bundled font families, and users' fonts: which font of a file is meant, and whether it can be used."""

from __future__ import annotations

import io
import os
import re
import zlib
from functools import lru_cache
from pathlib import Path

from aids.art.harfbuzz import OpenFont, face_names
from aids.diagnostics import Place
from aids.files import FONTS
from aids.files.reader import MEGABYTE, Reader
from aids.memory import raise_if_out_of_memory
from aids.model.theme import Family, Font

_LARGEST_FILE = 64 * MEGABYTE
# Where a variable font is fixed for each style.
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700
_UPRIGHT_AXES = {"ital": 0, "slnt": 0}
_ITALIC_AXES = {"ital": 1, "slnt": -10}
# From the OpenType specification: three fields of the table OS/2, and their values.
_VERSION_BYTES, _WEIGHT_BYTES, _RIGHTS_BYTES = slice(0, 2), slice(4, 6), slice(8, 10)
_SEMIBOLD_WEIGHT = 600
_LICENCE_BITS, _RESTRICTED_LICENCE = 0xF, 0x2
_NO_SUBSETTING, _BITMAPS_ONLY = 0x100, 0x200
_FIRST_VERSION_WITH_MORE_RIGHTS = 2
_MOST_LETTERS_IN_NAME = 40
_REGULAR_ENDING = "[-_ ]?(Regular|Roman|Book|Normal)$"
_REGIONS = {"hk": "hk", "mo": "hk", "hans": "sc", "hant": "tc", "tw": "tc", "zh": "sc", "ja": "jp", "ko": "kr"}
"""How a collection names its font for a language. The first of these that is in the language's code decides."""


def _family(folder: str, regular: str, bold: str = "", italic: str = "", bold_italic: str = "") -> Family:
    def font(name: str) -> Font:
        return Font(name, FONTS / folder / f"{name}.ttf")

    return Family(font(regular), font(bold or regular), font(italic or regular), font(bold_italic or bold or regular))


FAMILIES = {
    "source-sans-3": _family(
        "source-sans-3", "SourceSans3-Regular", "SourceSans3-Bold", "SourceSans3-It", "SourceSans3-BoldIt"
    ),
    "alegreya-sc": _family("alegreya-sc", "AlegreyaSC-Bold"),
    "play": _family("play", "Play-Bold"),
    "oswald": _family("oswald", "Oswald-SemiBold"),
    "nunito": _family("nunito", "Nunito-Regular", "Nunito-ExtraBold", "Nunito-Italic", "Nunito-ExtraBoldItalic"),
    "alegreya": _family("alegreya", "Alegreya-Regular", "Alegreya-Bold", "Alegreya-Italic", "Alegreya-BoldItalic"),
    "dejavu": _family("dejavu", "DejaVuSans", "DejaVuSans-Bold"),
    "noto-emoji": _family("noto-emoji", "NotoEmoji-Regular"),
}
SANS = FAMILIES["source-sans-3"]
LAST_RESORT = (SANS, FAMILIES["dejavu"], FAMILIES["noto-emoji"])


class FontFile:
    def __init__(self, regular: Font, axis_tags: frozenset[str], is_heavy: bool) -> None:
        self.regular = regular
        """Fixed at no style, if it is variable."""
        self.axis_tags, self.is_heavy = axis_tags, is_heavy

    def style(self, bold: bool, italic: bool) -> Font:
        """A file that isn't variable gives the same font for every style."""
        wanted = {"wght": _BOLD_WEIGHT if bold else _REGULAR_WEIGHT} | (_ITALIC_AXES if italic else _UPRIGHT_AXES)
        axes = tuple((tag, value) for tag, value in wanted.items() if tag in self.axis_tags)
        key = self.regular.key + "".join(f"-{tag}{value}" for tag, value in axes)
        return self.regular._replace(key=key, axes=axes)


class _NotEmbeddableError(Exception):
    """The font's maker forbids it."""


def read_font(reader: Reader, name: str, place: Place) -> FontFile | None:
    path = reader.path(name, place)
    data = path and reader.read_bytes(path, place, _LARGEST_FILE, anywhere=True)
    if path is None or data is None:
        return None
    try:
        return _font_file(path, data, reader.language)
    except _NotEmbeddableError:
        reader.error(f'the font "{name}" does not allow embedding in a PDF', place, "Choose an open-licensed font.")
    except Exception as error:  # font parsers raise all sorts on a damaged file
        raise_if_out_of_memory(error)
        hint = "Use a TTF, OTF, TTC, WOFF or WOFF2 file with outlines; colour emoji fonts have none."
        reader.error(f'the font "{name}" is damaged, or not a font', place, hint)
    return None


def sibling(reader: Reader, name: str, style: str, place: Place) -> str | None:
    """The file of another style, where it lies beside the regular one under the usual kind of name."""
    stem, _, ending = name.rpartition(".")
    style_name = style.title().replace("-", "")
    for family in (stem, re.sub(_REGULAR_ENDING, "", stem)):
        for separator in ("-", "_", " ", ""):
            candidate = f"{family}{separator}{style_name}.{ending}"
            if os.path.isfile(reader.folder(place) / candidate.replace("\\", "/")):
                return candidate
    return None


# The cache saves a live rebuild 16 ms for a WOFF of Source Sans.
@lru_cache(maxsize=16)
def _font_file(path: Path, packed: bytes, language: str) -> FontFile:
    data = _unpacked(packed)
    names = face_names(data)
    index = _index_for(language, names)
    letters = re.sub("[^A-Za-z0-9]", "", names[index])[:_MOST_LETTERS_IN_NAME]
    key = f"{letters or 'Font'}-{zlib.crc32(data):08x}"
    font = Font(key, path, data, index, language=language)
    opened = OpenFont(font)
    if not opened.has_outlines():
        raise ValueError("no outlines")
    opened.with_glyphs([0])  # fails if a table that the PDF needs is damaged
    rights = _rights(opened)
    if rights & _LICENCE_BITS == _RESTRICTED_LICENCE or rights & _BITMAPS_ONLY:
        raise _NotEmbeddableError
    weight = int.from_bytes(opened.table("OS/2")[_WEIGHT_BYTES])
    return FontFile(font, frozenset(opened.axis_tags()), weight >= _SEMIBOLD_WEIGHT)


def forbids_subsetting(font: OpenFont) -> bool:
    """Whether it may be embedded only with all its glyphs."""
    return bool(_rights(font) & _NO_SUBSETTING)


def _rights(font: OpenFont) -> int:
    """Its `fsType`. In an early table, only the licence's bits count."""
    details = font.table("OS/2")
    rights = int.from_bytes(details[_RIGHTS_BYTES])
    is_early = int.from_bytes(details[_VERSION_BYTES]) < _FIRST_VERSION_WITH_MORE_RIGHTS
    return rights & _LICENCE_BITS if is_early else rights


def _index_for(language: str, names: list[str]) -> int:
    """Chinese, Japanese and Korean draw many of the same characters differently. Any other gets the first font."""
    subtags = language.lower().split("-")
    region = next((region for subtag, region in _REGIONS.items() if subtag in subtags), None)
    families = [name.partition("-")[0].lower() for name in names]
    return next((index for index, family in enumerate(families) if region and family.endswith(region)), 0)


def _unpacked(data: bytes) -> bytes:
    """HarfBuzz can't read WOFF or WOFF2."""
    if not data.startswith(b"wOF"):
        return data
    import logging

    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    font.flavor = None
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
