"""A tree of HTML to blocks. A tag that means nothing on paper gives just its content."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from aids.diagnostics import Source
from aids.format.game import own_words
from aids.importers.documents.content import (
    Block,
    Box,
    Contents,
    Document,
    Heading,
    Line,
    Listing,
    Omission,
    Picture,
    Prose,
    as_lines,
    plain,
    without_start,
)
from aids.importers.documents.css import declarations_of, look_of, runs_in
from aids.importers.documents.elements import Element
from aids.importers.documents.grids import WIDEST_SPAN, GridCell, read_grid, table_of
from aids.importers.documents.linked_pictures import FoundPicture, Pictures, description_of
from aids.importers.documents.runs import Look, Run, lines_of, run_of, usual_look, words_of
from aids.importers.documents.symbols import from_symbol_font
from aids.importers.documents.text import read_text
from aids.model.text import BOLD, Span, is_wide

_OWN_PARAGRAPH = (
    *("paragraph-end", "p", "div", "hr", "center", "section", "article", "header", "footer", "nav", "figure"),
    *("figcaption", "details", "summary", "dl", "dt", "dd", "caption", "li", "tr", "td", "th", "title"),
    *("main", "address", "fieldset", "legend", "form"),
)
_MEDIA = ("embed", "iframe", "video", "audio", "object")
_BACK_TO_THE_TOP = re.compile(r"(?i)\bto (?:the )?(?:top|contents)\W*$|^[↑⬆🔝^]\W*(?:top)?$|^[#¶§🔗]$")
_LARGEST_ICON_ALONE, _LARGEST_ICON_AMONG_WORDS = 64, 256
"""In pixels. A larger picture is a block."""
_WEB_SIZE = 12
"""In points: a browser's own."""


class _Setting(NamedTuple):
    """What an element takes from those around it."""

    look: Look
    is_one_text: bool = False
    """As in a heading, where every picture is an icon."""
    is_in_cell: bool = False
    is_in_item: bool = False
    """Of a list, or in a box: its paragraphs need no outline."""
    is_centered: bool = False
    list_level: int = 0


class _Shown(NamedTuple):
    """A picture, which may yet be an icon or a block."""

    found: FoundPicture
    description: str


class _Link(NamedTuple):
    run: Run


class _Marker(NamedTuple):
    """Word gives a list as paragraphs, each of which starts with its bullet or number."""

    text: str


class _Inline(NamedTuple):
    content: Run | _Shown | _Link | _Marker
    setting: _Setting
    line: int


_Piece = _Inline | Block | None
"""None ends a paragraph."""


def read_blocks(root: Element, document: Document, *, is_web_page: bool, has_pictures: bool = True) -> list[Block]:
    """A web page may show its outline only by its looks, and be laid out in tables. Markdown states what it means."""
    look = Look(size=_WEB_SIZE)
    pictures = Pictures(document, is_web_page=is_web_page) if has_pictures else None
    usual = usual_look(runs_in(root, look)) if is_web_page else None
    return _BlockReader(document, pictures, usual).read(root, _Setting(look))


class _BlockReader:
    def __init__(self, document: Document, pictures: Pictures | None, usual: Look | None) -> None:
        """Only a web page has a `usual` look."""
        self._document, self._remarks, self._pictures, self._usual = document, document.remarks, pictures, usual
        self._example_label = own_words(document.language).get("example") if document.language else None
        self._blank_lines = 0

    def read(self, element: Element, setting: _Setting) -> list[Block]:
        blocks: list[Block] = []
        inlines: list[_Inline] = []
        for piece in (*self._content(element, setting), None):
            if isinstance(piece, _Inline):
                inlines.append(piece)
                continue
            blocks += self._paragraph(inlines) if inlines else []
            inlines = []
            if piece is not None:
                blocks.append(piece)
        return blocks

    def _paragraph(self, inlines: list[_Inline]) -> list[Block]:
        contents = [inline.content for inline in inlines]
        unlinked = plain(content.span for content in contents if isinstance(content, Run))
        links = [inline for inline in inlines if isinstance(inline.content, _Link)]
        is_among_words = unlinked.strip() or links or inlines[0].setting.is_in_cell
        largest_icon = _LARGEST_ICON_AMONG_WORDS if is_among_words else _LARGEST_ICON_ALONE
        runs: list[Run] = []
        pictures: list[Block] = []
        for content, setting, line in inlines:
            if isinstance(content, Run | _Link):
                runs.append(content.run if isinstance(content, _Link) else content)
            elif isinstance(content, _Shown):
                found = content.found
                is_icon = setting.is_one_text or found.pixels <= largest_icon
                span = Span("", icon=self._document.icon(found.file, found.art)) if is_icon else Span(" ")
                runs.append(Run(span, setting.look))
                pictures += [] if is_icon else [Picture(found.file, content.description, found.width, line)]
        if not (words := words_of(runs)):
            self._blank_lines += any(run.span.text in ("\n", "\xa0") for run in runs)
            return pictures

        _, setting, line = next((one for one in inlines if not _is_space(one)), inlines[0])
        room_before, self._blank_lines = self._blank_lines, 0
        if links and not re.search(r"\w", unlinked):
            if len(links) > 1 and re.search("[|·•]", unlinked) and not setting.is_in_cell:
                self._remarks.leave_out(Omission.NAVIGATION, line)
                return pictures
            return [Prose(words, links[0].line, line), *pictures]
        if self._usual is None or setting.is_in_item or setting.is_one_text:
            return [Prose(words, at=line), *pictures]
        marker = next((content.text for content in contents if isinstance(content, _Marker)), "")
        like = Line((), line, room_before=room_before, is_centered=setting.is_centered)
        return [*lines_of(runs, like._replace(marker=marker, list_level=setting.list_level), self._usual), *pictures]

    def _content(self, element: Element, setting: _Setting) -> Iterator[_Piece]:
        is_row = declarations_of(element).get("display", "").endswith(("flex", "grid", "table-row"))
        for child in element.children:
            if isinstance(child, str):
                text = from_symbol_font(_unwrapped(child), setting.look.face)
                yield _Inline(run_of(text, setting.look), setting, element.line)
                continue
            display = declarations_of(child).get("display")
            pieces = self._pieces(child, _within(child, setting))
            if child.tag in _OWN_PARAGRAPH or display in ("block", "list-item"):
                yield from (None, *pieces, None)
            else:
                yield from pieces
            if is_row:
                yield _Inline(run_of("\t", setting.look), setting, child.line)

    def _pieces(self, element: Element, setting: _Setting) -> Iterator[_Piece]:
        def text(typed: str) -> _Inline:
            return _Inline(run_of(typed, setting.look), setting, element.line)

        tag, declarations = element.tag, declarations_of(element)
        if tag == "br":
            yield text("\n")
        elif "mso-tab-count" in declarations or "Apple-tab-span" in element.attributes.get("class", ""):
            yield text("\t")
        elif declarations.get("mso-list") == "ignore":
            typed = element.words().strip()
            yield _Inline(_Marker(typed if re.search(r"\d|\w[.)]", typed) else "•"), setting, element.line)
        elif tag == "input":
            if element.attributes.get("type") == "checkbox":
                yield text("☑ " if "checked" in element.attributes else "☐ ")
        elif tag == "img":
            found = self._pictures.find(element) if self._pictures else None
            if self._pictures is None:
                self._remarks.leave_out(Omission.WEB_PICTURE, element.line)
            description = description_of(element)
            yield _Inline(_Shown(found, description), setting, element.line) if found else text(description)
        elif tag == "a" and "href" in element.attributes:
            yield from self._link(element, setting)
        elif tag == "svg":  # its labels mean nothing without it
            self._remarks.leave_out(Omission.EMBED, element.line)
        elif tag == "pre" and self._usual and not (setting.is_in_item or setting.is_one_text):
            yield from self._plain_text(element)
        elif tag == "pre":
            words = words_of([run_of(re.sub(r"\n\s*", "\n", element.words()), setting.look)])
            yield Prose(words, at=element.line) if words else None
        elif level := _heading_level(element):
            yield self._heading(element, level, setting)
        elif tag in ("ul", "ol"):
            yield self._listing(element, setting._replace(is_in_item=True))
        elif tag == "table":
            yield from self._table(element, setting)
        elif tag in ("blockquote", "aside"):
            yield self._box(element, setting._replace(is_in_item=True))
        else:
            if tag in _MEDIA:
                self._remarks.leave_out(Omission.EMBED, element.line)
            if tag in _MEDIA and tag != "embed" and not element.words().strip():
                yield Contents()  # so that a heading with nothing else under it goes too
            yield from self._content(element, setting)

    def _plain_text(self, element: Element) -> list[Block]:
        """Some pages are a text file within one tag. Blank lines before it keep its lines' numbers."""
        text = copy(self._document)
        text.source = Source(str(text.path), "\n" * (element.line - 1) + run_of(element.words(), Look()).span.text)
        return read_text(text)

    def _heading(self, element: Element, level: int, setting: _Setting) -> Block | None:
        """In a web page's list it is the name of its item."""
        names_item = setting.is_in_item and self._usual is not None
        words = as_lines(self.read(element, _Setting(Look(), is_one_text=True)))
        if words and names_item:
            return Prose(tuple(span._replace(style=BOLD.within(span.style)) for span in words), at=element.line)
        return Heading(level, words, element.line) if words else None

    def _link(self, link: Element, setting: _Setting) -> Iterator[_Piece]:
        address, words = link.attributes["href"], link.words().strip()
        if address.startswith("#") and _BACK_TO_THE_TOP.search(words):
            self._remarks.leave_out(Omission.NAVIGATION, link.line)
            return
        if words and not address.startswith("#") and address.removeprefix("mailto:") != words:
            self._remarks.leave_out(Omission.LINK_TARGET, link.line)
        for piece in self._content(link, setting):
            if isinstance(piece, _Inline) and isinstance(piece.content, Run):
                piece = piece._replace(content=_Link(piece.content))
            yield piece

    def _listing(self, element: Element, setting: _Setting) -> Block:
        if _is_table_of_contents(element):
            self._remarks.leave_out(Omission.CONTENTS, element.line)
            return Contents()
        items: list[list[Block]] = []
        for child in element.children:
            blocks = self.read(element._replace(children=[child]), setting)
            if (isinstance(child, Element) and child.tag == "li") or (blocks and not items):
                items.append(blocks)
            elif blocks:
                items[-1] += blocks
        start = element.attributes.get("start", "")
        first_number = int(start) if re.fullmatch(r"\d{1,9}", start) else 1
        return Listing(items, first_number if element.tag == "ol" else None)

    def _table(self, table: Element, setting: _Setting) -> Iterator[Block]:
        """Its caption comes first."""
        rows = []
        for part in _parts(table):
            cells = [cell for cell in part.children if isinstance(cell, Element) and cell.tag in ("td", "th")]
            yield from self.read(part._replace(children=[one for one in part.children if one not in cells]), setting)
            if cells:
                rows.append([self._cell(cell, setting) for cell in cells])
        yield from read_grid(rows, table.line) if self._usual else table_of(rows, table.line)

    def _cell(self, cell: Element, setting: _Setting) -> GridCell:
        setting = _within(cell, setting)._replace(is_in_cell=True, is_one_text=setting.is_one_text or not self._usual)
        return GridCell(self.read(cell, setting), _span(cell, "colspan"), _span(cell, "rowspan"), cell.tag == "th")

    def _box(self, quote: Element, setting: _Setting) -> Box:
        blocks = self.read(quote, setting)
        if blocks and isinstance(blocks[0], Prose) and not setting.is_one_text:
            label = re.match(rf"(?i){re.escape(self._example_label or 'Example')} ?[:\n]", plain(blocks[0].words))
            if label and (rest := without_start(blocks[0].words, label.end())):
                return Box("example", [blocks[0]._replace(words=rest), *blocks[1:]])  # which prints that word itself
        is_example = quote.attributes.get("class") == "example" and self._example_label
        return Box("example" if is_example else "note", blocks)


def _within(element: Element, outer: _Setting) -> _Setting:
    declarations = declarations_of(element)
    alignment = declarations.get("text-align") or element.attributes.get("align", "").lower()
    level = re.search(r"level([1-9])", declarations.get("mso-list", ""))
    return outer._replace(
        look=look_of(element, outer.look),
        is_centered=element.tag == "center" or (alignment == "center" if alignment else outer.is_centered),
        list_level=int(level[1]) - 1 if level else outer.list_level,
    )


def _is_space(inline: _Inline) -> bool:
    return isinstance(inline.content, Run) and not inline.content.span.text.strip()


def _heading_level(element: Element) -> int:
    """0 for what is no heading."""
    is_stated = element.attributes.get("role") == "heading"
    found = re.fullmatch("h([1-6])", f"h{element.attributes.get('aria-level')}" if is_stated else element.tag)
    return int(found[1]) if found else 0


def _unwrapped(text: str) -> str:
    """White space as a browser shows it: a line end is a space, except in scripts that have none."""

    def space(found: re.Match[str]) -> str:
        before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        return "" if "\n" in found[0] and is_wide(before) and is_wide(after) else " "

    return re.sub(r"[ \t\n\r\f]+", space, text)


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
    return min(int(typed), WIDEST_SPAN) if re.fullmatch(r"[1-9]\d{0,3}", typed) else 1
