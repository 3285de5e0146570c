"""A table's rows with their words measured."""

from __future__ import annotations

from aids.model.blocks.table import Table
from aids.model.text import Text
from aids.records import NamedTuple
from aids.typeset.text.lines import MeasuredText
from aids.typeset.text.typesetter import Typesetter


class Cell(NamedTuple):
    text: MeasuredText
    plain: str
    """Its words without markup, by which a code is known."""
    is_label: bool
    """Whether it names its row: the first cell of several does."""
    mark: str | None
    """The colour of a house rule that brought all its words."""


class Row(NamedTuple):
    cells: list[Cell]
    number: int | None
    """Among the rows of the body, from 0; None for the header."""
    is_highlighted: bool
    """Whether it is the row for this many players."""

    @property
    def is_header(self) -> bool:
        return self.number is None


def measured_rows(table: Table, typesetter: Typesetter) -> list[Row]:
    """The header, if there is one, then the body."""

    def measured(texts: tuple[Text, ...], number: int | None) -> Row:
        is_highlighted = number is not None and number == table.highlighted_row
        cells = []
        for column, text in enumerate(texts):
            plain = text.plain
            is_label = column == 0 and table.column_count > 1
            is_label_or_result = bool(table.colors) and (is_label or plain in table.colors)
            is_bold = number is None or is_highlighted or is_label_or_result
            cells.append(Cell(typesetter.measure_text(text, bold=is_bold), plain, is_label, _mark_of_all(text)))
        return Row(cells, number, is_highlighted)

    header = [measured(table.columns, None)] if any(table.columns) else []
    return header + [measured(texts, number) for number, texts in enumerate(table.rows)]


def _mark_of_all(text: Text) -> str | None:
    marks = {span.style.mark for span in text.spans}
    return marks.pop() if len(marks) == 1 else None
