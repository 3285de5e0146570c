"""Codes in a table that its legend lacks, and the reverse."""

from __future__ import annotations

import re
from collections.abc import Iterator

from aids.diagnostics import Fault, did_you_mean, warning
from aids.model.blocks.table import Table
from aids.model.text import Text

_NO_RESULT = {"", "-", "–", "—"}


def legend_codes(table: Table) -> Iterator[Fault]:
    if not table.legend:
        return
    legend = {code.plain: code for code, _ in table.legend}
    # A cell may hold several codes ("AD/R"), or one with a number or a footnote sign ("2R", "DD*").
    known = re.compile("|".join(map(_pattern, sorted(legend, key=len, reverse=True))))
    used = {code for row in (table.columns, *table.rows) for cell in row for code in known.findall(cell.plain)}
    longest = max(3, *map(len, legend))
    missing: dict[str, Text] = {}
    for column in list(zip(*table.rows, strict=True))[len(table.rows[0]) > 1 :]:
        has_codes = any(cell.plain in legend for cell in column)
        for cell in column:
            for rest in re.split(r"[\s/,+]+", known.sub(" ", cell.plain)):
                is_number = rest.isdigit() and (rest != cell.plain or not any(map(str.isdigit, legend)))
                is_code = len(cell.plain) <= 2 * longest + 1 and len(rest) <= longest and (has_codes or rest.isupper())
                if is_code and rest not in _NO_RESULT and not is_number and any(map(str.isalnum, rest)):
                    missing.setdefault(rest, cell)
    unused = [code for code in legend if code not in used]
    for code, cell in missing.items():
        near = did_you_mean(code, unused) or "Add it to the legend, or mend the cell."
        yield warning(f'the code "{code}" is in the table, but not in its legend', cell.place, near)
    for code in unused:
        hint = "Remove it from the legend, or mend the table."
        yield warning(f'the code "{code}" is in the legend, but not in the table', legend[code].place, hint)


def _pattern(code: str) -> str:
    """Matches the code, but not as part of a longer word or number."""
    same_kind = r"[^\W\d_]" if code[:1].isalpha() else r"\d" if code.isdigit() else ""
    return f"(?<!{same_kind}){re.escape(code)}(?!{same_kind})" if same_kind else re.escape(code)
