"""`table`: a chart or a score pad, and its cells as the phone page has them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from aids.blocks.html import BlockViews, FormulaView, formula_styles, formula_view
from aids.blocks.kind import Kind
from aids.blocks.table.fields import TABLE, read_table
from aids.blocks.table.layout import table_layouts
from aids.blocks.table.lints import column_settings, legend_codes, note_signs, number_ranges
from aids.blocks.table.pad import pad_of
from aids.blocks.table.value import HEADINGS, Position, Table
from aids.model.art import Art
from aids.model.color import WHITE, ink_on
from aids.model.text import NO_TEXT, Text

_LETTER_EM = 0.6
"""Wider than most, so that an estimate errs on the side of room."""
_CELL_PADDING_EM = 1
_PICTURE_EM = 8
"""The widest that `table.css` draws one."""
_LEAST_PROSE_LETTERS = 20


class CellView(NamedTuple):
    text: Text = NO_TEXT
    scope: str = ""
    """What it is the heading of, in HTML's words; empty for a plain cell."""
    classes: str = ""
    column_span: int = 1
    row_span: int = 1
    image: Art | None = None
    image_label: str = ""
    formula: FormulaView | None = None
    formula_style: str = ""
    other_colors: tuple[str, ...] = ()
    """The classes of those after the first, for a result such as A1/D1."""
    needs_plate: bool = False
    """Whether no one ink shows on all its colours."""
    pad_column: int | None = None
    """The column that it is in, if it is one to write in."""


def _html_values(table: Table, views: BlockViews) -> dict[str, object]:
    """`column_groups` are the numbers of columns in each group of headings, and between the groups."""
    cells = _CellViews(table, views)
    header, rows = cells.header(), [cells.row(number) for number in range(len(table.rows))]
    return {
        "table": table,
        "column_groups": cells.column_groups(),
        "pad": pad_of(table, views.words),
        "header": header,
        "rows": rows,
        "first_column_em": _least_width_em(cell for row in header + rows for cell in row[:1]),
        "widest_column_em": _least_width_em(cell for row in header + rows for cell in row),
    }


def _least_width_em(cells: Iterable[CellView]) -> int:
    """Of a column that holds these. It is an estimate, for a browser that runs no script to measure it."""
    unspanned = [cell for cell in cells if cell.column_span == 1 and not cell.formula]
    letters = max((len(word) for cell in unspanned for word in cell.text.plain.split()), default=0)
    picture_em = _PICTURE_EM if any(cell.image for cell in unspanned) else 0
    return math.ceil(max(letters * _LETTER_EM, picture_em) + _CELL_PADDING_EM)


class _CellViews:
    def __init__(self, table: Table, views: BlockViews) -> None:
        self._table, self._palette = table, views.palette
        self._width = table.column_count + table.blank_count
        self._first_colored = 0 if table.colors_first_column else 1
        self._alignments, self._write_in = table.alignments(), table.write_in_columns()
        columns = zip(*table.rows, strict=True)
        self._formula_styles = formula_styles([formula_view(text.spans) for text in column] for column in columns)

    def column_groups(self) -> list[int]:
        if not self._table.groups:
            return []
        edges = {edge for group in self._table.groups for edge in (group.columns.start, group.columns.stop)}
        inner = sorted(edge for edge in edges if 0 < edge < self._width)
        return [stop - start for start, stop in zip([0, *inner], [*inner, self._width], strict=True)]

    def header(self) -> list[list[CellView]]:
        """Its rows: none, one, or two if it has groups."""
        table = self._table
        if not table.columns:
            return []
        tiers = 2 if any(group.columns.start < self._width for group in table.groups) else 1
        upper: list[CellView] = []
        lower: list[CellView] = []
        for columns in table.cells_in(HEADINGS):
            if columns.start >= self._width:  # for a player who isn't there
                break
            heading = self._cell(HEADINGS, columns, table.columns[columns.start], scope="col")
            group = table.group_over(columns.start)
            if not group:
                upper.append(heading._replace(row_span=tiers))
                continue
            if columns.start == group.columns.start:
                upper.append(CellView(group.text, "colgroup" if group.text else "", "group", self._span(group.columns)))
            lower.append(heading)
        upper += [cell._replace(row_span=tiers) for cell in self._blank_cells(len(table.columns))]
        return [upper, lower] if lower else [upper]

    def row(self, number: int) -> list[CellView]:
        table = self._table
        naming_column = table.naming_column(number)
        cells = []
        for columns in table.cells_in(number):
            is_name = columns.start == naming_column and len(columns) < self._width
            cells.append(self._cell(number, columns, table.rows[number][columns.start], "row" if is_name else ""))
        return cells + self._blank_cells(table.column_count)

    def _blank_cells(self, start: int) -> list[CellView]:
        return [CellView(classes="write-in", pad_column=column) for column in range(start, self._width)]

    def _span(self, columns: range) -> int:
        return min(columns.stop, self._width) - columns.start

    def _cell(self, row: int, columns: range, text: Text, scope: str) -> CellView:
        table, column = self._table, columns.start
        image = table.images.get(Position(row, column))
        classes = [f"align-{self._alignments[column]}"] if column in self._alignments else []
        view = CellView(text, column_span=self._span(columns), image=image)
        if row != HEADINGS:
            colors = table.colors_of(table.code_of(text)) if column >= self._first_colored else ()
            if colors:
                first, *others = map(self._palette.name, colors)
                classes += "fill", first
                needs_plate = len({ink_on(color, WHITE) for color in colors}) > 1
                view = view._replace(other_colors=tuple(others), needs_plate=needs_plate)
            if formula := formula_view(text.spans):
                classes.append("symbol")
                view = view._replace(formula=formula, formula_style=self._formula_styles[column])
            elif len(text.plain) >= _LEAST_PROSE_LETTERS:
                classes.append("prose")
            if column in self._write_in:
                classes.append("write-in")
                view = view._replace(pad_column=column)
        label = "" if text or not image else self._picture_label(row, column)
        scope = scope if text or label else ""
        return view._replace(scope=scope, classes=" ".join(classes), image_label=label)

    def _picture_label(self, row: int, column: int) -> str:
        """For a picture without words: the name of its row, or failing that of its column."""
        name = "" if row == HEADINGS else self._table.row_name(row).plain
        return name or self._table.full_heading(column).plain


KIND = Kind(
    fields=TABLE,
    read=read_table,
    lay_out=table_layouts,
    html_values=_html_values,
    lints=[legend_codes, number_ranges, note_signs, column_settings],
)
