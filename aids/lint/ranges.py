"""Gaps and overlaps in a table's ranges, and die faces without a row."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from aids.diagnostics import Fault, warning
from aids.model.blocks.table import Table
from aids.model.text import Text

_NUMBER = r"([-+]?[0-9]{1,9})"


class _Range(NamedTuple):
    low: float
    high: float
    cell: Text


def number_ranges(table: Table) -> Iterator[Fault]:
    yield from _gaps(_ranges(table.columns[1:]), is_die=False)
    row_ranges = _ranges([row[0] for row in table.rows])
    faces = _faces(table.columns[0].plain) if table.columns else None
    yield from _gaps(row_ranges, is_die=faces is not None)
    if faces and row_ranges:
        missing = [face for face in faces if not any(row.low <= face <= row.high for row in row_ranges)]
        if missing:
            listed = ", ".join(map(str, missing[:12])) + ", …" * (len(missing) > 12)
            message = f"a die face is missing: no row covers {listed} on {table.columns[0].plain}"
            yield warning(message, table.columns[0].place, "Add a row, or widen a range.")


def _faces(heading: str) -> Sequence[int] | None:
    """What the dice in a heading such as "d6" or "Roll 2D6+1" can show."""
    dice = re.search(r"(?<!\w)([1-9]?)[dw]([1-9]\d?|100)(?!\w)(?: ?([-+]\d\d?)\b)?", heading.lower())
    if not dice:
        return None
    count, sides, bonus = int(dice[1] or 1), int(dice[2]), int(dice[3] or 0)
    if sides == 66:
        return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    return range(count + bonus, count * sides + bonus + 1)


def _ranges(cells: Sequence[Text]) -> list[_Range]:
    """The cells as ranges, lowest first; none unless every cell is one."""
    found = []
    for cell in cells:
        text = re.sub("[–—−]", "-", cell.plain.lower()).replace(" ", "")
        if match := re.fullmatch(rf"{_NUMBER}(?:(?:-|to|\.\.){_NUMBER})?", text):
            low, high = float(match[1]), 100.0 if match[2] == "00" else float(match[2] or match[1])
        elif match := re.fullmatch(rf"{_NUMBER}(?:\+|ormore)|(?:≥|>=){_NUMBER}|>{_NUMBER}", text):
            low, high = float(match[1] or match[2] or int(match[3]) + 1), math.inf
        elif match := re.fullmatch(rf"{_NUMBER}(?:-|orless)|(?:≤|<=){_NUMBER}|<{_NUMBER}", text):
            low, high = -math.inf, float(match[1] or match[2] or int(match[3]) - 1)
        elif re.fullmatch(r"[0-9]{1,3}(,[0-9]{1,2})+", text):
            found += [_Range(float(n), float(n), cell) for n in text.split(",")]
            continue
        else:
            return []
        if low > high:  # odds or a pair of values, such as 3-1
            return []
        found.append(_Range(low, high, cell))
    return sorted(found, key=lambda one: one[:2])


def _gaps(ranges: list[_Range], is_die: bool) -> Iterator[Fault]:
    spans = [one for one in ranges if one.low < one.high]
    is_odds = any(one.cell.plain in ("1-1", "1–1") for one in ranges)
    # Single numbers (2, 4, 8) need not follow on, and neither need thresholds (3+, 4+, 5+).
    if is_odds or not (spans or is_die) or sum(one.high == math.inf for one in spans) > 1:
        return
    if not is_die and len(spans) == 1 and spans[0].high == math.inf and len(ranges) > 2:
        steps = [b.low - a.low for a, b in pairwise(ranges)]
        if steps.count(1) * 2 < len(steps):
            return
    for one, other in pairwise(ranges):
        names = f'"{one.cell.plain}" and "{other.cell.plain}"'
        if other.low <= one.high:
            shared = other.low if other.low > -math.inf else min(one.high, other.high)
            yield warning(f"the ranges {names} overlap: both cover {shared:.0f}", other.cell.place, "Mend one of them.")
        elif other.low > one.high + 1 and not is_die:
            lost = f"{one.high + 1:.0f}" + (f" to {other.low - 1:.0f}" if other.low > one.high + 2 else "")
            yield warning(f"a gap between {names}: nothing covers {lost}", other.cell.place, "Widen one of them.")
