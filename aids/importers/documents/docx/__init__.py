"""A Word file to lines, tables and pictures, as Word would show them with every change accepted."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from docx.opc.part import Part
from lxml.etree import _Element as Xml

from aids.format.game import language_code
from aids.importers.documents.content import Block, Contents, Document, Line, Omission, Picture, Prose, as_lines
from aids.importers.documents.docx.package import as_shown, open_word_file, whole_number, xml_of
from aids.importers.documents.docx.styles import Numbering, Properties, Styles, attribute, look_of, name_of, properties
from aids.importers.documents.grids import WIDEST_SPAN, GridCell, read_grid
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
_SMALLEST_BACKGROUND = 180
"""In mm, of its shorter edge."""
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


class _TextBox(NamedTuple):
    position: tuple[int, int]
    content: Xml


_Piece = Run | _Shown | _TextBox


class _Field:
    """One that is open: Word fills it in by its code, and a table of contents is one."""

    def __init__(self) -> None:
        self.code = ""
        self.is_showing = False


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
        self._waiting_notes: list[tuple[Run, Part, Xml]] = []
        self._fields: list[_Field] = []
        self._carried: list[_Piece] = []
        """What belongs to the start of the next paragraph."""
        self._at = 0
        self._blank_lines = 0
        self._before = Properties()
        """Of the paragraph before."""
        self._usual, language = self._survey()
        document.language = document.language or language_code(language)

    def read(self) -> list[Block]:
        self._remarks.unit = "paragraph"
        for part in (*self._file.related("header"), *self._file.related("footer")):
            if next(xml_of(part).iter("{*}t", "{*}drawing", "{*}pict", "{*}instrText"), None) is not None:
                self._remarks.leave_out(Omission.RUNNING_HEAD, 1)
        return [*self._blocks(self._file.body), *self._footnotes()]

    def _survey(self) -> tuple[Look, str]:
        """The look and the language of most of the text."""
        runs = []
        languages: Counter[str] = Counter()
        for paragraph in self._file.body.iter("{*}p"):
            inherited = self._styles.of_paragraph(paragraph)
            for run in paragraph.iterfind("{*}r"):
                given, text = self._styles.of_run(run, inherited), run.findtext("{*}t") or ""
                runs.append(run_of(text, look_of(given)))
                languages[given["lang" if text[:1] < "\u2e80" else "lang.eastAsia"].partition("-")[0]] += len(text)
        return usual_look(runs), max(languages, key=languages.__getitem__, default="")

    def _blocks(self, parent: Xml, *, is_in_cell: bool = False) -> Iterator[Block]:
        for element in self._within(parent, "p", "tbl", "altChunk"):
            if name_of(element) == "altChunk":
                self._remarks.leave_out(Omission.EMBED, self._at + 1)
                continue
            blocks = self._table(element) if name_of(element) == "tbl" else self._paragraph(element, is_in_cell)
            yield from blocks
            is_in_list = any(isinstance(block, Line) and block.marker for block in blocks)
            if blocks and parent is self._file.body and not is_in_list:
                yield from self._footnotes()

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
        is_contents = self._is_in_contents() or given["name"].startswith("toc ")
        pieces, self._carried = self._carried, []
        for run in self._within(paragraph, "r", "oMath"):
            pieces += self._formula(run) if name_of(run) == "oMath" else self._run(run, given)
            is_contents = is_contents or self._is_in_contents()
        if is_contents:
            self._remarks.leave_out(Omission.CONTENTS, self._at)
            return [Contents()]
        is_merged = any(paragraph.find(f"{{*}}pPr/{{*}}rPr/{{*}}{name}") is not None for name in _DELETED)
        following = paragraph.getnext()
        if (is_merged or given.is_on("framePr.dropCap")) and following is not None and name_of(following) == "p":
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

    def _is_in_contents(self) -> bool:
        return any(field.code.split()[:1] == ["TOC"] for field in self._fields)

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
            elif given.is_on("vanish") or not all(field.is_showing for field in self._fields):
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
                self._waiting_notes.append((number, *note))
                yield number

    def _follow_field(self, element: Xml, look: Look) -> Iterator[Run]:
        step = attribute(element, "fldCharType")
        if step == "begin":
            self._fields.append(_Field())
            if (box := element.find("{*}ffData/{*}checkBox")) is not None:
                yield run_of("☑" if properties(box).is_on("checked") else "☐", look)
        elif self._fields and step == "end":
            self._fields.pop()
        elif self._fields:
            self._fields[-1].code += element.text or ""
            self._fields[-1].is_showing = step == "separate"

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

    def _footnotes(self) -> Iterator[Block]:
        """They follow the paragraph, list or table that refers to them."""
        while self._waiting_notes:
            number, self._part, note = self._waiting_notes.pop(0)
            at = self._at
            blocks = list(self._blocks(note, is_in_cell=True))
            self._at, self._part = at, self._file.part
            yield Prose((number.span, Span(" "), *GridCell(blocks).words), at=at)
            yield from (block._replace(at=at) for block in blocks if isinstance(block, Picture))

    # Pictures and text boxes.

    def _drawing(self, drawing: Xml) -> Iterator[_Shown | _TextBox]:
        anchor = drawing.find("{*}anchor")
        left, top = (whole_number(drawing.findtext(f"*/{{*}}position{way}/{{*}}posOffset")) for way in "HV")
        parts = list(self._within(drawing, "txbxContent", "pic", "imagedata"))
        if not parts:
            self._remarks.leave_out(Omission.DRAWING, self._at)
        for part in parts:
            if name_of(part) == "txbxContent":
                yield _TextBox((round(left / _UNITS_PER_MM / _COLUMN_MM), top), part)
                continue
            width, height = _size_in_mm(part, drawing)
            blip = next(part.iter("{*}blip"), part)
            image = self._part.related_parts.get(blip.get(f"{_LINKS}embed") or blip.get(f"{_LINKS}id"))
            if image is None:
                self._remarks.leave_out(Omission.WEB_PICTURE, self._at)
            elif anchor is not None and anchor.get("behindDoc") == "1" and min(width, height) > _SMALLEST_BACKGROUND:
                self._remarks.leave_out(Omission.DECORATION, self._at)
            elif kept := self._document.keep_picture(*as_shown(image, part), self._at):
                yield _Shown(*kept, width, is_floating=anchor is not None)

    def _with_icons(self, pieces: list[_Piece], is_in_cell: bool) -> tuple[list[Run], list[Picture]]:
        """Small pictures join the words as icons. The others are blocks."""
        has_words = any(isinstance(piece, Run) and piece.span.text.strip() for piece in pieces)
        tallest = _TALLEST_ICON_AMONG_WORDS if has_words else _TALLEST_ICON_ALONE
        runs: list[Run] = []
        pictures = []
        for piece in pieces:
            if isinstance(piece, Run):
                runs.append(piece)
            elif isinstance(piece, _Shown):
                height = piece.width_mm * piece.art.height / piece.art.width
                limit = _TALLEST_ICON_IN_CELL if is_in_cell else tallest
                if 0 < height <= limit and piece.width_mm <= 3 * limit:
                    runs.append(Run(Span("", icon=self._document.icon(piece.file, piece.art)), self._usual))
                    continue
                if not piece.is_floating:
                    runs.append(run_of(" ", self._usual))
                width = f"{round(piece.width_mm)}mm" if piece.width_mm >= 1 else ""
                pictures.append(Picture(piece.file, width=width, at=self._at))
        return runs, pictures

    def _text_boxes(self, boxes: Iterable[_TextBox], is_in_cell: bool) -> list[Block]:
        """Several with only a few words label a drawing, and would pass for headings if each had its line."""
        at = self._at
        ordered = sorted(boxes, key=lambda box: box.position)
        contents = [list(self._blocks(box.content, is_in_cell=is_in_cell)) for box in ordered]
        blocks = [block for content in contents for block in content]
        labels = [" ".join(span.plain for span in as_lines(content)).split() for content in contents]
        are_short = all(len(label) <= _MOST_WORDS_IN_LABEL for label in labels)
        if sum(map(bool, labels)) < _FEWEST_LABELS or not are_short:
            return blocks
        self._remarks.doubt("these words were the labels of a drawing", at)
        distinct = dict.fromkeys(as_lines(content) for content in contents if as_lines(content))
        spans = [
            span._replace(text=span.text.replace("\n", " ")) for words in distinct for span in (Span(" · "), *words)
        ]
        return [Prose(tuple(spans[1:]), at=at), *(block for block in blocks if isinstance(block, Picture))]

    # Tables.

    def _table(self, table: Xml) -> list[Block]:
        at = self._at + 1
        rows: list[list[GridCell]] = []
        tops: dict[int, tuple[list[GridCell], int]] = {}
        """For each column, the row and the place in it of the cell that a merge would carry on."""
        xml_rows = list(self._within(table, "tr"))
        for xml_row in xml_rows:
            of_row = properties(xml_row.find("{*}trPr"))
            column = min(max(of_row.number("gridBefore"), 0), WIDEST_SPAN)
            row = [GridCell([], column)] if column else []
            for cell in self._within(xml_row, "tc"):
                given = properties(cell.find("{*}tcPr"))
                across = min(max(given.number("gridSpan"), 1), WIDEST_SPAN)
                blocks = list(self._blocks(cell, is_in_cell=True))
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


def _size_in_mm(picture: Xml, drawing: Xml) -> tuple[float, float]:
    """Zeros if it isn't stated. Old pictures have it in the style of their shape."""
    for extent in (picture.find("{*}spPr/{*}xfrm/{*}ext"), drawing.find("*/{*}extent")):
        if extent is not None:
            return whole_number(extent.get("cx")) / _UNITS_PER_MM, whole_number(extent.get("cy")) / _UNITS_PER_MM
    style = picture.getparent().get("style", "")
    lengths = re.findall(r"(?:^|;)\s*(width|height):(\d*\.?\d+)(pt|in|cm|mm|px)", style)
    sizes = {name: float(length) * _MM_PER[unit] for name, length, unit in lengths}
    return sizes.get("width", 0), sizes.get("height", 0)
