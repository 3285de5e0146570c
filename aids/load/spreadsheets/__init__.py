"""Read a spreadsheet as a grid of cells, each as it shows and with its place.

Each format has a module that yields its filled cells. A workbook's library is imported only for a workbook.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from aids.diagnostics import Fault, InputError, Place, Source, Spreadsheet
from aids.load import keys
from aids.load.fields import word
from aids.load.nodes import Node, Scalar
from aids.load.reader import Reader, uniform
from aids.load.spreadsheets.cells import MOST_COLUMNS, MOST_ROWS, Cell, Doubt, Sheet
from aids.load.spreadsheets.headings import heading_position
from aids.records import NamedTuple

_FORMATS_HINT = "Save it as CSV, TSV, XLSX or ODS, with that ending to its name."
_ENCODING_HINT = 'Save it as UTF-8: in Excel, choose the type "CSV UTF-8". Or save it as XLSX or ODS.'
_ERROR_VALUE = re.compile(r"#(?:NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|ERROR!)|Err:\d{3}")


class Grid(NamedTuple):
    """Without its title, its empty rows and its empty columns. Every row is as long as the headings."""

    headings: list[Scalar]
    rows: list[list[Scalar]]


def read_grid(
    reader: Reader, file: Node | Path, sheet: Node | None = None, known_headings: Collection[str] = ()
) -> Grid | None:
    """None after a fault. `file` is the value that names it, or a path from the command line.

    `known_headings`, in the form of `heading_name`, help to tell the headings from a title above them.
    """
    filled = _read_cells(reader, file, sheet, known_headings)
    if filled is None:
        return None
    source, cells = filled
    grid = _grid_of(source, known_headings)
    _warn_of_doubts(reader, source, cells, first_row=grid.headings[0].place.line if grid.headings else 1)
    if not grid.rows:
        hint = "Put headings in one row, such as Title and Text, and fill the rows below it."
        reader.error("this spreadsheet has no rows below its headings", Place(source), hint)
        return None
    return grid


def read_rows(reader: Reader, file: Node, sheet: Node | None) -> list[list[Scalar]] | None:
    """Every row and column that holds something, with no guess at headings. None after a fault."""
    filled = _read_cells(reader, file, sheet, known_headings=())
    if filled is None:
        return None
    source, cells = filled
    _warn_of_doubts(reader, source, cells, first_row=1)
    if not cells:
        reader.error("this spreadsheet is empty", Place(source))
        return None
    columns = sorted({cell.column for cell in cells})
    return [[_scalar(source, row, column) for column in columns] for row in sorted({cell.row for cell in cells})]


def _read_cells(
    reader: Reader, file: Node | Path, sheet: Node | None, known_headings: Collection[str]
) -> tuple[Spreadsheet, list[Cell]] | None:
    path, named_at = (file, None) if isinstance(file, Path) else (_path_of(reader, file), file.place)
    if path is None:
        return None
    try:
        opened = _open_sheet(reader, path, named_at, sheet, known_headings)
        if opened is None:
            return None
        cells = list(_within_limits(opened.cells, Spreadsheet(str(path), sheet=opened.name)))
    except InputError as error:
        reader.faults += error.faults
        return None
    source = Spreadsheet(str(path), {(cell.row, cell.column): cell.text for cell in cells}, opened.name)
    reader.sources[source] = path
    return source, cells


def _path_of(reader: Reader, file: Node) -> Path | None:
    name = word(reader, file, "a spreadsheet's file")
    return reader.path(name, file.place) if name else None


def _open_sheet(
    reader: Reader, path: Path, named_at: Place | None, sheet: Node | None, known_headings: Collection[str]
) -> Sheet | None:
    suffix = path.suffix.lower()
    if suffix not in keys.SPREADSHEET_SUFFIXES:
        message = f'"{path}" is not a kind of spreadsheet that can be read'
        raise InputError(Fault(message, named_at or Place(Source(str(path))), _FORMATS_HINT))
    sheet_name = word(reader, sheet, "a sheet's name")
    if suffix in (".xlsx", ".ods"):
        from aids.load.spreadsheets.workbooks import open_workbook_sheet

        return open_workbook_sheet(reader, path, named_at, sheet if isinstance(sheet, Scalar) and sheet_name else None)
    if sheet and sheet_name:
        raise InputError(Fault(f'"{path}" has no sheets to choose from', sheet.place, 'Leave out "sheet".'))
    from aids.load.spreadsheets.delimited import delimited_cells

    source = reader.read_source(path, named_at, _ENCODING_HINT)
    return Sheet("", delimited_cells(source, known_headings)) if source else None


def _within_limits(cells: Iterable[Cell], source: Spreadsheet) -> Iterator[Cell]:
    """Those that hold something, with their text made uniform. Reading stops at the first one past a limit."""
    for cell in cells:
        text = uniform(cell.text).strip()
        if not (text or cell.doubt):
            continue
        place = Place(source, cell.row, cell.column)
        if cell.row > MOST_ROWS:
            message = f"this spreadsheet has too many rows: the limit is {MOST_ROWS:,}"
            raise InputError(Fault(message, place, "Split it into several."))
        if cell.column > MOST_COLUMNS:
            raise InputError(Fault(f"this spreadsheet has too many columns: the limit is {MOST_COLUMNS}", place))
        yield cell._replace(text=text, doubt=Doubt.ERROR if _ERROR_VALUE.fullmatch(text) else cell.doubt)


def _warn_of_doubts(reader: Reader, source: Spreadsheet, cells: Iterable[Cell], first_row: int) -> None:
    """A date in the title is not printed, and so does no harm."""
    for cell in cells:
        if cell.doubt and cell.row >= first_row:
            reader.warn(cell.doubt.message, Place(source, cell.row, cell.column), cell.doubt.hint)


def _grid_of(source: Spreadsheet, known_headings: Collection[str]) -> Grid:
    texts_by_row: dict[int, list[str]] = {}
    for (row, _), text in source.cells.items():
        if text:
            texts_by_row.setdefault(row, []).append(text)
    if not texts_by_row:
        return Grid([], [])
    row_numbers = list(texts_by_row)[heading_position(list(texts_by_row.values()), known_headings) :]
    columns = sorted({column for (row, column), text in source.cells.items() if text and row >= row_numbers[0]})
    headings, *rows = ([_scalar(source, row, column) for column in columns] for row in row_numbers)
    return Grid(headings, rows)


def _scalar(source: Spreadsheet, row: int, column: int) -> Scalar:
    """As if in quotes: nothing in a cell is a comment."""
    return Scalar(Place(source, row, column), source.cells.get((row, column), ""), "'", row, column)
