"""What the reader of each format gives."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum

from aids.records import NamedTuple

MOST_ROWS = 5000
MOST_COLUMNS = 100


class Doubt(Enum):
    """Why a cell may not print as its author meant."""

    DATE = (
        "this cell is a date or a time: a spreadsheet makes one of a value such as 1-2, 1/2 or 1:2",
        "Give the cell the format Text, and type the value again. If a date is meant, write out its month.",
    )
    NO_RESULT = (
        "this formula has no stored result, so the cell is left blank",
        "Open the file in a spreadsheet program, and save it again.",
    )
    ERROR = (
        "this cell holds a formula's error",
        "Mend the formula. For text that starts with +, - or =, give the cell the format Text, and type it again.",
    )
    NUMBER_FORMAT = (
        "this cell's number format is not known, so it is printed as a plain number",
        "Give the cell the format Text, and type it as it should print.",
    )

    def __init__(self, message: str, hint: str) -> None:
        self.message = message
        self.hint = hint


class Cell(NamedTuple):
    row: int
    column: int
    """Both count from 1."""
    text: str
    doubt: Doubt | None = None


class Sheet(NamedTuple):
    name: str
    """Empty unless the file has others."""
    cells: Iterable[Cell]
    """Row by row, read as they are asked for. May raise InputError."""
