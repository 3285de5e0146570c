"""`table`: rows of cells, with headings and a legend of their codes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from aids.diagnostics import Fault, InputError, Place, counted, warning
from aids.model.blocks import Block
from aids.model.players import PlayerCounts
from aids.model.text import NO_TEXT, Inline, Text
from aids.records import NamedTuple


class LegendEntry(NamedTuple):
    code: Text
    meaning: Text


@dataclass(frozen=True, eq=False)
class Table(Block):
    """Every row is as long as `columns`, which is empty for a table without a header."""

    kind = "table"

    columns: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    legend: tuple[LegendEntry, ...]
    colors: Mapping[str, str]
    """By the `plain` text of a cell."""
    by_players: Place | None = None
    """Where it was said that the first column holds player counts."""
    highlighted_row: int | None = None
    """The one for the number of players that the aids are made for."""

    @property
    def column_count(self) -> int:
        return len(self.rows[0])

    @property
    def colors_first_column(self) -> bool:
        """The first column names the rows, so it takes colours only where no other column does."""
        return not any(cell.plain in self.colors for row in self.rows for cell in row[1:])

    def texts(self) -> Iterable[Text]:
        """Every heading, cell, code and meaning."""
        return (text for row in (self.columns, *self.rows, *self.legend) for text in row)

    def with_texts(self, change: Callable[[Text], Text]) -> Table:
        return replace(
            self,
            columns=tuple(map(change, self.columns)),
            rows=tuple(tuple(map(change, row)) for row in self.rows),
            legend=tuple(LegendEntry(change(entry.code), change(entry.meaning)) for entry in self.legend),
        )

    def code_pattern(self) -> re.Pattern[str]:
        """Finds the legend's codes in a cell, which may hold several ("AD/R"), or one with a number or sign ("2R")."""
        codes = sorted((entry.code.plain for entry in self.legend), key=len, reverse=True)
        return re.compile("|".join(map(_whole_code, codes)))

    def used_codes(self) -> set[str]:
        pattern = self.code_pattern()
        return {code for row in (self.columns, *self.rows) for cell in row for code in pattern.findall(cell.plain)}

    def passages(self) -> Iterator[Text]:
        """A row reads "Players: 5–6 · Gates: 2", so that it makes sense alone."""
        for row in self.rows:
            inlines: list[Inline] = []
            for heading, cell in zip(self.columns or (NO_TEXT,) * len(row), row, strict=True):
                if cell:
                    inlines += [" · "] if inlines else []
                    inlines += [*heading.inlines, ": ", *cell.inlines] if heading else cell.inlines
            yield Text.line(inlines)
        for entry in self.legend:
            yield Text.line((*entry.code.inlines, ": ", *entry.meaning.inlines))

    def predecessors(self, old: Table) -> Iterator[Text]:
        """Columns are known by their headings, rows by their first cells, and the legend's entries by their codes."""
        old_columns = _counterparts(
            self.columns or (NO_TEXT,) * self.column_count, old.columns or (NO_TEXT,) * old.column_count
        )
        old_rows = _counterparts([row[0] for row in self.rows], [row[0] for row in old.rows])

        def cells_of(old_row: tuple[Text, ...]) -> Iterator[Text]:
            return (old_row[column] if old_row and column is not None else NO_TEXT for column in old_columns)

        if self.columns:
            yield from cells_of(old.columns)
        for row in old_rows:
            yield from cells_of(() if row is None else old.rows[row])
        old_legend = {entry.code.plain: entry for entry in old.legend}
        for entry in self.legend:
            yield from old_legend.get(entry.code.plain, (NO_TEXT, NO_TEXT))

    def row_counts(self) -> list[PlayerCounts | None]:
        """The player counts that the first cell of each row gives."""
        return [PlayerCounts.parse(row[0].plain) for row in self.rows]

    def for_players(self, players: int) -> Table:
        if not self.by_players:
            return self
        rows = (row for row, counts in enumerate(self.row_counts()) if counts and counts.includes(players))
        return replace(self, highlighted_row=next(rows, None))

    def losses_to(self, new: Table) -> Iterator[Fault]:
        if self.columns and not new.columns and new.column_count != self.column_count:
            lost = "headings and legend" if self.legend and not new.legend else "headings"
            cells = counted(new.column_count, "cell")
            message = f"these rows have {cells}, not {self.column_count} as before, so the table loses its {lost}"
            keys = '"columns", with a heading for each cell' + (', and "legend"' if self.legend else "")
            yield warning(message, new.place, f"To keep them, give {keys}.")

    def replaced_by(self, new: Table) -> Table:
        """Rows alone keep the old headings, and the meaning and colour of each code that they still use."""
        if new.columns or new.column_count != self.column_count:
            return new
        table = replace(
            new, columns=self.columns, colors=new.colors or self.colors, by_players=new.by_players or self.by_players
        )
        given = {entry.code.plain for entry in new.legend}
        used = replace(table, legend=self.legend + new.legend).used_codes()
        kept = tuple(entry for entry in self.legend if entry.code.plain in used - given)
        return replace(table, legend=kept + new.legend)

    def followed_by(self, more: Table) -> tuple[Block, ...]:
        if more.column_count != self.column_count:
            cells = counted(more.column_count, "cell")
            message = f"these rows have {cells}, and the table that they join has {self.column_count}"
            hint = 'To change the columns, use "replace" and give the whole table.'
            raise InputError(Fault(message, more.place, hint))
        legend = {entry.code.plain: entry for entry in self.legend}
        for entry in more.legend:
            old = legend.get(entry.code.plain)
            if not old or old.meaning.plain != entry.meaning.plain:
                legend[entry.code.plain] = entry
        keeps_headings = [heading.plain for heading in more.columns] in (
            [],
            [heading.plain for heading in self.columns],
        )
        joined = replace(
            self,
            place=more.place,
            columns=self.columns if keeps_headings else more.columns,
            rows=self.rows + more.rows,
            legend=tuple(legend.values()),
            colors={**self.colors, **more.colors},
            by_players=more.by_players or self.by_players,
        )
        return (joined,)


def _whole_code(code: str) -> str:
    """A pattern that matches the code, but not as part of a longer word or number."""
    if code[:1].isalpha():
        same_kind = r"[^\W\d_]"
    elif code.isdigit():
        same_kind = r"\d"
    else:
        return re.escape(code)
    return f"(?<!{same_kind}){re.escape(code)}(?!{same_kind})"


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
