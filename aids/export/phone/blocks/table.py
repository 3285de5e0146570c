"""`table` on the phone page."""

from __future__ import annotations

from aids.export.phone.blocks import BlockViews
from aids.model.blocks.table import Table
from aids.model.text import Text


def table_values(table: Table, views: BlockViews) -> dict[str, object]:
    """`rows` holds each cell with the class of its colour."""
    first_colored = 0 if table.colors_first_column else 1

    def color_class(cell: Text, column: int) -> str:
        return views.palette.name(table.colors.get(cell.plain)) if column >= first_colored else ""

    rows = [[(cell, color_class(cell, column)) for column, cell in enumerate(row)] for row in table.rows]
    return {"table": table, "rows": rows}
