"""The cells of an Excel workbook, which stores each as a value and a number format."""

from __future__ import annotations

import io
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from aids.load.spreadsheets.cells import Cell, Doubt, Sheet
from aids.load.spreadsheets.number_formats import plain_number, shown_date, shown_number


def xlsx_sheets(data: bytes) -> list[Sheet]:
    """openpyxl gives either a formula or its result, so the file is opened once for each."""
    results = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=True)
    formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    shown_first = sorted(results.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    return [Sheet(sheet.title, _cells(sheet, formulas[sheet.title])) for sheet in shown_first]


def _cells(results: Any, formulas: Any) -> Iterator[Cell]:
    # Some programs declare a wrong size, which would cut the sheet short.
    results.reset_dimensions()
    formulas.reset_dimensions()
    for result_row, formula_row in zip(results.iter_rows(), formulas.iter_rows(), strict=True):
        for result, formula in zip(result_row, formula_row, strict=True):
            if result.value is not None:
                yield Cell(result.row, result.column, *_shown(result.value, result.number_format or "General"))
            elif formula.data_type == "f" and result.data_type != "str":  # "str" is a result, though an empty one
                yield Cell(formula.row, formula.column, "", Doubt.NO_RESULT)


def _shown(value: object, number_format: str) -> tuple[str, Doubt | None]:
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, date | time | timedelta):
        return shown_date(value, number_format), Doubt.DATE
    if isinstance(value, int | float):
        shown = shown_number(value, number_format)
        return (plain_number(value), Doubt.NUMBER_FORMAT) if shown is None else (shown, None)
    return unescape(str(value)), None
