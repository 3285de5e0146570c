"""The cells of an OpenDocument spreadsheet, which stores the text that each one shows."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from itertools import islice, product, repeat
from xml.etree.ElementTree import Element, fromstring

from aids.format.spreadsheets.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    Cell,
    Doubt,
    Lettering,
    Run,
    Sheet,
    cell_of_runs,
    doubt_of_date,
)

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_VALUE_ATTRIBUTES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_BOLD_WEIGHTS = ("bold", "600", "700", "800", "900")
_MOST_PARENT_STYLES = 20

_Styles = Mapping[tuple[str | None, str | None], Element]
"""By family and name."""


def ods_sheets(data: bytes) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        content = fromstring(archive.read("content.xml"))
        named = fromstring(archive.read("styles.xml")) if "styles.xml" in archive.namelist() else Element("")
    styles = {
        (style.get(f"{_STYLE}family"), style.get(f"{_STYLE}name")): style
        for part in (named, content)
        for style in part.iter(f"{_STYLE}style")
    }
    hidden_styles = {
        name
        for (_, name), style in styles.items()
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    tables = content.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    return [
        Sheet(table.get(f"{_TABLE}name", ""), _cells(table, styles), table.get(f"{_TABLE}style-name") in hidden_styles)
        for table in tables
    ]


def _cells(table: Element, styles: _Styles) -> Iterator[Cell]:
    """Rows and cells that are alike are stored once, with their number: a million, for the empty ones at the end."""
    every_column = (
        column for alike in table.iter(f"{_TABLE}table-column") for column in repeat(alike, _number(alike, "columns"))
    )
    columns = dict(enumerate(islice(every_column, MOST_COLUMNS), 1))
    first_row = 1
    for row in table.iter(f"{_TABLE}table-row"):
        repeats = _number(row, "rows")
        # One past the limit is enough for it to be reported.
        row_numbers = range(first_row, first_row + min(repeats, MOST_ROWS + 1))
        if cells := list(_cells_in(row, columns, styles)):
            yield from (cell._replace(row=number) for number, cell in product(row_numbers, cells))
        first_row += repeats


def _cells_in(row: Element, columns: Mapping[int, Element], styles: _Styles) -> Iterator[Cell]:
    """Still without the row's number."""
    first_column = 1
    for cell in row:
        repeats = _number(cell, "columns")
        words, doubt = _shown(cell, Lettering(), styles)
        if cell.tag == f"{_TABLE}table-cell" and (doubt or any(text.strip() for text, _ in words)):
            for number in range(first_column, first_column + min(repeats, MOST_COLUMNS + 1)):
                column = columns.get(number, Element(""))
                default = f"{_TABLE}default-cell-style-name"
                style = cell.get(f"{_TABLE}style-name") or row.get(default) or column.get(default)
                lettering = _lettering(styles, "table-cell", style, Lettering())
                yield cell_of_runs(0, number, *_shown(cell, lettering, styles))._replace(
                    height=_number(cell, "rows", "spanned"),
                    width=_number(cell, "columns", "spanned"),
                    in_hidden_row=_is_hidden(row),
                    in_hidden_column=_is_hidden(column),
                    is_formula=f"{_TABLE}formula" in cell.attrib,
                )
                if number > MOST_COLUMNS:
                    return
        first_column += repeats


def _number(element: Element, what: str, how: str = "repeated") -> int:
    return int(element.get(f"{_TABLE}number-{what}-{how}", 1))


def _is_hidden(row_or_column: Element) -> bool:
    return row_or_column.get(f"{_TABLE}visibility", "visible") != "visible"


def _shown(cell: Element, lettering: Lettering, styles: _Styles) -> tuple[list[Run], Doubt | None]:
    paragraphs = cell.findall(f"{_TEXT}p")
    stored = [cell.attrib[_OFFICE + name] for name in _VALUE_ATTRIBUTES if _OFFICE + name in cell.attrib]
    if not (paragraphs or stored):
        return [], Doubt.NO_RESULT if f"{_TABLE}formula" in cell.attrib else None
    runs = [run for paragraph in paragraphs for run in (*_runs(paragraph, lettering, styles), ("\n", lettering))]
    if not paragraphs:  # a file that a script wrote may have the value alone
        runs = [(stored[0].removesuffix(".0"), lettering)]
    is_date = cell.get(f"{_OFFICE}value-type") in ("date", "time")
    return runs, doubt_of_date("".join(text for text, _ in runs)) if is_date else None


def _runs(element: Element, outer: Lettering, styles: _Styles) -> Iterator[Run]:
    lettering = _lettering(styles, "text", element.get(f"{_TEXT}style-name"), outer)
    yield element.text or _SPACES.get(element.tag, ""), lettering
    for child in element:
        yield from _runs(child, lettering, styles)
        yield child.tail or "", lettering


def _lettering(styles: _Styles, family: str, name: str | None, outer: Lettering) -> Lettering:
    """What neither the style nor its parents set is as in `outer`."""
    given: dict[str, str] = {}
    for _ in range(_MOST_PARENT_STYLES):
        if (style := styles.get((family, name))) is None:
            break
        for properties in style.findall(f"{_STYLE}text-properties"):
            given = properties.attrib | given
        name = style.get(f"{_STYLE}parent-style-name")
    weight, slant = given.get(f"{_FO}font-weight"), given.get(f"{_FO}font-style")
    stroke = given.get(f"{_STYLE}text-line-through-type") or given.get(f"{_STYLE}text-line-through-style")
    position = given.get(f"{_STYLE}text-position")
    return Lettering(
        bold=weight in _BOLD_WEIGHTS if weight else outer.bold,
        italic=slant != "normal" if slant else outer.italic,
        struck=stroke != "none" if stroke else outer.struck,
        position=_position(position) if position else outer.position,
    )


def _position(typed: str) -> str:
    """It starts with "super", "sub", or how far the text is raised, in %."""
    if typed.startswith(("sub", "-")):
        return "subscript"
    return "baseline" if re.match(r"[0.]+%", typed) else "superscript"
