"""The cells of an Excel workbook, which stores each as a value and a number format (ECMA-376, 18).

openpyxl's readers aren't used: they give a formula or its result but not both, don't tell a picture from an error or an
East Asian date from a number, and refuse the "Strict" kind of file.
"""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape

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
from aids.format.spreadsheets.number_formats import (
    SYSTEM_DATE,
    is_date_format,
    plain_number,
    shown_date,
    shown_number,
    text_pattern,
)

_LOCAL_DATE_FORMATS = (14, 22, *range(27, 37), *range(50, 59), *range(71, 82))
"""Built in, and shown in the computer's own way."""
_TRUE = ("1", "true")
_PICTURE_FORMULA = re.compile(r"(?:_xlfn\.)?(?:DISPIMG|IMAGE)\(", re.IGNORECASE)

_Position = tuple[int, int]


def xlsx_sheets(data: bytes, language: str) -> list[Sheet]:
    return _Workbook(data, language).sheets()


class _Workbook:
    def __init__(self, data: bytes, language: str) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._language = language
        name = next(part for kind, part in self._links("").values() if kind == "officeDocument")
        self._book = self._part(name)
        self._book_links = self._links(name)
        parts = dict(self._book_links.values())
        self._strings = self._part(parts["sharedStrings"]).findall("si") if "sharedStrings" in parts else []
        self._styles = _cell_styles(self._part(parts["styles"])) if "styles" in parts else {}
        counts_from_1904 = any(found.get("date1904") in _TRUE for found in self._book.findall("workbookPr"))
        self._epoch: datetime = MAC_EPOCH if counts_from_1904 else WINDOWS_EPOCH

    def sheets(self) -> list[Sheet]:
        """Without those that hold only a chart."""
        sheets = []
        for sheet in self._book.findall("sheets/sheet"):
            link = next(value for name, value in sheet.items() if name.endswith("}id"))
            kind, part = self._book_links[link]
            if kind == "worksheet":
                sheets.append(
                    Sheet(sheet.get("name", ""), self._cells(part), sheet.get("state", "visible") != "visible")
                )
        return sheets

    def _part(self, name: str) -> Element:
        """Without the namespaces of its tags, which a "Strict" file has others of."""
        root = fromstring(self._archive.read(name))
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        return root

    def _links(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and name of each part that this one refers to, by its id."""
        folder, file = posixpath.split(name)
        links = {}
        for link in self._part(posixpath.join(folder, "_rels", f"{file}.rels")):
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
            links[link.attrib["Id"]] = posixpath.basename(link.attrib["Type"]), target.lstrip("/")
        return links

    def _cells(self, part: str) -> Iterator[Cell]:
        sheet = self._part(part)
        merged, covered = _merges(sheet)
        hidden_columns = _hidden_columns(sheet)
        row_number = 0
        for row in sheet.iterfind("sheetData/row"):
            row_number, column = int(row.get("r", row_number + 1)), 0
            for element in row.findall("c"):
                column = coordinate_to_tuple(element.attrib["r"])[1] if "r" in element.attrib else column + 1
                if not len(element) or (row_number, column) in covered:
                    continue
                height, width = merged.get((row_number, column), (1, 1))
                yield cell_of_runs(row_number, column, *self._shown(element))._replace(
                    height=height,
                    width=width,
                    in_hidden_row=_is_hidden(row, size="ht"),
                    in_hidden_column=column in hidden_columns,
                    is_formula=element.find("f") is not None,
                )

    def _shown(self, cell: Element) -> tuple[list[Run], Doubt | None]:
        number_format, lettering = self._styles.get(int(cell.get("s", 0)), ("General", Lettering()))
        kind, value, formula = cell.get("t", "n"), cell.findtext("v", ""), cell.findtext("f")
        # Excel stores a picture as this error, with no formula that could have made it.
        if (kind == "e" and value == "#VALUE!" and formula is None) or _PICTURE_FORMULA.match(formula or ""):
            return [], Doubt.PICTURE
        if kind == "inlineStr":
            runs = [run for string in cell.findall("is") for run in _runs(string, lettering)]
        elif kind == "str":
            runs = [(_unescaped(value), lettering)]
        elif not value:
            return [], None if formula is None else Doubt.NO_RESULT
        elif kind == "s":
            runs = _runs(self._strings[int(value)], lettering)
        else:
            text, doubt = self._shown_value(kind, value, number_format)
            return [(text, lettering)], doubt
        shown: list[Run] = []
        for words in text_pattern(number_format):
            shown += runs if words is None else [(words, lettering)]
        return shown, None

    def _shown_value(self, kind: str, value: str, number_format: str) -> tuple[str, Doubt | None]:
        if kind == "e":
            return value, Doubt.ERROR
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE", None
        number = self._days_until(value) if kind == "d" else float(value)
        if is_date_format(number_format):
            shown = shown_date(number, number_format, self._epoch, self._language)
            return (plain_number(number), Doubt.LOCAL_DATE) if shown is None else (shown, doubt_of_date(shown))
        shown = shown_number(number, number_format)
        return (plain_number(number), Doubt.NUMBER_FORMAT) if shown is None else (shown, None)

    def _days_until(self, moment: str) -> float:
        """A "Strict" file has dates and times as ISO 8601 writes them."""
        is_time = "-" not in moment
        whole = f"{self._epoch.date()}T{moment.lstrip('T')}" if is_time else moment
        return (datetime.fromisoformat(whole).replace(tzinfo=None) - self._epoch) / timedelta(days=1)


def _cell_styles(styles: Element) -> dict[int, tuple[str, Lettering]]:
    """The number format and the lettering of each."""
    formats = BUILTIN_FORMATS | dict.fromkeys(_LOCAL_DATE_FORMATS, SYSTEM_DATE)
    formats |= {int(own.attrib["numFmtId"]): own.attrib["formatCode"] for own in styles.findall("numFmts/numFmt")}
    fonts = dict(enumerate(map(_lettering, styles.findall("fonts/font"))))
    return {
        number: (
            formats.get(int(style.get("numFmtId", 0))) or "General",
            fonts.get(int(style.get("fontId", 0)), Lettering()),
        )
        for number, style in enumerate(styles.findall("cellXfs/xf"))
    }


def _lettering(font: Element) -> Lettering:
    given = {setting.tag: setting.get("val", "true") for setting in font}
    bold, italic, struck = (given.get(tag) in _TRUE for tag in ("b", "i", "strike"))
    return Lettering(bold, italic, struck, given.get("vertAlign", "baseline"))


def _runs(string: Element, of_cell: Lettering) -> list[Run]:
    runs = []
    for run in (string, *string.findall("r")):
        font = run.find("rPr")
        if text := run.findtext("t"):
            runs.append((_unescaped(text), of_cell if font is None else _lettering(font)))
    return runs


def _unescaped(text: str) -> str:
    """An emoji may be escaped as the two halves that UTF-16 has for it."""
    return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _merges(sheet: Element) -> tuple[dict[_Position, tuple[int, int]], set[_Position]]:
    """The height and width of each merged cell, and the cells that those cover."""
    merged = {}
    covered: set[_Position] = set()
    for merge in sheet.iterfind("mergeCells/mergeCell"):
        corners = [coordinate_to_tuple(corner) for corner in merge.attrib["ref"].split(":")]
        (top, left), (bottom, right) = corners[0], corners[-1]
        if (top, left) not in covered:
            rows, columns = range(top, min(bottom, MOST_ROWS) + 1), range(left, min(right, MOST_COLUMNS) + 1)
            merged[top, left] = len(rows), len(columns)
            covered.update(product(rows, columns))
    return merged, covered - merged.keys()


def _hidden_columns(sheet: Element) -> set[int]:
    hidden: set[int] = set()
    for columns in sheet.iterfind("cols/col"):
        if _is_hidden(columns, size="width"):
            hidden.update(range(int(columns.attrib["min"]), min(int(columns.attrib["max"]), MOST_COLUMNS) + 1))
    return hidden


def _is_hidden(row_or_columns: Element, size: str) -> bool:
    return row_or_columns.get("hidden") in _TRUE or row_or_columns.get(size) == "0"
