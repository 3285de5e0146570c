"""Which sheets and tables of a spreadsheet hold cards, and what else it has that is not read."""

from __future__ import annotations

import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from aids.diagnostics import InputError
from aids.files.reader import Reader
from aids.format.spreadsheets import workbook_sheets
from aids.format.spreadsheets.headings import LIST_OF_CARDS, NUMBER
from aids.importers.decks.pictures import PictureFiles
from aids.importers.decks.sheets import CardSheet, is_workbook
from aids.importers.decks.unprinted import FEWEST_UNNAMED_CARDS
from aids.importers.decks.values import WEB_ADDRESS

_DRAFT = re.compile(
    r"(?i)overview|ideas|brainstorm\w*|to.?do|scratch|(old|alte|ancien\w*) (cards|karten|cartes)"
    r"|(.*[ _(-])?(old|archived?|backup|unused|removed|rejected|scrapped|deprecated|wip)([ _-]cards|\))?"
    r"|read ?me|change ?log|(.*[ _-])?(calc(ulation|ulator)?s?|analysis|statistics|playtest(s|ing)?|summary)"
    r"|((design|dev|game|rule|play)\w*[ _-])?notes|legend|template|instructions|config\w*|lookups?|pivot.*"
    r"|data[ _-]?(sets?|sources?)|references|bibliography|attributions?"
)
"""Of a sheet's name. Cards that are not yet in the game, or no longer, look just like those that are."""
_VERSION = re.compile(r"(?i)(?:(?<![a-z])v|version ?|(?=\d+\.\d))(\d+(?:\.\d+)*)")
_WIDEST_TALLY = 3
_PICTURE_LINK = re.compile(r"(?i)\.(png|jpe?g|gif|svg|webp)\b")
_PICTURE_PART = re.compile(r"(xl/(drawings/)?media|Pictures|media)/[^/]+")
_PARTS_OVER_CELLS = re.compile(r"content\.xml|xl/(drawings/|comments/)?(drawing|comment)\w*\.xml")
_TAGS_OVER_CELLS = {
    "comments": rb"(?:\w+:)?comment|office:annotation",
    "text boxes and shapes": rb"(?:\w+:)?sp|draw:(?:text-box|custom-shape)",
    "charts": rb"(?:\w+:)?graphicFrame|draw:object",
}
"""In XLSX, and in ODS."""


def card_sheets(spreadsheet: Path, language: str, pictures: PictureFiles) -> tuple[list[CardSheet], list[str]]:
    """With a remark on each sheet that is left out. Raises InputError if none can be read."""
    sheets = workbook_sheets(Reader(), spreadsheet) if is_workbook(spreadsheet) else []
    unread = _remarks_on_unread(spreadsheet) if sheets else []
    names = [sheet.name for sheet in sheets if not sheet.is_hidden] or [sheet.name for sheet in sheets]
    why = {sheet.name: "it is hidden" for sheet in sheets if sheet.name not in names}
    read, errors = [], []
    for name in names if len(sheets) > 1 else [""]:
        try:
            whole = CardSheet(spreadsheet, name, language, pictures)
        except InputError as error:
            errors.append(error)
            why[name] = error.faults[-1].message
            continue
        tables = [whole]
        if len(whole.areas) > 1:
            with suppress(InputError):  # headings with no cards below them
                tables = [CardSheet(spreadsheet, name, language, pictures, *table) for table in whole.areas.items()]
        read += tables
    if not read:
        raise errors[0]
    likely = [sheet for sheet in read if _holds_cards(sheet)] or read
    why |= {sheet.name: "it seems to hold no cards" for sheet in read if sheet not in likely}
    chosen: list[CardSheet] = []
    for one in likely:
        if source := next((other for other in likely if _is_replaced_by(one, other)), None):
            why[one.name] = f'it seems to be a copy or an earlier version of "{source.name}"'
        elif source := next((other for other in likely if _is_about(one, other)), None):
            why[one.name] = f'it seems to list or sum what "{source.name}" has'
        else:
            chosen.append(one)
    return chosen, [f'Left out the sheet "{name}": {reason}.' for name, reason in why.items()] + unread


def _holds_cards(sheet: CardSheet) -> bool:
    """Rather than sums, lists or a record of play."""
    figures = [cell for row in sheet.deck.grid.rows for cell in row.cells.values() if NUMBER.fullmatch(cell.text)]
    are_worked_out = 2 * sum(cell.is_formula for cell in figures) > len(figures)
    if are_worked_out and not (_has_text(sheet) or _texts(sheet, "cost")):
        return False
    if _is_list_of_links(sheet):
        return False
    kind = sheet.deck.headings.text(sheet.roles.keys.get("title")).casefold()
    is_of_kind = bool(kind) and sheet.name.casefold().startswith(kind)  # "Monster", on the sheet "Monsters"
    is_of_kind |= all(map(LIST_OF_CARDS.fullmatch, sheet.deck.headings.texts))
    is_draft = _DRAFT.fullmatch(sheet.name.strip())
    return (sheet.roles.are_of_cards or (sheet.has_headings and is_of_kind)) and not is_draft


def _is_list_of_links(sheet: CardSheet) -> bool:
    """Its few rows name web pages, not pictures, and no heading says that they have more to print than a name."""
    rows = sheet.deck.grid.rows
    links = [
        row for row in rows if any(WEB_ADDRESS.fullmatch(text) and not _PICTURE_LINK.search(text) for text in row.texts)
    ]
    has_face = sheet.has_headings and (_has_text(sheet) or sheet.roles.stats or _texts(sheet, "count"))
    return 2 * len(links) > len(rows) and len(rows) < FEWEST_UNNAMED_CARDS and not has_face


def _is_replaced_by(sheet: CardSheet, other: CardSheet) -> bool:
    """It is a copy, or an earlier version. Decks with names of their own may well share cards."""
    titles, others = _texts(sheet, "title"), _texts(other, "title")
    if _version(sheet) < _version(other):
        stem, other_stem = (_VERSION.split(each.name)[0].strip(" _-(") for each in (sheet, other))
        return stem == other_stem and not titles.isdisjoint(others)
    is_copy = sheet.name in (f"Copy of {other.name}", f"{other.name} (2)")
    return is_copy and _are_most(titles & others, titles) and len(titles) <= len(others)


def _is_about(sheet: CardSheet, other: CardSheet) -> bool:
    """A working sheet is less full than the other, and what it sums, lists or explains is the other's."""
    is_as_full = (_has_text(sheet), len(sheet.deck.columns)) >= (_has_text(other), len(other.deck.columns))
    if is_as_full or any(_texts(sheet, key) for key in ("cost", "image", "tags")):
        return False
    names, titles = _texts(sheet, "title") or _texts(sheet, "text"), _texts(other, "title")
    said = {text.casefold() for row in other.deck.grid.rows for text in row.texts}
    printed = [column for column in sheet.deck.columns if column not in sheet.roles.skipped]
    if _texts(sheet, "count"):
        return not _has_text(sheet) and len(printed) <= _WIDEST_TALLY and _are_most(names & said, names)
    if not _has_text(sheet):
        said |= {heading.casefold() for heading in other.deck.headings.texts}
        headings = {sheet.deck.headings.text(column).casefold() for column in printed}
        return _are_most(names & said, names) or _are_most(headings & titles, headings)
    if len(printed) <= 2:  # terms and their meanings
        prose = "\n".join(said - titles)
        return _are_most({name for name in names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", prose)}, names)
    own = {row.text(column).casefold() for row in sheet.deck.grid.rows for column in printed} - {""}
    return own <= said and names.isdisjoint(titles)


def _texts(sheet: CardSheet, key: str) -> set[str]:
    return {row.text(sheet.roles.keys.get(key)).casefold() for row in sheet.deck.grid.rows} - {""}


def _has_text(sheet: CardSheet) -> bool:
    return bool(sheet.roles.prose or _texts(sheet, "text"))


def _version(sheet: CardSheet) -> list[int]:
    """Such as [0, 9], for the sheet "Cards v0.9"."""
    found = _VERSION.search(sheet.name)
    return list(map(int, found[1].split("."))) if found else []


def _are_most(some: set[str], every: set[str]) -> bool:
    return 2 * len(some) > len(every)


def _remarks_on_unread(workbook: Path) -> list[str]:
    """Only cells are read, and not what lies over them."""
    with zipfile.ZipFile(workbook) as archive:
        names = archive.namelist()
        try:
            xml = b"".join(archive.read(name) for name in names if _PARTS_OVER_CELLS.fullmatch(name))
        except (zipfile.BadZipFile, zlib.error):
            return ["Passed over what lies over the workbook's cells, such as pictures: it is damaged."]
    counts = {kind: len(re.findall(rb"<(?:%b)[ >/]" % tags, xml)) for kind, tags in _TAGS_OVER_CELLS.items()}
    remarks = [f"Passed over the workbook's {kind} ({count})." for kind, count in counts.items() if count]
    if pictures := sum(1 for name in names if _PICTURE_PART.fullmatch(name)):
        remarks.append(
            f"Passed over the workbook's pictures ({pictures})."
            " To print one, save it as a file beside the spreadsheet, and type its name in a column headed Image."
        )
    return remarks
