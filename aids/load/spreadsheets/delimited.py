"""The cells of a CSV or TSV file, whether commas, semicolons or tabs divide them."""

from __future__ import annotations

import csv
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from aids.diagnostics import Fault, InputError, Place, Source, Spreadsheet
from aids.load.spreadsheets.cells import Cell, Doubt
from aids.load.spreadsheets.headings import heading_position, number_known
from aids.records import NamedTuple

_DELIMITERS = ",;\t"
_ROWS_SAMPLED = 100
_DECLARED_DELIMITER = re.compile(r'"?sep=(?P<delimiter>[^\w"])"?\n', re.IGNORECASE)
"""A first line that Excel obeys, and doesn't show."""
_MONTH = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mrz|Mai|Okt|Dez"
_MADE_DATE = re.compile(rf"\d\d?(?:-|\. )(?:{_MONTH})(?:-\d\d)?|(?:{_MONTH})-\d\d?")
"""How Excel saves the date that it has made of a value such as 1-2."""
_QUOTES_HINT = 'A cell that starts with " must end with one, and each " within it is doubled: "Say ""stop"" twice."'


class _Merit(NamedTuple):
    """Of a delimiter, with the weightiest first."""

    known_headings: int = 0
    divides_headings: bool = False
    even_rows: int = 0
    """Those that have as many cells as the headings."""
    columns: int = 0


def delimited_cells(source: Source, known_headings: Collection[str]) -> Iterator[Cell]:
    lines = [f"{line}\n" for line in source.lines]
    if lines and (declared := _DECLARED_DELIMITER.fullmatch(lines[0])):
        lines, delimiter = lines[1:], declared["delimiter"]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _merit(lines, delimiter, known_headings))
    for row, texts in enumerate(_rows(source, lines, delimiter), 1):
        for column, text in enumerate(texts, 1):
            if text:
                yield Cell(row, column, text, Doubt.DATE if _MADE_DATE.fullmatch(text.strip()) else None)


def _rows(source: Source, lines: list[str], delimiter: str) -> list[list[str]]:
    rows = []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append(row)
    except csv.Error as error:
        if delimiter == "\t":  # Google Sheets puts no quotes round cells, so those that it writes are text
            return [line.split(delimiter) for line in lines]
        place = Place(Spreadsheet(source.name), line=len(rows) + 1, column=0)
        raise InputError(Fault(f"this row can't be divided into cells: {error}", place, _QUOTES_HINT)) from None
    return rows


def _merit(lines: list[str], delimiter: str, known_headings: Collection[str]) -> _Merit:
    """`csv.Sniffer` is misled by a title, and by prose with commas in it."""
    rows: list[list[str]] = []
    with suppress(csv.Error):  # the rows before a fault are enough to judge by
        parsed = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows += islice((row for row in parsed if _filled(row)), _ROWS_SAMPLED)
    if not rows:
        return _Merit()
    headings = rows[heading_position([_filled(row) for row in rows], known_headings)]
    return _Merit(
        known_headings=number_known(headings, known_headings),
        divides_headings=len(headings) > 1,
        even_rows=sum(1 for row in rows if len(row) == len(headings)),
        columns=len(headings),
    )


def _filled(row: list[str]) -> list[str]:
    return [text for text in row if text.strip()]
