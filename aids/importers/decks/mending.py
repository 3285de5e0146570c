"""Text files that a build would refuse or misread: saved by an older Excel, or typed by hand."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mode

from aids.diagnostics import Source
from aids.files.reader import LARGEST_TEXT, Reader, uniform
from aids.format.spreadsheets.delimited import dialect_of
from aids.format.spreadsheets.headings import KEYS_BY_HEADING, is_usual_heading
from aids.importers.encodings import guessed_encoding

_KEPT_COMMA, _KEPT_QUOTE = "\ue000", "\ue001"
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]")
"""With the whole of a terminal's code for a colour."""
_IN_BRACKETS = re.compile(r'[\[(][^][()"\n]*[\])]')
_QUOTED_CELL = r'(?<![^{0}\n]) *"(?P<rest>(?:[^"\n]|"")*+"|(?:[^"]|"")*+"(?= *(?:[{0}\n]|\Z)))?'
"""It has no rest if its quote is never closed. One on a later line closes it only at the end of a cell."""


def mended_text(path: Path) -> tuple[bytes, str] | None:
    """With how it differs. None if it needs no mending, or is past it: reading it will then say why."""
    data = Reader().read_bytes(path, None, LARGEST_TEXT) or b""
    encoding = guessed_encoding(data)
    try:
        text = uniform(data.decode(encoding))
    except UnicodeDecodeError:
        return None
    is_unicode = data.isascii() or encoding.lower().startswith("utf")
    changes = [] if is_unicode else [f"its letters as {encoding} has them"]
    if "\0" not in text and _CONTROL.search(text):  # with a null, it is no text at all
        text = _CONTROL.sub(lambda control: " " if control[0].isspace() else "", text)
        changes.append("no invisible control characters")
    if rows := _mended_rows(text):
        return csv_data(rows), "; ".join([*changes, "its cells divided anew"])
    return (text.encode(), "; ".join(changes)) if changes else None


def csv_data(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _mended_rows(text: str) -> list[list[str]]:
    """Bars may divide the cells, and a cell may have stray quotes, or commas and no quotes. Empty if none does."""
    delimiter, is_declared = dialect_of(Source("", text), KEYS_BY_HEADING)
    if delimiter == "\t" or is_declared:
        return []
    if delimiter not in text.partition("\n")[0] and all("|" in line for line in text.splitlines() if line):
        return _rows(text, "|")
    strict = _rows(text, delimiter, is_strict=True)
    if not strict:
        cells = re.compile(_QUOTED_CELL.format(delimiter))
        text = cells.sub(lambda cell: cell[0] if cell["rest"] else _KEPT_QUOTE, text.replace('\\"', '""'))
    rows = _with_whole_prose(text, delimiter)
    mended = [[cell.replace(_KEPT_COMMA, f"{delimiter} ").replace(_KEPT_QUOTE, '"') for cell in row] for row in rows]
    return [] if mended == strict else mended


def _with_whole_prose(text: str, delimiter: str) -> list[list[str]]:
    """The rows, undivided in a plain list, and elsewhere where prose or brackets would make one too wide."""
    rows = _rows(text, delimiter)
    joined = _rows(re.sub(rf'{delimiter} (?=[^\s"{delimiter}])', _KEPT_COMMA, text), delimiter)
    widths = [len(row) for row in rows if row]
    if not widths or len(joined) != len(rows):
        return rows
    if max(widths) > widths[0] > 1:
        bracketed = _rows(_IN_BRACKETS.sub(lambda found: found[0].replace(delimiter, _KEPT_COMMA), text), delimiter)
        if all(len(row) == widths[0] for row in bracketed if row):
            return bracketed
    has_headings = any(len(row) > 1 and any(map(is_usual_heading, row)) for row in rows[:2])
    if 3 * widths.count(1) > 2 * len(widths) and not has_headings:
        return [[delimiter.join(row)] if row else [] for row in joined]
    width = max(map(len, joined)) if has_headings else mode(len(row) for row in joined if row)
    if has_headings and 1 < widths[0] < width and (whole := _with_whole_ends(text, delimiter, rows)):
        return whole
    if widths[0] == width != 1 or 4 * widths.count(width) >= len(widths):
        return [whole if len(row) > len(whole) == width else row for row, whole in zip(rows, joined, strict=True)]
    return rows


def _with_whole_ends(text: str, delimiter: str, rows: Sequence[list[str]]) -> list[list[str]]:
    """The rows, each undivided from the last heading on. Empty unless prose stands there, and mostly runs on so."""
    lines, last = text.removesuffix("\n").split("\n"), len(rows[0]) - 1
    if len(lines) != len(rows) or last < 1:
        return []
    wide = {at: line.split(delimiter, last) for at, line in enumerate(lines) if any(rows[at][last + 1 :])}
    ends = {at: cells for at, cells in wide.items() if cells[:last] == rows[at][:last] and cells[last][:1] != '"'}
    running_on = sum(f"{rows[at][last]}{delimiter} " in cells[last] for at, cells in ends.items())
    lengths = [sum(row[column].count(" ") for row in rows if column < len(row)) for column in range(last + 1)]
    if 2 * running_on <= len(wide) or lengths[last] < max(lengths):
        return []
    return [ends.get(at, row) for at, row in enumerate(rows)]


def _rows(text: str, delimiter: str, *, is_strict: bool = False) -> list[list[str]]:
    """Empty if they can't be divided."""
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=is_strict))
    except csv.Error:
        return []
