"""A Word file to lines, tables and pictures, as Word would show them with every change accepted."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from docx.opc.part import Part
from lxml.etree import _Element as Xml

from aids.format.game import language_code
from aids.importers.documents.content import (
    Block,
    Box,
    Contents,
    Document,
    Line,
    Omission,
    Picture,
    Prose,
    Words,
    as_lines,
    plain,
)
from aids.importers.documents.docx.captions import with_captions
from aids.importers.documents.docx.package import as_shown, open_word_file, whole_number, xml_of
from aids.importers.documents.docx.styles import Numbering, Properties, Styles, attribute, look_of, name_of, properties
from aids.importers.documents.grids import WIDEST_SPAN, GridCell, read_grid, table_of
from aids.importers.documents.runs import Look, Run, lines_of, run_of, usual_look, words_of
from aids.importers.documents.symbols import from_symbol_font
from aids.model.art import Art
from aids.model.text import Span

_LINKS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DELETED = ("del", "moveFrom")
_DRAWINGS = ("drawing", "pict", "object")
_FORMULA_SIGNS = {"den": "/", "sup": "^"}
"""What stands before these parts of a formula, when it is written on one line."""
_BODY_LEVEL = 9
_TWIPS_PER_POINT = 20
_LINE_HEIGHT = 1.2
_UNITS_PER_MM = 36_000
_MM_PER = {"pt": 25.4 / 72, "in": 25.4, "cm": 10, "mm": 1, "px": 25.4 / 96}
_TALLEST_ICON_ALONE, _TALLEST_ICON_AMONG_WORDS, _TALLEST_ICON_IN_CELL = 7, 13, 22
"""In mm."""
_SMALLEST_BACKGROUND = 200
"""In mm, of its longer edge."""
_MOST_PICTURES_IN_ROW = 6
_COLUMN_MM = 30
"""Text boxes whose left edges lie within this are read from the top down."""
_FEWEST_LABELS, _MOST_WORDS_IN_LABEL = 3, 4


def read_docx(document: Document) -> list[Block]:
    return _WordReader(document).read()


class _Shown(NamedTuple):
    """A picture, which may yet be an icon or a block."""

    file: str
    art: Art
    width_mm: float
    is_floating: bool
    side: str
    """`left` or `right`, if words run round it."""

    @property
    def width(self) -> str:
        return f"{round(self.width_mm)}mm" if self.width_mm >= 1 else ""

    def is_within(self, height_mm: float) -> bool:
        if self.is_floating and self.art.width > 3 * self.art.height:  # a label or a line, laid over something else
            return False
        return 0 < self.width_mm * self.art.height / self.art.width <= height_mm and self.width_mm <= 3 * height_mm


class _TextBox(NamedTuple):
    position: tuple[int, int]
    content: Xml


_Piece = Run | _Shown | _TextBox


class _Note(NamedTuple):
    number: Span
    at: int
    part: Part
    content: Xml


class _WordReader:
    def __init__(self, document: Document) -> None:
        self._document, self._remarks = document, document.remarks
        self._file = open_word_file(document)
        self._part: Part = self._file.part
        """The one that is being read, by whose links pictures are found."""
        self._styles = Styles(self._file.styles)
        self._numbering = Numbering(next(map(xml_of, self._file.related("numbering")), None))
        self._notes = {
            (f"{kind}Reference", attribute(note, "id")): (part, note)
            for kind in ("footnote", "endnote")
            for part in self._file.related(f"{kind}s")
            for note in xml_of(part)
        }
        self._note_count = 0
        self._waiting_notes: list[_Note] = []
        self._field_codes: list[str] = []
        """Of the fields that are open. Word fills one in by its code, and a table of contents is one."""
        self._labels: set[Words] = set()
        self._carried: list[_Piece] = []
        """What belongs to the start of the next paragraph."""
        self._at = 0
        self._blank_lines = 0
        self._before = Properties()
        """Of the paragraph before."""
        self._usual, language = self._survey()
        document.language = document.language or language_code(re.split("[-_]", language)[0])

    def read(self) -> list[Block]:
        self._remarks.unit = "paragraph"
        for part in (*self._file.related("header"), *self._file.related("footer")):
            if next(xml_of(part).iter("{*}t", "{*}drawing", "{*}pict", "{*}instrText"), None) is not None:
                self._remarks.leave_out(Omission.RUNNING_HEAD, 1)
        return with_captions([*self._blocks(self._file.body), *self._footnotes(self._at)], self._usual.size)

    def _survey(self) -> tuple[Look, str]:
        """The look and the language of most of the text."""
        runs = []
        languages: Counter[str] = Counter()
        for paragraph in self._file.body.iter("{*}p"):
            inherited = self._styles.of_paragraph(paragraph)
            for run in paragraph.iterfind("{*}r"):
                given, text = self._styles.of_run(run, inherited), run.findtext("{*}t") or ""
                runs.append(run_of(text, look_of(given)))
                languages[given["lang" if text[:1] < "\u2e80" else "lang.eastAsia"]] += len(text)
        return usual_look(runs), max(languages, key=languages.__getitem__, default="")

    def _blocks(self, parent: Xml, *, is_in_cell: bool = False) -> Iterator[Block]:
        for element in self._within(parent, "p", "tbl", "altChunk"):
            if name_of(element) == "altChunk":
                self._remarks.leave_out(Omission.EMBED, self._at + 1)
                continue
            before = self._at
            blocks = self._table(element) if name_of(element) == "tbl" else self._paragraph(element, is_in_cell)
            is_in_list = any(isinstance(block, Line) and block.marker for block in blocks)
            if blocks and parent is self._file.body and not is_in_list:
                yield from self._footnotes(before)
            yield from blocks

    def _within(self, parent: Xml, *names: str) -> Iterator[Xml]:
        """The elements of these names that show, through links, content controls, insertions and other wrappers."""
        for element in parent:
            name = name_of(element)
            if name in _DELETED or element.find("{*}trPr/{*}del") is not None:
                if next(element.iter("{*}t", "{*}delText"), None) is not None:
                    self._remarks.leave_out(Omission.DELETION, self._at)
            elif name in names:
                yield element
            elif name == "AlternateContent":  # the same thing, for new programs and for old ones
                yield from self._within(element[:1], *names)
            elif not name.endswith("Pr") and element.find("{*}sdtPr/{*}showingPlcHdr") is None:
                if name == "hyperlink" and element.get(f"{_LINKS}id"):
                    self._remarks.leave_out(Omission.LINK_TARGET, self._at)
                yield from self._within(element, *names)

    # Paragraphs.

    def _paragraph(self, paragraph: Xml, is_in_cell: bool) -> list[Block]:
        self._at += 1
        given = self._styles.of_paragraph(paragraph)
        is_contents = given["name"].startswith("toc ")
        pieces, self._carried = self._carried, []
        for run in self._within(paragraph, "r", "oMath"):
            found = list(self._formula(run) if name_of(run) == "oMath" else self._run(run, given))
            if any(code.split()[:1] == ["TOC"] for code in self._field_codes):
                is_contents = is_contents or bool(found)
            else:
                pieces += found
        if is_contents:
            self._remarks.leave_out(Omission.CONTENTS, self._at)
            return [Contents()]
        is_merged = any(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{name}") is not None for name in _DELETED)
        following = paragraph.getnext()
        is_beside_next = bool(pieces) and all(isinstance(piece, _Shown) and piece.side for piece in pieces)
        goes_on = is_merged or is_beside_next or given.is_on("framePr.dropCap")
        if goes_on and following is not None and name_of(following) == "p":
            self._carried = pieces
            return []

        runs, pictures = self._with_icons(pieces, is_in_cell)
        like, label = self._bare_line(paragraph, given)
        lines = lines_of([*label, *runs], like, self._usual) if words_of(runs) else []
        self._blank_lines = 0 if lines else self._blank_lines + 1
        self._before = given
        starts_with_picture = pieces and isinstance(pieces[0], _Shown) and not pieces[0].is_floating
        blocks: list[Block] = [*pictures, *lines] if starts_with_picture and not like.marker else [*lines, *pictures]
        return blocks + self._text_boxes([piece for piece in pieces if isinstance(piece, _TextBox)], is_in_cell)

    def _bare_line(self, paragraph: Xml, given: Properties) -> tuple[Line, list[Run]]:
        """All but its words; and a number such as "Phase 2:", which is words rather than a list's marker."""
        item = self._numbering.next_item(given)
        marker, label = item.marker if item else "", []
        if re.search(r"[^\W\divxlcIVXLC]\w*[^\W\d]", marker):
            marker, label = "", [run_of(f"{marker} ", look_of(given))]
        indents = Properties(given | (item.indents if item else {}) | properties(paragraph.find("{*}pPr")))
        indent = indents.number("ind.left", indents.number("ind.start")) - indents.number("ind.hanging")
        is_close = given.is_on("contextualSpacing") and given["name"] == self._before["name"]
        spacing = 0 if is_close else max(given.number("spacing.before"), self._before.number("spacing.after"))
        level = given.number("outlineLvl", _BODY_LEVEL)
        em = _TWIPS_PER_POINT * max(self._usual.size, 1)
        line = Line(
            (),
            self._at,
            indent=indent / em,
            room_before=self._blank_lines + spacing / em / _LINE_HEIGHT,
            is_centered=given["jc"] == "center",
            is_marked=given.is_shaded or "pBdr" in given,
            heading_level=0 if given["name"] == "title" else level + 1 if 0 <= level < _BODY_LEVEL else None,
            marker=marker,
            list_level=item.level if item else 0,
        )
        return line, label

    def _run(self, run: Xml, paragraph: Properties) -> Iterator[_Piece]:
        given = self._styles.of_run(run, paragraph)
        look = look_of(given)
        if given.is_on("vanish"):
            self._remarks.leave_out(Omission.DELETION, self._at)
        names = ("t", "sym", "fldChar", "instrText", "footnoteReference", "endnoteReference", "commentReference")
        for element in self._within(run, *names, *_SIGNS, *_DRAWINGS):
            name = name_of(element)
            if name in ("fldChar", "instrText"):
                yield from self._follow_field(element, look)
            elif given.is_on("vanish"):
                continue
            elif name == "t":
                yield run_of(from_symbol_font(element.text or "", look.face).replace("\n", " "), look)
            elif name == "sym" and re.fullmatch("[0-9A-Fa-f]{1,4}", attribute(element, "char")):
                yield run_of(
                    from_symbol_font(chr(int(attribute(element, "char"), 16)), attribute(element, "font")), look
                )
            elif name in _SIGNS:
                yield run_of(_SIGNS[name], look)
            elif name in _DRAWINGS:
                yield from self._drawing(element)
            elif name == "commentReference":
                self._remarks.leave_out(Omission.COMMENT, self._at)
            elif note := self._notes.pop((name, attribute(element, "id")), None):
                self._note_count += 1
                number = run_of(str(self._note_count), Look(shift="super"))
                self._waiting_notes.append(_Note(number.span, self._at, *note))
                yield number

    def _follow_field(self, element: Xml, look: Look) -> Iterator[Run]:
        step = attribute(element, "fldCharType")
        if step == "begin":
            self._field_codes.append("")
            if (box := element.find("{*}ffData/{*}checkBox")) is not None:
                yield run_of("☑" if properties(box).is_on("checked") else "☐", look)
        elif self._field_codes and step == "end":
            self._field_codes.pop()
        elif self._field_codes:
            self._field_codes[-1] += element.text or ""

    def _formula(self, formula: Xml) -> list[Run]:
        """On one line."""

        def typed(element: Xml) -> str:
            name = name_of(element)
            text = "".join(map(typed, element)) + (element.text or "" if name == "t" else "")
            if name == "d" or (name in ("num", *_FORMULA_SIGNS) and re.search(r"\w\W+\w", text)):
                text = f"({text})"
            return _FORMULA_SIGNS.get(name, "") + text if text else ""

        self._remarks.doubt("a formula was put on one line, and may lack a sign", self._at)
        return [run_of(typed(formula), self._usual)]

    def _footnotes(self, up_to: int) -> Iterator[Block]:
        """They follow the paragraph, list or table that refers to them."""
        while self._waiting_notes and self._waiting_notes[0].at <= up_to:
            note, resumed_at = self._waiting_notes.pop(0), self._at
            self._at, self._part = note.at - 1, note.part
            blocks = list(self._blocks(note.content, is_in_cell=True))
            self._at, self._part = resumed_at, self._file.part
            yield Prose((note.number, Span(" "), *GridCell(blocks).words), at=note.at)
            yield from (block for block in blocks if isinstance(block, Picture))

    # Pictures and text boxes.

    def _drawing(self, drawing: Xml) -> Iterator[_Piece]:
        anchor = drawing.find("{*}anchor")
        left, top = (whole_number(drawing.findtext(f"*/{{*}}position{way}/{{*}}posOffset")) for way in "HV")
        parts = list(self._within(drawing, "txbxContent", "pic", "imagedata", "textpath"))
        if not parts:
            self._remarks.leave_out(Omission.DRAWING, self._at)
        for part in parts:
            if name_of(part) == "txbxContent":
                yield _TextBox((round(left / _UNITS_PER_MM / _COLUMN_MM), top), part)
                continue
            if name_of(part) == "textpath":  # WordArt
                yield run_of(part.get("string", ""), self._usual._replace(is_marked=True))
                continue
            width, height = _size_in_mm(part)
            blip = next(part.iter("{*}blip"), part)
            image = self._part.related_parts.get(blip.get(f"{_LINKS}embed") or blip.get(f"{_LINKS}id"))
            if image is None:
                self._remarks.leave_out(Omission.WEB_PICTURE, self._at)
            elif anchor is not None and anchor.get("behindDoc") == "1" and max(width, height) > _SMALLEST_BACKGROUND:
                self._remarks.leave_out(Omission.DECORATION, self._at)
            elif kept := self._document.keep_picture(*as_shown(image, part), self._at):
                yield _Shown(*kept, width, is_floating=anchor is not None, side=_side_of(anchor, left))

    def _with_icons(self, pieces: list[_Piece], is_in_cell: bool) -> tuple[list[Run], list[Block]]:
        """Small pictures join the words as icons. The others are blocks."""
        has_words = any(isinstance(piece, Run) and piece.span.text.strip() for piece in pieces)
        tallest = _TALLEST_ICON_AMONG_WORDS if has_words else _TALLEST_ICON_ALONE
        runs: list[Run] = []
        pictures = []
        for piece in pieces:
            if isinstance(piece, Run):
                runs.append(piece)
            elif isinstance(piece, _Shown) and piece.is_within(_TALLEST_ICON_IN_CELL if is_in_cell else tallest):
                runs.append(Run(self._icon(piece), self._usual))
                runs += [run_of(" ", self._usual)] if piece.is_floating else []
            elif isinstance(piece, _Shown):
                runs += [] if piece.is_floating else [run_of(" ", self._usual)]
                pictures.append(piece)
        if len(pictures) > 1 and all(picture.is_within(_TALLEST_ICON_IN_CELL) for picture in pictures):
            cells = [GridCell([Prose((self._icon(picture),))]) for picture in pictures]  # so that they stay in a row
            starts = range(0, len(cells), _MOST_PICTURES_IN_ROW)
            return runs, table_of([cells[start : start + _MOST_PICTURES_IN_ROW] for start in starts], self._at)
        return runs, [Picture(one.file, width=one.width, at=self._at, side=one.side) for one in pictures]

    def _icon(self, picture: _Shown) -> Span:
        return Span("", icon=self._document.icon(picture.file, picture.art))

    def _text_boxes(self, boxes: Iterable[_TextBox], is_in_cell: bool) -> list[Block]:
        """Several with only a few words label a drawing, and would pass for headings if each had its line."""
        at = self._at
        ordered = sorted(boxes, key=lambda box: box.position)
        contents = [list(self._blocks(box.content, is_in_cell=is_in_cell)) for box in ordered]
        blocks = [block for content in contents for block in content]
        labels = dict.fromkeys(words for content in contents if (words := as_lines(content)))
        are_short = all(len(plain(label).split()) <= _MOST_WORDS_IN_LABEL for label in labels)
        are_several = sum(bool(as_lines(content)) for content in contents) >= _FEWEST_LABELS
        if not (are_short and (are_several or self._labels >= labels.keys())):
            return blocks
        spans = [span for label in labels if label not in self._labels for span in (Span(" · "), *label)][1:]
        self._labels.update(labels)
        pictures: list[Block] = [block for block in blocks if isinstance(block, Picture)]
        if not spans:
            return pictures
        self._remarks.doubt("these words were the labels of a drawing", at)
        line = Prose(tuple(span._replace(text=span.text.replace("\n", " ")) for span in spans), at=at)
        return [Box("note", [line]), *pictures]

    # Tables.

    def _table(self, table: Xml) -> list[Block]:
        at = self._at + 1
        rows: list[list[GridCell]] = []
        tops: dict[int, tuple[list[GridCell], int]] = {}
        """For each column, the row and the place in it of the cell that a merge would carry on."""
        xml_rows = list(self._within(table, "tr"))
        lays_out_pictures = any(_size_in_mm(picture)[1] > _TALLEST_ICON_IN_CELL for picture in table.iter("{*}pic"))
        for xml_row in xml_rows:
            of_row = properties(xml_row.find("{*}trPr"))
            column = min(max(of_row.number("gridBefore"), 0), WIDEST_SPAN)
            row = [GridCell([], column)] if column else []
            for cell in self._within(xml_row, "tc"):
                given = properties(cell.find("{*}tcPr"))
                across = min(max(given.number("gridSpan"), 1), WIDEST_SPAN)
                blocks = list(self._blocks(cell, is_in_cell=not lays_out_pictures))
                if given.is_shaded and len(blocks) == 1:  # a band
                    blocks = [block._replace(is_marked=True) if isinstance(block, Line) else block for block in blocks]
                if "vMerge" in given and given["vMerge"] != "restart" and column in tops and not blocks:
                    above, place = tops[column]
                    above[place] = above[place]._replace(down=above[place].down + 1)
                else:
                    tops[column] = row, len(row)
                    row.append(GridCell(blocks, across))
                column += across
            rows.append(row)
        if rows and (self._styles.marks_first_row(table) or _stands_out(xml_rows)):
            rows[0] = [cell._replace(is_heading=True) for cell in rows[0]]
        self._blank_lines = 0
        return read_grid(rows, at)


def _stands_out(rows: list[Xml]) -> bool:
    """Whether the first is repeated on each page, or is shaded as none of the next is."""
    first, *others = ({properties(cell)["shd.fill"] for cell in row.iter("{*}tcPr")} for row in rows[:3])
    is_on_band = len(first) == 1 and bool(others) and not first & set().union(*others, {"", "auto"})
    return is_on_band or properties(rows[0].find("{*}trPr")).is_on("tblHeader")


def _side_of(anchor: Xml | None, left: int) -> str:
    if anchor is None or not any(name_of(part) in ("wrapSquare", "wrapTight", "wrapThrough") for part in anchor):
        return ""
    is_at_right = anchor.findtext("{*}positionH/{*}align") == "right" or left > 2 * _COLUMN_MM * _UNITS_PER_MM
    return "right" if is_at_right else "left"


def _size_in_mm(picture: Xml) -> tuple[float, float]:
    """Zeros if it isn't stated. Old pictures have it in the style of their shape."""
    extent = picture.find("{*}spPr/{*}xfrm/{*}ext")
    if extent is not None:
        width, height = (whole_number(extent.get(way)) / _UNITS_PER_MM for way in ("cx", "cy"))
        for group in picture.iterancestors():  # which has a scale of its own
            outer, inner = (group.find(f"{{*}}grpSpPr/{{*}}xfrm/{{*}}{name}") for name in ("ext", "chExt"))
            if outer is not None and inner is not None and whole_number(inner.get("cx")):
                scale = whole_number(outer.get("cx")) / whole_number(inner.get("cx"))
                width, height = width * scale, height * scale
        return width, height
    style = picture.getparent().get("style", "")
    lengths = re.findall(r"(?:^|;)\s*(width|height):(\d*\.?\d+)(pt|in|cm|mm|px)", style)
    sizes = {name: float(length) * _MM_PER[unit] for name, length, unit in lengths}
    return sizes.get("width", 0), sizes.get("height", 0)
