"""The cells of a CSV or TSV file, whether commas, semicolons or tabs divide them."""

from __future__ import annotations

import csv
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Place, Source, Spreadsheet
from aids.format.spreadsheets.cells import Cell, Doubt
from aids.format.spreadsheets.grid import first_wide, number_known

_DELIMITERS = ",;\t"
_ROWS_SAMPLED = 100
_DECLARED_DELIMITER = re.compile(r'"?sep=(?P<delimiter>[^\w"])"?\n', re.IGNORECASE)
"""A first line that Excel obeys, and doesn't show."""
_FENCE = re.compile(r"```\w*")
"""It stands round a file that was copied from a chat or a forum."""
_MONTH = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mär|mai|okt|dez|janv|févr|mars|avr|juin|juil|août|sept|déc"
    "|ene|abr|ago|dic|fev|giu|lug|ott|mrt|mei|maj|sty|lut|kwi|cze|sie|wrz|paź|gru"
    "|янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек"
)
_MONTH_OR_WORD = "gen|mag|set|out|lip|lis"
_MADE_DATE = re.compile(
    rf"\d\d?(?:-|\. ?)(?:{_MONTH})\.?(?:-\d\d)?|(?-i:(?![A-Z]{{3}}))(?:{_MONTH})\.?-\d\d|0\d-(?:{_MONTH_OR_WORD})"
    r"|\d\d?[-./]\d\d?[-./]20\d\d|20\d\d[-./]\d\d?[-./]\d\d?|(?=.*\b0)\d\d[-./]\d\d[-./]\d\d",
    re.IGNORECASE,
)
"""How spreadsheets save the date that they have made of a value such as 1-2. Not so 1/2/3, 10/15/20 or MAY-1."""
_QUOTES_HINT = 'A cell that starts with " must end with one, and each " within it is doubled: "Say ""stop"" twice."'
_TABBED_CELL = r'(?:"(?P<quoted>(?:[^"{never}]|"")*+)"|[^\t\n]*)(?P<end>[\t\n])'
_LIST_MARKER = re.compile(r"\W*|\w{1,3}[.)]")


class _Merit(NamedTuple):
    """Of a delimiter, with the weightiest first."""

    known_headings: int = 0
    divides_rows: bool = False
    """The headings, and another."""
    even_rows: int = 0
    """Those that have as many cells as the headings."""
    columns: int = 0


def dialect_of(source: Source, known_headings: Collection[str]) -> tuple[str, bool]:
    """Its delimiter, and whether its first line declares that."""
    lines = _lines_of(source)
    if lines and (declared := _DECLARED_DELIMITER.fullmatch(lines[0])):
        return declared["delimiter"], True
    return max(_DELIMITERS, key=lambda delimiter: _merit(lines, delimiter, known_headings)), False


def _lines_of(source: Source) -> list[str]:
    return ["\n" if _FENCE.fullmatch(line) else f"{line}\n" for line in source.lines]


def delimited_cells(source: Source, known_headings: Collection[str]) -> Iterator[Cell]:
    delimiter, is_declared = dialect_of(source, known_headings)
    lines = _lines_of(source)[1 if is_declared else 0 :]
    rows = _tabbed_rows("".join(lines)) if delimiter == "\t" else _csv_rows(source, lines, delimiter)
    for row, texts in enumerate(rows, 1):
        for column, text in enumerate(texts, 1):
            if text:
                yield Cell(row, column, text, Doubt.DATE if _MADE_DATE.fullmatch(text.strip()) else None)


def is_tabbed(source: Source) -> bool:
    """Whether a text is a spreadsheet, and not notes whose lines are indented or listed with tabs."""
    rows = [row for row in _tabbed_rows("\n".join([*source.lines, ""])) if _filled(row)]
    divided = [row for row in rows if len(row) > 1]
    is_list = all(_LIST_MARKER.fullmatch(row[0]) and len(_filled(row[1:])) < 2 for row in divided)
    return len(divided) >= max(len(rows) - 1, 2) and not is_list


def _csv_rows(source: Source, lines: list[str], delimiter: str) -> list[list[str]]:
    rows = []
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append(row)
    except csv.Error as error:
        place = Place(Spreadsheet(source.name), line=len(rows) + 1, column=0)
        raise InputError(Fault(f"this row can't be divided into cells: {error}", place, _QUOTES_HINT)) from None
    return rows


def _tabbed_rows(text: str) -> list[list[str]]:
    """A tab within quotes ends a cell, so a ditto mark never joins rows, unless only that makes the rows uneven."""
    rows = _divided_at_tabs(text, never_quoted=r"\t")
    if not _are_even(rows) and _are_even(with_tabs := _divided_at_tabs(text, never_quoted=r"\n")):
        return with_tabs
    return rows


def _are_even(rows: list[list[str]]) -> bool:
    return len({len(row) for row in rows if _filled(row)}) == 1


def _divided_at_tabs(text: str, never_quoted: str) -> list[list[str]]:
    """Quotes are text, as IANA defines the format and Google Sheets writes it, except where a program put them.

    Excel puts them round each cell that has a new line, a quote or a comma. Others put them round every text.
    """
    cells = list(re.finditer(_TABBED_CELL.format(never=never_quoted), text))
    bare = "".join(cell[0] for cell in cells if cell["quoted"] is None)
    quotes_every_text = not any(map(str.isalpha, bare))
    reasons = '\t\n"' if "," in bare or '"' in bare else '\t\n",'
    rows: list[list[str]] = [[]]
    for cell in cells:
        quoted = cell["quoted"]
        if quoted is not None and (quotes_every_text or not quoted or any(sign in quoted for sign in reasons)):
            rows[-1].append(quoted.replace('""', '"'))
        else:
            rows[-1].append(cell[0][:-1])
        if cell["end"] == "\n":
            rows.append([])
    return rows


def _merit(lines: list[str], delimiter: str, known_headings: Collection[str]) -> _Merit:
    """`csv.Sniffer` is misled by a title, and by prose with commas in it."""
    rows: list[list[str]] = []
    with suppress(csv.Error):  # the rows before a fault are enough to judge by
        parsed = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows += islice((row for row in parsed if _filled(row)), _ROWS_SAMPLED)
    if not rows:
        return _Merit()
    headings = max(rows, key=lambda row: number_known(row, known_headings))
    if not number_known(headings, known_headings):
        headings = rows[first_wide([len(_filled(row)) for row in rows])]
    return _Merit(
        known_headings=number_known(headings, known_headings),
        divides_rows=len(headings) > 1 and sum(1 for row in rows if len(row) > 1) > 1,
        even_rows=sum(1 for row in rows if len(row) == len(headings)),
        columns=len(headings),
    )


def _filled(row: list[str]) -> list[str]:
    return [text for text in row if text.strip()]
