"""Where words stand in their cells: figures line up by their units, short things are centred, the rest go left.

Lengths are in ems.
"""

from __future__ import annotations

import re

from aids.model.blocks.table import Table
from aids.records import NamedTuple
from aids.typeset.blocks.table.cells import Cell, Row
from aids.typeset.text.typesetter import Typesetter

_NUMBER = re.compile(r"[-+−×x$€£]?[0-9][0-9,]*?(?P<tail>(?:[.,][0-9]{1,2}|\.[0-9]+)?(?: ?%|\*+|\+)?)")
_DASHES = "-–—"
_ICON = re.compile(r"\{.*?\}")
_WORD = re.compile(r"[^\W\d_]{4}")
"""Fewer letters than these are taken for a code."""
_LONGEST_CODE_CHARACTERS = 3
_WIDEST_CENTRED_EM = 3.4
_FIGURES_OVERHANG_EM = 0.3
"""How much wider than its longest word a column of figures may get by being lined up."""


class Figures(NamedTuple):
    """A column of numbers. A number's tail is what follows its units: decimals, "%", stars."""

    tails: list[float]
    """The width of each, by the number of its row."""
    widest_head: float
    widest_tail: float


class Alignment(NamedTuple):
    """Of one column."""

    is_centred: bool
    figures: Figures | None = None

    def shift(self, row: Row, measure: float, line_width: float) -> float:
        """How far right of the cell's padding a line starts."""
        if self.figures and row.number is not None:
            units = (measure + self.figures.widest_head - self.figures.widest_tail) / 2
            return units - line_width + self.figures.tails[row.number]
        return (measure - line_width) / 2 if self.is_centred else 0


def align(table: Table, body: list[Cell], least_width: float, typesetter: Typesetter) -> Alignment:
    """For the column that has these cells under its heading."""
    holds_results = bool(table.colors) and not body[0].is_label
    figures = None if holds_results else _figures(body, typesetter)
    if figures and figures.widest_head + figures.widest_tail <= least_width + _FIGURES_OVERHANG_EM:
        return Alignment(is_centred=True, figures=figures)
    is_narrow = max(cell.text.width for cell in body) <= _WIDEST_CENTRED_EM
    if table.colors:
        is_coded = all(cell.plain in table.colors or len(cell.plain) <= _LONGEST_CODE_CHARACTERS for cell in body)
        return Alignment(is_centred=is_coded or is_narrow)
    return Alignment(is_centred=is_narrow and not any(_WORD.search(_ICON.sub("", cell.plain)) for cell in body))


def _figures(body: list[Cell], typesetter: Typesetter) -> Figures | None:
    """None unless there are numbers, and nothing else but dashes and blanks."""
    style = typesetter.body.style()
    tails: list[float] = []
    has_numbers = False
    for cell in body:
        if number := _NUMBER.fullmatch(cell.plain):
            has_numbers = True
            tails.append(style[number["tail"]].width if number["tail"] else 0)
        elif cell.plain in _DASHES:
            tails.append(0)
        else:
            return None
    if not has_numbers:
        return None
    widest_head = max(cell.text.width - tail for cell, tail in zip(body, tails, strict=True))
    return Figures(tails, widest_head, max(tails))
