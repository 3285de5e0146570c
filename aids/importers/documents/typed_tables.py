"""The tables among a document's lines, typed with tabs or as names with figures; and any table's heading row."""

from __future__ import annotations

import re

from aids.importers.documents.content import (
    Block,
    Line,
    Remarks,
    Table,
    Words,
    cut,
    divided,
    is_all_bold,
    letters,
    runs_of_lines,
    trimmed,
    without_bold,
)
from aids.importers.documents.lists import (
    is_bulleted,
    with_marker_in_words,
)
from aids.importers.documents.looks import (
    FEWEST_IN_A_LIST,
    SECTION_NUMBER,
)

_FIGURE_AFTER_NAME = re.compile(r"[^:\t]{1,20}?(?P<gap>\s+[-–=] +|: *\t+)[-+$]?\d\S*(?: \S+)?")


def with_tables(blocks: list[Block], remarks: Remarks) -> list[Block]:
    found: list[Block] = []
    for lines, members in runs_of_lines(blocks, _cells):
        is_tabbed = all("\t" in letters(line.words) for line in lines)
        if len(lines) >= (2 if is_tabbed else FEWEST_IN_A_LIST):
            found += [_table(lines, remarks)]
        else:
            found += [one._replace(words=_untabbed(one.words)) if isinstance(one, Line) else one for one in members]
    return [_with_heading_row(block) if isinstance(block, Table) else block for block in found]


def _untabbed(words: Words) -> Words:
    return trimmed(span._replace(text=re.sub(r"[ \t]+", " ", span.text)) for span in words)


def _cells(line: Line) -> list[Words]:
    """None unless it may be a table's row."""
    text = letters(line.words)
    if line.heading_level is not None or is_bulleted(line):
        return []
    if not line.marker and (found := _FIGURE_AFTER_NAME.fullmatch(text)):
        return [cut(line.words, 0, found.start("gap")), cut(line.words, found.end("gap"))]
    if "\t" in text.rstrip() or (text.endswith("\t") and text.strip()):
        cells = [trimmed(cell) for cell in divided(with_marker_in_words(line), "\t")]
        is_numbered_paragraph = len(cells) == 2 and SECTION_NUMBER.match(text)
        return [] if is_numbered_paragraph else cells
    return []


def _table(lines: list[Line], remarks: Remarks) -> Table:
    rows = [_cells(line) for line in lines]
    if len({len(row) for row in rows}) > 1:  # tabs were pressed until the columns looked right
        rows = [[cell for cell in row if cell] for row in rows]
    width = max(map(len, rows))
    if len(rows[0]) == width - 1 and all(len(row) == width for row in rows[1:]):
        rows[0].insert(0, ())
    if any(len(row) < width for row in rows):
        remarks.doubt("the rows of this table have unlike numbers of cells: check its columns", lines[0].at)
    rows = [row + [()] * (width - len(row)) for row in rows]
    filled = [column for column in range(width) if any(row[column] for row in rows)]
    return Table([], [[row[column] for column in filled] for row in rows], lines[0].at)


def _with_heading_row(table: Table) -> Table:
    """A first row that is bold, or that has short words over figures or sentences."""
    if table.headings or len(table.rows) < 2:
        return table
    first, *others = table.rows
    texts = [letters(cell) for cell in first]
    is_bold = all(is_all_bold(cell) for cell in first if cell) and not all(map(is_all_bold, others[0]))
    are_names = not any(re.search(r"\d|[:.]$|.{32}", text) for text in texts) and texts.count("") <= 1 < len(
        texts
    ) - texts.count("")
    is_unlike_the_rest = any(
        sum(
            bool(re.search(r"\d", cell)) or len(cell) > 3 * len(text)
            for cell in (letters(row[column]) for row in others)
        )
        > len(others) * 0.7
        for column, text in enumerate(texts)
        if text
    )
    if any(first) and (is_bold or (are_names and is_unlike_the_rest)):
        return table._replace(headings=[without_bold(cell) for cell in first], rows=others)
    return table
