"""A sheet's cards as we would have typed them. If they differ from the user's, the game reads them from a copy."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from aids.art.icons import bundled_icon
from aids.files.reader import path_from
from aids.format.ids import slug
from aids.format.spreadsheets.cards import UNPRINTED_KEYS, columns_by_name
from aids.format.spreadsheets.cells import Cell
from aids.format.spreadsheets.grid import Row, consecutive_runs, heading_name
from aids.format.spreadsheets.headings import means
from aids.importers.decks.blanks import ZERO, Blanks
from aids.importers.decks.code import DATA, code_in_words
from aids.importers.decks.colors import colors_by_kind
from aids.importers.decks.mending import csv_data
from aids.importers.decks.other_markup import Markup, emphasised
from aids.importers.decks.pictures import PictureFiles
from aids.importers.decks.sheets import CardSheet
from aids.importers.decks.values import (
    are_ticks,
    color_in,
    count_in,
    in_words,
    is_color,
    is_tick,
    spelled_out,
)

_MOST_TICKS = 3
_TRUTHS = {"true": "✓", "false": ""}
_QUESTION = re.compile(r"(?i)(is|has|can)[ _].*")
"""A heading under which 1 is yes, and 0 is no."""
_JOINT = re.compile(r"(?<=[^\s_])_(?=[^\W_])")
_PLACE = r"main|principale?|body|header|footer"
_PART_OF_TEXT = (
    rf"(({_PLACE}) )?(te[xk]s?t[eo]?|desc(ri\w+)?|line|prompt|cardtext)( ?\d+| [a-z]| ({_PLACE}))?"
    r"|body|header|footer|footnote|sub ?title|(.*word|tab[ouú]+|forbidden) ?\d+"
)
"""A heading that tells only where its words go, and so is no label for players."""
_FIELD = re.compile(
    r"\{\{ *(?P<heading>[^{}#]+?) *(?:#(?P<row>\d{1,4}) *)?\}\}"
    r"|(?i:\$?\{(?P<figure>\w+)\}(?:(?= (?P=figure))|(?<=value\})|(?<=amount\})))"
)
"""A template's name for a cell of this row, or of another: {{ name }} or {{ name #7 }}; or "{damage} damage"."""


class Copy:
    def __init__(
        self, sheet: CardSheet, markup: Markup, pictures: PictureFiles, folder: Path, symbols: Collection[str]
    ) -> None:
        """It is to lie in `folder`. `symbols` are those that no font has."""
        self._sheet, self._markup, self._pictures = sheet, markup, pictures
        self._folder, self._symbols = folder, symbols
        self._keys = {column: key for key, column in sheet.roles.keys.items()}
        self._blanks = Blanks(sheet.deck, sheet.roles)
        self._of_whole_numbers = [
            column
            for column in sheet.deck.columns
            if all(re.fullmatch(r"(-?\d+(\.0)?)?", row.text(column)) for row in sheet.deck.grid.rows)
        ]
        self._of_answers = [
            column
            for column in sheet.deck.columns
            if _QUESTION.fullmatch(sheet.deck.headings.text(column))
            and all(row.text(column) in ("", "0", "1") for row in sheet.deck.grid.rows)
        ]
        self._blanked: dict[str, list[Row]] = {}
        self.reasons = dict.fromkeys(sheet.changes)
        """How it differs. With none, it isn't needed."""
        self.zeros_left_off: Counter[str] = Counter()
        """How many, under each heading."""
        self.finished_cards: set[Path] = set()
        """Pictures that are named after cards, but don't print."""
        self.named = dict(sheet.roles.named)
        grid, headings, _ = sheet.deck
        self._table = {
            column: [headings.text(column), *(self._cell(row, column) for row in grid.rows)]
            for column in sheet.deck.columns
        }
        for key, rows in self._blanked.items():
            self.reasons[f"no {key} in {sheet.name_cards(rows)}, where the cell names none that is found"] = None
        self._texts = self._table.get(sheet.roles.keys.get("text", 0))
        self._tags = self._table.get(sheet.roles.keys.get("tags", 0))
        self._titles = self._table.get(sheet.roles.keys.get("title", 0), [])
        self._fill_titles()
        self.untitled = [row for at, row in enumerate(grid.rows, 1) if not (self._titles and self._titles[at])]
        self._head_with_kind()
        self._join_prose()
        self._join_stray_rules()
        self._join_ticks()
        self._join_type_line()
        self._join_unlabelled()
        self._add_subheadings_as_tags()
        self._add_pictures_by_title()
        of_kinds = list(filter(None, [*map(self._table.get, sheet.roles.stats), self._tags, self._titles]))
        self.colors = {} if "color" in sheet.roles.keys else colors_by_kind(of_kinds, self._texts or ())
        """For `colors` of `from`."""

    def data(self) -> bytes:
        return csv_data(zip(*self._table.values(), strict=True))

    def _cell(self, row: Row, column: int) -> str:
        key, typed = self._keys.get(column, ""), row.text(column)
        if column == self._sheet.roles.kinds and not typed:
            self.reasons["each kind filled in down its column, as a tag"] = None
            above = (other for other in reversed(self._sheet.deck.grid.rows) if other.number < row.number)
            return next((self._cell(other, column) for other in above if other.text(column)), "")
        others = sorted(other for other, kept in self._sheet.roles.translated.items() if kept == column)
        cell = next((row.cells[source] for source in (column, *others) if row.text(source)), None)
        if cell is None or column in self._sheet.roles.skipped:
            return typed
        if not typed:
            self.reasons["another language where a translation is missing"] = None
            typed = cell.text
        if key in UNPRINTED_KEYS:
            return self._name(key, typed, row)
        if (tag := self._sheet.roles.tags_of_cells.get(column, {}).get(typed, typed)) != typed:
            self.reasons[f'the kinds that "{self._sheet.deck.headings.text(column)}" names'] = None
            return tag
        if self._blanks.says_nothing(row, column):
            self.reasons[f'no "{typed}" where it means none'] = None
            if ZERO.fullmatch(typed):
                self.zeros_left_off[self._sheet.deck.headings.text(column)] += 1
            return ""
        return self._words(cell, row, column)

    def _words(self, cell: Cell, row: Row, column: int) -> str:
        """A cell that prints, in our markup."""
        key, typed = self._keys.get(column, ""), _with_emphasis(cell)
        text = typed if key == "title" else in_words(typed)
        if column in self._sheet.roles.of_code or DATA.fullmatch(text):
            text = code_in_words(text)
        elif column in self._sheet.roles.of_keys:
            text = re.sub(r"[^,;|\s]+", lambda name: spelled_out(name[0]), text)
        elif key == "title" and _JOINT.search(text):
            text = _JOINT.sub(" ", text) if " " in text else spelled_out(text)
        if not key and column not in self._sheet.groups:
            text = _TRUTHS.get(text.lower(), text)
        if not key and column in self._of_answers:
            text = "✓" if text == "1" else ""
        if column in self._of_whole_numbers:
            text = text.removesuffix(".0")
        if text != typed:
            self.reasons["a program's values in words"] = None
        typed = text
        text = re.sub(r" *\| *", ", ", typed) if key == "tags" else typed
        text = self._with_fields(text, row)
        text = self._markup.rewrite(text, is_prose=key in ("text", "flavor") or column in self._sheet.roles.prose)
        for symbol in sorted(set(text).intersection(self._symbols)):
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
        if key == "color" and color_in(typed) not in ("", typed):
            self.reasons["our names for its colours"] = None
            return color_in(typed)
        tests: dict[str, Callable[[str], object]] = {
            "color": is_color,
            "count": str.isdigit,
            "icon": lambda name: bundled_icon(slug(name)),
        }
        if key == "image" or (key in tests and not tests[key](typed)):
            self._blanked.setdefault(key, []).append(row)
            return ""
        if key == "icon" and self._markup.icon(typed) != typed.lower().replace(" ", "-"):
            self.reasons["our markup"] = None
            return self._markup.icon(typed)
        return typed

    def _with_fields(self, typed: str, row: Row) -> str:
        """Any that names no filled cell stays, and may be an icon."""
        grid, headings, _ = self._sheet.deck

        def words_of(field: re.Match[str]) -> str:
            source = grid.every_row.get(int(field["row"] or row.number))
            column = columns_by_name(headings).get(heading_name(field["heading"] or field["figure"]))
            return (source and source.text(column)) or field[0]

        return _FIELD.sub(words_of, typed)

    def _fill_titles(self) -> None:
        """Where only some cards have names, each of the others is headed by its kind, and by its picture's number."""
        roles, titles = self._sheet.roles, self._titles
        images = self._table.get(roles.keys.get("image", 0))
        blanks = [position for position, title in enumerate(titles) if not title]
        for cells in filter(None, [*map(self._table.get, roles.stats), self._tags]):
            if blanks and all(cells[position].replace(" ", "").isalpha() for position in blanks):
                for position in blanks:
                    number = Path(images[position]).stem if images else ""
                    titles[position] = f"{cells[position]} {number}" if number.isdecimal() else cells[position]
                    cells[position] = ""
                self.reasons[f'the "{cells[0]}" as the title of each card that has none'] = None
                return

    def _head_with_kind(self) -> None:
        """A card with no title would show the game's, whichever deck it is of."""
        if self.untitled and (kind := self._sheet.kind):
            self._titles = self._titles or self._new_column("title", [""] * len(self.untitled))
            self._titles[1:] = [title or kind for title in self._titles[1:]]
            self.reasons[f'"{kind}" as the title of each card that has none'] = None

    def _join_ticks(self) -> None:
        """Ticks under a shared heading become a list, as in "Needs: Wood, Ore". So do many under none."""
        sheet = self._sheet
        ticked: dict[str, dict[int, list[str]]] = {}
        for column in (column for column in sheet.roles.stats if column not in sheet.roles.unlabelled):
            heading, *cells = self._table[column]
            group = sheet.groups.get(column, "")
            name = heading.removeprefix(f"{group}: ")
            is_one_a_slip = 10 * cells.count("1") < sum(map(is_tick, cells))  # among fewer, "X" may be a figure
            ticks = ["✓" if cell == name or (cell == "1" and is_one_a_slip) else cell for cell in cells]
            if are_ticks(ticks):
                ticked.setdefault(group, {})[column] = [name if is_tick(tick) else "" for tick in ticks]
        for group, names in ticked.items():
            if group or len(names) > _MOST_TICKS:
                for run in [list(names)] if group else consecutive_runs(names):  # neighbours are of one kind
                    rows = zip(*(names[column] for column in run), strict=True)
                    self._add_to_text(group, [", ".join(filter(None, row)) for row in rows])
                self._table = {column: cells for column, cells in self._table.items() if column not in names}
                self.reasons[f"the ticks of {group or 'each card'} as a list"] = None

    def _join_prose(self) -> None:
        """Sentences are hard to read in a strip of stats, so each joins the text, in order and led by its heading."""
        roles = self._sheet.roles
        parts = {column: self._table.pop(column) for column in roles.prose}
        if parts:
            self.reasons[f"{', '.join(part[0] for part in parts.values())} in the text"] = None
        if self._texts:
            parts[roles.keys["text"]] = ["", *self._texts[1:]]
            self._texts[1:] = [""] * len(self._texts[1:])
        for column, (heading, *cells) in sorted(parts.items()):
            has_heading = self._sheet.has_headings and column not in roles.unlabelled
            is_unlabelled = not has_heading or means(heading, _PART_OF_TEXT)
            self._add_to_text("" if is_unlabelled else re.sub(r":+$|_en$", "", heading), cells)

    def _join_stray_rules(self) -> None:
        for column, numbers in self._sheet.roles.stray_rules.items():
            rows = self._sheet.deck.grid.rows
            cells = [self._words(row.cells[column], row, column) if row.number in numbers else "" for row in rows]
            self._add_to_text("", [re.sub(r"^\*(?=[^*]+$)", r"\\*", cell) for cell in cells])  # a star, not a bullet
            self.reasons[f"the rules or footnotes of {self._sheet.name_column(column)} in the text"] = None

    def _join_type_line(self) -> None:
        parts = [self._table.pop(column) for column in self._sheet.roles.type_line]
        if parts:
            self._add_tags([", ".join(filter(None, row)) for row in zip(*parts, strict=True)][1:])
            self.reasons[f"{', '.join(part[0] for part in parts)} as tags"] = None

    def _add_tags(self, cells: Sequence[str]) -> None:
        self._tags = self._tags or self._new_column("tags", [""] * len(cells))
        self._tags[1:] = [", ".join(filter(None, pair)) for pair in zip(cells, self._tags[1:], strict=True)]

    def _join_unlabelled(self) -> None:
        """Only its place in the line tells what a value is, so a dash keeps that of one which most cards have."""
        columns = [column for column in self._sheet.roles.unlabelled if column in self._table]
        if parts := list(map(self._table.pop, columns)):
            _, *rows = zip(*parts, strict=True)
            blanks = ["–" if 2 * part.count("") <= len(rows) else "" for part in parts]
            filled = ([cell or blank for cell, blank in zip(row, blanks, strict=True)] for row in rows)
            lines = (" · ".join(filter(None, row)).rstrip(" ·–") for row in filled)
            self._add_to_text("", [emphasised(line, "" if "*" in line else "**") for line in lines])
            names = ", ".join(map(self._sheet.name_column, columns))
            self.reasons[f"{names} in a line under the text, for want of headings"] = None

    def _add_to_text(self, label: str, cells: Sequence[str]) -> None:
        if self._texts is None:
            self._texts = self._new_column("text", [""] * len(cells))
        lead = f"**{label[0].upper()}{label[1:]}:** " if label else ""
        for position, cell in enumerate(cells, 1):
            if cell:
                self._texts[position] = f"{self._texts[position]}\n\n{lead}{cell}".strip()

    def _add_subheadings_as_tags(self) -> None:
        """Where they part the cards into kinds, nothing else tells a card's kind."""
        sheet = self._sheet
        kinds = [
            next((above.texts[0] for above in reversed(sheet.subheadings) if above.number < row.number), "")
            for row in sheet.deck.grid.rows
        ]
        if len(set(kinds)) > 1 and all(kinds) and "tags" not in sheet.roles.keys:
            self._add_tags(kinds)
            self.reasons["the subheadings as tags"] = None

    def _add_pictures_by_title(self) -> None:
        keys, rows = self._sheet.roles.keys, self._sheet.deck.grid.rows
        if "image" in keys or "title" not in keys:
            return
        files = [self._pictures.find(row.text(keys["title"])) for row in rows]
        if "text" in keys:
            self.finished_cards = {file for file in files if file and self._pictures.is_finished_card(file)}
            files = [None if file in self.finished_cards else file for file in files]
        if 2 * len(set(files) - {None}) > max(len({row.text(keys["title"]) for row in rows}), 2):
            self._new_column("image", [path_from(self._folder, file) if file else "" for file in files])
            self.reasons["the pictures that are named after cards"] = None

    def _new_column(self, key: str, cells: list[str]) -> list[str]:
        heading = key.capitalize()
        while heading_name(heading) in (heading_name(column[0]) for column in self._table.values()):
            heading = f"Card {heading.lower()}"
        self.named[key] = heading
        return self._table.setdefault(max([*self._sheet.deck.columns, *self._table]) + 1, [heading, *cells])


def _with_emphasis(cell: Cell) -> str:
    """A CSV file has no bold or italic but that of markup."""
    parts = []
    for span in cell.emphasis:
        words = span.text
        for sign, is_set in (("~~", span.style.struck), ("*", span.style.italic), ("**", span.style.bold)):
            words = emphasised(words, sign) if is_set else words
        parts.append(words)
    return "".join(parts).replace("****", "").strip() or cell.text
