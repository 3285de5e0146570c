"""Ask PDFium what is painted on a page, and for pictures of its shapes. Not for several threads at once."""

from __future__ import annotations

import ctypes
import math
import re
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import pypdfium2
from PIL.Image import Image
from pypdfium2 import raw

from aids.geometry import Box
from aids.importers.documents.content import MOST_PAGES, Document
from aids.importers.documents.pdf.fonts import (
    NAMELESS,
    TEX_SIGNS,
    UNKNOWN,
    PaintingFont,
    address_of,
    ask,
    decode_glyph_numbers,
    fill_color,
    is_painted,
    read_character,
    read_font,
)
from aids.importers.documents.pdf.page import (
    Letter,
    Page,
    Run,
    Shape,
    Tag,
    around,
    commonest,
    distance,
    holds,
)
from aids.importers.documents.pdf.spacing import (
    WIDEST_GAP,
    is_double,
    letter_spacing,
    put_accents_on,
    tidy_letters,
    with_lines_whole,
    with_small_capitals_enlarged,
    without_doubles,
)
from aids.model.text import Span, Style

_WIDEST_MOVE = 0.2
"""In ems, between words that are painted separately and have no space typed between them."""
_THICKEST_RULE = 3
_MOST_SHAPES = 6000
_LARGEST_DETAIL = 100
"""In points, of the drawing that small paths are merged to."""
_MOST_PLAIN_POINTS = 400

_PARAGRAPH_TAG = re.compile(r"P|LI|TD|TH|TOCI|Title|H(?P<level>[1-6])")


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
        self._objects = {address_of(thing.raw): thing for thing in page.get_objects()}
        text = page.get_textpage()
        painters = [address_of(raw.FPDFText_GetTextObject(text.raw, index)) for index in range(text.count_chars())]
        self._codes = [raw.FPDFText_GetUnicode(text.raw, index) for index in range(len(painters))]
        decode_glyph_numbers(text, self._codes)
        samples = {painter: index for index, painter in enumerate(painters) if is_painted(self._codes[index])}
        names: dict[int, str] = {}
        self._fonts = {painter: read_font(text, index, names) for painter, index in samples.items() if painter}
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
        runs = with_lines_whole(with_small_capitals_enlarged(without_doubles(shown)))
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
            if painter in styles and is_painted(self._codes[index])
        }
        accents = put_accents_on(painted)
        spacing = letter_spacing([letter for letter in painted.values() if letter])
        for index, painter in enumerate(painters):
            if index not in painted:
                is_guessed = raw.FPDFText_IsGenerated(text, index)
                is_by_accent = is_guessed and not accents.isdisjoint((index - 1, index + 1))
                if not (is_by_accent or self._is_within_ligature(text, index, letters)):
                    is_spaced = is_spaced or self._codes[index] not in (ord("\r"), ord("\n"))
                    is_typed = is_typed or not is_guessed
                continue
            letter = painted[index]
            if letter is None or (letters and is_double(letters[-1], letter)):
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
                if not -1.2 < gap < (_WIDEST_MOVE if is_moved else WIDEST_GAP) or (
                    abs(rise) > 0.55 and not is_after_initial
                ):
                    yield Run(tidy_letters(letters), index)
                    letters = []
                elif is_typed or gap > (0.15 if usual_gap else 0.2) or (is_spaced and not usual_gap):
                    space = last._replace(span=Span(" ", last.span.style), left=last.right, right=letter.left)
                    letters.append(space if is_typed else space._replace(painter=0))
            letters.append(letter)
            is_spaced = is_typed = False
        if letters:
            yield Run(tidy_letters(letters), len(painters))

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
        character = read_character(text, index, self._codes[index], font.name)
        if character == UNKNOWN and font.address in self._tex_fonts:
            character = TEX_SIGNS.get(self._codes[index], UNKNOWN)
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

    def _style_of(self, font: PaintingFont) -> Style:
        if NAMELESS.fullmatch(font.name):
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
        likeness = count, round(box.width), round(box.height), fill_color(path)
        is_lettering = 5 < box.height < min(20, box.width / 4) and count > 20 * box.width / box.height
        shape = Shape(box, address_of(path.raw), likeness, is_lettering=is_lettering)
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
        _, is_stroked = ask(raw.FPDFPath_GetDrawMode, ctypes.c_int, 2, path)
        (width,) = ask(raw.FPDFPageObj_GetStrokeWidth, ctypes.c_float, 1, path)
        width *= math.hypot(matrix.a, matrix.b)
        if is_stroked and len(edges) == 1 and width > 2 * _THICKEST_RULE:  # a band, as InDesign shades a paragraph
            return shape._replace(box=edges[0].grown(width / 2), is_plain=True)
        lines = edges if is_stroked else map(around, outlines)
        rules = tuple(line for line in lines if min(line.width, line.height) <= _THICKEST_RULE < max(line[2:]))
        return shape._replace(is_plain=True, is_blank=min(fill_color(path)) > 245, rules=rules)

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


def _point_of(segment: Any, matrix: Any) -> Box:
    x, y = matrix.on_point(*ask(raw.FPDFPathSegment_GetPoint, ctypes.c_float, 2, segment))
    return Box(x, y, 0, 0)


def _read_tags(page: Any, number: int) -> dict[int, Tag]:
    """By the marks of what they hold."""
    tree = raw.FPDF_StructTree_GetForPage(page)
    roots = range(raw.FPDF_StructTree_CountChildren(tree))
    waiting: list[tuple[Any, Tag | None]] = [(raw.FPDF_StructTree_GetChildAtIndex(tree, root), None) for root in roots]
    tags: dict[int, Tag] = {}
    seen = {0}
    while waiting:
        element, tag = waiting.pop()
        if address_of(element) in seen:
            continue
        seen.add(address_of(element))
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
