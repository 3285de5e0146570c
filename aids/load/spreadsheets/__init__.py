"""Read a spreadsheet as a grid of cells, each with its place."""

from __future__ import annotations

import csv
import io

from aids.diagnostics import Place, Spreadsheet
from aids.load.nodes import Scalar
from aids.load.reader import Reader

Grid = list[list[Scalar]]


def read_grid(reader: Reader, name: str, named_at: Place | None, sheet: str | None = None) -> Grid | None:
    """The headings, then the rows, all of one length. None after a fault."""
    path = reader.path(name, named_at)
    text = reader.read_source(path, named_at) if path else None
    if path is None or text is None:
        return None
    rows = list(csv.reader(io.StringIO("\n".join(text.lines))))
    source = Spreadsheet(str(path), rows)
    reader.sources[source] = path
    columns = range(1, max(map(len, rows), default=0) + 1)
    return [
        [Scalar(Place(source, row, column), source.cell(row, column).strip(), "'", row, column) for column in columns]
        for row, cells in enumerate(rows, 1)
        if any(cells)
    ]
