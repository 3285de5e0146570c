"""A tree of HTML to blocks and their pictures. A tag that means nothing on paper gives just its content."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from aids.art.pictures import read_art
from aids.diagnostics import Place, Source
from aids.files.reader import Reader, path_from
from aids.importers.documents.content import (
    Block,
    Box,
    Contents,
    Heading,
    Listing,
    Omission,
    Picture,
    Prose,
    Remarks,
    Table,
    Words,
    as_lines,
    plain,
    trimmed,
    without_start,
)
from aids.importers.documents.elements import Element
from aids.model.art import Art, Icon
from aids.model.text import BOLD, ITALIC, PLAIN, Span, Style, is_wide

_STYLES = {
    **dict.fromkeys(("b", "strong", "mark", "summary", "dt", "caption"), BOLD),
    **dict.fromkeys(("i", "em", "cite", "var", "u", "ins", "figcaption"), ITALIC),
    **dict.fromkeys(("s", "del", "strike"), Style(struck=True)),
}
_OWN_PARAGRAPH = (
    *("paragraph-end", "p", "div", "hr", "center", "section", "article", "header", "footer", "nav", "figure"),
    *("figcaption", "details", "summary", "dl", "dt", "dd", "caption", "li", "tr", "td", "th", "title"),
)
_MEDIA = ("embed", "iframe", "video", "audio", "object")
_SHIFTED = {"sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"), "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")}
_BACK_TO_THE_TOP = re.compile(r"(?i)\bto (?:the )?(?:top|contents)\W*$|^[↑⬆🔝^]\W*(?:top)?$")
_LARGEST_ICON_ALONE, _LARGEST_ICON_AMONG_WORDS = 64, 256
"""In pixels. A larger picture is a block."""
_WIDEST_SPAN = 50
"""In columns or rows of a table."""

_ON_THE_WEB = re.compile(r"(?:[a-z][a-z+.-]+:|[/\\]{2})", re.IGNORECASE)
_BADGE = re.compile(r"shields\.io|badge|travis-ci|codecov|licensebuttons|creativecommons\.org", re.IGNORECASE)
_SAYS_NOTHING = re.compile(r"(?:alt|alt[ -]text|image|img|picture|screenshot|logo)?[\s\d]*|.*\.\w{3,4}", re.IGNORECASE)
_SIZE_AFTER_BAR = re.compile(r"\|\s*(?P<width>[0-9]+)(?:x(?P<height>[0-9]+))?\s*$")
_MM_PER_PIXEL = 25.4 / 96
_WIDEST_MM, _TALLEST_MM = 80, 120
"""What a column of a sheet holds with ease."""


class _Shown(NamedTuple):
    """A picture, which may yet be an icon or a block."""

    found: _PictureFile
    description: str


class _Link(NamedTuple):
    words: Span
    line: int


_Inline = Span | _Shown | _Link
_Piece = _Inline | Block | None
"""None ends a paragraph."""


class BlockReader:
    def __init__(self, pictures: Pictures, remarks: Remarks, example_label: str | None) -> None:
        """`example_label` is None unless the program has that word in the notes' language."""
        self._pictures, self._remarks, self._example_label = pictures, remarks, example_label

    def read(self, element: Element, style: Style = PLAIN, *, is_one_text: bool = False) -> list[Block]:
        """With `is_one_text`, as in a cell or a heading, every picture is an icon."""
        blocks: list[Block] = []
        inlines: list[_Inline] = []
        for piece in (*self._content(element, style, is_one_text), None):
            if isinstance(piece, _Inline):
                inlines.append(piece)
                continue
            blocks += self._paragraph(inlines, is_one_text)
            inlines = []
            if piece is not None:
                blocks.append(piece)
        return blocks

    def _paragraph(self, inlines: list[_Inline], is_one_text: bool) -> list[Block]:
        unlinked = plain(inline for inline in inlines if isinstance(inline, Span))
        links = [inline for inline in inlines if isinstance(inline, _Link)]
        largest_icon = _LARGEST_ICON_AMONG_WORDS if unlinked.strip() or links else _LARGEST_ICON_ALONE
        spans: list[Span] = []
        pictures: list[Block] = []
        for inline in inlines:
            if isinstance(inline, Span):
                spans.append(inline)
            elif isinstance(inline, _Link):
                spans.append(inline.words)
            elif is_one_text or inline.found.pixels <= largest_icon:
                spans.append(Span("", icon=self._pictures.icon(inline.found)))
            else:
                spans.append(Span(" "))
                pictures.append(Picture(inline.found.file, inline.description, inline.found.width))
        if not (words := trimmed(spans)):
            return pictures
        is_only_links = links and not re.search(r"\w", unlinked)
        return [Prose(words, links[0].line if is_only_links else 0), *pictures]

    def _content(self, element: Element, style: Style, is_one_text: bool) -> Iterator[_Piece]:
        for child in element.children:
            if isinstance(child, str):
                yield Span(_unwrapped(child), style)
            elif child.tag in _OWN_PARAGRAPH:
                yield from (None, *self._pieces(child, style, is_one_text), None)
            else:
                yield from self._pieces(child, style, is_one_text)

    def _pieces(self, element: Element, style: Style, is_one_text: bool) -> Iterator[_Piece]:
        tag = element.tag
        if tag == "br":
            yield Span("\n")
        elif tag == "input":
            if element.attributes.get("type") == "checkbox":
                yield Span("☑ " if "checked" in element.attributes else "☐ ")
        elif tag == "img":
            found = self._pictures.find(element)
            yield _Shown(found, _description(element)) if found else Span(_description(element), style)
        elif tag == "a" and "href" in element.attributes:
            yield from self._link(element, style, is_one_text)
        elif tag in _SHIFTED and element.words().isdecimal():
            yield Span(element.words().translate(_SHIFTED[tag]), style)
        elif tag == "svg":  # its labels mean nothing without it
            self._remarks.leave_out(Omission.EMBED, element.line)
        elif tag == "pre":
            yield Prose(words) if (words := trimmed([Span(re.sub(r"\n\s*", "\n", element.words()), style)])) else None
        elif re.fullmatch("h[1-6]", tag):
            words = as_lines(self.read(element, is_one_text=True))
            yield Heading(int(tag[1]), words) if words else None
        elif tag in ("ul", "ol"):
            yield self._listing(element, style, is_one_text)
        elif tag == "table":
            yield from self._table(element, style)
        elif tag in ("blockquote", "aside"):
            yield self._box(element, style, is_one_text)
        else:
            if tag in _MEDIA:
                self._remarks.leave_out(Omission.EMBED, element.line)
            yield from self._content(element, _STYLES.get(tag, PLAIN).within(style), is_one_text)

    def _link(self, link: Element, style: Style, is_one_text: bool) -> Iterator[_Piece]:
        address, words = link.attributes["href"], link.words().strip()
        if address.startswith("#") and _BACK_TO_THE_TOP.search(words):
            self._remarks.leave_out(Omission.NAVIGATION, link.line)
            return
        if words and not address.startswith("#") and address.removeprefix("mailto:") != words:
            self._remarks.leave_out(Omission.LINK_TARGET, link.line)
        for piece in self._content(link, style, is_one_text):
            yield _Link(piece, link.line) if isinstance(piece, Span) else piece

    def _listing(self, element: Element, style: Style, is_one_text: bool) -> Block:
        if _is_table_of_contents(element):
            self._remarks.leave_out(Omission.CONTENTS, element.line)
            return Contents()
        items: list[list[Block]] = []
        for child in element.children:
            blocks = self.read(element._replace(children=[child]), style, is_one_text=is_one_text)
            if (isinstance(child, Element) and child.tag == "li") or (blocks and not items):
                items.append(blocks)
            elif blocks:
                items[-1] += blocks
        start = element.attributes.get("start", "")
        first_number = int(start) if re.fullmatch(r"\d{1,9}", start) else 1
        return Listing(items, first_number if element.tag == "ol" else None)

    def _table(self, table: Element, style: Style) -> Iterator[Block]:
        """Its caption comes first. A cell that spans rows is repeated in each."""
        rows: list[dict[int, Words]] = []
        has_headings = False
        row_number = 0
        for part in _parts(table):
            cells = [cell for cell in part.children if isinstance(cell, Element) and cell.tag in ("td", "th")]
            yield from self.read(part._replace(children=[one for one in part.children if one not in cells]), style)
            if not cells:
                continue
            if row_number == 0:
                has_headings = all(cell.tag == "th" for cell in cells)
            column = 0
            for cell in cells:
                across, down = _span(cell, "colspan"), _span(cell, "rowspan")
                rows += [{} for _ in range(row_number + down - len(rows))]
                while column in rows[row_number]:
                    column += 1
                words = as_lines(self.read(cell, style, is_one_text=True))
                for row in rows[row_number : row_number + down]:
                    row.update({column + offset: () for offset in range(across)} | {column: words})
            row_number += 1
        width = max((column + 1 for row in rows for column in row), default=0)
        grid = [[row.get(column, ()) for column in range(width)] for row in rows[:row_number]]
        headings = grid.pop(0) if has_headings else []
        body = [row for row in grid if any(row)]
        if body:
            yield Table(headings if any(headings) else [], body)
        elif any(headings):
            yield Table([], [headings])

    def _box(self, quote: Element, style: Style, is_one_text: bool) -> Box:
        blocks = self.read(quote, style, is_one_text=is_one_text)
        if blocks and isinstance(blocks[0], Prose) and not is_one_text:
            label = re.match(rf"(?i){re.escape(self._example_label or 'Example')} ?[:\n]", plain(blocks[0].words))
            if label and (rest := without_start(blocks[0].words, label.end())):
                return Box("example", [Prose(rest), *blocks[1:]])  # which prints that word itself
        is_example = quote.attributes.get("class") == "example" and self._example_label
        return Box("example" if is_example else "note", blocks)


def _unwrapped(text: str) -> str:
    """White space as a browser shows it: a line end is a space, except in scripts that have none."""

    def space(found: re.Match[str]) -> str:
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        return "" if "\n" in found[0] and is_wide(before) and is_wide(after) else " "

    return re.sub(r"[ \t\n\r\f]+", space, re.sub("[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\u2028\u2029]", " ", text))


def _is_table_of_contents(listing: Element) -> bool:
    """A list of nothing but links to places in the same notes."""
    links = [element for element in listing.descendants() if element.tag == "a"]
    are_all_within = all(link.attributes.get("href", "").startswith("#") for link in links)
    return len(links) > 1 and are_all_within and not re.search(r"[^\W\d]", listing.words(without="a"))


def _parts(table: Element) -> Iterator[Element]:
    """Its rows, and whatever else it holds, each within an element of its own."""
    if any(isinstance(child, Element) and child.tag in ("td", "th") for child in table.children):
        yield table
        return
    for child in table.children:
        if isinstance(child, Element) and child.tag in ("thead", "tbody", "tfoot", "tr"):
            yield from _parts(child)
        else:
            yield table._replace(children=[child])


def _span(cell: Element, attribute: str) -> int:
    typed = cell.attributes.get(attribute, "")
    return min(int(typed), _WIDEST_SPAN) if re.fullmatch(r"[1-9]\d{0,3}", typed) else 1


# The pictures that notes name: found on this computer, or left out with a word.


class _PictureFile(NamedTuple):
    file: str
    """Its path from the game file."""
    art: Art
    pixels: float
    """Its longer edge, or the size that the notes give it."""
    width: str
    """As a game file gives it; empty if the notes give none."""


def vault_of(notes: Path) -> Path | None:
    """The folder that Obsidian has opened, if the notes lie in one."""
    return next((folder for folder in notes.absolute().parents if os.path.isdir(folder / ".obsidian")), None)


def _description(picture: Element) -> str:
    """Its words for those who can't see it, unless an editor filled them in, or it is a badge."""
    words = picture.attributes.get("alt", "").partition("|")[0].removesuffix("\\").strip()
    return "" if _SAYS_NOTHING.fullmatch(words) or _is_badge(picture.attributes.get("src", "")) else words


def _is_badge(address: str) -> bool:
    return bool(_ON_THE_WEB.match(address) and _BADGE.search(address))


def _given(picture: Element, dimension: str) -> str:
    """Its width or height: from its style, its attribute, or Obsidian's `![words|200]`."""
    if styled := re.search(rf"(?:^|;)\s*{dimension}\s*:([^;]*)", picture.attributes.get("style", "")):
        return styled[1].strip()
    after_bar = _SIZE_AFTER_BAR.search(picture.attributes.get("alt", ""))
    return picture.attributes.get(dimension, "").strip() or (after_bar and after_bar[dimension]) or ""


def _pixels(given: str) -> float:
    """0 unless it is in pixels."""
    found = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?)(?:px)?", given)
    return float(found[1]) if found else 0


def _printed_width(width: str, height: str, art: Art) -> str:
    """As large as on the screen, unless a column might not hold that."""
    if share := re.fullmatch(r"([1-9][0-9]{0,2})(?:\.[0-9]+)?\s*%", width):
        return f"{min(int(share[1]), 100)}%"
    width_mm = round((_pixels(width) or _pixels(height) * art.width / art.height) * _MM_PER_PIXEL)
    if width_mm > _WIDEST_MM:
        return "100%"
    if not width_mm or width_mm * art.height / art.width > _TALLEST_MM:
        return ""
    return f"{width_mm}mm"


class Pictures:
    def __init__(self, source: Source, notes: Path, game_folder: Path, remarks: Remarks) -> None:
        self._source, self._notes, self._game_folder, self._remarks = source, notes, game_folder, remarks
        self.icons: dict[str, Icon] = {}
        """Those that stand among words, by their files."""

    def find(self, picture: Element) -> _PictureFile | None:
        address = picture.attributes.get("src", "").strip()
        if _ON_THE_WEB.match(address):
            self._remarks.leave_out(Omission.BADGE if _is_badge(address) else Omission.WEB_PICTURE, picture.line)
            return None
        name = unquote(re.sub(r"[?#].*", "", address)).replace("\\", "/")
        path = next(filter(os.path.isfile, self._places_to_look(name)), None)
        if path is None:
            self._remarks.warn(f'the picture "{name}" was not found, and is left out', picture.line)
            return None
        trial = Reader()
        trial.sources[self._source] = self._notes
        art = read_art(trial, path_from(self._notes.parent, path), Place(self._source, picture.line))
        if art is None:
            reason = trial.faults[0]
            self._remarks.warn(f"{reason.message}; it is left out", picture.line, reason.hint)
            return None
        width, height = _given(picture, "width"), _given(picture, "height")
        pixels = _pixels(width) or _pixels(height) or max(art.width, art.height)
        return _PictureFile(path_from(self._game_folder, path), art, pixels, _printed_width(width, height, art))

    def icon(self, found: _PictureFile) -> Icon:
        if found.file not in self.icons:
            stem = "-".join(re.findall(r"[a-z0-9]+", Path(found.file).stem.lower()))
            name = stem if stem[:1].isalpha() and stem != "br" else f"picture-{stem}".rstrip("-")
            while name in (icon.name for icon in self.icons.values()):
                name += f"-{len(self.icons)}"
            self.icons[found.file] = Icon(name, found.art)
        return self.icons[found.file]

    def _places_to_look(self, name: str) -> Iterator[Path]:
        relative = name.lstrip("/")
        if not Path(relative).name or "\0" in name:
            return
        yield self._notes.parent / relative
        if name.startswith("/"):  # from the root of a site, which is some folder above
            yield from (folder / relative for folder in self._notes.absolute().parents)
        if vault := vault_of(self._notes):
            yield vault / relative
            yield from sorted(vault.rglob(glob.escape(Path(relative).name)))
        elif "/" not in name:  # a folder of attachments that came along with the notes
            yield from sorted(self._notes.parent.glob(f"*/{glob.escape(name)}"))
