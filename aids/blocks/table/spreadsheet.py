"""`from` on a table: a spreadsheet, as the table's `columns` and `rows`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, takewhile

from aids.diagnostics import Fault, InputError, Place
from aids.files.reader import Reader
from aids.format.reading import items
from aids.format.spreadsheet_keys import GridFileKeys
from aids.format.spreadsheets import Request, read_grid, read_request
from aids.format.spreadsheets.cells import Emphasis
from aids.format.spreadsheets.grid import Grid, Row, are_said_again, given_headings, how_to_add, skip_columns
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, is_blank


def read_columns_and_rows(reader: Reader, table: Mapping[str, Node]) -> tuple[dict[str, Node], Emphasis] | None:
    """As if they were typed in a game file, where `table` has its other keys. None after a fault."""
    node = table["from"]
    request = read_request(reader, node, GridFileKeys)
    if request is None:
        return None
    if not is_blank(table.get("rows")):
        hint = 'Move the rows into the spreadsheet. To choose some of its own, put "rows" beside "file".'
        reader.error('a table takes "rows" or "from", not both', node.place, hint)
        return None
    own_columns = None if is_blank(table.get("columns")) else table["columns"]
    try:
        grid, headings = read_grid_and_headings(reader, request, own_columns)
    except InputError as error:
        reader.faults += error.faults
        return None
    grid.report_doubts(grid.rows if own_columns else [*headings, *grid.rows])
    columns = grid.columns([*headings, *grid.rows])
    found: dict[str, Node] = {"rows": Items(node.place, [_as_items(grid, row, columns) for row in grid.rows], "")}
    if own_columns is None:
        upper, lower = headings[0], headings[-1]
        found["columns"] = _as_items(grid, upper, columns) if upper is lower else _grouped(grid, upper, lower, columns)
    return found, grid.emphasis(headings, grid.rows)


def read_grid_and_headings(reader: Reader, request: Request, own_columns: Node | None) -> tuple[Grid, list[Row]]:
    """The grid is left with the table's body. There are two rows of headings at most."""
    grid = read_grid(reader, request)
    given = given_headings(reader, grid, request.given.get("columns"))
    headings = [given] if given else _take_headings(grid, own_columns)
    headings = skip_columns(reader, grid, headings, request.given.get("skip"))
    if not grid.rows:
        hint = 'Put the headings in one row, and fill the rows below it. Or give the table its "columns".'
        raise InputError(Fault("this spreadsheet has no rows below its headings", Place(grid.source), hint))
    return grid, headings


def _take_headings(grid: Grid, own_columns: Node | None) -> list[Row]:
    """If the table has `own_columns`, the spreadsheet has headings only if it says those again."""
    titles = [] if grid.listed else _titles(grid)
    rows = grid.rows[len(titles) :]
    headings = rows[:2] if len(rows) > 2 and _are_two_tiers(rows[0], rows[1], grid.columns(rows)) else rows[:1]
    lowest = Row(0, dict(sorted((headings[0].cells | headings[-1].cells).items())))
    if own_columns and not are_said_again(lowest.texts, _headings_in(own_columns)):
        return []
    to_print = how_to_add(rows=[f"{grid.rows[0].number}-"])
    grid.pass_over(titles, f"above the headings, which are in row {rows[0].number}. To print every row, {to_print}.")
    if own_columns:
        grid.pass_over(headings, 'it repeats the headings that "columns" gives.')
    grid.rows = rows[len(headings) :]
    return headings


def _titles(grid: Grid) -> list[Row]:
    """Rows that fill only their first cell, where the next fills all the others."""
    columns = grid.columns()

    def is_lone(row: Row) -> bool:
        return row.starts == columns[:1]

    titles = list(takewhile(is_lone, grid.rows))
    below = grid.rows[len(titles) :]
    if not titles or len(below) < 2:
        return []
    is_set_apart = below[0].number > titles[-1].number + 1 or len(titles[-1].cells) > 1
    # In two columns, a row with its second cell blank is nothing unusual if there are more of them further down.
    if len(columns) == 2 and len(titles) > 1 and not is_set_apart and any(map(is_lone, below)):
        return []
    is_full = all(column in below[0].cells for column in columns[1:])
    return titles if is_full or is_set_apart or _are_two_tiers(below[0], below[1], columns) else []


def _own_text(row: Row, column: int) -> str:
    """Empty where a merged cell reaches in from the left or from above."""
    return row.text(column) if column in row.starts and row.cells[column].row == row.number else ""


def _are_two_tiers(upper: Row, lower: Row, columns: Sequence[int]) -> bool:
    """Merged cells leave gaps after a group's heading, and above or below the heading of the first column."""
    gaps = [column for column in columns[2:] if not _own_text(upper, column)]
    corners = sum(bool(_own_text(row, columns[0])) for row in (upper, lower))
    is_merged = any(column in upper.cells for column in gaps)
    return bool(gaps) and (corners == 1 or (is_merged and not corners)) and all(_own_text(lower, gap) for gap in gaps)


def _grouped(grid: Grid, upper: Row, lower: Row, columns: Sequence[int]) -> Items:
    """A group takes the columns of its merged heading. If that isn't merged, it goes on until the next in its row."""
    headings: list[Node] = []
    group: Items | None = None
    group_heading = None
    for column in columns:
        above, below = grid.scalar(upper, column), grid.scalar(lower, column)
        heading = upper.cells.get(column)
        if not below.value or below == above:
            group = None
            headings.append(above)
        elif group and group_heading and heading is (group_heading if group_heading.width > 1 else None):
            group.items.append(below)
        elif heading:
            group, group_heading = Items(below.place, [below], ""), heading
            headings.append(Pairs(above.place, [(above, group)], ""))
        else:
            group = None
            headings.append(below)
    return Items(Place(grid.source, upper.number, columns[0]), headings, "")


def _headings_in(node: Node) -> Iterator[str]:
    """Those under groups too."""
    for item in items(node):
        if isinstance(item, Pairs):
            yield from (heading for _, value in item.pairs for heading in _headings_in(value))
        elif isinstance(item, Scalar) and item.value:
            yield item.value


def _as_items(grid: Grid, row: Row, columns: Sequence[int]) -> Items:
    """A merged cell spans its columns, and is said again in each of its rows."""
    cells: list[Node] = []
    for cell, alike in groupby(grid.scalar(row, column) for column in columns):
        span = len(list(alike))
        keyed = {"text": cell, "span": cell._replace(value=str(span))}
        spanning = Pairs(cell.place, [(cell._replace(value=key), value) for key, value in keyed.items()], "")
        cells.append(spanning if span > 1 else cell)
    return Items(Place(grid.source, row.number, columns[0]), cells, "")
