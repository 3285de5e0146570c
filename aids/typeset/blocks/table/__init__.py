"""`table`: a grid of cells, and under it the legend of its codes, and its notes."""

from __future__ import annotations

from pkgutil import resolve_name

from aids.model.blocks.table import Table
from aids.typeset.blocks import Context
from aids.typeset.blocks.layout import Layout
from aids.typeset.blocks.table.grid import TableLayout
from aids.typeset.blocks.table.grounds import Grounds
from aids.typeset.blocks.table.legend import LegendLayout

_STYLES = {
    "striped": "aids.typeset.blocks.table.striped:StripedGrounds",
    "ruled": "aids.typeset.blocks.table.ruled:RuledGrounds",
    "open": "aids.typeset.blocks.table.open:OpenGrounds",
}


def table_layouts(table: Table, context: Context) -> list[Layout]:
    grounds: Grounds = resolve_name(_STYLES[context.typesetter.theme.style["tables"]])(table, context)
    layouts: list[Layout] = [TableLayout(table, grounds, context)]
    if table.legend:
        layouts.append(LegendLayout(table, grounds, context))
    if table.notes:
        from aids.typeset.blocks.table.notes import NotesLayout

        layouts.append(NotesLayout(table, context))
    return layouts
