"""Codes in a table that its legend lacks, and the reverse."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from aids.diagnostics import Fault, did_you_mean, warning
from aids.model.blocks.table import Table
from aids.model.text import Text

_LONGEST_USUAL_CODE = 3
"""In characters. A longer word is taken for a code only if the legend has one as long."""


def legend_codes(table: Table) -> Iterator[Fault]:
    if not table.legend:
        return
    legend = {code.plain: code for code, _ in table.legend}
    # A cell may hold several codes ("AD/R"), or one with a number or a footnote sign ("2R", "DD*").
    known_code, used = table.code_pattern(), table.used_codes()
    unused = [code for code in legend if code not in used]
    for code, cell in _unknown_codes(table, legend, known_code).items():
        hint = did_you_mean(code, unused) or "Add it to the legend, or mend the cell."
        yield warning(f'the code "{code}" is in the table, but not in its legend', cell.place, hint)
    for code in unused:
        hint = "Remove it from the legend, or mend the table."
        yield warning(f'the code "{code}" is in the legend, but not in the table', legend[code].place, hint)


def _unknown_codes(table: Table, legend: Collection[str], known_code: re.Pattern[str]) -> dict[str, Text]:
    """What looks like a code but isn't in the legend, each with the first cell that has it."""
    longest_code = max(_LONGEST_USUAL_CODE, *map(len, legend))
    longest_cell = 2 * longest_code + 1  # two codes, and a sign between them
    rows = [[table.without_signs(cell) for cell in row] for row in table.rows]
    columns = list(zip(*rows, strict=True))
    if len(columns) > 1:
        columns = columns[1:]  # the first names the rows
    unknown: dict[str, Text] = {}
    for column in columns:
        column_has_codes = any(cell.plain in legend for cell in column)
        for cell in column:
            typed = cell.plain
            if len(typed) > longest_cell:
                continue
            for word in re.split(r"[\s/,+]+", known_code.sub(" ", typed)):
                looks_like_code = len(word) <= longest_code and (column_has_codes or word.isupper())
                if looks_like_code and any(map(str.isalnum, word)) and not _is_amount(word, typed, legend):
                    unknown.setdefault(word, cell)
    return unknown


def _is_amount(word: str, cell: str, legend: Collection[str]) -> bool:
    """A number is a code only if it fills its cell, and the legend has numbers too."""
    return word.isdigit() and (word != cell or not any(map(str.isdigit, legend)))
