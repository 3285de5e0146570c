"""Where one sheet has its headings and its cards: `sheet`, `rows` and `columns` of `from`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from aids.diagnostics import InputError, Place, Source, column_letters
from aids.files.reader import Reader
from aids.format.spreadsheets import WORKBOOK_SUFFIXES, Area, Request
from aids.format.spreadsheets.cards import Deck, find_deck
from aids.format.spreadsheets.cells import Cell
from aids.format.spreadsheets.grid import Row, Undecided, as_ranges, heading_name, name_rows
from aids.format.spreadsheets.headings import (
    LANGUAGE,
    is_usual_heading,
    words_of,
    words_with_language,
)
from aids.importers.decks.columns import Column
from aids.importers.decks.mending import mended_text
from aids.importers.decks.pictures import PictureFiles
from aids.importers.decks.roles import Roles
from aids.importers.decks.rows import SUBHEADING, overcounted_rows, rows_by_reason, uncounted_rows
from aids.importers.decks.tables import table_areas, top_of_earlier_table
from aids.importers.decks.titles import kind_of_deck
from aids.importers.decks.values import are_ticks, spelled_out
from aids.yamltext.nodes import Items, Node, Scalar

Keys = dict[str, str | Sequence[str]]
"""Of `from`."""

_MOST_UNLABELLED = 6


class CardSheet:
    """One sheet, with all that is guessed of it. Raises InputError."""

    def __init__(
        self,
        spreadsheet: Path,
        name: str,
        language: str,
        pictures: PictureFiles,
        area: Area | None = None,
        title: str = "",
    ) -> None:
        self.name = name
        """Empty unless the file has other sheets, or the sheet other tables."""
        mended = None if is_workbook(spreadsheet) else mended_text(spreadsheet)
        self.changes = [mended[1]] if mended else []
        """How what is read differs from the file. With any, the game needs a copy."""
        self._reader = Reader({spreadsheet: mended[0]} if mended else None)
        self._reader.language = language
        self.remarks: list[str] = []
        self.layout: Keys = {"sheet": name} if name else {}
        """The keys that find the headings and the cards."""
        if area:
            corner = f"{column_letters(area.columns.start)}{area.rows.start}"
            self.name = title or f"{name or 'Cards'} from {corner}"
            self.layout["rows"] = [f"{area.rows.start}-"]
            self.changes.append(f"only the table that starts at {corner}")
        self.kind = kind_of_deck(title or name, spreadsheet.stem)
        """What all its cards are, if its name says."""
        self.subheadings: list[Row] = []
        self._spreadsheet, self._area = spreadsheet, area
        self.deck = self._read({})
        if not area and (top := top_of_earlier_table(self.deck)):
            self.layout["rows"] = [f"{top}-"]
            self.deck = self._read({})
        self.has_headings = "columns" not in self.layout
        self.areas = table_areas(self.deck) if self.has_headings else {}
        if not self.has_headings:
            self.remarks.append(
                "No row has headings, so what each column holds is guessed."
                f" If {name_rows(self.deck.grid.rows[:1])} has them, call one of them Title, and start again."
                " If a column says how many to print, add a row of headings with Count over it."
            )
        elif "rows" in self.layout:
            self.remarks.append(f"The rows of the headings and cards are guessed: {', '.join(self.layout['rows'])}.")
            if not any(map(is_usual_heading, self.deck.headings.texts)):
                self.remarks.append(
                    f"The headings are guessed to be in {name_rows([self.deck.headings])}."
                    " If that is a card, put a row of headings above it, and start again."
                )
        self.remarks += [note for note in self._reader.notes if "passed over" in note]
        self.groups = self._groups()
        """For each column, the heading that it shares with others."""
        self._name_columns()
        self.roles = Roles(self.deck, pictures, language, self.has_headings)
        self._leave_out_sums()
        if self._leave_out_other_rows():
            self.roles = Roles(self.deck, pictures, language, self.has_headings)
        self.remarks += self._doubts_of_counts()
        self._spell_out_labels()
        if len(self.roles.unlabelled) + len(self.roles.lettered) > _MOST_UNLABELLED:
            self.remarks.append("Left to do: check that each row is a card. This looks like several tables, or notes.")

    def printed_rows(self) -> list[list[str]]:
        """The cells of each card, but for those that are skipped."""
        columns = [column for column in self.deck.columns if column not in self.roles.skipped]
        return [list(map(row.text, columns)) for row in self.deck.grid.rows]

    def name_cards(self, rows: Sequence[Row]) -> str:
        """Each by its title, which need not be its first cell."""
        title = self.roles.keys.get("title", 0)
        return name_rows([Row(row.number, {title: row.cells[title]}) if title in row.cells else row for row in rows])

    def name_column(self, column: int) -> str:
        """By its heading in quotes. One that we made up would mean nothing to the user, unlike the column's letter."""
        if self.has_headings and Column(self.deck, column).has_heading:
            return f'"{self.deck.headings.text(column)}"'
        return f"column {column_letters(column)}"

    def _doubts_of_counts(self) -> Iterator[str]:
        if rows := uncounted_rows(self.deck.grid.rows, self.roles):
            yield f"To check: the count is blank in {self.name_cards(rows)}, and is taken for 1. For none, type 0."
        if rows := overcounted_rows(self.deck.grid.rows, self.roles):
            yield f"To check: the count is far above the others in {self.name_cards(rows)}. Is that a sum?"

    def _read(self, named: Keys) -> Deck:
        """Where a build would ask for a key, its likeliest value is added to the layout."""
        place = Place(Source(str(self._spreadsheet)))
        given: dict[str, Node] = {}
        for key, value in {**self.layout, **named}.items():
            if isinstance(value, str):
                given[key] = Scalar(place, value, "'", 0, 0)
            else:
                given[key] = Items(place, [Scalar(place, item, "'", 0, 0) for item in value], "")
        self._reader.notes.clear()
        try:
            return find_deck(self._reader, Request(self._spreadsheet, given, self._area))
        except Undecided as question:
            if {**self.layout, **question.keys} == self.layout:
                raise
            self.layout |= question.keys
            return self._read(named)
        except InputError as error:
            raise InputError(*self._reader.faults, *error.faults) from None

    def _groups(self) -> dict[int, str]:
        """They stand in the row above the headings. One alone is a title, unless merged over stats or above ticks."""
        grid, headings, _ = self.deck
        above = grid.every_row.get(headings.number - 1)
        if above is None or (len(above.starts) == 1 and headings.starts[0] in above.cells):
            return {}
        are_merged = len(above.cells) > len(above.starts)
        is_title = len(above.starts) == 1 and not are_ticks([row.text(above.starts[0]) for row in grid.rows])
        if not are_merged and (is_title or headings.starts[0] in above.cells):
            return {}
        groups = {}
        for column in headings.starts:
            start = column if are_merged else max((start for start in above.starts if start <= column), default=0)
            if above.text(start) and not is_usual_heading(headings.text(column)):
                groups[column] = above.text(start).rstrip(":")
        if groups:
            self.remarks = [remark for remark in self.remarks if f"passed over {name_rows([above])}:" not in remark]
            self.remarks.append(f"The headings of {name_rows([above])} lead those below them.")
        return groups

    def _name_columns(self) -> None:
        """One that has no heading is called by its letter, and the second of two with the same is numbered."""
        names: dict[int, str] = {}
        for column in self.deck.columns:
            heading = self.deck.headings.text(column)
            if column in self.groups:
                heading = f"{self.groups[column]}: {heading}"
            name = heading or f"Column {column_letters(column)}"
            taken = set(map(heading_name, names.values()))
            numbered = (f"{name} {number}" for number in range(2, len(names) + 2))
            names[column] = next(free for free in (name, *numbered) if heading_name(free) not in taken)
            if names[column] != name:
                self.remarks.append(
                    f'Column {column_letters(column)} is called "{names[column]}": its heading is used twice.'
                )
        self._rename(names)

    def _spell_out_labels(self) -> None:
        """A stat's heading prints, so "buyCost" and "buy_cost" become "Buy cost". So does "buy_cost_en"."""
        names = {column: self.deck.headings.text(column) for column in self.deck.columns}
        for column in names.keys() - {*self.roles.keys.values(), *self.roles.skipped}:
            words = spelled_out(names[column])
            if "translations" in self.roles.skipped.values() and LANGUAGE.search(words_with_language(names[column])):
                words = words_of(names[column]).capitalize()
            is_taken = heading_name(words) in (heading_name(name) for other, name in names.items() if other != column)
            if words.lower() not in ("", names[column].lower()) and not is_taken and not is_usual_heading(words):
                names[column] = words
        letters = {column: column_letters(column) for column in self.roles.lettered}
        if letters and set(map(heading_name, letters.values())).isdisjoint(map(heading_name, names.values())):
            names |= letters
            self.remarks.append(f"Left to do: name the stats {', '.join(letters.values())}, which have no headings.")
        self._rename(names)

    def _rename(self, names: dict[int, str]) -> None:
        """`columns` then stands in for the row of headings."""
        grid, headings, _ = self.deck
        if all(name == headings.text(column) for column, name in names.items()):
            return
        cells = {column: headings.cells.get(column, Cell(0, column))._replace(text=names[column]) for column in names}
        self.deck = self.deck._replace(headings=Row(0, cells))
        self.layout["columns"] = [names.get(column, "") for column in range(1, max(names) + 1)]
        self._list_rows(grid.rows)

    def _leave_out_sums(self) -> None:
        """A sum shows only beside the titles and counts, and without the columns that are skipped."""
        keys: Keys = {**self.roles.named, "skip": list(map(self.deck.headings.text, self.roles.skipped))}
        cards = {row.number for row in self._read(keys).grid.rows}
        if others := [row for row in self.deck.grid.rows if row.number not in cards]:
            self.remarks.append(f"Left out {name_rows(others)}: guessed to be no card.")
        self.deck.grid.rows = [row for row in self.deck.grid.rows if row.number in cards]

    def _leave_out_other_rows(self) -> bool:
        grid = self.deck.grid
        reasons = rows_by_reason(self.deck, self.roles)
        cards = reasons.pop("", [])
        if not cards or not reasons:
            return False
        self.remarks += [f"Left out {self.name_cards(rows)}: {why}." for why, rows in reasons.items()]
        self.subheadings = reasons.get(SUBHEADING, [])
        self._list_rows(cards)
        grid.rows = cards
        return True

    def _list_rows(self, cards: Sequence[Row]) -> None:
        """Empty rows don't part the ranges, and the last is open if no row follows, so that new cards print."""
        kept = {self.deck.headings.number, *(row.number for row in cards)} - {0}
        filled = {row for row, _ in self.deck.grid.source.cells}
        ranges = as_ranges(row for row in range(min(kept), max(kept) + 1) if row in kept or row not in filled)
        if max(kept) == max(filled):
            ranges[-1] = f"{ranges[-1].partition('-')[0]}-"
        self.layout["rows"] = ranges


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in WORKBOOK_SUFFIXES and path.is_file()
