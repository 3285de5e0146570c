"""A table with `from`: its spreadsheet's cells as its data, and a change to those as new rows of the file."""

from __future__ import annotations

from collections.abc import Iterator

from aids.editor.data import Data
from aids.editor.own_game.game_file import refusal
from aids.editor.spreadsheets.sources import Source
from aids.format.spreadsheets.rewriting import NewRow
from aids.yamltext.text import Address

_STAND_IN = "…"
"""A row or a column with nothing in it would not be read."""


def tables_in(data: Data, address: Address = ()) -> Iterator[tuple[Address, Data]]:
    if isinstance(data, dict | list):
        for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
            if step == "table":
                yield (*address, step), inner
            else:
                yield from tables_in(inner, (*address, step))


def cells_of(source: Source, table: Data) -> Data:
    """The keys that the spreadsheet fills. Two rows of headings show as the lower."""
    cells: Data = {"rows": [[row.text(column) for column in source.columns] for row in source.grid.rows]}
    if source.headings and "columns" not in table:
        upper, lower = source.headings[0], source.headings[-1]
        cells["columns"] = [lower.text(column) or upper.text(column) for column in source.columns]
    return cells


def rows_after(source: Source, old: Data, new: Data) -> tuple[list[NewRow], NewRow | None]:
    """The body, and the headings if they have changed. Both `old` and `new` have the keys of `cells_of`."""
    name, body, headings = source.path.name, new["rows"], new.get("columns", [])
    if not all(isinstance(cell, str) for line in (headings, *body) for cell in line):
        raise refusal(f"{name} can't hold joined cells, groups of columns or pictures.")
    has_own_headings = len(source.headings) == 1 and source.headings[0].number
    if headings != old.get("columns", []) and not has_own_headings:
        raise refusal(f"These headings are not one row of {name}, so they can't be changed here.")
    first_free = max(column for _, column in source.grid.source.cells) + 1
    width = max(map(len, (headings, *body)))
    columns = [*source.columns, *range(first_free, first_free + width - len(source.columns))]

    def by_column(line: list[str]) -> dict[int, str]:
        return dict.fromkeys(columns, "") | dict(zip(columns, line, strict=False))

    origins = _origins(old["rows"], body)
    rows = [
        NewRow(None if index is None else source.numbers[index], by_column(line if any(line) else [_STAND_IN]))
        for index, line in zip(origins, body, strict=True)
    ]
    if headings == old.get("columns", []):
        return rows, None
    filled = [
        heading or ("" if any(any(line[index : index + 1]) for line in body) else _STAND_IN)
        for index, heading in enumerate(headings)
    ]
    return rows, NewRow(source.headings[0].number, by_column(filled))


def _origins(old: list[list[str]], new: list[list[str]]) -> list[int | None]:
    """The index that each row had, so that it keeps its quotes and its cells that aren't printed."""
    origins: list[int | None] = [None] * len(new)
    if len(old) == len(new):
        origins = [index if line == old[index] else None for index, line in enumerate(new)]
    free = {index: line for index, line in enumerate(old) if index not in origins}
    for is_rewritten in (False, True):
        for index, line in enumerate(new):
            if origins[index] is None:
                origin = next((at for at in free if is_rewritten or free[at] == line), None)
                if origin is not None:
                    origins[index] = origin
                    del free[origin]
    return origins
