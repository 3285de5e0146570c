"""`new --from` a spreadsheet: a deck for each sheet of cards, which is tried before it is written.

`workbooks`, `sheets` and `roles` guess the keys of `from`. What no key can mend, `copies` does, in a file of its own.
"""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Progress, distinct, has_errors, in_file_order
from aids.edition import Edition, Reading, Styling, read_edition
from aids.edition.selection import GameFiles
from aids.files.reader import path_from
from aids.fitting.compositor import Compositor, Sizing
from aids.format.ids import slug
from aids.format.markup_writer import markup
from aids.format.spreadsheets.cells import MOST_ROWS, Doubt
from aids.format.spreadsheets.grid import how_to_add, name_rows
from aids.geometry import PAPERS
from aids.importers.decks.colors import NEUTRAL
from aids.importers.decks.copies import Copy
from aids.importers.decks.fonts import installed_font_with
from aids.importers.decks.other_markup import DISC, Markup
from aids.importers.decks.pictures import PictureFiles
from aids.importers.decks.sheets import CardSheet, Keys
from aids.importers.decks.values import as_spaced
from aids.importers.decks.workbooks import card_sheets
from aids.importers.documents.language import believed_language
from aids.importers.starters import filled_template, title_of
from aids.model.art import Bitmap
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame, shown_rules
from aids.model.text import Span
from aids.typeset.text.characters import characters_missing, missing_characters
from aids.yamltext.scalars import quoted, scalar

_SIZES = ("poker", "tarot", "jumbo", "a6", "half-sheet", "page")
"""Smallest first."""
_SMALLEST_TYPE_PT = 7
"""For the fullest card. Below it, a larger card is chosen."""
_MOST_QUOTED = _MOST_STRAY_LETTERS = 12
_AID = """\
  - id: {id}
    size: {size}      # or poker, tarot, jumbo, 63 x 88 mm
    each: {id}
    backs: plain      # or title, or a picture file
    fit: each      # a type size for each card; "all" gives them one"""
_WINDOW = "    art: window      # crops the pictures to one window; or whole, or full"
_FONT_TO_ADD = "# For letters that the bundled fonts lack:  theme: {extends: plain, fonts: {fallback: my-font.ttf}}"


class StartedDeck(NamedTuple):
    text: str
    faults: list[Fault]
    """Errors too, which are left for the user to mend."""
    remarks: list[str]
    files: dict[Path, bytes]
    """The copies that the game reads."""


def started_deck(spreadsheet: Path, path: Path, given_language: str | None, progress: Progress) -> StartedDeck:
    """Raises InputError only if no sheet can be read."""
    progress(f"Reading {spreadsheet.name}")
    pictures = PictureFiles(spreadsheet.parent)
    sheets, left_out = card_sheets(spreadsheet, given_language or "en", pictures)
    language = given_language or _language_of(sheets)
    draft = _Draft(spreadsheet, path, language, pictures, sheets, symbols=())
    edition, faults = draft.read(progress)
    missing = characters_missing(edition.resolved) if has_errors(faults) else []
    letters = [character for character in missing if _is_of_script(character)]
    font = installed_font_with(letters) if letters else None
    are_replaced = font is None and _are_stray(letters, sheets)
    if missing:
        symbols = [character for character in missing if are_replaced or character not in letters]
        draft = _Draft(spreadsheet, path, language, pictures, sheets, symbols)
        draft.needs_font, draft.font = bool(letters), font
        edition, faults = draft.read(progress)

    for position, aid in enumerate(edition.resolved.aids):
        if _has_photographs(edition.resolved, aid):
            draft.with_windows.add(position)
            aid = aid._replace(art="window")
        draft.sizes[position], of_setting = _smallest_size(edition, aid, progress)
        faults += of_setting
    remarks = [*draft.remarks(), *left_out, *(note for note in edition.notes if "passed over" not in note)]
    if language != (given_language or "en"):
        remarks.append(f'By its words, the language is "{language}". If not, change "language" in {path}.')
    if font:
        remarks.append(f"The font {font.name}, from this computer, prints {_listed(letters)}.")
    elif letters and are_replaced:
        remarks.append(
            f"No font has {_listed(letters)}, so discs stand in. To print them, add a font,"
            f" as a comment in {path} shows, and type them again in the copy."
        )
    if letters and not (font or are_replaced):
        of_letters = list(in_file_order(missing_characters(edition.resolved, edition.resolved.texts())))
        faults = [fault for fault in faults if fault not in of_letters] + of_letters[:1]  # one font mends them all
        remarks.append(
            f"Left to do: add a font that has {_listed(letters)}. Until then the deck doesn't build."
            f" A comment in {path} shows how."
        )
    elif has_errors(faults):
        remarks.append("Left to do: mend the errors, before the cards can be printed.")
    return StartedDeck(draft.text(), list(in_file_order(distinct(faults))), remarks, draft.files())


def _language_of(sheets: Sequence[CardSheet]) -> str:
    """By the phrases that print. Names and stats have none of the small words that tell it."""
    phrases = (
        text for sheet in sheets for texts in sheet.printed_rows() for text in texts if as_spaced(text).count(" ") > 1
    )
    return believed_language(None, "\n".join(phrases)) or "en"


def _is_of_script(character: str) -> bool:
    """A letter, an accent or punctuation, for which no icon could stand in."""
    kinds = ("Lo", "Ll", "Lu", "Lm", "Mn", "Mc", "Po", "Ps", "Pe", "Zs")
    name = unicodedata.name(character, "")
    return (unicodedata.category(character) in kinds and "SYMBOL" not in name) or name.startswith("FULLWIDTH")


def _are_stray(letters: Sequence[str], sheets: Sequence[CardSheet]) -> bool:
    """A few, on a few cards, are not to keep the others from printing. With more, the deck needs a font."""
    cards = ["".join(texts) for sheet in sheets for texts in sheet.printed_rows()]
    with_letters = [card for card in cards if not set(card).isdisjoint(letters)]
    return len(letters) <= _MOST_STRAY_LETTERS and 0 < 4 * len(with_letters) <= len(cards)


def _has_photographs(game: ResolvedGame, aid: Aid) -> bool:
    """Whether most of its pictures are such. Cropping would harm a drawing, a cut-out figure or a tall picture."""
    pictures = [art for card in shown_rules(game.rules, aid) for block in card.body for art in block.pictures()]
    photographs = [art for art in pictures if isinstance(art, Bitmap) and art.is_photo and art.width >= art.height]
    return 2 * len(photographs) > len(pictures)


def _smallest_size(edition: Edition, aid: Aid, progress: Progress) -> tuple[str, tuple[Fault, ...]]:
    """With the faults of the deck at that size. If none holds the text, they name the cards that overflow."""
    for size in _SIZES:
        compositor = Compositor(edition, Sizing(size, _SMALLEST_TYPE_PT), PAPERS["a4"], progress)
        if not compositor.overflows(aid):
            break
    return size, compositor.set(aid).faults


class _Draft:
    """The game's file and its copies."""

    def __init__(
        self,
        spreadsheet: Path,
        path: Path,
        language: str,
        pictures: PictureFiles,
        sheets: Sequence[CardSheet],
        symbols: Sequence[str],
    ) -> None:
        self._spreadsheet, self._path, self._language, self._sheets = spreadsheet, path, language, sheets
        self._markup = Markup(pictures)
        self._copies = [Copy(sheet, self._markup, pictures, path.parent, symbols) for sheet in sheets]
        self._ids: list[str] = []
        for number, sheet in enumerate(sheets, 1):
            name = slug(sheet.name) or "cards"
            self._ids.append(f"{name}-{number}" if name in self._ids else name)
        self.sizes = [_SIZES[0]] * len(sheets)
        self.with_windows: set[int] = set()
        """The positions of such decks."""
        self.needs_font = False
        self.font: Path | None = None

    def files(self) -> dict[Path, bytes]:
        return {self._path_of_copy(at): copy.data() for at, copy in enumerate(self._copies) if copy.reasons}

    def read(self, progress: Progress) -> tuple[Edition, list[Fault]]:
        """Nothing is printed, so its pictures may be anywhere. Raises InputError."""
        files = GameFiles(self._path, roots=(Path(self._path.absolute().anchor),))
        unsaved = {self._path: self.text().encode(), **self.files()}
        reading: Reading = read_edition(files, Styling(), progress=progress, unsaved=unsaved)
        if reading.edition is None:
            raise InputError(*in_file_order(reading.faults))
        return reading.edition, [*reading.faults, *self._doubts_of_copied_cells()]

    def text(self) -> str:
        return filled_template(
            "deck.yaml",
            file=self._path.name,
            title=scalar(title_of(self._path)),
            language=self._language,
            theme=f"{{extends: plain, fonts: {{fallback: {quoted(self.font.as_posix())}}}}}" if self.font else "plain",
            icons="".join(f"{line}\n" for line in self._lines_under_theme()),
            rules="\n".join(line for at in range(len(self._sheets)) for line in self._rule_lines(at)),
            aids="\n".join(line for at in range(len(self._sheets)) for line in self._aid_lines(at)),
        )

    def remarks(self) -> Iterator[str]:
        for at, sheet in enumerate(self._sheets):
            lines = list(self._remarks_on_sheet(at))
            if sheet.name:
                yield f'The sheet "{sheet.name}" is the deck "{self._ids[at]}".'
            yield from (f"    {line}" if sheet.name else line for line in lines)
        found = self._markup
        if found.codes:
            yield f"These codes are now icons: {_listed(list(found.codes))}."
        if found.unsure:
            yield f"These print as typed: {_listed(list(found.unsure))}. For an icon, write its name in {{braces}}."
        if found.stand_ins:
            names = _listed([f"{{{name}}}" for name in found.stand_ins])
            yield f'Left to do: discs stand in for {names}. Choose their icons under "icons" in {self._path}.'

    def _remarks_on_sheet(self, at: int) -> Iterator[str]:
        sheet, copy = self._sheets[at], self._copies[at]
        for remark in sheet.remarks:  # a copy has no hidden cells for `hidden: true` to print
            yield remark.replace(how_to_add(hidden=["true"]), "show it and start again") if copy.reasons else remark
        for key, column in sheet.roles.keys.items():
            if key == "id":
                yield (
                    f"The column {sheet.name_column(column)} gives each card its id, which doesn't print."
                    ' To print it, add id: "" below "file".'
                )
            elif sheet.roles.named.get(key) or not sheet.has_headings:
                yield f"The column {sheet.name_column(column).removeprefix('column ')} gives each card its {key}."
        for heading in copy.colors:
            yield f'The cards are coloured by "{heading}". To change that, see "colors" in {self._path}.'
        if corners := sheet.roles.corners:
            yield f"The corners of each card show {' and '.join(map(sheet.name_column, corners))}."
        for key, heading in copy.named.items():
            if sheet.has_headings and not heading and not (key == "color" and copy.colors):
                yield f'The column headed as "{key}" is not used for that key, which its cells don\'t suit.'
        has_no_count = "count" not in sheet.roles.keys and not sheet.roles.possible_counts
        if has_no_count and sheet.has_headings and sheet.roles.stats:
            yield 'Each row is one card. If a column has the number of copies, add "count: HEADING" below "file".'
        for heading in map(sheet.deck.headings.text, sheet.roles.possible_counts):
            yield (
                f'To check: each row prints once. If "{heading}" says how many to print,'
                f' add "count: {_one_line(heading)}" below "file" in {self._path}.'
            )
        skipped: dict[str, list[str]] = {}
        for column, why in sheet.roles.skipped.items():
            filled = {row.number for row in sheet.deck.grid.rows if row.text(column)}
            if filled != sheet.roles.stray_rules.get(column):
                skipped.setdefault(why, []).append(sheet.name_column(column))
        yield from (f"Skipped, as {why}: {', '.join(headings)}." for why, headings in skipped.items())
        if copy.zeros_left_off:
            where = ", ".join(f'"{heading}" ({count})' for heading, count in copy.zeros_left_off.items())
            yield f"To check: 0 is taken for none, and doesn't print, under {where}. To print it, edit the copy."
        if 0 < len(copy.untitled) < len(sheet.deck.grid.rows):
            yield f"To check: there is no title in {name_rows(copy.untitled)}."
        if copy.finished_cards:
            names = _listed(sorted(file.name for file in copy.finished_cards))
            yield f"Passed over, as pictures of finished cards: {names}."
        if copy.reasons:
            yield (
                f"The game reads a copy, {self._path_of_copy(at)}, which has {'; '.join(copy.reasons)}."
                " Make any changes to the copy: your own file is as it was, and isn't read again."
            )
        if self.sizes[at] != _SIZES[0]:
            yield f"The cards are of the size {self.sizes[at]}, since a smaller one doesn't hold their text."

    def _doubts_of_copied_cells(self) -> Iterator[Fault]:
        """A copy no longer tells a date or a formula from words."""
        for sheet, copy in zip(self._sheets, self._copies, strict=True):
            grid = sheet.deck.grid
            for cell in (cell for row in grid.rows for cell in row.cells.values()) if copy.reasons else ():
                if cell.doubt and cell.doubt != Doubt.ERROR and cell.column not in sheet.roles.skipped:
                    yield Fault(cell.doubt.message, grid.place(cell), "Check it in the copy.", "warning")

    def _path_of_copy(self, at: int) -> Path:
        path = self._path.with_name(f"{self._path.stem}-{self._ids[at]}.csv")
        while os.path.lexists(path):
            path = path.with_stem(f"{path.stem}-copy")
        return path

    def _lines_under_theme(self) -> Iterator[str]:
        found = self._markup
        if self.needs_font and not self.font:
            yield _FONT_TO_ADD
        if found.files or found.has_discs:
            yield "\nicons:"
        for name, file in found.files.items():
            yield f"  {scalar(name)}: {scalar(path_from(self._path.parent, file))}"
        if found.has_discs:
            yield f"  {DISC}: {{shape: disc}}"
        if found.stand_ins:
            yield '  # Stand-ins. Give each a picture file, or one of the icons that "player-aids icons WORD" finds.'
        for name, letters in sorted(found.stand_ins.items()):
            yield f"  {scalar(name)}: {scalar(f'{DISC}:{letters}')}"

    def _rule_lines(self, at: int) -> Iterator[str]:
        sheet, copy = self._sheets[at], self._copies[at]
        title = sheet.name.strip() or "Cards"
        keys: Keys = {"file": path_from(self._path.parent, self._spreadsheet), **sheet.layout}
        if copy.reasons:
            keys = {"file": self._path_of_copy(at).name, "rows": f"1-{MOST_ROWS - 1}"}  # with an end, every row prints
        keys |= copy.named
        if sheet.roles.skipped:
            keys["skip"] = [sheet.deck.headings.text(column) for column in sorted(sheet.roles.skipped)]
        yield f"  - title: {scalar(markup([Span(title)]))}"
        if self._ids[at] != slug(title):
            yield f"    id: {scalar(self._ids[at])}"
        if copy.colors:
            yield f"    color: {scalar(NEUTRAL)}      # of any card that has none below"
        yield "    from:"
        for key, value in keys.items():
            yield f"      {key}: {_one_line(value[0] if key == 'rows' and len(value) == 1 else value)}"
        for heading, colors in copy.colors.items():
            yield f"      colors:\n        {_one_line(heading)}:"
            yield from (f"          {_one_line(kind)}: {scalar(color)}" for kind, color in colors.items())

    def _aid_lines(self, at: int) -> Iterator[str]:
        sheet = self._sheets[at]
        yield _AID.format(id=scalar(self._ids[at]), size=self.sizes[at])
        if at in self.with_windows:
            yield _WINDOW
        if corners := sheet.roles.corners:
            yield f"    corners: {_one_line(list(map(sheet.deck.headings.text, corners)))}"


def _one_line(words: str | Sequence[str]) -> str:
    if isinstance(words, str):
        return scalar(" ".join(words.splitlines())) if words else '""'
    items = (scalar(" ".join(item.splitlines()), in_brackets=True) if item else '""' for item in words)
    return f"[{', '.join(items)}]"


def _listed(things: Sequence[str]) -> str:
    return ", ".join(things[:_MOST_QUOTED]) + (" and more" if len(things) > _MOST_QUOTED else "")
