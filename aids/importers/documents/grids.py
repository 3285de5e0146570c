"""The cells of a table in Word or HTML to a table; or to their content, where they only lay out the page."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from aids.importers.documents.content import Block, Heading, Line, Picture, Prose, Table, Words, as_lines, plain
from aids.model.text import Span

WIDEST_SPAN = 50
"""In columns or rows."""
_LONGEST_LABEL, _LONGEST_CELL, _LONGEST_CELL_BY_A_LABEL = 50, 300, 700
"""In characters."""
_MOST_LINES_IN_CELL = 4


class GridCell(NamedTuple):
    blocks: list[Block]
    across: int = 1
    down: int = 1
    is_heading: bool = False

    @property
    def words(self) -> Words:
        return as_lines(map(_with_marker_typed, self.blocks))

    @property
    def is_label(self) -> bool:
        return len(plain(self.words)) <= _LONGEST_LABEL

    @property
    def is_long(self) -> bool:
        return len(plain(self.words)) > _LONGEST_CELL or len(self.blocks) > _MOST_LINES_IN_CELL


Grid = Sequence[Sequence[GridCell]]


def read_grid(rows: Grid, at: int) -> list[Block]:
    """A row of one cell is a title or a remark, and stands outside, unless it is a label within one table."""
    spanned = {
        number + below for number, row in enumerate(rows) if len(row) > 1 for cell in row for below in range(cell.down)
    }
    has_titles = 0 not in spanned and 1 in spanned

    def is_inside(number: int) -> bool:
        is_between = bool(spanned) and min(spanned) < number < max(spanned)
        return number in spanned or (is_between and not has_titles and all(cell.is_label for cell in rows[number]))

    blocks: list[Block] = []
    for is_table, numbers in groupby(range(len(rows)), is_inside):
        part = [rows[number] for number in numbers]
        blocks += table_of(part, at) if is_table and not _is_layout(part) else _content(part)
    return blocks


def table_of(rows: Grid, at: int) -> list[Block]:
    """None if it is empty. A cell that spans rows is repeated in each."""
    placed: list[dict[int, Words]] = [{} for _ in rows]
    for number, cells in enumerate(rows):
        column = 0
        for cell in cells:
            while column in placed[number]:
                column += 1
            for row in placed[number : number + cell.down]:
                row.update({column + offset: () for offset in range(cell.across)} | {column: cell.words})
    columns = sorted({column for row in placed for column, words in row.items() if words})
    if len(columns) < 3:  # what is left of a small table may be there to be filled in
        columns = sorted({column for row in placed for column in row})
    grid = [[row.get(column, ()) for column in columns] for row in placed]
    headings = grid.pop(0) if rows and all(cell.is_heading for cell in rows[0] if cell.blocks) else []
    if body := [row for row in grid if any(row)]:
        return [Table(headings if any(headings) else [], body, at)]
    return [Table([], [headings], at)] if any(headings) else []


def _is_layout(rows: Grid) -> bool:
    """If a cell holds what a table's can't; or much text, with no column of labels to look it up by."""
    cells = [cell for row in rows for cell in row]
    if any(isinstance(block, Picture | Table) for cell in cells for block in cell.blocks):
        return True
    if any(_is_heading(block) for cell in cells for block in cell.blocks[:-1]):
        return True
    has_labels = len(rows) > 1 and all(row[0].is_label for row in rows if len(row) > 1)
    return any(len(plain(cell.words)) > _LONGEST_CELL_BY_A_LABEL if has_labels else cell.is_long for cell in cells)


def _content(rows: Grid) -> list[Block]:
    """Row by row, but each label is read with the cell under it, and each picture with the label under it."""
    cells: list[GridCell] = []
    above: Sequence[GridCell] = ()
    for row in rows:
        are_captions = all(cell.blocks and not cell.words for cell in above) and not any(one.is_long for one in row)
        are_labels = all(cell.is_label and cell.words for cell in above)
        if len(above) == len(row) > 1 and (are_labels or (are_captions and all(cell.words for cell in row))):
            cells[-len(row) :] = [cell for pair in zip(above, row, strict=True) for cell in pair]
            above = ()
        else:
            cells += row
            above = row
    return [block for cell in cells for block in cell.blocks]


def _is_heading(block: Block) -> bool:
    return isinstance(block, Heading) or (isinstance(block, Line) and block.heading_level is not None)


def _with_marker_typed(block: Block) -> Block:
    return Prose((Span(f"{block.marker} "), *block.words)) if isinstance(block, Line) and block.marker else block
