"""Tables that markdown-it would misread: pandoc's simple ones, and rows with a cell too many."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from aids.scaffold.markdown.leftovers import Line
from aids.scaffold.markdown.remarks import Remarks

_DASHED_COLUMNS = re.compile(r" *-{2,}(?: +-{2,})+ *")
_GRID_BORDER = re.compile(r" *\+(?:[-=:]{2,}\+){2,} *")


def simple_table(state: StateBlock, first: int, end: int, is_only_looking: bool) -> bool:
    """A rule for markdown-it: a line of headings, dashes under each, and rows up to a blank line."""

    def line(number: int) -> str:
        return state.getLines(number, number + 1, state.blkIndent, False).expandtabs(4)

    if first + 2 >= end or not _DASHED_COLUMNS.fullmatch(line(first + 1)) or state.isEmpty(first + 2):
        return False
    if _DASHED_COLUMNS.fullmatch(line(first)) or re.match(r"#+ \S", line(first)):
        return False
    if is_only_looking:
        return True
    starts = [dashes.start() for dashes in re.finditer("-+", line(first + 1))]
    stop = next((number for number in range(first + 2, end) if state.isEmpty(number)), end)
    state.push("simple_table_open", "table", 1)
    rows: dict[int, list[str]] = {}
    for number in range(first, stop):
        cells = _cells(line(number), starts)
        carries_on = len(rows) > 1 and not cells[0] and sum(map(bool, cells)) == 1
        if carries_on:
            above = max(rows)
            rows[above] = ["<br>".join(filter(None, parts)) for parts in zip(rows[above], cells, strict=True)]
        elif line(number).strip("- "):
            rows[number] = cells
    for number, cells in rows.items():
        tag = "th" if number == first else "td"
        row = state.push("inline", "", 0)
        row.content = "<tr>" + "".join(f"<{tag}> {cell} </{tag}>" for cell in cells) + "</tr>"
        row.map, row.children = [number, number + 1], []
    state.push("simple_table_close", "table", -1)
    state.line = stop
    return True


def _cells(row: str, starts: list[int]) -> list[str]:
    """Each word belongs to the column in which it ends."""
    cells: list[list[str]] = [[] for _ in starts]
    for word in re.finditer(r"\S+", row):
        cells[max(bisect_left(starts, word.end()) - 1, 0)].append(word[0])
    return [" ".join(words) for words in cells]


def keep_surplus_cells(tokens: Sequence[Token], lines: Sequence[Line], remarks: Remarks) -> None:
    """Markdown drops the cells that have no heading. Here they join the last one that has."""
    cells: list[Token] = []
    for token in tokens:
        if token.type == "tr_open":
            cells = []
        elif token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and cells[-1].map:
            line = lines[cells[-1].map[0]]
            typed = escapedSplit(line.text.lstrip("> \t").removeprefix("|"))
            if surplus := [cell.strip() for cell in typed[len(cells) :] if cell.strip()]:
                cells[-1].content = " · ".join([cells[-1].content, *surplus])
                remarks.warn("this row has more cells than the table has columns; they join its last", line.number)


def warn_of_other_tables(tokens: Sequence[Token], lines: Sequence[Line], remarks: Remarks) -> None:
    """Pandoc's tables with a grid, with no headings, or with rows of several lines."""
    for token in tokens:
        if not token.map or token.type not in ("hr", "paragraph_open"):
            continue
        first, *following = lines[token.map[0] : token.map[0] + 2]
        is_border = _DASHED_COLUMNS.fullmatch(first.text) or _GRID_BORDER.fullmatch(first.text)
        if is_border and following and following[0].text.strip():
            hint = 'Write it with "|" between the cells, and "|---|---|" under the headings.'
            remarks.warn("this kind of table is read as plain text", first.number, hint)
