"""Ask PDFium what is painted on a page, and for pictures of its shapes. Not for several threads at once."""

from __future__ import annotations

import ctypes
import io
import math
import re
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import chain, pairwise
from statistics import median
from typing import Any, NamedTuple

import pypdfium2
from fontTools import agl
from fontTools.ttLib import TTFont
from fontTools.ttLib.standardGlyphOrder import standardGlyphOrder
from PIL.Image import Image
from pypdfium2 import raw

from aids.geometry import Box
from aids.importers.documents.content import MOST_PAGES, Document
from aids.importers.documents.pdf.page import (
    Letter,
    Look,
    Page,
    Run,
    Shape,
    Tag,
    around,
    commonest,
    distance,
    holds,
    with_figures_raised,
)
from aids.importers.documents.symbols import from_symbol_font
from aids.model.text import Span, Style

UNKNOWN = "\ufffd"
"""Stands for a letter that its font gives no meaning."""
_WIDEST_GAP = 0.45
"""In ems, within a run."""
_WIDEST_MOVE = 0.2
"""The same, between words that are painted separately and have no space typed between them."""
_THICKEST_RULE = 3
_MOST_SHAPES = 6000
_LARGEST_DETAIL = 100
"""In points, of the drawing that small paths are merged to."""
_MOST_PLAIN_POINTS = 400
_SYMBOL_SPACE = 0xF020
_LINE_END_HYPHEN = 2
"""PDFium's code for it."""

_WEIGHTS = {
    700: r"bold|black|heavy|demi|ultra(?!l)|-medi(ital)?$|-bd|^(cm|sf|ec)\w*bx|^cmb\d|^lin\w+[to]b",
    500: r"medium",
    300: r"light|thin",
}
"""By a font's name. The weight that PDFium gives is a guess from its stems: 695 for a plain Helvetica."""
_NAMELESS = re.compile(r"(?:cidfont\+)?(?:[frt]|tt|font)[\d_][\w-]*|tte\w+|")
_ITALIC = re.compile(r"ital|oblique|-\w*it$|^(cm|sf|ec)\w*(ti|sl)\d")
_ITALIC_FLAG = 0x40
_SIGN_FONTS = re.compile(r"wingdings|webdings|dingbat")
_PICTURE_FONTS = re.compile(r"icon(?:s|\b)|cards\b|cardchar|dice|dpoly|chess|glyphs|symbols\b|sorts|ornament")
"""They show pictures for ordinary letters."""
_LETTER_SPACED = re.compile(r"[^\W\d] [^\W\d] [^\W\d](?: |$)")
_ACCENTS = dict(zip("´`¨ˆ˜¸ˇ˚", "\u0301\u0300\u0308\u0302\u0303\u0327\u030c\u030a", strict=True))
_ADOBE_SIGNS = dict(zip((0xF6D9, 0xF6DA, 0xF6DB, 0xF8E8, 0xF8E9, 0xF8EA), "©®™®©™", strict=True))
_CALIBRI_LIGATURES = {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf", "Ō": "ft"}
"""As Windows' printer to PDF gives them."""
_PARAGRAPH_TAG = re.compile(r"P|LI|TD|TH|TOCI|Title|H(?P<level>[1-6])")
_TEX_SIGNS = dict(
    enumerate(["“", "”", "„", "«", "»", "–", "—", "", "0", "ı", "ȷ", "ff", "fi", "fl", "ffi", "ffl"], 0x10)
)
"""What TeX's fonts of bitmaps, which have no names, keep at the codes of control characters."""


class _Font(NamedTuple):
    """How one object paints its letters."""

    name: str
    weight: int
    is_italic: bool
    look: Look
    quarter_turns: float
    is_unseen: bool
    address: int
    mark: int
    """The number by which the page's tags know it."""


@contextmanager
def open_pages(document: Document) -> Iterator[tuple[list[PageReader], str]]:
    """With the language that the file states, if any."""
    try:
        with pypdfium2.PdfDocument(document.data) as pdf:
            if len(pdf) > MOST_PAGES:
                raise document.refusal(
                    f"this PDF has {len(pdf)} pages, and at most {MOST_PAGES} are read",
                    "Print the pages that you need to a new PDF, and start from that.",
                )
            language = (ctypes.c_ushort * 64)()
            raw.FPDFCatalog_GetLanguage(pdf, language, ctypes.sizeof(language))
            readers = [PageReader(page, number) for number, page in enumerate(pdf)]
            yield readers, bytes(language).decode("utf-16-le", "replace").rstrip("\0")
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise document.refusal(
                "this PDF is locked with a password", "Open it with its password, and save a copy that has none."
            ) from None
        raise document.refusal(
            "this PDF is damaged, or is no PDF", "Download or save it again, and check that a PDF viewer opens it."
        ) from None


class PageReader:
    def __init__(self, page: Any, number: int) -> None:
        self._page = page
        self._tags = _read_tags(page, number)
        self._objects = {_address(thing.raw): thing for thing in page.get_objects()}
        text = page.get_textpage()
        painters = [_address(raw.FPDFText_GetTextObject(text.raw, index)) for index in range(text.count_chars())]
        self._codes = [raw.FPDFText_GetUnicode(text.raw, index) for index in range(len(painters))]
        _decode_glyph_numbers(text, self._codes)
        samples = {painter: index for index, painter in enumerate(painters) if _is_painted(self._codes[index])}
        names: dict[int, str] = {}
        self._fonts = {painter: _read_font(text, index, names) for painter, index in samples.items() if painter}
        fonts = [self._fonts[painter] for painter in painters if painter in self._fonts]
        self._tex_fonts = {  # those for words: one for mathematics has other signs at the same codes
            font.address
            for index, painter in enumerate(painters)
            if (font := self._fonts.get(painter)) and not font.name and self._codes[index] == ord("e")
        }
        self._capital_fonts = self._find_capital_fonts(text, painters)
        self._turns = commonest(round(font.quarter_turns) % 4 for font in fonts) if fonts else 0
        self._usual_weight = commonest(font.weight for font in fonts) if fonts else 0
        if fonts:
            page.set_rotation(90 * self._turns)  # so that most words are upright
        turn = pypdfium2.PdfMatrix().rotate(page.get_rotation()).scale(1, -1)
        left, top, right, bottom = turn.on_rect(*page.get_bbox())
        self._upright = turn.translate(-left, -top)
        self._box = Box(0, 0, right - left, bottom - top)
        is_recognized = sum(font.is_unseen for font in fonts) > len(fonts) / 2
        shown = filter(self._is_shown, self._read_runs(text, painters))
        runs = _with_lines_whole(_with_small_capitals_enlarged(_without_doubles(shown)))
        text.close()
        shapes = list(self._read_shapes())
        shapes = _with_details_merged(shapes) if len(shapes) > _MOST_SHAPES else shapes
        is_crowded = len(shapes) > _MOST_SHAPES
        shapes = [shape for shape in shapes if shape.is_bitmap or not is_crowded]
        self.page = Page(self._box, runs, shapes, is_recognized, is_crowded)

    def _find_capital_fonts(self, text: Any, painters: list[int]) -> set[int]:
        """Those whose small letters are as tall as their capitals, so that either may have been typed."""
        samples = {
            (self._fonts[painter].address, chr(code).isupper()): index
            for index, (painter, code) in enumerate(zip(painters, self._codes, strict=True))
            if painter in self._fonts and self._fonts[painter].quarter_turns % 1 == 0
            if code < 0x80 and chr(code) in "aemnrAEMNR"
        }
        heights = {}
        for sample, index in samples.items():
            left, bottom, right, top = text.get_charbox(index)
            font = self._fonts[painters[index]]
            heights[sample] = (right - left if font.quarter_turns % 2 else top - bottom) / (font.look.size or 1)
        of_capitals = {font: height for (font, is_capital), height in heights.items() if is_capital}
        return {font for font, height in of_capitals.items() if heights.get((font, False), 0) > 0.95 * height}

    def _read_runs(self, text: Any, painters: list[int]) -> Iterator[Run]:
        letters: list[Letter] = []
        is_spaced = is_typed = False
        styles = {painter: self._style_of(font) for painter, font in self._fonts.items()}
        painted = {
            index: self._read_letter(text, index, painter, styles[painter])
            for index, painter in enumerate(painters)
            if painter in styles and _is_painted(self._codes[index])
        }
        accents = _put_accents_on(painted)
        spacing = _letter_spacing([letter for letter in painted.values() if letter])
        for index, painter in enumerate(painters):
            if index not in painted:
                is_guessed = raw.FPDFText_IsGenerated(text, index)
                is_by_accent = is_guessed and not accents.isdisjoint((index - 1, index + 1))
                if not (is_by_accent or self._is_within_ligature(text, index, letters)):
                    is_spaced = is_spaced or self._codes[index] not in (ord("\r"), ord("\n"))
                    is_typed = is_typed or not is_guessed
                continue
            letter = painted[index]
            if letter is None or (letters and _is_double(letters[-1], letter)):
                continue
            if letters:
                last = letters[-1]
                size = max(last.look.size, letter.look.size)
                gap, rise = (letter.left - last.right) / size, (last.baseline - letter.baseline) / size
                usual_gap = spacing.get((letter.baseline, letter.look), 0)
                gap -= usual_gap
                if abs(self._fonts[painter].quarter_turns - self._turns) % 4 > 0.1:
                    gap, rise = 0, math.hypot(gap, rise) / 4  # slanted words are read as they are painted
                is_after_initial = len(letters) == 1 and 0 < rise < 0.8 and last.look.size > 1.8 * letter.look.size
                is_moved = painter != last.painter and not is_typed and len(letters) > 2 and letters[-2].painter
                if not -1.2 < gap < (_WIDEST_MOVE if is_moved else _WIDEST_GAP) or (
                    abs(rise) > 0.55 and not is_after_initial
                ):
                    yield Run(_tidy_letters(letters), index)
                    letters = []
                elif is_typed or gap > (0.15 if usual_gap else 0.2) or (is_spaced and not usual_gap):
                    space = last._replace(span=Span(" ", last.span.style), left=last.right, right=letter.left)
                    letters.append(space if is_typed else space._replace(painter=0))
            letters.append(letter)
            is_spaced = is_typed = False
        if letters:
            yield Run(_tidy_letters(letters), len(painters))

    def _is_shown(self, run: Run) -> bool:
        """A picture of a component may be cropped, with words of its own among what is cut off."""
        things = [self._objects.get(letter.painter) for letter in (run.letters[0], run.letters[-1])]
        return any(thing is None or self._shown_box(thing) for thing in things)

    def _is_within_ligature(self, text: Any, index: int, letters: list[Letter]) -> bool:
        """Whether this space only stands in for the second letter of the last sign, as InDesign paints "fi"."""
        if len(letters) < 2 or letters[-2].span.text != "f" or letters[-2].left != letters[-1].left:
            return False
        start, _ = self._origin(text, index)
        return bool(letters[-1].left < start < letters[-1].left + 0.7 * (letters[-1].right - letters[-1].left))

    def _read_letter(self, text: Any, index: int, painter: int, style: Style) -> Letter | None:
        """None if it is off the page, or shows nothing."""
        font = self._fonts[painter]
        character = _read_character(text, index, self._codes[index], font.name)
        if character == UNKNOWN and font.address in self._tex_fonts:
            character = _TEX_SIGNS.get(self._codes[index], UNKNOWN)
        # A page is turned only by quarters, so two corners give the box, in a third of the time that four take.
        corners = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(text.raw, index, corners)
        left, top = self._upright.on_point(corners.left, corners.top)
        right, bottom = self._upright.on_point(corners.right, corners.bottom)
        if right < left:
            left, right = right, left
        if bottom < top:
            top, bottom = bottom, top
        if not character or not font.look.size or not holds(self._box, Box(left, top, right - left, bottom - top)):
            return None
        _, baseline = self._origin(text, index)
        span = Span(character.upper() if font.address in self._capital_fonts else character, style)
        glyph = (font.name, self._codes[index]) if character == UNKNOWN else None
        return Letter(span, left, right, round(baseline, 1), font.look, painter, self._tags.get(font.mark), glyph)

    def _origin(self, text: Any, index: int) -> Any:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(text.raw, index, x, y)
        return self._upright.on_point(x.value, y.value)

    def _style_of(self, font: _Font) -> Style:
        if _NAMELESS.fullmatch(font.name):
            is_bold = font.weight >= 1.35 * self._usual_weight > 0
        else:
            is_bold = font.weight >= min(self._usual_weight + 200, 700)
        return Style(bold=is_bold, italic=font.is_italic)

    def _read_shapes(self) -> Iterator[Shape]:
        for painter, thing in self._objects.items():
            if thing.type not in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_SHADING):
                continue
            box = self._shown_box(thing)
            if box is None:
                continue
            if thing.type == raw.FPDF_PAGEOBJ_PATH:
                yield self._read_path(thing, box)
            elif thing.type == raw.FPDF_PAGEOBJ_IMAGE and min(box.width, box.height) > _THICKEST_RULE:
                turn = tuple((part > 0) - (part < 0) for part in thing.get_matrix().get()[:4])
                whole = self._bounds(thing)  # one bitmap may hold many icons, and be cropped to each
                corner = round((box.x - whole.x) / whole.width, 1), round((box.y - whole.y) / whole.height, 1)
                likeness = zlib.crc32(thing.get_data()), round(box.width / box.height, 1), turn, corner
                yield Shape(box, painter, likeness, is_bitmap=True)
            else:
                yield Shape(box, painter, (round(box.width), round(box.height)), is_plain=True)

    def _read_path(self, path: Any, box: Box) -> Shape:
        count = raw.FPDFPath_CountSegments(path)
        likeness = count, round(box.width), round(box.height), _fill_color(path)
        is_lettering = 5 < box.height < min(20, box.width / 4) and count > 20 * box.width / box.height
        shape = Shape(box, _address(path.raw), likeness, is_lettering=is_lettering)
        segments = [raw.FPDFPath_GetPathSegment(path, index) for index in range(min(count, _MOST_PLAIN_POINTS))]
        kinds = list(map(raw.FPDFPathSegment_GetType, segments))
        if count > _MOST_PLAIN_POINTS or raw.FPDF_SEGMENT_BEZIERTO in kinds:
            return shape
        matrix = path.get_matrix().multiply(self._to_page(path))
        outlines: list[list[Box]] = []
        for segment, kind in zip(segments, kinds, strict=True):
            if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
                outlines.append([])
            outlines[-1].append(_point_of(segment, matrix))
        edges = [around(ends) for outline in outlines for ends in pairwise(outline)]
        if min(box.width, box.height) > _THICKEST_RULE and any(min(edge.width, edge.height) > 1.5 for edge in edges):
            return shape
        _, is_stroked = _ask(raw.FPDFPath_GetDrawMode, ctypes.c_int, 2, path)
        (width,) = _ask(raw.FPDFPageObj_GetStrokeWidth, ctypes.c_float, 1, path)
        width *= math.hypot(matrix.a, matrix.b)
        if is_stroked and len(edges) == 1 and width > 2 * _THICKEST_RULE:  # a band, as InDesign shades a paragraph
            return shape._replace(box=edges[0].grown(width / 2), is_plain=True)
        lines = edges if is_stroked else map(around, outlines)
        rules = tuple(line for line in lines if min(line.width, line.height) <= _THICKEST_RULE < max(line[2:]))
        return shape._replace(is_plain=True, is_blank=min(_fill_color(path)) > 245, rules=rules)

    def _to_page(self, thing: Any) -> Any:
        """The matrix for an object's bounds, which are in the space of the form that holds it."""
        form = thing.container
        return self._upright if form is None else form.get_matrix().multiply(self._to_page(form))

    def _bounds(self, thing: Any) -> Box:
        left, top, right, bottom = self._to_page(thing).on_rect(*thing.get_bounds())
        return Box(left, top, right - left, bottom - top)

    def _shown_box(self, thing: Any) -> Box | None:
        """Its bounds, as the page and the clipping paths crop them."""
        boxes = [self._box, self._bounds(thing)]
        while thing is not None:
            clip = raw.FPDFPageObj_GetClipPath(thing)
            for path in range(raw.FPDFClipPath_CountPaths(clip)):
                if 0 < (count := raw.FPDFClipPath_CountPathSegments(clip, path)) < _MOST_PLAIN_POINTS:
                    matrix = self._to_page(thing)
                    segments = (raw.FPDFClipPath_GetPathSegment(clip, path, index) for index in range(count))
                    boxes.append(around(_point_of(segment, matrix) for segment in segments))
            thing = thing.container
        left, top = max(box.x for box in boxes), max(box.y for box in boxes)
        width, height = min(box.right for box in boxes) - left, min(box.bottom for box in boxes) - top
        return Box(left, top, width, height) if min(width, height) >= 0 else None

    def render(self, box: Box, painters: Collection[int], scale: float) -> Image:
        """What these objects alone paint in the box, on a clear ground. `scale` is in pixels to a point."""
        for painter, thing in self._objects.items():
            raw.FPDFPageObj_SetIsActive(thing, painter in painters or thing.type == raw.FPDF_PAGEOBJ_FORM)
        width, height = self._page.get_size()
        crop = [max(edge, 0) for edge in (box.x, height - box.bottom, width - box.right, box.y)]
        bitmap = self._page.render(scale=scale, crop=crop, fill_color=(255, 255, 255, 0), draw_annots=False)
        picture: Image = bitmap.to_pil().convert("RGBA")
        return picture


def _with_details_merged(shapes: list[Shape]) -> list[Shape]:
    """Small paths that are painted in turn and touch are taken as one, which is quick to sort out."""
    merged = shapes[:1]
    for shape in shapes[1:]:
        last = merged[-1]
        both = around([last.box, shape.box])
        are_details = max(both.width, both.height) < _LARGEST_DETAIL and not (last.is_bitmap or shape.is_bitmap)
        if are_details and distance(last.box, shape.box) < 2 * _THICKEST_RULE:
            merged[-1] = Shape(both, last.painter, last.painter, other_painters=(*last.other_painters, shape.painter))
        else:
            merged.append(shape)
    return merged


def _address(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents) if pointer else 0


def _ask(function: Callable[..., Any], kind: Any, count: int, *arguments: Any) -> list[Any]:
    """Call one of PDFium's functions that answer through their last `count` arguments."""
    answers = [kind() for _ in range(count)]
    function(*arguments, *answers)
    return [answer.value for answer in answers]


def _point_of(segment: Any, matrix: Any) -> Box:
    x, y = matrix.on_point(*_ask(raw.FPDFPathSegment_GetPoint, ctypes.c_float, 2, segment))
    return Box(x, y, 0, 0)


def _fill_color(thing: Any) -> tuple[int, ...]:
    return tuple(_ask(raw.FPDFPageObj_GetFillColor, ctypes.c_uint, 4, thing)[:3])


def _is_painted(code: int) -> bool:
    return code != _SYMBOL_SPACE and (code > 0x3000 or code in _TEX_SIGNS or not chr(code).isspace())


def _decode_glyph_numbers(text: Any, codes: list[int]) -> None:
    """A font that names no letters gives the numbers of its glyphs. If its space is the third, their order is usual."""
    unnamed: dict[int, list[int]] = {}
    for index, code in enumerate(codes):
        if code < len(standardGlyphOrder) and raw.FPDFText_HasUnicodeMapError(text, index) == 1:
            font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text, index))
            unnamed.setdefault(_address(font), []).append(index)
    for indexes in unnamed.values():
        names = [standardGlyphOrder[codes[index]] for index in indexes]
        if "space" in names and "e" in names:
            for index, name in zip(indexes, names, strict=True):
                codes[index] = ord(agl.toUnicode(name) or UNKNOWN)


def _read_tags(page: Any, number: int) -> dict[int, Tag]:
    """By the marks of what they hold."""
    tree = raw.FPDF_StructTree_GetForPage(page)
    roots = range(raw.FPDF_StructTree_CountChildren(tree))
    waiting: list[tuple[Any, Tag | None]] = [(raw.FPDF_StructTree_GetChildAtIndex(tree, root), None) for root in roots]
    tags: dict[int, Tag] = {}
    seen = {0}
    while waiting:
        element, tag = waiting.pop()
        if _address(element) in seen:
            continue
        seen.add(_address(element))
        buffer = ctypes.create_string_buffer(64)
        raw.FPDF_StructElement_GetType(element, buffer, len(buffer))
        if kind := _PARAGRAPH_TAG.fullmatch(buffer.raw.decode("utf-16-le", "replace").rstrip("\0")):
            tag = Tag(number, len(seen), int(kind["level"]) if kind["level"] else None)
        for index in range(raw.FPDF_StructElement_CountChildren(element)):
            waiting.append((raw.FPDF_StructElement_GetChildAtIndex(element, index), tag))
            if tag and (mark := raw.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0:
                tags[mark] = tag
    raw.FPDF_StructTree_Close(tree)
    return tags


def _embedded_name(font: Any) -> str:
    """Windows' printer to PDF calls its fonts "F1" and "F2", but their files still have their names."""
    size = ctypes.c_size_t()
    raw.FPDFFont_GetFontData(font, None, 0, size)
    data = (ctypes.c_ubyte * size.value)()
    raw.FPDFFont_GetFontData(font, data, size.value, size)
    try:
        return str(TTFont(io.BytesIO(data), lazy=True)["name"].getDebugName(6) or "").lower()
    except Exception:  # fontTools has no one error for a damaged font, or for one of another kind
        return ""


def _read_font(text: Any, index: int, embedded_names: dict[int, str]) -> _Font:
    """`embedded_names` keeps those that were looked up, by their fonts' addresses."""
    buffer, flags, matrix = ctypes.create_string_buffer(256), ctypes.c_int(), raw.FS_MATRIX()
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), flags)
    raw.FPDFText_GetMatrix(text, index, matrix)
    name = re.sub(r"^[A-Z]{6}\+", "", buffer.value.decode("latin-1")).lower()
    painter = raw.FPDFText_GetTextObject(text, index)
    font = raw.FPDFTextObj_GetFont(painter)
    if _NAMELESS.fullmatch(name) and raw.FPDFFont_GetIsEmbedded(font) == 1:
        if _address(font) not in embedded_names:
            embedded_names[_address(font)] = _embedded_name(font)
        name = embedded_names[_address(font)] or name
    mode = raw.FPDFTextObj_GetTextRenderMode(painter)
    weight = next((weight for weight, pattern in _WEIGHTS.items() if re.search(pattern, name)), 400)
    if mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE:  # how a font with no bold is made bold
        weight = 700
    elif _NAMELESS.fullmatch(name):
        weight = raw.FPDFText_GetFontWeight(text, index)
    stretch = math.hypot(matrix.a, matrix.b) or 1
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / stretch
    is_slanted = abs(matrix.a * matrix.c + matrix.b * matrix.d) > 0.1 * stretch * height
    size = abs(raw.FPDFText_GetFontSize(text, index)) * height
    if size < 2:  # a font of bitmaps, as older TeX makes, has a scale of its own
        _, bottom, _, top = text.get_charbox(index, loose=True)
        size = top - bottom
    typeface = "" if _NAMELESS.fullmatch(name) else name[:2]
    return _Font(
        name,
        weight,
        is_italic=bool(is_slanted or flags.value & _ITALIC_FLAG or _ITALIC.search(name)),
        look=Look(round(size, 1), typeface, _fill_color(painter)),
        quarter_turns=round(math.atan2(matrix.b, matrix.a) / (math.pi / 2), 1) % 4,
        is_unseen=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
        address=_address(font),
        mark=raw.FPDFPageObj_GetMarkedContentID(painter),
    )


def _read_character(text: Any, index: int, code: int, font: str) -> str:
    if code == ord("\N{SOFT HYPHEN}") or (code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index)):
        return "-"
    if 0xD800 <= code < 0xE000:  # half of a pair in UTF-16
        second = raw.FPDFText_GetUnicode(text, index + 1)
        pair = (chr(code) + chr(second)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return pair[0] if code < 0xDC00 else ""
    if (signs := _SIGN_FONTS.search(font)) and (code < 0x100 or 0xF020 < code < 0xF100):
        number = re.search(r"dings\W?([23])", font)
        return (
            "•"
            if signs[0] == "dingbat"
            else from_symbol_font(chr(code), f"{signs[0]} {number[1]}" if number else signs[0])
        )
    if "calibri" in font and chr(code) in _CALIBRI_LIGATURES:
        return _CALIBRI_LIGATURES[chr(code)]
    if font == "marvosym" and code == ord("¤"):
        return "€"
    if 0xF020 < code < 0xF100 and "symbol" in font:
        return from_symbol_font(chr(code), "symbol")
    if code in _ADOBE_SIGNS or 0xF721 <= code <= 0xF7FF:  # its small capitals and old-style figures too
        return _ADOBE_SIGNS.get(code, chr(code & 0xFF))
    if 0xFB00 <= code <= 0xFB06:  # ligatures
        return unicodedata.normalize("NFKC", chr(code))
    category = unicodedata.category(chr(code)) if code < 0x110000 else "Cn"
    if category in ("Cc", "Co", "Cn") or (code < 0x100 and _PICTURE_FONTS.search(font)):
        return UNKNOWN
    return "" if chr(code) in "\u200b\ufeff" else chr(code)


def _letter_spacing(letters: list[Letter]) -> dict[tuple[float, Look], float]:
    """The usual gap within letter-spaced words, in ems, by their baseline and look."""
    gaps: dict[tuple[float, Look], list[float]] = {}
    for last, letter in pairwise(letters):
        gap = (letter.left - last.right) / letter.look.size
        if (last.span.text + letter.span.text).isalpha() and last.baseline == letter.baseline and gap < _WIDEST_GAP:
            gaps.setdefault((letter.baseline, letter.look), []).append(max(gap, 0))
    return {line: median(found) for line, found in gaps.items() if len(found) > 3 and median(found) > 0.05}


def _put_accents_on(painted: dict[int, Letter | None]) -> set[int]:
    """Move TeX's loose accents onto the letters at their places, in whatever order they come. Gives their indexes."""
    letters = {index: letter for index, letter in painted.items() if letter}
    moved = set()
    for index, accent in letters.items():
        if accent.span.text not in _ACCENTS:
            continue
        middle = (accent.left + accent.right) / 2
        for other, letter in letters.items():
            is_under = (
                letter.left < middle < letter.right and abs(letter.baseline - accent.baseline) < accent.look.size / 2
            )
            if is_under and letter.span.text.isalpha() and letter.span.text not in _ACCENTS:
                accented = unicodedata.normalize("NFC", letter.span.text.replace("ı", "i") + _ACCENTS[accent.span.text])
                if len(accented) == 1:
                    painted[index], painted[other] = None, letter._replace(span=letter.span._replace(text=accented))
                    moved.add(index)
                    break
    return moved


def _with_small_capitals_enlarged(runs: list[Run]) -> list[Run]:
    """Many programs make them of smaller type. The size of a line is that of its true capitals."""
    usual = commonest(letter.look for run in runs for letter in run.letters) if runs else None
    full = {
        (small.baseline, small.look): capital.look
        for run in runs
        for capital, small in pairwise(run.letters)
        if capital.span.text.isupper() and small.span.text.isalpha() and capital.baseline == small.baseline
        if usual != small.look == capital.look._replace(size=small.look.size)
        if 0.6 < small.look.size / capital.look.size < 0.9
    }
    if not full:
        return runs
    return [
        Run([one._replace(look=full.get((one.baseline, one.look), one.look)) for one in run.letters], run.order)
        for run in runs
    ]


def _is_double(last: Letter, letter: Letter) -> bool:
    """Whether it is painted again, for a shadow or for weight. The letters of a ligature share their painter.

    Word for Mac gives three characters for each hyphen.
    """
    is_in_place = math.hypot(letter.left - last.left, letter.baseline - last.baseline) < 0.12 * letter.look.size
    is_same = letter.span.text == last.span.text and letter.painter != last.painter
    return is_in_place and (is_same or {last.span.text, letter.span.text} <= {"-", "\N{HYPHEN}"})


def _without_doubles(runs: Iterator[Run]) -> list[Run]:
    kept: list[Run] = []
    places: dict[str, list[Box]] = {}
    for run in runs:
        same = places.setdefault(run.text, [])
        if not any(distance(box, run.box) < 0 and holds(box, run.box) for box in same):
            same.append(run.box)
            kept.append(run)
    return kept


def _with_lines_whole(runs: list[Run]) -> list[Run]:
    """Put words that were painted later, such as those in another font, next to those that they follow."""
    lines: dict[int, list[list[Run]]] = {}
    for run in sorted(runs, key=lambda run: run.box.x):
        stretches = lines.setdefault(round(run.letters[0].baseline), [])
        gap = (run.box.x - stretches[-1][-1].box.right) / run.size if stretches else math.inf
        if gap < 0.1 and (whole := _pieced_together(stretches[-1][-1], run)):
            stretches[-1][-1] = whole
        elif -0.2 < gap < _WIDEST_GAP:
            stretches[-1].append(run)
        else:
            stretches.append([run])
    in_order = [stretch for stretches in lines.values() for stretch in stretches]
    if sum(map(len, in_order)) < 0.8 * len(runs):  # it is in strips, so the order of painting says nothing
        in_order.sort(key=lambda stretch: (round(stretch[0].letters[0].baseline), stretch[0].box.x))
        return [Run(run.letters, order) for order, run in enumerate(chain.from_iterable(in_order))]
    in_order.sort(key=lambda stretch: min(run.order for run in stretch))
    return [run for stretch in in_order for run in stretch]


def _pieced_together(start: Run, end: Run) -> Run | None:
    """A printer's driver may paint a page in strips, with the letters on their edges in both. None if they clash."""
    shared = [one for one in end.letters if one.span.text != " " and one.left + one.right < 2 * start.box.right]
    if start.size != end.size or not all(any(_is_double(one, other) for one in start.letters) for other in shared):
        return None
    rest = [one for one in end.letters if one.left + one.right >= 2 * start.box.right]
    return Run(start.letters + rest, min(start.order, end.order))


def _close_up(letters: list[Letter]) -> list[Letter]:
    """Keep only the spaces between words: those that were typed, or else the wider ones."""
    spaces = [letter for letter in letters if letter.span.text == " "]
    if len(spaces) / 2 > sum(bool(space.painter) for space in spaces) > 0:
        return [letter for letter in letters if letter.painter]
    if len(letters) > 3 * len(spaces) + 1:  # a few lone letters among ordinary words
        return letters
    gaps = sorted(space.right - space.left for space in spaces)
    words_apart = max(gaps[len(gaps) // 2], 0) + 0.15 * letters[0].look.size
    closed = [letter for letter in letters if letter.span.text != " " or letter.right - letter.left > words_apart]
    text = "".join(letter.span.text for letter in closed).lower()
    return letters if text in "abcdefghijklmnopqrstuvwxyz" or not re.search("[^bcdfghj-np-tv-xz]", text) else closed


def _tidy_letters(letters: list[Letter]) -> list[Letter]:
    """Close up letter-spaced words, and raise raised figures."""
    if _LETTER_SPACED.search("".join(letter.span.text for letter in letters)):
        letters = _close_up(letters)
    return with_figures_raised(letters)
