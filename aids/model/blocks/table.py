"""`table`: rows of cells, with headings and a legend of their codes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, counted
from aids.model.blocks import Block
from aids.model.text import Text


class LegendEntry(NamedTuple):
    code: Text
    meaning: Text


@dataclass(frozen=True, eq=False)
class Table(Block):
    """Every row is as long as `columns`, which is empty for a table without a header."""

    kind = "table"

    columns: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    legend: tuple[LegendEntry, ...]
    colors: Mapping[str, str]
    """By the `plain` text of a cell."""

    @property
    def column_count(self) -> int:
        return len(self.rows[0])

    @property
    def colors_first_column(self) -> bool:
        """The first column names the rows, so it takes colours only where no other column does."""
        return not any(cell.plain in self.colors for row in self.rows for cell in row[1:])

    def texts(self) -> Iterable[Text]:
        """Every heading, cell, code and meaning."""
        return (text for row in (self.columns, *self.rows, *self.legend) for text in row)

    def replaced_by(self, new: Table) -> Table:
        """Rows alone keep the old headings, and the meaning and colour of each code that they still use."""
        if new.columns or new.column_count != self.column_count:
            return new
        used = {cell.plain for row in new.rows for cell in row}
        legend = new.legend or tuple(entry for entry in self.legend if entry.code.plain in used)
        return replace(new, columns=self.columns, legend=legend, colors=new.colors or self.colors)

    def followed_by(self, more: Table) -> tuple[Block, ...]:
        if more.column_count != self.column_count:
            cells = counted(more.column_count, "cell")
            message = f"these rows have {cells}, and the table that they join has {self.column_count}"
            hint = 'To change the columns, use "replace" and give the whole table.'
            raise InputError(Fault(message, more.place, hint))
        legend = {entry.code.plain: entry for entry in self.legend + more.legend}
        joined = Table(
            place=more.place,
            columns=more.columns or self.columns,
            rows=self.rows + more.rows,
            legend=tuple(legend.values()),
            colors={**self.colors, **more.colors},
        )
        return (joined,)
