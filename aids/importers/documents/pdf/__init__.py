"""Read a PDF as paragraphs, tables and pictures, in the order of reading.

`pdfium`, with `fonts` and `spacing`, gives what is painted and tagged, as the values of `page`. `sheets` takes off
running heads, and `letters` mends the words. `figures` takes the pictures that `drawings` and `labels` find, and
`tables` the tables; `order` sorts the rest into columns; and `paragraphs` joins their lines.
"""

from __future__ import annotations

import re
from itertools import count

from aids.format.game import language_code
from aids.importers.documents.content import Block, Document, Omission, Picture, Remarks, Table, Words, plain, trimmed
from aids.importers.documents.pdf.figures import WHOLE_PAGE, Figure, Gallery, mark_runs
from aids.importers.documents.pdf.fonts import UNKNOWN
from aids.importers.documents.pdf.growth import with_tables_completed
from aids.importers.documents.pdf.icons import BESIDE
from aids.importers.documents.pdf.letters import with_letters_mended
from aids.importers.documents.pdf.order import Column, read_in_order
from aids.importers.documents.pdf.page import (
    MARKER,
    WIDEST_SPACE,
    Look,
    Page,
    Run,
    distance,
    find_panels,
    gap_across,
    gap_down,
    join_runs,
)
from aids.importers.documents.pdf.paragraphs import Paragraph, Typesetting, is_broken_by_hand
from aids.importers.documents.pdf.pdfium import PageReader, open_pages
from aids.importers.documents.pdf.sheets import in_booklet_order, small_pages, without_copies, without_running_heads
from aids.importers.documents.pdf.tables import Grid, take_aligned_tables, take_ruled_tables
from aids.model.text import Span

_PLACES_ON_A_PAGE = 100_000
_LONGEST_SIDEBAR = 8
"""In blocks."""
_WIDEST_BESIDE = 10
"""In ems, of a picture that stays beside its words."""
_RECOGNIZE = "Have its words recognized (OCR), as Google Docs does when it opens a PDF, and start from the result."


def read_pdf(document: Document) -> list[Block]:
    with open_pages(document) as (sheets, language):
        in_order = in_booklet_order(sheets, document.remarks) or [(sheet, sheet.page) for sheet in sheets]
        readers, pages = [reader for reader, _ in in_order], [page for _, page in in_order]
        starts = document.remarks.page_starts = [1 + index * _PLACES_ON_A_PAGE for index in range(len(pages))]
        _check_words(document, pages)
        lines = [run for page in pages for run in join_runs(page.runs, WIDEST_SPACE)]
        setting = Typesetting(lines)
        document.language = document.language or language_code(re.split("[-_]", language)[0])
        gallery, flow = Gallery(document, setting), _Flow(setting, document.remarks)
        for reader, whole, page, at in zip(readers, pages, without_running_heads(pages, setting), starts, strict=True):
            if len(page.runs) < len(reader.page.runs):
                document.remarks.leave_out(Omission.RUNNING_HEAD, at)
            if len(page.shapes) < len(whole.shapes):
                document.remarks.leave_out(Omission.DECORATION, at)
            if page.is_crowded:
                document.remarks.leave_out(Omission.DRAWING, at)
            single = without_copies(page, document.remarks, at)
            leaves = small_pages(with_letters_mended(single, document.remarks, at), document.remarks, at)
            for leaf, start in zip(leaves, count(at, _PLACES_ON_A_PAGE // len(leaves))):
                flow.add_page(*_lay_out(reader, leaf, gallery, document.remarks, start), start)
    return [part for one in flow.blocks for part in (setting.as_lines(one) if isinstance(one, Paragraph) else [one])]


def _check_words(document: Document, pages: list[Page]) -> None:
    """Refuse a PDF whose words can't be read, and note the pages on which some can't."""
    texts = [" ".join(run.text for run in page.runs) for page in pages]
    text = "".join(texts).replace(" ", "")
    are_pictures = [len(words) < 40 and _is_one_picture(page) for page, words in zip(pages, texts, strict=True)]
    if not text or all(are_pictures):
        if not any(page.shapes for page in pages):
            raise document.refusal("this PDF is blank", "Check that it is the file that you meant.")
        raise document.refusal("this PDF has no text, only pictures of it, as a scan has", _RECOGNIZE)
    if text.count(UNKNOWN) > len(text) / 5 or (len(text) > 100 and sum(map(str.isalnum, text)) < len(text) / 2):
        raise document.refusal(
            "the text of this PDF can't be read: its fonts don't say which letters they show",
            f"Start from the file that it was made from, if you have it.\n{_RECOGNIZE}",
        )
    for page, is_picture, at in zip(pages, are_pictures, document.remarks.page_starts, strict=True):
        if is_picture:
            document.remarks.doubt("this page is a picture, so any words in it are not read", at)
        elif page.is_recognized:
            document.remarks.doubt(
                "this page is a scan, so its words may have been misread, and its pictures are lost", at
            )


def _is_one_picture(page: Page) -> bool:
    covered = sum(shape.box.width * shape.box.height for shape in page.shapes if shape.is_bitmap)
    return covered > WHOLE_PAGE * page.box.width * page.box.height


def _lay_out(
    reader: PageReader, page: Page, gallery: Gallery, remarks: Remarks, at: int
) -> tuple[list[Column], list[Figure]]:
    mark_runs(page.runs, page.shapes)
    find_panels(page)
    figures, runs = gallery.take_figures(reader, page, at)
    ruled, runs = take_ruled_tables(runs, (rule for shape in page.shapes for rule in shape.rules))
    aligned, runs = take_aligned_tables(runs)
    grids, runs = with_tables_completed(ruled + aligned, runs)
    lines = join_runs(runs, 1.6)
    if any(line.text == "•" for line in lines):
        remarks.leave_out(Omission.DECORATION, at)
    return read_in_order([line for line in lines if line.text != "•"], grids), figures


class _Flow:
    """The blocks so far. Their last paragraph may go on in the next column, or on the next page."""

    def __init__(self, setting: Typesetting, remarks: Remarks) -> None:
        self.blocks: list[Paragraph | Table | Picture] = []
        self._setting, self._remarks = setting, remarks
        self._open: Paragraph | None = None
        self._last_column: Column | None = None

    def add_page(self, columns: list[Column], figures: list[Figure], at: int) -> None:
        places = count(at)
        parts = [part for column in columns for part in column.parts]
        waiting = [
            _beside_its_words(figure, parts, self._setting.look) or (before, figure.picture)
            for figure, before in _parts_before(figures, parts).items()
        ]
        self.blocks += [picture._replace(at=next(places)) for before, picture in waiting if before is None]
        was_doubtful = False
        for column in columns:
            above = None
            for part in column.parts:
                place = next(places)
                if column.is_doubtful and not was_doubtful:
                    self._remarks.doubt("the parts of this page may be in the wrong order", place)
                if isinstance(part, Grid):
                    self._add_table(part, place, opens_page=part is parts[0])
                else:
                    self._add_line(part, above, column, place)
                self.blocks += [picture._replace(at=next(places)) for before, picture in waiting if before is part]
                above, self._last_column, was_doubtful = part, column, column.is_doubtful

    def _add_table(self, grid: Grid, at: int, *, opens_page: bool) -> None:
        """One that goes on from the last page is joined to that, less any headings that it repeats."""
        widths = [
            max((line.box.width for cell in column for line in cell), default=0)
            for column in zip(*grid.rows, strict=True)
        ]
        rows = [list(map(self._cell, row, widths)) for row in grid.rows]
        if len(rows[0]) > 4 and sum(bool(cell) for row in rows for cell in row) < len(rows) * len(rows[0]) / 3:
            self._remarks.doubt("this table may be several, or a frame round other things", at)
        last = self.blocks[-1] if self.blocks else None
        if opens_page and isinstance(last, Table) and len(last.rows[0]) == len(rows[0]):
            has_headings = all(cell and cell[0].is_bold for cell in grid.rows[0])
            if rows[0] == last.rows[0] or not has_headings:
                rest = rows[1:] if rows[0] == last.rows[0] else rows
                if rest and any(map(_goes_on, last.rows[-1], rest[0])):  # the page ended within a row
                    last.rows[-1] = [
                        trimmed((*start, Span(" "), *end))
                        for start, end in zip(last.rows[-1], rest.pop(0), strict=True)
                    ]
                last.rows.extend(rest)
                return
        self.blocks.append(Table([], rows, at))
        self._open = None

    def _add_line(self, line: Run, above: Run | Grid | None, column: Column, at: int) -> None:
        if self._open and self._last_column:
            lines = self._open.lines
            if self._setting.continues(lines, line, self._last_column.box, is_in_new_column=above is None):
                lines.append(line)
                return
        if above is None and (cut := self._cut_by_sidebar(line)):
            cut.lines.append(line)
            self._open = cut
            return
        room = self._setting.room_between(above.box, line) if above else 1
        self._open = Paragraph([line], column.box, at, room if room > -0.6 else 1)
        self._add_paragraph(self._open)

    def _cut_by_sidebar(self, line: Run) -> Paragraph | None:
        """The last paragraph of running text, if a column opens with the rest of its sentence."""
        if line.text[:1].islower():
            for block in reversed(self.blocks[-_LONGEST_SIDEBAR:]):
                if isinstance(block, Paragraph) and len(block.lines) > 1 and block.lines[-1].look == line.look:
                    is_cut = block.lines[-1].text[-1:].islower()
                    goes_on = self._setting.continues(block.lines, line, block.column, is_in_new_column=True)
                    return block if is_cut and goes_on else None
        return None

    def _add_paragraph(self, paragraph: Paragraph) -> None:
        """Pictures that stood beside a list come after its last item."""
        end = len(self.blocks)
        while end and isinstance(self.blocks[end - 1], Picture):
            end -= 1
        last = self.blocks[end - 1] if end else None
        line = paragraph.lines[0]
        is_in_list = isinstance(last, Paragraph) and MARKER.match(last.lines[0].text) and MARKER.match(line.text)
        self.blocks.insert(end if is_in_list and paragraph.room_before < 1 else len(self.blocks), paragraph)

    def _cell(self, lines: list[Run], width: float) -> Words:
        """Its lines are one paragraph, but for the items of a list, and where one ends well short of the column."""
        items: list[list[Run]] = []
        for line in lines:
            is_item = line.text[:1] == "•" or (items and MARKER.match(line.text) and MARKER.match(items[-1][0].text))
            if not items or is_item or is_broken_by_hand(items[-1][-1], line, width):
                items.append([])
            items[-1].append(line)
        return tuple(span for item in items for span in (Span("\n"), *self._setting.join_lines(item)))[1:]


def _goes_on(start: Words, end: Words) -> bool:
    """Whether the first opens a sentence, and the second only ends one."""
    return (
        bool(re.fullmatch(r"[^\Wa-z].* .*\w", plain(start))) and plain(end)[:1].islower() and plain(end).endswith(".")
    )


def _place_in_reading(figure: Figure) -> float:
    """One at the right comes later, unless it stands clearly higher."""
    return figure.box.y + figure.box.x / 10


def _beside_its_words(figure: Figure, parts: list[Run | Grid], usual: Look) -> tuple[Run, Picture] | None:
    """Of a small picture that a paragraph starts level with: its first line, and the picture with its side."""
    box = figure.box
    lines = [part for part in parts if isinstance(part, Run) and gap_down(part.box, box) < -part.size / 2]
    prose = [line for line in lines if line.size < 1.1 * usual.size and not line.is_bold and " " in line.text]
    at_right = [line for line in prose if 0 <= line.box.x - box.right < BESIDE]
    at_left = [line for line in prose if 0 <= box.x - line.box.right < BESIDE]
    if figure.picture.alt or box.width > _WIDEST_BESIDE * usual.size or bool(at_left) == bool(at_right):
        return None
    return (at_right or at_left)[0], figure.picture._replace(side="left" if at_right else "right")


def _parts_before(figures: list[Figure], parts: list[Run | Grid]) -> dict[Figure, Run | Grid | None]:
    """Pictures that make a column of their own, under a heading, stay together, whatever stands beside them."""
    found: dict[Figure, Run | Grid | None] = {}
    for figure in sorted(figures, key=_place_in_reading):
        before = _part_before(figure, parts)
        for upper, heading in found.items():
            is_under = gap_across(upper.box, figure.box) < 0 and -BESIDE / 3 < gap_down(upper.box, figure.box) < BESIDE
            is_aside = before is not None and gap_across(before.box, figure.box) > 0
            is_over_both = heading and gap_across(heading.box, upper.box) < 0
            if is_under and is_aside and is_over_both:
                before = heading
        found[figure] = before
    return found


def _part_before(figure: Figure, parts: list[Run | Grid]) -> Run | Grid | None:
    """The line or table that a picture follows. It leads the words at its right, and follows those above it."""
    box = figure.box
    over = [part for part in parts if gap_across(part.box, box) < 0]
    beside = [part for part in parts if gap_down(part.box, box) < 0 <= gap_across(part.box, box) < 2 * BESIDE]
    tops = [part for part in over if part.box.y < box.y and part.box.width > box.width / 2]
    close = [part for part in over if gap_down(part.box, box) < BESIDE] or tops[-1:]
    if close and not any(gap_across(part.box, other.box) < 0 for part in close for other in beside):
        beside = []  # they are in another column
    at_left = [part for part in parts if part.box.right < box.x and distance(part.box, box) < 2 * BESIDE]
    near = [part for part in parts if part in over or part in beside or part in at_left]
    led = [part for part in near if part.box.x > box.centre[0] and gap_down(part.box, box) < 0]
    under = [part for part in over if 0 <= part.box.y - box.bottom + 2 < BESIDE / 3]
    if under and not led and not beside:
        return parts[index - 1] if (index := parts.index(under[0])) else None
    above = [part for part in near if part.box.y < box.bottom]
    if above and (not led or (beside and min(beside, key=lambda part: distance(part.box, box)) not in led)):
        reach = max(min(distance(part.box, box) for part in above) + 3, BESIDE)
        before = [part for part in above if distance(part.box, box) < reach][-1]
        for part in parts[parts.index(before) + 1 :]:  # a short heading may not reach as far as the picture
            if not before.box.y < part.box.y < part.box.centre[1] < box.y:
                break
            before = part
        return before
    if len(led) > 1 and isinstance(led[0], Run) and isinstance(led[1], Run) and led[0].size > 1.1 * led[1].size:
        return led[0]  # their heading
    following = parts.index((led or near or parts)[0]) if parts else 0
    while following and box.bottom < parts[following - 1].box.y < parts[following].box.y:  # nor one under it
        following -= 1
    return parts[following - 1] if following else None
