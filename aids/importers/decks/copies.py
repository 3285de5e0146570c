"""A sheet's cards as we would have typed them. If they differ from the user's, the game reads them from a copy."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Collection
from pathlib import Path

from aids.files.reader import path_from
from aids.format.spreadsheets.cards import UNPRINTED_KEYS
from aids.format.spreadsheets.cells import Cell
from aids.format.spreadsheets.grid import Row, heading_name, name_rows
from aids.importers.decks.columns import count_in, is_color
from aids.importers.decks.other_markup import Markup, emphasised
from aids.importers.decks.pictures import PictureFiles
from aids.importers.decks.sheets import CardSheet

_MOST_STATS = 6
"""With more, those that say "none" on most cards are left blank there."""
_NOTHING = ("0", "-", "–", "—", "/", "n/a", "none", "no", "false")


class Copy:
    def __init__(
        self, sheet: CardSheet, markup: Markup, pictures: PictureFiles, folder: Path, symbols: Collection[str]
    ) -> None:
        """It is to lie in `folder`. `symbols` are those that no font has."""
        self._sheet, self._markup, self._pictures = sheet, markup, pictures
        self._folder, self._symbols = folder, symbols
        self._keys = {column: key for key, column in sheet.columns.keys.items()}
        self._mostly_nothing = self._columns_of_nothing()
        self._blanked: dict[str, list[Row]] = {}
        self.reasons: dict[str, None] = {}
        """How it differs. With none, it isn't needed."""
        self.named = dict(sheet.columns.named)
        grid, headings, _ = sheet.deck
        self._table = {
            column: [headings.text(column), *(self._cell(row, column) for row in grid.rows)]
            for column in sheet.deck.columns
        }
        for key, rows in self._blanked.items():
            self.reasons[f"no {key} in {name_rows(rows)}, where the cell names none that is found"] = None
        self._join_prose()
        self._add_pictures_by_title()

    def data(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(zip(*self._table.values(), strict=True))
        return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8

    def _columns_of_nothing(self) -> list[int]:
        deck, columns = self._sheet.deck, self._sheet.columns
        stats = [column for column in deck.columns if column not in {*self._keys, *columns.skipped, *columns.prose}]
        rows = deck.grid.rows
        if len(stats) <= _MOST_STATS:
            return []
        return [column for column in stats if 2 * sum(row.text(column).lower() in _NOTHING for row in rows) > len(rows)]

    def _cell(self, row: Row, column: int) -> str:
        key, typed = self._keys.get(column, ""), row.text(column)
        if not typed or column in self._sheet.columns.skipped:
            return typed
        if key in UNPRINTED_KEYS:
            return self._name(key, typed, row)
        if column in self._mostly_nothing and typed.lower() in _NOTHING:
            self.reasons['no stats that only say "none"'] = None
            return ""
        typed = _with_emphasis(row.cells[column])
        text = re.sub(r" *\| *", ", ", typed) if key == "tags" else typed
        text = self._markup.rewrite(text, is_prose=key in ("text", "flavor") or column in self._sheet.columns.prose)
        for symbol in set(text).intersection(self._symbols):
            text = text.replace(symbol, self._markup.stand_in_for(symbol))
        if text != typed:
            self.reasons["our markup"] = None
        return text

    def _name(self, key: str, typed: str, row: Row) -> str:
        """The cell of a key whose values have set forms."""
        file = self._pictures.find(typed) if key in ("image", "icon") else None
        if file:
            if not self._pictures.is_exact(typed):
                self.reasons["the pictures' full names"] = None
            return path_from(self._folder, file)
        if key == "count" and count_in(typed) not in ("", typed):
            self.reasons["plain counts"] = None
            return count_in(typed)
        if key == "image" or (key == "color" and not is_color(typed)) or (key == "count" and not typed.isdigit()):
            self._blanked.setdefault(key, []).append(row)
            return ""
        if key == "icon" and self._markup.icon(typed) != typed.lower().replace(" ", "-"):
            self.reasons["our markup"] = None
            return self._markup.icon(typed)
        return typed

    def _join_prose(self) -> None:
        """Sentences are hard to read in a strip of stats, so each follows the text, led by its heading."""
        columns = self._sheet.columns
        if not columns.prose:
            return
        parts = [self._table.pop(column) for column in columns.prose]
        if "text" in columns.keys:
            texts = self._table[columns.keys["text"]]
        else:
            texts = self._new_column("text", [""] * len(self._sheet.deck.grid.rows))
        for position in range(1, len(texts)):
            more = [f"**{part[0].rstrip(':')}:** {part[position]}" for part in parts if part[position]]
            texts[position] = "\n\n".join((texts[position], *more)).strip()
        self.reasons[f"{', '.join(part[0] for part in parts)} in the text"] = None

    def _add_pictures_by_title(self) -> None:
        keys, rows = self._sheet.columns.keys, self._sheet.deck.grid.rows
        if "image" in keys or "title" not in keys:
            return
        files = [self._pictures.find(row.text(keys["title"])) for row in rows]
        if 2 * len(set(files) - {None}) > max(len({row.text(keys["title"]) for row in rows}), 2):
            self._new_column("image", [path_from(self._folder, file) if file else "" for file in files])
            self.reasons["the pictures that are named after cards"] = None

    def _new_column(self, key: str, cells: list[str]) -> list[str]:
        heading = key.capitalize()
        while heading_name(heading) in (heading_name(column[0]) for column in self._table.values()):
            heading = f"Card {heading.lower()}"
        self.named[key] = heading
        return self._table.setdefault(max(self._sheet.deck.columns) + 1 + len(self.named), [heading, *cells])


def _with_emphasis(cell: Cell) -> str:
    """A CSV file has no bold or italic but that of markup."""
    parts = []
    for span in cell.emphasis:
        words = span.text
        for sign, is_set in (("~~", span.style.struck), ("*", span.style.italic), ("**", span.style.bold)):
            words = emphasised(words, sign) if is_set else words
        parts.append(words)
    return "".join(parts).replace("****", "").strip() or cell.text
