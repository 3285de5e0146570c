"""What each column of a table needs, by what it holds. Lengths are in ems."""

from __future__ import annotations

from aids.model.blocks.table import Table
from aids.model.length import Length
from aids.records import NamedTuple
from aids.typeset.blocks.table.cells import Cell, Row
from aids.typeset.text.lines import MeasuredText

_NARROWEST_COLUMN_EM = 1.0
_LONGEST_WHOLE_WORD_EM = 12.0
_LARGE_ICON_MEASURE_EM = 1.5
"""A large icon takes its cell's padding too."""
_LEAST_WRITE_IN_EM = 2.2
_WRITE_IN_EM = 4.5
_LEAST_PAD_LABEL_EM = 4.5
"""Columns to write in would otherwise leave the names of the rows one word to a line."""
_LEAST_PICTURE_EM = 2.0
PICTURE_HEIGHT_EM = 3.6
_WIDEST_PICTURE_EM = 8.0

_FEWEST_WORDS_OF_PROSE = 4
_EASY_SHARE_OF_PROSE = 0.75
"""If the longest cell has this much of its width, its last words may wrap without looking cramped."""


class Needs(NamedTuple):
    """Of one column, without its padding."""

    cells: list[MeasuredText]
    """One for each row. It is empty where a cell spans."""
    least: float
    """Its longest word."""
    most: float
    """Its longest cell, on one line."""
    mean: float
    prose: float
    """The measure that its sentences would like, if it has any."""
    is_write_in: bool
    is_symbols: bool
    """Whether it has icons or pictures, and no words."""
    given: Length | None
    """Its width in the file, with its padding."""


def column_needs(table: Table, rows: list[Row], nothing: MeasuredText) -> list[Needs]:
    given = table.widths() if table.has_sound_shares() else {}  # a lint reports the others
    by_row = [{cell.columns.start: cell for cell in row.cells if len(cell.columns) == 1} for row in rows]
    body_start = 1 if rows[0].is_header else 0
    needs = []
    for column in range(table.column_count + table.blank_count):
        cells = [own.get(column) or Cell(nothing, range(column, column + 1)) for own in by_row]
        needs.append(_needs(cells, cells[body_start:], column >= table.column_count, given.get(column)))
    if table.blank_count:
        labels = needs[0]
        needs[0] = labels._replace(least=max(labels.least, min(labels.most, _LEAST_PAD_LABEL_EM)))
    for row in rows:
        for cell in row.cells:
            if len(cell.columns) > 1 or row.is_header:  # a group's heading may stand over one column
                needs = _with_room_for(cell, needs)
    return needs


def _needs(cells: list[Cell], body: list[Cell], is_added_blank: bool, given: Length | None) -> Needs:
    widths = [cell.text.width for cell in cells]
    least = max(_NARROWEST_COLUMN_EM, *map(_least, cells))
    most = max(_NARROWEST_COLUMN_EM, *map(_most, cells))
    is_write_in = any(cell.is_write_in for cell in body)
    if is_added_blank:
        least = max(least, _LEAST_WRITE_IN_EM)
        most = max(most, _WRITE_IN_EM)
    filled = [cell for cell in body if not cell.is_blank]
    sentences = [cell.text.width for cell in body if len(cell.text.chunks) >= _FEWEST_WORDS_OF_PROSE]
    return Needs(
        [cell.text for cell in cells],
        least,
        most,
        mean=most if is_added_blank or any(cell.image for cell in body) else sum(widths) / len(widths),
        prose=_EASY_SHARE_OF_PROSE * max(sentences, default=0),
        is_write_in=is_write_in,
        is_symbols=bool(filled) and all(cell.is_icon or not cell.code for cell in filled),
        given=given,
    )


def _least(cell: Cell) -> float:
    longest_word = min(cell.text.widest, _LONGEST_WHOLE_WORD_EM)
    return max(longest_word, _LEAST_PICTURE_EM) if cell.image else longest_word


def _most(cell: Cell) -> float:
    if cell.image:
        picture = min(PICTURE_HEIGHT_EM * cell.image.width / cell.image.height, _WIDEST_PICTURE_EM)
        return max(cell.text.width, picture, _LEAST_PICTURE_EM)
    return max(cell.text.width, _LARGE_ICON_MEASURE_EM) if cell.is_icon else cell.text.width


def _with_room_for(cell: Cell, needs: list[Needs]) -> list[Needs]:
    """The columns under a spanning cell share what it lacks. A long one wraps, rather than make them all wide."""
    under = [needs[column] for column in cell.columns]
    lack = max(0, _least(cell) - sum(column.least for column in under)) / len(under)
    wanted = min(_most(cell), _LONGEST_WHOLE_WORD_EM)
    wish = max(0, wanted - sum(column.most for column in under)) / len(under)
    widened = [one._replace(least=one.least + lack, most=max(one.most + wish, one.least + lack)) for one in under]
    return needs[: cell.columns.start] + widened + needs[cell.columns.stop :]
