"""Changes to a table that give only a part of it."""

from __future__ import annotations

from aids.diagnostics import Fault, InputError, counted
from aids.model.game import Table


def with_new_rows(old: Table | None, new: Table | None) -> Table | None:
    """Rows alone keep the old headings, and the meaning and colour of each code that they still use."""
    if old is None or new is None or new.columns or len(new.rows[0]) != len(old.rows[0]):
        return new
    used = {cell.plain for row in new.rows for cell in row}
    return new._replace(
        columns=old.columns,
        legend=new.legend or tuple(entry for entry in old.legend if entry[0].plain in used),
        colors=new.colors or old.colors,
    )


def with_more_rows(old: Table | None, more: Table | None) -> Table | None:
    """Raises InputError if they don't fit the old columns."""
    if old is None or more is None:
        return old or more
    width = len(old.rows[0])
    if len(more.rows[0]) != width:
        message = f"these rows have {counted(len(more.rows[0]), 'cell')}, and the table that they join has {width}"
        raise InputError(Fault(message, more.place, 'To change the columns, use "replace" and give the whole table.'))
    legend = {entry[0].plain: entry for entry in old.legend + more.legend}
    return Table(
        more.columns or old.columns,
        old.rows + more.rows,
        tuple(legend.values()),
        {**old.colors, **more.colors},
        more.place,
    )
