"""Fonts in a PDF. Each cluster is painted as one glyph, which the file maps back to the cluster's text.

So every reader extracts words as they were typed, however their glyphs are joined, stacked or reordered. Most clusters
are one glyph of their font. The rest are drawn into a second font, each as a new glyph.
"""

import hashlib
import re
import struct
from collections.abc import Iterable, Mapping, Set
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

from aids.art.fonts import forbids_subsetting
from aids.art.harfbuzz import OpenFont
from aids.diagnostics import Fault, InputError, Place, Source
from aids.model.face import Cluster, Glyph, Mark, Parts, Run, leaves
from aids.model.theme import Font

_UNITS_PER_EM = 1000
"""Of every length in a PDF's description of a font."""
_SYMBOLIC = 4
"""The flag of a font that is not in a standard encoding."""
_USUAL_STEM_UNITS = 80
_SUBSET_TAG_LETTERS = 6
_MOST_MAPPINGS_IN_BLOCK = 100
_MOST_MAPPED_CHARACTERS = 128
"""A code stands for at most 512 bytes."""
_UNESCAPED = frozenset(range(128)).difference(b"()\\\r\n")
"""The bytes that may stand for themselves in a PDF string."""
_HEAD_BOX, _HHEA_ASCENT_AND_DESCENT = struct.Struct(">36x4h"), struct.Struct(">4x2h")
_GLYPH_COUNT_BYTES = slice(4, 6)
"""In the table maxp."""
_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


class Sort(NamedTuple):
    """One piece of type: a cluster without its kern."""

    text: str
    glyphs: tuple[Glyph, ...]
    advance: float

    @classmethod
    def of(cls, cluster: Cluster) -> "Sort":
        return cls(cluster.text, cluster.glyphs, cluster.advance)


class _Program:
    """A font file to embed."""

    def __init__(self, data: bytes, is_truetype: bool, codes: Mapping[Sort, int], is_whole: bool = False) -> None:
        self.data, self.is_truetype = data, is_truetype
        self.codes = codes
        """The id of each sort's glyph in it."""
        self.is_whole = is_whole


class _Encoding:
    """One font of the PDF."""

    def __init__(self, name: str, codes: Mapping[Cluster | int, str]) -> None:
        self.name = name
        self.codes = codes
        """Of each part that it can paint, as that stands in an open string: a kern closes it and opens the next."""

    def show(self, parts: Iterable[Cluster | int], size: float) -> str:
        return f"/{self.name} {size:.3f} Tf[({''.join(map(self.codes.__getitem__, parts))})]TJ"


class EmbeddedFont:
    """A font in one document, with each of its clusters encoded once."""

    def __init__(self, document: Any, name: str, font: Font, parts: Set[Cluster | int]) -> None:
        sorts = {part: Sort.of(part) for part in parts if isinstance(part, Cluster)}
        kerns = {part: f"){part}(" for part in parts if isinstance(part, int)}
        opened = OpenFont(font)
        self._encodings: list[_Encoding] = []
        for number, program in enumerate(_programs(font, opened, set(sorts.values()))):
            codes = {
                cluster: _escaped(program.codes[sort]) + (f"){cluster.kern}(" if cluster.kern else "")
                for cluster, sort in sorts.items()
                if sort in program.codes
            }
            self._encodings.append(_Encoding(f"{name}.{number}", dict(chain(kerns.items(), codes.items()))))
            _embed(document, self._encodings[-1].name, font, opened, program)

    def show(self, parts: Parts, size: float) -> str:
        """The operators that select the font and paint these parts."""
        if len(self._encodings) == 1:
            return self._encodings[0].show(parts, size)
        shown = []
        while parts:
            encoding = max(self._encodings, key=partial(_reach, parts=parts))
            reach = _reach(encoding, parts)
            shown.append(encoding.show(parts[:reach], size))
            parts = parts[reach:]
        return " ".join(shown)


def _escaped(code: int) -> str:
    """Its two bytes, in ASCII. Hexadecimal would be twice as long, and slower to compress."""
    return "".join(chr(byte) if byte in _UNESCAPED else f"\\{byte:03o}" for byte in code.to_bytes(2))


def _reach(encoding: _Encoding, parts: Parts) -> int:
    """How many of the parts it can paint, from the first on."""
    return next((at for at, part in enumerate(parts) if part not in encoding.codes), len(parts))


def embedded_fonts(document: Any, marks: Iterable[Mark]) -> dict[str, EmbeddedFont]:
    """Put the fonts of these marks into reportlab's document. They are returned by their keys."""
    runs_by_key: dict[str, list[Run]] = {}
    for mark in leaves(marks):
        if isinstance(mark, Run):
            runs_by_key.setdefault(mark.font.key, []).append(mark)
    fonts = {}
    for number, (key, runs) in enumerate(runs_by_key.items(), 1):
        parts = set().union(*(run.parts for run in runs))
        fonts[key] = EmbeddedFont(document, f"F{number}", runs[0].font, parts)
    return fonts


def _programs(font: Font, opened: OpenFont, sorts: Iterable[Sort]) -> list[_Program]:
    """The font, cut down if it may be; and one for any sorts that are not simply a glyph with no other meaning."""
    own: dict[int, Sort] = {}
    others = []
    for sort in sorted(sorts):
        glyph_id = sort.glyphs[0].id
        if sort.glyphs == (Glyph(glyph_id),) and sort.advance == opened.advance(glyph_id) and glyph_id not in own:
            own[glyph_id] = sort
        else:
            others.append(sort)
    is_whole = forbids_subsetting(opened)
    glyph_count = int.from_bytes(opened.table("maxp")[_GLYPH_COUNT_BYTES])
    try:
        subset = opened.with_glyphs(range(glyph_count) if is_whole else own)
        if subset is None:
            return [_drawn(opened, [*own.values(), *others])]
        codes = {sort: subset.new_ids[glyph_id] for glyph_id, sort in own.items()}
    except (RuntimeError, KeyError) as error:
        raise InputError(Fault(f"this font can't be embedded: {error}", Place(Source(str(font.path))))) from None
    programs = [_Program(subset.data, subset.is_truetype, codes, is_whole)]
    if others:
        # Both fonts have the space, as PDFium overlooks one that is painted on its own.
        programs.append(_drawn(opened, [*others, *(sort for sort in codes if sort.text == " ")]))
    return programs


def _drawn(opened: OpenFont, sorts: list[Sort]) -> _Program:
    from aids.pdf.drawn_font import drawn_font  # few games need fontTools, which takes 19 ms to import

    data = drawn_font(opened, [(sort.glyphs, sort.advance) for sort in sorts])
    return _Program(data, True, {sort: code for code, sort in enumerate(sorts, 1)})


def _embed(document: Any, name: str, font: Font, opened: OpenFont, program: _Program) -> None:
    """As a font of two-byte codes, each the id of a glyph."""
    tag = "" if program.is_whole else f"{_subset_tag(program.data)}+"
    base_name = PDFName(tag + re.sub("[^A-Za-z0-9-]", "", font.key))
    by_code = sorted((code, sort) for sort, code in program.codes.items())
    widths = " ".join(f"{code}[{sort.advance * _UNITS_PER_EM:g}]" for code, sort in by_code)
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2" if program.is_truetype else "/CIDFontType0",
        "BaseFont": base_name,
        "CIDSystemInfo": PDFDictionary(
            {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        ),
        "FontDescriptor": _descriptor(document, base_name, opened, program),
        "W": f"[{widths}]".encode("ascii"),
    }
    if program.is_truetype:
        descendant["CIDToGIDMap"] = "/Identity"
    whole = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": base_name,
        "Encoding": "/Identity-H",
        "DescendantFonts": PDFArray([document.Reference(PDFDictionary(descendant))]),
        "ToUnicode": _stream(document, _to_unicode(by_code), {}),
    }
    document.idToObject[BasicFonts].dict[name] = document.Reference(PDFDictionary(whole))


def _descriptor(document: Any, base_name: str, opened: OpenFont, program: _Program) -> Any:
    def measures(table: str, layout: struct.Struct) -> list[int]:
        values = layout.unpack_from(opened.table(table).ljust(layout.size, b"\0"))
        return [round(value * _UNITS_PER_EM / opened.units_per_em) for value in values]

    ascent, descent = measures("hhea", _HHEA_ASCENT_AND_DESCENT)
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": base_name,
        "Flags": _SYMBOLIC,
        "FontBBox": PDFArray(measures("head", _HEAD_BOX)),
        "ItalicAngle": 0,
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": round((opened.height("H") or 0) * _UNITS_PER_EM) or ascent,
        "StemV": _USUAL_STEM_UNITS,
    }
    if program.is_truetype:
        descriptor["FontFile2"] = _stream(document, program.data, {"Length1": len(program.data)})
    else:
        descriptor["FontFile3"] = _stream(document, program.data, {"Subtype": "/CIDFontType0C"})
    return document.Reference(PDFDictionary(descriptor))


def _stream(document: Any, content: bytes, entries: dict[str, Any]) -> Any:
    return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))


def _subset_tag(data: bytes) -> str:
    """Capitals that tell one subset of a font from another, when two PDFs are merged."""
    return "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:_SUBSET_TAG_LETTERS])


def _to_unicode(by_code: list[tuple[int, Sort]]) -> bytes:
    lines = []
    for start in range(0, len(by_code), _MOST_MAPPINGS_IN_BLOCK):
        block = by_code[start : start + _MOST_MAPPINGS_IN_BLOCK]
        lines.append(f"{len(block)} beginbfchar")
        for code, sort in block:
            lines.append(f"<{code:04x}> <{sort.text[:_MOST_MAPPED_CHARACTERS].encode('utf-16-be').hex()}>")
        lines.append("endbfchar")
    return _TO_UNICODE.format("\n".join(lines)).encode("ascii")
