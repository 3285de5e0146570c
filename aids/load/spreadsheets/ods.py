"""The cells of an OpenDocument spreadsheet, which stores the text that each one shows."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from aids.load.spreadsheets.cells import MOST_COLUMNS, MOST_ROWS, Cell, Doubt, Sheet

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_VALUE_ATTRIBUTES = ("string-value", "value", "date-value", "time-value", "boolean-value")


def ods_sheets(data: bytes) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        content = fromstring(archive.read("content.xml"))
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    tables = content.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    shown_first = sorted(tables, key=lambda table: table.get(f"{_TABLE}style-name") in hidden_styles)
    return [Sheet(table.get(f"{_TABLE}name", ""), _cells(table)) for table in shown_first]


def _cells(table: Element) -> Iterator[Cell]:
    """Rows and cells that are alike are stored once, with their number: a million, for the empty ones at the end."""
    first_row = 1
    for row in table.iter(f"{_TABLE}table-row"):
        repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        # One past the limit is enough for it to be reported.
        row_numbers = range(first_row, first_row + min(repeats, MOST_ROWS + 1))
        if cells := list(_cells_in(row)):
            yield from (cell._replace(row=number) for number, cell in product(row_numbers, cells))
        first_row += repeats


def _cells_in(row: Element) -> Iterator[Cell]:
    """Still without the row's number. What a merged cell covers doesn't show, and is left out."""
    first_column = 1
    for cell in row:
        repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        text, doubt = _shown(cell)
        if cell.tag == f"{_TABLE}table-cell" and (text.strip() or doubt):
            for column in range(first_column, first_column + min(repeats, MOST_COLUMNS + 1)):
                yield Cell(0, column, text, doubt)
                if column > MOST_COLUMNS:
                    return
        first_column += repeats


def _shown(cell: Element) -> tuple[str, Doubt | None]:
    paragraphs = cell.findall(f"{_TEXT}p")
    stored = [cell.attrib[_OFFICE + name] for name in _VALUE_ATTRIBUTES if _OFFICE + name in cell.attrib]
    if not (paragraphs or stored):
        return "", Doubt.NO_RESULT if f"{_TABLE}formula" in cell.attrib else None
    # A file that a script wrote may have the value alone.
    text = "\n".join(map(_words_in, paragraphs)) if paragraphs else stored[0].removesuffix(".0")
    return text, Doubt.DATE if cell.get(f"{_OFFICE}value-type") in ("date", "time") else None


def _words_in(element: Element) -> str:
    within = ((_SPACES.get(child.tag) or _words_in(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(within)
