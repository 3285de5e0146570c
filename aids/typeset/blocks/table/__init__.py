"""`table`: a grid of cells, and under it the legend of its codes."""

from __future__ import annotations

from aids.model.blocks.table import Table
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import Layout
from aids.typeset.blocks.table.grid import TableLayout
from aids.typeset.blocks.table.legend import LegendLayout


def table_layouts(table: Table, context: Context) -> list[Layout]:
    layouts: list[Layout] = [TableLayout(table, context)]
    if table.legend:
        layouts.append(LegendLayout(table, context))
    return layouts
