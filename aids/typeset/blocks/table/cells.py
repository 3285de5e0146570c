"""A table's rows with their words measured."""

from __future__ import annotations

from typing import NamedTuple

from aids.model.blocks.table import Table
from aids.model.text import Text
from aids.typeset.text.lines import MeasuredText
from aids.typeset.text.typesetter import Typesetter


class Cell(NamedTuple):
    text: MeasuredText
    plain: str
    """Its words without markup, by which a code is known."""
    is_label: bool
    """Whether it names its row: the first cell of several does."""


class Row(NamedTuple):
    cells: list[Cell]
    number: int | None
    """Among the rows of the body, from 0; None for the header."""

    @property
    def is_header(self) -> bool:
        return self.number is None


def measured_rows(table: Table, typesetter: Typesetter) -> list[Row]:
    """The header, if there is one, then the body."""

    def measured(texts: tuple[Text, ...], number: int | None) -> Row:
        cells = []
        for column, text in enumerate(texts):
            plain = text.plain
            is_label = column == 0 and table.column_count > 1
            is_bold = number is None or (bool(table.colors) and (is_label or plain in table.colors))
            cells.append(Cell(typesetter.measure_text(text, bold=is_bold), plain, is_label))
        return Row(cells, number)

    header = [measured(table.columns, None)] if any(table.columns) else []
    return header + [measured(texts, number) for number, texts in enumerate(table.rows)]
