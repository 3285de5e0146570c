"""The keys of a table and of its cells, and the checks that its headings and rows agree."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple

from aids.art.formats import PICTURE_SUFFIXES
from aids.blocks.table.value import HEADINGS, ColumnSetting, HeadingGroup, LegendEntry, Position, Table
from aids.diagnostics import Place, counted
from aids.files.reader import Reader
from aids.format.fields import (
    ByName,
    Choice,
    Color,
    Count,
    Data,
    Forms,
    Keys,
    ListOfForms,
    Measure,
    Nested,
    Refer,
    Schema,
    Switch,
)
from aids.format.icons import PictureFile
from aids.format.markup import CellWords, Words, read_cell, read_words
from aids.format.reading import choice, items, key_name, word
from aids.format.spreadsheet_keys import GridFileKeys
from aids.model.art import Art
from aids.model.text import NO_TEXT, Text, ValueName
from aids.model.values import NUMBER_OF_PLAYERS
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, is_blank

_DECIMAL_COMMA = re.compile(r", \d+,\d+[,\]]")
_MOST_BLANK_COLUMNS = 99
_WIDEST_SPAN = 100
_LONGEST_CODE_OFFERED = 12
_SIGNS = ("*", "†", "‡", "§")


class _BlankColumns(Count[None]):
    def refuse(self, reader: Reader, typed: str, place: Place) -> None:
        hint = f'Give the number of columns to write in, up to {self.most}, or "players" for one each.'
        reader.error(f'blank can\'t be "{typed}"', place, hint)


class _Alignment(Choice[None]):
    def read(self, reader: Reader, node: Node | None) -> str | None:
        typed = word(reader, node, "an alignment")
        if node is None or typed is None:
            return None
        return "center" if typed.lower() == "centre" else choice(reader, typed, node.place, "alignment", self.choices)

    def schema(self, refer: Refer) -> Schema:
        return {"enum": [*self.choices, "centre"]}


class CellKeys(Keys):
    what = "a cell"

    text = CellWords(help="what the cell says").labelled("Words", common=True)
    span = Count(1, _WIDEST_SPAN, default=1, help="how many columns it takes").labelled("Columns it takes")
    image = PictureFile(help="a picture file").labelled("Picture")

    @classmethod
    def is_meant_by(cls, node: Pairs) -> bool:
        return _has_keys_of_cell(node)


def _words_in(cells: Data) -> Iterator[str]:
    """Of a row, or of the headings with those in groups."""
    for cell in cells:
        if isinstance(cell, list):
            yield from (words for group in cell for words in _words_in(group["value"]))
        else:
            yield cell.get("text", "") if isinstance(cell, dict) else cell


def headings_in(table: Data) -> list[str]:
    return list(_words_in(table.get("columns", [])))


def _codes(table: Data) -> list[str]:
    cells = [words.rstrip("".join(_SIGNS)) for row in table.get("rows", []) for words in _words_in(row)]
    in_legend = [entry["name"] for entry in table.get("legend", [])]
    return in_legend + [words for words in cells if len(words) <= _LONGEST_CODE_OFFERED and words[:1].isalpha()]


_CELL = Forms(CellWords(), Nested(CellKeys, short="text"))
_NOTES = (
    ByName("a table's notes", Words("a note").labelled("Note", new="What it means."), example='{"*": Round down.}')
    .by("Sign", lambda _: _SIGNS)
    .labelled("By sign", new=[{"name": "*", "value": "What it means."}])
)


class TableKeys(Keys):
    what = "a table"
    constraints: ClassVar[Schema] = {"anyOf": [{"required": ["rows"]}, {"required": ["from"]}]}

    columns = ListOfForms(
        _CELL, ByName("a group", ListOfForms(_CELL)), help="the [headings](tables.md#headings)"
    ).labelled("Headings", common=True, control="grid")
    rows = ListOfForms(
        ListOfForms(_CELL),
        help="each is a list with one [cell](tables.md#cells) (`text`, `span`, `image`) for every column. "
        "Only this, or `from`, is required",
    ).labelled("Rows", common=True, control="grid")
    legend = (
        ByName(
            "a legend",
            Words("a code's meaning").labelled("Meaning", new="Meaning"),
            example="{R: Retreat, H: Hit}",
            help="what each code means",
        )
        .by("Code", _codes)
        .labelled("Legend", "What each code in the cells means.", common=True)
    )
    colors = (
        ByName(
            "a table's colors",
            Color().labelled("Colour", new="khaki"),
            example="{R: khaki}",
            help="the colour of each code's cells",
        )
        .by("Code", _codes)
        .labelled("Colours", "For the cells that hold a code.", common=True)
    )
    by = Choice(
        ("players",),
        default=None,
        what="kind of rows",
        help="the first column holds [numbers of players](game-file.md#players-and-values), "
        "and `--players` highlights the row",
    ).labelled("Rows are by", "With players, the first column holds their numbers, and your row is highlighted.")
    notes = Forms(
        _NOTES,
        Words("a note").labelled("For the whole table", new="A note."),
        help="what each [sign](tables.md#notes) means",
    ).labelled("Notes", "Printed under the table.")
    widths = (
        ByName(
            "a table's widths",
            Measure("a column's width", takes_share=True).labelled("Width", new="20mm"),
            example="{Cost: 14mm}",
            help="[by heading](tables.md#widths-and-alignment): mm or %",
        )
        .by("Heading", headings_in)
        .labelled("Widths of columns", "Such as 14mm, or 30%.")
    )
    align = (
        ByName(
            "a table's alignments",
            _Alignment(("left", "center", "right"), default=None).labelled("Alignment", new="center"),
            example="{Cost: right}",
            help="by heading: `left`, `center` or `right`",
        )
        .by("Heading", headings_in)
        .labelled("Alignment of columns")
    )
    blank = _BlankColumns(
        0,
        _MOST_BLANK_COLUMNS,
        default=None,
        also="players",
        help="how many [columns to write in](tables.md#a-score-pad), or `players`",
    ).labelled("Columns to write in", "For a score pad: a number, or one for each player.")
    total = Switch(help="`true` sets the last row off").labelled("The last row is a total")
    from_ = Forms(Nested(GridFileKeys, short="file"), help="a [spreadsheet](tables.md#from-a-spreadsheet)").labelled(
        "From a spreadsheet", "In place of typed rows."
    )


TABLE = Nested(TableKeys, help="a [table](tables.md): a chart, or a score pad").labelled(
    "Table", common=True, new={"columns": ["Roll", "Result"], "rows": [["1", ""], ["2", ""]]}, control="table"
)


def read_table(reader: Reader, node: Node) -> Table | None:
    if is_blank(node):
        return None
    if not isinstance(node, Pairs):
        hint = "Leave it empty for no table, or write:\ntable:\n  columns: [d6, Result]\n  rows:\n    - [1, Miss]"
        reader.error('a table should have "rows" on the lines below it', node.place, hint)
        return None
    given = TABLE.read(reader, node)
    if is_blank(given.from_):
        return _table(reader, node, given)
    from aids.blocks.table.spreadsheet import read_columns_and_rows
    from aids.format.spreadsheets.cells import emphasise

    if (found := read_columns_and_rows(reader, given.nodes)) is None:
        return None
    from_file, emphasis = found
    table = _table(reader, node, TableKeys(reader, given.nodes | from_file))
    return table.with_texts(lambda text: emphasise(text, emphasis)) if table else None


def _table(reader: Reader, node: Node, given: TableKeys) -> Table | None:
    header = _read_header(reader, given.columns)
    blank = _blank(given)
    rows = _rows(reader, given.rows, len(header.cells), blank)
    if not rows:
        if not items(given.rows):  # else each has its own fault
            reader.error("this table has no rows", node.place, 'List them under "rows:", each like "- [1, Miss]".')
        return None
    numbered = [(HEADINGS, header.cells), *enumerate(rows)]
    cells = [(Position(row, column), cell) for row, own in numbered for column, cell in enumerate(own)]
    table = Table(
        node.place,
        columns=tuple(cell.text for cell in header.cells),
        rows=tuple(tuple(cell.text for cell in row) for row in rows),
        legend=_legend(reader, given.legend),
        colors={},
        by_players=given.place_of("by") if given.by else None,
        groups=tuple(header.groups),
        spans={position: cell.span for position, cell in cells if cell.span > 1},
        images={position: cell.image for position, cell in cells if cell.image},
        notes=_notes(reader, given.notes),
        settings=tuple(_settings(reader, given)),
        blank=blank,
        has_total=None if is_blank(given.nodes.get("total")) else given.total,
    )
    return replace(table, colors=_colors(reader, given.colors, table)).with_settings_placed()


def _blank(given: TableKeys) -> int | Text | None:
    if given.says("blank", "players"):
        place = given.place_of("blank")
        return Text.line([ValueName(NUMBER_OF_PLAYERS, place)], place)
    return given.blank


def _rows(reader: Reader, node: Node | None, heading_count: int, blank: int | Text | None) -> list[list[_TypedCell]]:
    """A row of the wrong length is reported, and then cut or padded, so that the rest can be checked."""
    typed_rows = [(item, cells) for item in items(node) if (cells := _read_row(reader, item))]
    if not typed_rows:
        return []
    lengths = [len(cells) for _, cells in typed_rows]
    width = heading_count or lengths[0]
    most_blank = _MOST_BLANK_COLUMNS if isinstance(blank, Text) else blank or 0
    if 0 < heading_count - max(lengths) <= most_blank:  # the other headings are those of the columns to write in
        width = max(lengths)
    rows = []
    for item, cells in typed_rows:
        if len(cells) != width:
            _report_length(reader, item.place, cells, width)
        elif not heading_count and isinstance(item, Items) and _DECIMAL_COMMA.search(item.typed):
            reader.warn("a comma between digits starts a new cell", item.place, 'For one cell, write "3,25" in quotes.')
        padded = (cells + [_TypedCell()] * width)[:width]
        rows.append([cell._replace(span=min(cell.span, width - column)) for column, cell in enumerate(padded)])
    return rows


def _report_length(reader: Reader, place: Place, cells: list[_TypedCell], width: int) -> None:
    has_spans = any(cell.span > 1 for cell in cells)
    length = f"it spans {len(cells)} columns" if has_spans else f"it has {counted(len(cells), 'cell')}"
    counts = f"{length}, and the table has {counted(width, 'column')}"
    if len(cells) < width:
        hint = 'Write "" for an empty cell.'
        if len(cells) == 1:
            hint += f'\nFor a score pad, give the table "blank: {width - 1}". For one cell across the table, write'
            hint += f" [{{text: …, span: {width}}}]."
        reader.error(f"this row is too short: {counts}", place, hint)
    elif has_spans:
        reader.error(f"this row is too long: {counts}", place, "Leave out the cells that a span covers.")
    else:
        reader.error(f"this row is too long: {counts}", place, "A cell with a comma in it needs quotes.")


def _legend(reader: Reader, meanings: list[tuple[Scalar, Text]]) -> tuple[LegendEntry, ...]:
    legend = []
    for code, meaning in meanings:
        entry = LegendEntry(read_cell(reader, code), meaning)
        if not entry.meaning:
            hint = "Between { and }, text with a comma in it needs quotes."
            reader.error(f'the code "{code.value}" has no meaning', code.place, hint)
        legend.append(entry)
    return tuple(legend)


def _notes(reader: Reader, node: Node | None) -> tuple[LegendEntry, ...]:
    """Words alone are a note on the whole table, which has no sign."""
    if isinstance(node, Scalar) and not is_blank(node):
        return (LegendEntry(NO_TEXT, read_words(reader, node, "a note")),)
    notes = []
    for sign, words in _NOTES.read(reader, node):
        is_stars = not sign.value.strip("*")  # which are not emphasis here
        code = Text.of(sign.value, sign.place) if is_stars else read_cell(reader, sign)
        note = LegendEntry(code, words)
        if not note.meaning:
            hint = "Between { and }, text with a comma in it needs quotes."
            reader.error(f'the sign "{sign.value}" has no note', sign.place, hint)
        notes.append(note)
    return tuple(notes)


def _settings(reader: Reader, given: TableKeys) -> Iterator[ColumnSetting]:
    for heading, width in given.widths:
        if width:
            yield ColumnSetting(read_cell(reader, heading), width=width)
    for heading, alignment in given.align:
        if alignment:
            yield ColumnSetting(read_cell(reader, heading), alignment=alignment)


def _colors(reader: Reader, shades: list[tuple[Scalar, str | None]], table: Table) -> dict[str, str]:
    if not shades:
        return {}
    codes = {code for row in table.rows for cell in row for code in (cell.plain, table.code_of(cell))}
    codes |= {entry.code.plain for entry in table.legend}
    colors = {}
    for key, shade in shades:
        code = read_cell(reader, key).plain
        if shade:
            colors[code] = shade
        if code not in codes:
            reader.warn(f'"{code}" has a colour, but no cell holds it', key.place)
    return colors


# Headings and rows.


class _TypedCell(NamedTuple):
    text: Text = NO_TEXT
    span: int = 1
    image: Art | None = None


class _Header(NamedTuple):
    cells: list[_TypedCell]
    groups: list[HeadingGroup]


def _read_row(reader: Reader, node: Node) -> list[_TypedCell]:
    """One for every column: those that a cell covers follow it, empty."""
    return [cell for item in _items(reader, node) for cell in _covering(reader, item)]


def _read_header(reader: Reader, node: Node | None) -> _Header:
    header = _Header([], [])
    for item in [] if node is None or is_blank(node) else _items(reader, node):
        if not (isinstance(item, Pairs) and _is_group(item)):
            header.cells.extend(_covering(reader, item))
            continue
        for name, headings in item.pairs:
            start = len(header.cells)
            header.cells.extend(_headings_of_group(reader, name, headings))
            if len(header.cells) > start:
                header.groups.append(HeadingGroup(read_cell(reader, name), range(start, len(header.cells))))
    return header


def _items(reader: Reader, node: Node) -> list[Node]:
    if isinstance(node, Items) and node.items:
        return node.items
    example = node.value if isinstance(node, Scalar) and node.value else "1, Miss"
    reader.error("a row should be a list of cells", node.place, f"Put brackets round it: [{example}].")
    return []


def _is_group(node: Pairs) -> bool:
    return not _has_keys_of_cell(node) and any(isinstance(value, Items) for _, value in node.pairs)


def _headings_of_group(reader: Reader, name: Scalar, node: Node) -> list[_TypedCell]:
    if not isinstance(node, Items) or not node.items:
        hint = 'Write it as {Odds: ["1:1", "2:1"]}. Between { and }, text with a comma in it needs quotes.'
        reader.error(f'the group "{name.value}" has no list of headings', name.place, hint)
        return []
    cells = []
    for item in node.items:
        if isinstance(item, Pairs) and _is_group(item):
            hint = "A table has two rows of headings at most. Put the groups side by side."
            reader.error("a group of headings can't hold another", item.place, hint)
            cells += _read_header(reader, node._replace(items=[item])).cells
        else:
            cells += _covering(reader, item)
    return cells


def _covering(reader: Reader, node: Node) -> list[_TypedCell]:
    if not (isinstance(node, Pairs) and _has_keys_of_cell(node)):
        return [_TypedCell(read_cell(reader, node))]
    given = CellKeys.read(reader, node)
    return [_TypedCell(given.text, given.span, given.image), *[_TypedCell()] * (given.span - 1)]


def _has_keys_of_cell(node: Pairs) -> bool:
    """YAML also makes a mapping of the icon `{clear}`, and of words with a colon, such as `Span: 3 hexes`."""
    given = {key_name(key.value): value for key, value in node.pairs if not is_blank(value) or _is_quoted(value)}
    if not given.keys() & CellKeys.declared.keys() or all(isinstance(value, Items) for value in given.values()):
        return False
    if len(node.pairs) > 1:
        return True
    place, image = node.place, given.get("image")
    is_in_braces = place.source.lines[place.line - 1].startswith("{", place.column - 1)
    names_picture = isinstance(image, Scalar) and image.value.lower().endswith(PICTURE_SUFFIXES)
    return is_in_braces or names_picture


def _is_quoted(node: Node) -> bool:
    return isinstance(node, Scalar) and bool(node.style)
