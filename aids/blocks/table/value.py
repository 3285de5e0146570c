"""`table`: rows of cells, with headings, a legend of their codes, and notes."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Place, counted, warning
from aids.model.art import Art
from aids.model.blocks import Block, Length
from aids.model.text import NO_TEXT, Inline, Text
from aids.model.values import PlayerCounts

HEADINGS = -1
"""The row of a `Position` among the headings."""
_SAME_DASHES = str.maketrans(dict.fromkeys("–—−‑", "-"))

_BETWEEN_GROUP_AND_HEADING = (" / ", ": ", ", ", " ")
_DECIMALS_OF_SHARE = 6


class Position(NamedTuple):
    row: int
    column: int


class LegendEntry(NamedTuple):
    """A code and its meaning, or a sign and its note."""

    code: Text
    meaning: Text


class DeletedRow(NamedTuple):
    position: int
    """How many of the table's rows stand above it."""
    cells: tuple[Text, ...]
    """They have nothing but their `deletions`."""


class HeadingGroup(NamedTuple):
    """A heading over the headings of some columns."""

    text: Text
    columns: range


class ColumnName(NamedTuple):
    """One of the ways in which a file may name some columns."""

    text: Text
    columns: range


class ColumnSetting(NamedTuple):
    """An entry of `widths` or of `align`."""

    name: Text
    width: Length | None = None
    alignment: str | None = None
    columns: tuple[int, ...] = ()
    """Empty until the name is found: the rows of a house rule have no headings until they join their table."""


def is_lone_icon(text: Text) -> bool:
    spans = text.spans
    return len(spans) == 1 and spans[0].icon is not None


def _name_key(name: Text) -> str:
    """The same whatever its case, spaces and dashes. Its icons count only if it has no words."""
    words = "".join(span.text for span in name.spans).strip() or name.plain
    return "".join(words.split()).translate(_SAME_DASHES).casefold()


@dataclass(frozen=True, eq=False)
class Table(Block):
    """All rows are of one length. A cell that spans is followed by an empty text for each column that it covers."""

    kind = "table"

    columns: tuple[Text, ...]
    """Empty for a table without a header. Any past the end of the rows stand over the columns to write in."""
    rows: tuple[tuple[Text, ...], ...]
    legend: tuple[LegendEntry, ...]
    colors: Mapping[str, str]
    """By the `code_of` a cell."""
    by_players: Place | None = None
    """Where it was said that the first column holds player counts."""
    highlighted_row: int | None = None
    """The one for the number of players that the aids are made for."""
    groups: tuple[HeadingGroup, ...] = ()
    spans: Mapping[Position, int] = field(default_factory=dict)
    """The number of columns of each cell that takes several."""
    images: Mapping[Position, Art] = field(default_factory=dict)
    notes: tuple[LegendEntry, ...] = ()
    settings: tuple[ColumnSetting, ...] = ()
    blank: int | Text | None = None
    """How many columns to write in follow the rows. A text is the number of players, a figure once it is resolved."""
    has_total: bool | None = None
    """This and `blank` are None if left out, which lets a house rule keep what the table had."""
    deleted_rows: tuple[DeletedRow, ...] = ()
    renamed_counts: Mapping[str, PlayerCounts] = field(default_factory=dict)
    """By the new first cell of each row that house rules have renamed, as from "1" to "Solo"."""

    @property
    def column_count(self) -> int:
        """Without the columns to write in."""
        return len(self.rows[0])

    @property
    def blank_count(self) -> int:
        if isinstance(self.blank, Text):
            return int(self.blank.plain) if self.blank.plain.isdigit() else 0
        return self.blank or 0

    @property
    def total_row(self) -> int | None:
        return len(self.rows) - 1 if self.has_total else None

    @property
    def colors_first_column(self) -> bool:
        """The first column names the rows, so it takes colours only where no other column does."""
        return not any(self.colors_of(self.code_of(cell)) for row in self.rows for cell in row[1:])

    def texts(self) -> Iterable[Text]:
        """Every heading, cell, code, meaning and note."""
        yield from (group.text for group in self.groups)
        yield from (text for row in (self.columns, *self.rows, *self.legend, *self.notes) for text in row)
        if isinstance(self.blank, Text):
            yield self.blank

    def with_texts(self, change: Callable[[Text], Text]) -> Table:
        return replace(
            self,
            groups=tuple(group._replace(text=change(group.text)) for group in self.groups),
            columns=tuple(map(change, self.columns)),
            rows=tuple(tuple(map(change, row)) for row in self.rows),
            legend=tuple(LegendEntry(change(entry.code), change(entry.meaning)) for entry in self.legend),
            notes=tuple(LegendEntry(change(entry.code), change(entry.meaning)) for entry in self.notes),
            blank=change(self.blank) if isinstance(self.blank, Text) else self.blank,
        )

    def translated(self, translate: Callable[[Text], Text], translate_spoken: Callable[[str], str]) -> Table:
        """Its colours and numbers of players are known by the words of cells, so they follow those."""
        table = self.with_texts(lambda text: text._replace(deletions=()) if self._is_code(text) else translate(text))
        codes = [(self.code_of(old), table.code_of(new)) for old, new in zip(self.texts(), table.texts(), strict=True)]
        first_cells = (table.without_signs(row[0]).plain for row in table.rows)
        return replace(
            table,
            colors={new: color for code, color in self.colors.items() for old, new in codes if old == code},
            renamed_counts={name: row for name, row in zip(first_cells, self.row_counts(), strict=True) if row},
            deleted_rows=(),
        )

    def _is_code(self, text: Text) -> bool:
        """Whether it has codes of the legend, and no other letters. One with small letters is a word."""
        words = self.without_signs(text).plain
        if not self.legend or not words.isupper():
            return False
        return not any(character.isalpha() for character in self.code_pattern().sub("", words))

    def pictures(self) -> Iterable[Art]:
        return self.images.values()

    def cells_in(self, row: int) -> list[range]:
        """The columns of each cell of a row, or of the `HEADINGS`."""
        cells: list[range] = []
        start, end = 0, len(self.columns) if row == HEADINGS else self.column_count
        while start < end:
            cells.append(range(start, start + self.spans.get(Position(row, start), 1)))
            start = cells[-1].stop
        return cells

    def cell_covering(self, row: int, column: int) -> int:
        """The column in which that cell starts."""
        return next(cell.start for cell in self.cells_in(row) if column in cell)

    def is_symbol(self, row: int, column: int) -> bool:
        """Whether the cell is an icon or a picture, with no words."""
        text = self.rows[row][column]
        return is_lone_icon(text) or (not text and Position(row, column) in self.images)

    def write_in_columns(self) -> set[int]:
        """Those of `blank`, and any of its own that has nothing below its heading."""
        filled = {image.column for image in self.images if image.row != HEADINGS}
        filled |= {column for row in self.rows for column, cell in enumerate(row) if cell}
        # A column that only ever lies under a spanning cell is not empty.
        starts = {cell.start for row in range(len(self.rows)) for cell in self.cells_in(row)}
        return (starts - filled).union(range(self.column_count, self.column_count + self.blank_count))

    def naming_column(self, row: int) -> int:
        """That of the row's first cell; or of the next, if the first is a symbol and the next has words."""
        first = self.cells_in(row)[0]
        if first.stop < self.column_count and self.is_symbol(row, 0):
            following = self.rows[row][first.stop]
            if any(character.isalpha() for span in following.spans for character in span.text):
                return first.stop
        return 0

    def row_name(self, row: int) -> Text:
        return self.rows[row][self.naming_column(row)]

    def group_over(self, column: int) -> HeadingGroup | None:
        return next((group for group in self.groups if column in group.columns), None)

    def full_heading(self, column: int) -> Text:
        """Such as "Melee / Hits", under a group."""
        if not self.columns:
            return NO_TEXT
        heading, group = self.columns[self.cell_covering(HEADINGS, column)], self.group_over(column)
        if group and group.text and heading:
            return Text.line((*group.text.inlines, _BETWEEN_GROUP_AND_HEADING[0], *heading.inlines), heading.place)
        return group.text if group and not heading else heading

    def column_names(self) -> list[ColumnName]:
        """Each heading, alone and after that of its group; then each group's."""
        names = []
        for columns in self.cells_in(HEADINGS):
            heading = self.columns[columns.start]
            names.append(ColumnName(heading, columns))
            if group := self.group_over(columns.start):
                names += [
                    ColumnName(Text.line((*group.text.inlines, between, *heading.inlines)), columns)
                    for between in _BETWEEN_GROUP_AND_HEADING
                ]
        return names + [ColumnName(group.text, group.columns) for group in self.groups]

    def columns_named(self, name: Text) -> tuple[int, ...]:
        """A heading is known with or without the signs of its notes."""
        wanted = _name_key(self.without_signs(name))
        named = (each for each in self.column_names() if _name_key(self.without_signs(each.text)) == wanted)
        return tuple(sorted({column for each in named for column in each.columns}))

    def with_settings_placed(self) -> Table:
        """With the columns of each setting found, by their heading or else by their number."""
        numbers = {str(column + 1): (column,) for column in range(self.column_count)}
        settings = []
        for setting in self.settings:
            columns = setting.columns or self.columns_named(setting.name) or numbers.get(setting.name.plain, ())
            settings.append(setting._replace(columns=columns))
        return replace(self, settings=tuple(settings))

    def alignments(self) -> dict[int, str]:
        """By column, for those that are given one."""
        return {column: each.alignment for each in self.settings if each.alignment for column in each.columns}

    def widths(self) -> dict[int, Length]:
        """By column, for those that are given one."""
        return {column: each.width for each in self.settings if each.width for column in each.columns}

    def has_sound_shares(self) -> bool:
        """Whether the widths in % leave something for the other columns, or at least add up to no more than all."""
        shares = [width.share for width in self.widths().values() if width.share]
        has_others = len(shares) < max(len(self.columns), self.column_count + (1 if self.blank else 0))
        total = round(sum(shares), _DECIMALS_OF_SHARE)
        return total < 1 if has_others else total <= 1

    def signs(self) -> list[str]:
        """Those of the notes, longest first, so that "**" is not taken for "*"."""
        return sorted((note.code.plain for note in self.notes if note.code), key=len, reverse=True)

    def without_signs(self, text: Text) -> Text:
        return without_signs(text, self.signs()) if self.notes else text

    def code_of(self, cell: Text) -> str:
        """What its colour is known by: "DR*" is the code "DR" with a note, unless it has a colour of its own."""
        plain = cell.plain
        return plain if plain in self.colors or not self.notes else self.without_signs(cell).plain

    def colors_of(self, code: str) -> tuple[str, ...]:
        """Its own colour; or else, for a result such as "A1/D1", that of each part, if all have one."""
        if code in self.colors:
            return (self.colors[code],)
        parts = [part.strip() for part in code.split("/")]
        if not all(part in self.colors for part in parts):
            return ()
        return tuple(dict.fromkeys(self.colors[part] for part in parts))

    def code_pattern(self) -> re.Pattern[str]:
        """Finds the legend's codes in a cell, which may hold several ("AD/R"), or one with a number or sign ("2R")."""
        codes = sorted((entry.code.plain for entry in self.legend), key=len, reverse=True)
        return re.compile("|".join(map(_whole_code, codes)))

    def headings_and_cells(self) -> Iterator[Text]:
        yield from (group.text for group in self.groups)
        yield from (cell for row in (self.columns, *self.rows) for cell in row)

    def codes_in(self, texts: Iterable[Text]) -> Iterator[str]:
        pattern = self.code_pattern()
        return (code for text in texts for words in {text.plain, self.code_of(text)} for code in pattern.findall(words))

    def signs_in(self, texts: Iterable[Text]) -> Iterator[str]:
        pattern = re.compile("|".join(map(re.escape, self.signs())))
        return (sign for text in texts for sign in pattern.findall(text.plain))

    def used_codes(self) -> set[str]:
        return set(self.codes_in(self.headings_and_cells()))

    def used_signs(self) -> set[str]:
        """With the empty sign of a note on the whole table."""
        return {"", *self.signs_in((*self.headings_and_cells(), *(text for entry in self.legend for text in entry)))}

    def row_passages(self, rows: Iterable[tuple[Text, ...]]) -> Iterator[Text]:
        """A row reads "Players: 5–6 · Gates: 2", so that it makes sense alone."""
        headings = [self.full_heading(column) for column in range(self.column_count)]
        for row in rows:
            inlines: list[Inline] = []
            for heading, cell in zip(headings, row, strict=True):
                if cell:
                    inlines += [" · "] if inlines else []
                    inlines += [*heading.inlines, ": ", *cell.inlines] if heading else cell.inlines
            yield Text.line(inlines)

    def passages(self) -> Iterator[Text]:
        yield from self.row_passages(self.rows)
        for entry in self.legend:
            yield Text.line((*entry.code.inlines, ": ", *entry.meaning.inlines))
        for note in self.notes:
            yield Text.line((*note.code.inlines, " ", *note.meaning.inlines)) if note.code else note.meaning

    def row_counts(self) -> list[PlayerCounts | None]:
        return [self.counts_in(row[0]) for row in self.rows]

    def counts_in(self, first_cell: Text) -> PlayerCounts | None:
        name = self.without_signs(first_cell).plain
        return PlayerCounts.parse(name) or self.renamed_counts.get(name)

    def with_row_renamed(self, old: Text, new: Text) -> Table:
        """The row stays the one for its numbers of players, unless its new first cell gives others."""
        counts = self.counts_in(old)
        if not counts or not new or self.counts_in(new):
            return self
        return replace(self, renamed_counts={**self.renamed_counts, self.without_signs(new).plain: counts})

    @property
    def has_rows_by_players(self) -> bool:
        """Whether the file that gave it its rows said `by: players`. House rules may inherit that unawares."""
        return self.by_players is not None and self.by_players.source is self.place.source

    def with_more_notes(self, notes: Iterable[Text]) -> Table:
        """They have no signs."""
        return replace(self, notes=(*self.notes, *(LegendEntry(NO_TEXT, note) for note in notes)))

    def for_players(self, players: int) -> Table:
        if not self.by_players:
            return self
        rows = (row for row, counts in enumerate(self.row_counts()) if counts and counts.includes(players))
        return replace(self, highlighted_row=next(rows, None))

    def predecessors(self, old: Table) -> Iterator[Text]:
        return predecessors(old, self)

    def with_deleted_rows(self) -> Table:
        if not self.deleted_rows:
            return self
        return with_deleted_rows(self)

    def losses_to(self, new: Table) -> Iterator[Fault]:
        return losses(self, new)

    def replaced_by(self, new: Table) -> Table:
        return replaced(self, new)

    def followed_by(self, more: Table) -> tuple[Block, ...]:
        return (joined(self, more),)


# Find a legend's codes and the signs of notes in a cell's words.


def _whole_code(code: str) -> str:
    """A pattern that matches the code, but not as part of a longer word or number."""
    if code[:1].isalpha():
        same_kind = r"[^\W\d_]"
    elif code.isdigit():
        same_kind = r"\d"
    else:
        return re.escape(code)
    return f"(?<!{same_kind}){re.escape(code)}(?!{same_kind})"


def without_signs(text: Text, signs: Sequence[str]) -> Text:
    """Without those at its end, unless they are all that it has. The longest of `signs` come first."""
    if not text:
        return text
    *spans, last = text.spans
    words = last.text
    while sign := next((sign for sign in signs if _ends_with_sign(words, sign)), None):
        words = words.removesuffix(sign).rstrip()
    if words == last.text:
        return text
    return text.with_spans(lambda _: (*spans, last._replace(text=words))) or text


def _ends_with_sign(words: str, sign: str) -> bool:
    """The "a" of "DRa" and of "3a" is a sign, but not that of "Sea"; nor is the "1" of "11"."""
    if not words.endswith(sign):
        return False
    before, first = words.removesuffix(sign)[-1:], sign[0]
    if first.isdecimal():
        return not before.isdecimal()
    return not (first.isalpha() and before.isalpha() and before.islower() == first.islower())


# What `replace` and `append` make of a table, and which of its old texts each new one follows on from.


_Entries = tuple[LegendEntry, ...]
_Row = tuple[Table, int]
"""A table, and the number of one of its rows or `HEADINGS`."""


def predecessors(old: Table, new: Table) -> Iterator[Text]:
    """Columns are known by their headings, rows by their names, and the legend's entries and notes by their codes."""
    old_columns = counterpart_columns(old, new)
    old_rows = _counterparts(map(new.row_name, range(len(new.rows))), map(old.row_name, range(len(old.rows))))

    def cells_of(old_row: tuple[Text, ...], count: int) -> Iterator[Text]:
        for column in old_columns[:count]:
            yield old_row[column] if column is not None and column < len(old_row) else NO_TEXT

    for group in _counterparts((group.text for group in new.groups), (group.text for group in old.groups)):
        yield NO_TEXT if group is None else old.groups[group].text
    yield from cells_of(old.columns, len(new.columns))
    for row in old_rows:
        yield from cells_of(() if row is None else old.rows[row], new.column_count)
    for old_entries, entries in ((old.legend, new.legend), (old.notes, new.notes)):
        by_code = {entry.code.plain: entry for entry in old_entries}
        for entry in entries:
            yield from by_code.get(entry.code.plain, (NO_TEXT, NO_TEXT))
    if isinstance(new.blank, Text):
        yield new.blank


def counterpart_columns(old: Table, new: Table) -> list[int | None]:
    """For each new column, the old one."""
    return _counterparts(_headings(new), _headings(old))


def namesake_rows(old: Table, new: Table) -> dict[int, int]:
    """For each old row whose name is still there, the new one."""
    old_names, names = ([table.row_name(row) for row in range(len(table.rows))] for table in (old, new))
    found = enumerate(_counterparts(names, old_names))
    return {before: row for row, before in found if before is not None and old_names[before].plain == names[row].plain}


def with_deleted_rows(table: Table) -> Table:
    """A total stays last."""
    deleted = replace(table, rows=tuple(row.cells for row in table.deleted_rows), spans={}, images={})
    last = len(table.rows) - 1 if table.has_total else len(table.rows)
    rows = [(min(row.position, last), (deleted, at)) for at, row in enumerate(table.deleted_rows)]
    rows += [(at, (table, at)) for at in range(len(table.rows))]
    rows.sort(key=lambda row: row[0])
    return replace(_arranged(table, (table, HEADINGS), [row for _, row in rows]), deleted_rows=())


def losses(old: Table, new: Table) -> Iterator[Fault]:
    if old.columns and not new.columns and new.column_count != old.column_count:
        lost = "headings and legend" if old.legend and not new.legend else "headings"
        cells = counted(new.column_count, "cell")
        message = f"these rows have {cells}, not {old.column_count} as before, so the table loses its {lost}"
        keys = '"columns", with a heading for each cell' + (', and "legend"' if old.legend else "")
        yield warning(message, new.place, f"To keep them, give {keys}.")
    if old.has_total and new.has_total is None and not _ends_alike(old, new):
        message = f'these rows do not end with "{_last_name(old).plain}", so the table loses its total'
        yield warning(message, new.place, 'Add that row, or say whether the last is a total: "total: true" or false.')
    kept = {setting.name for setting in replaced(old, new).settings}
    if not new.settings and (names := [setting.name.plain for setting in old.settings if setting.name not in kept]):
        message = f'the table\'s columns change, so it loses the width or alignment of "{names[0]}"'
        yield warning(message, new.place, 'Give "widths" or "align" for the new columns.')


def replaced(old: Table, new: Table) -> Table:
    """Rows alone keep the old headings, and the meaning and colour of each code that they still use.

    Any new table keeps the columns to write in, the notes whose signs it uses, and what was set for its headings.
    """
    if new.columns or new.column_count != old.column_count:
        unplaced = replace(new, settings=tuple(setting._replace(columns=()) for setting in old.settings))
        found = (setting for setting in unplaced.with_settings_placed().settings if setting.columns)
        table = replace(new, settings=(*found, *new.settings))
    else:
        table = _arranged(new, (old, HEADINGS), [(new, row) for row in range(len(new.rows))])
        table = replace(
            table,
            colors=new.colors or old.colors,
            by_players=new.by_players or old.by_players,
            settings=old.settings + new.settings,
        )
        used = replace(table, legend=old.legend + new.legend, notes=old.notes + new.notes).used_codes()
        table = replace(table, legend=_still_used(old.legend, new.legend, used))
    used = replace(table, notes=old.notes + new.notes).used_signs()
    return replace(
        table,
        notes=_still_used(old.notes, new.notes, used),
        blank=old.blank if new.blank is None else new.blank,
        renamed_counts=old.renamed_counts,
        has_total=old.has_total and _ends_alike(old, new) if new.has_total is None else new.has_total,
    ).with_settings_placed()


def joined(old: Table, more: Table) -> Table:
    """New rows go above a total, unless they say for themselves whether they end with one."""
    if more.column_count != old.column_count:
        cells = counted(more.column_count, "cell")
        message = f"these rows have {cells}, and the table that they join has {old.column_count}"
        hint = 'To change the columns, use "replace" and give the whole table.'
        raise InputError(Fault(message, more.place, hint))
    old_rows = [(old, row) for row in range(len(old.rows))]
    new_rows = [(more, row) for row in range(len(more.rows))]
    if old.has_total and _ends_alike(old, more):
        rows = old_rows[:-1] + new_rows
    elif old.has_total and more.has_total is None:
        rows = old_rows[:-1] + new_rows + old_rows[-1:]
    else:
        rows = old_rows + new_rows
    return replace(
        _arranged(old, (old if _keeps_headings(old, more) else more, HEADINGS), rows),
        place=more.place,
        legend=_merged(old.legend, more.legend),
        notes=_merged(old.notes, more.notes),
        colors={**old.colors, **more.colors},
        by_players=more.by_players or old.by_players,
        settings=old.settings + more.settings,
        blank=old.blank if more.blank is None else more.blank,
        has_total=old.has_total if more.has_total is None else more.has_total,
    ).with_settings_placed()


def _arranged(table: Table, header: _Row, rows: list[_Row]) -> Table:
    """With that header and those rows, each with its spans and pictures."""
    headed, _ = header
    moves = {source: row for row, source in enumerate(rows)} | {header: HEADINGS}
    sources = dict.fromkeys(source for source, _ in moves)

    def moved(source: Table, cells: Iterable[Position]) -> Mapping[Position, Position]:
        return {cell: cell._replace(row=moves[source, cell.row]) for cell in cells if (source, cell.row) in moves}

    return replace(
        table,
        columns=headed.columns,
        groups=headed.groups,
        rows=tuple(source.rows[row] for source, row in rows),
        spans={to: each.spans[at] for each in sources for at, to in moved(each, each.spans).items()},
        images={to: each.images[at] for each in sources for at, to in moved(each, each.images).items()},
    )


def _keeps_headings(old: Table, more: Table) -> bool:
    """Headings that are only said again, with or without their groups, stay as they were."""
    old_headings, headings = ([text.plain for text in table.columns] for table in (old, more))
    old_groups, groups = ([(group.text.plain, group.columns) for group in table.groups] for table in (old, more))
    return headings in ([], old_headings) and groups in ([], old_groups)


def _last_name(table: Table) -> Text:
    return table.row_name(len(table.rows) - 1)


def _ends_alike(old: Table, new: Table) -> bool:
    return _name_key(_last_name(old)) == _name_key(_last_name(new))


def _still_used(old: _Entries, given: _Entries, used: Collection[str]) -> _Entries:
    given_codes = {entry.code.plain for entry in given}
    return (*(entry for entry in old if entry.code.plain in used and entry.code.plain not in given_codes), *given)


def _merged(old: _Entries, more: _Entries) -> _Entries:
    """A new meaning takes the place of the old one. Notes without a sign are all kept."""
    entries = {entry.code.plain or entry.meaning.plain: entry for entry in old}
    for entry in more:
        key = entry.code.plain or entry.meaning.plain
        if key not in entries or entries[key].meaning.plain != entry.meaning.plain:
            entries[key] = entry
    return tuple(entries.values())


def _headings(table: Table) -> list[Text]:
    return [table.full_heading(column) for column in range(len(table.columns) or table.column_count)]


def _counterparts(new_names: Iterable[Text], old_names: Iterable[Text]) -> list[int | None]:
    """For each new row or column, the old one of that name; failing that, the one in its place, if no other has it."""
    unclaimed = dict(enumerate(name.plain for name in old_names))
    by_name: dict[str, list[int]] = {}
    for position, name in unclaimed.items():
        by_name.setdefault(name, []).append(position)
    found: list[int | None] = []
    for text in new_names:
        namesakes = by_name.get(text.plain)
        found.append(namesakes.pop(0) if namesakes else None)
    free = unclaimed.keys() - set(found)
    return [position if old is None and position in free else old for position, old in enumerate(found)]
