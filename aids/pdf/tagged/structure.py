"""From the roles of marks to a structure tree. Whatever the marks are, each tag holds only what PDF/UA lets it."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from aids.model.face import Group, Leaf, Mark, Role, Run, has_role, leaves
from aids.pdf.tagged.elements import Area, Content, Element, ScreenPage, around

_SCOPES = {Role.COLUMN_HEADING: "Column", Role.ROW_HEADING: "Row", Role.CELL: ""}
_INLINE_ROLES = (Role.LINK, Role.STRUCK, Role.FIGURE, Role.DECORATION)

_DEEPEST_HEADING = 6
_CELLS = ("TH", "TD")
_WITH_WORDS_OF_THEIR_OWN = (*_CELLS, "LBody")

_INLINE_TAGS = ("Link", "Span", "Figure")
_LEAST_SPACE_EM = 0.15
_OVERLAP_IN_LINE = 0.5
"""Two marks are in one line if they are level for more than this share of the lower one's height."""
_OPENING = ("Ps", "Pi")
_CLOSING = ("Pe", "Pf", "Po")
"""Unicode's categories of the punctuation that has no space after it, and before it."""


class Structure(NamedTuple):
    document: Element
    contents: list[list[Content]]
    """Of each page, in painting order, with its artifacts."""


def structure_of(pages: Sequence[ScreenPage]) -> Structure:
    document = Element("Document")
    contents = []
    for number, page in enumerate(pages):
        tagger = _Tagger(number, page)
        tagger.add_blocks(document, page.face.marks)
        contents.append(tagger.contents)
    mend(document)
    _add_spaces(document)
    return Structure(document, contents)


class _Tagger:
    """Takes the marks of one page, each once and in order. It leaves empty elements, which `mend` removes."""

    def __init__(self, number: int, page: ScreenPage) -> None:
        self._number, self._targets = number, page.targets
        self.contents: list[Content] = []

    def add_blocks(self, parent: Element, marks: Iterable[Mark]) -> None:
        """Words between blocks become a paragraph."""
        paragraph = None
        for mark in marks:
            if _is_artifact(mark):
                self._take([mark])
            elif isinstance(mark, Group) and mark.role not in _INLINE_ROLES:
                self._add_block(parent, mark)
                paragraph = None
            else:
                paragraph = paragraph or _added(parent, Element("P"))
                self._add_inlines(paragraph, [mark])

    def _add_block(self, parent: Element, group: Group) -> None:
        if group.role is Role.HEADING:
            self._add_inlines(_added(parent, Element("H", level=group.level)), group.marks)
        elif group.role is Role.LIST:
            self._add_items(_added(parent, Element("L")), group.marks)
        elif group.role is Role.TABLE:
            self._add_rows(_added(parent, Element("Table")), group.marks)
        else:
            self.add_blocks(parent, group.marks)

    def _add_items(self, parent: Element, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if _is_artifact(mark):
                self._take([mark])
            elif has_role(mark, Role.ITEM):
                self._fill_item(_new_item(parent), mark.marks)
            else:
                self._fill_item(parent.elements[-1] if parent.children else _new_item(parent), [mark])

    def _fill_item(self, item: Element, marks: Sequence[Mark]) -> None:
        label, body = item.elements
        start = 0
        for position, mark in enumerate(marks):
            if has_role(mark, Role.LABEL):
                self.add_blocks(body, marks[start:position])
                self._fill_label(label, mark)
                start = position + 1
        self.add_blocks(body, marks[start:])

    def _fill_label(self, label: Element, group: Group) -> None:
        if _is_named(group):
            label.actual_text = group.alt
            label.children += self._take(group.marks)
        else:
            self._add_inlines(label, group.marks)

    def _add_rows(self, table: Element, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if _is_artifact(mark):
                self._take([mark])
            else:
                cells = mark.marks if has_role(mark, Role.ROW) else [mark]
                self._add_cells(_added(table, Element("TR")), cells)

    def _add_cells(self, row: Element, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Group) and mark.role in _SCOPES:
                scope = _SCOPES[mark.role]
                cell = Element("TH" if scope else "TD", scope=scope)
                cell.column_span, cell.row_span = mark.column_span, mark.row_span
                self.add_blocks(_added(row, cell), mark.marks)
            elif _is_artifact(mark):
                self._take([mark])
            else:
                self.add_blocks(_added(row, Element("TD")), [mark])

    def _add_inlines(self, parent: Element, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if _is_artifact(mark):
                self._take([mark])
            elif not isinstance(mark, Group):
                parent.children += self._take([mark])
            elif mark.role is Role.FIGURE and _is_named(mark):
                _added(parent, Element("Figure", alt=mark.alt)).children += self._take(mark.marks)
            elif mark.role is Role.STRUCK and _is_named(mark):
                self._add_inlines(_added(parent, Element("Span", alt=mark.alt)), mark.marks)
            elif (mark.url or mark.link in self._targets) and parent.tag != "Link":
                self._add_link(parent, mark)
            else:
                self._add_inlines(parent, mark.marks)

    def _add_link(self, parent: Element, group: Group) -> None:
        """One that goes on in the next line is one link still."""
        destination = group.url or self._targets[group.link or ""]
        link = parent.children[-1] if parent.children else None
        if not isinstance(link, Element) or link.destination != destination:
            link = _added(parent, Element("Link", destination=destination))
        start = len(self.contents)
        self._add_inlines(link, group.marks)
        link.areas.append(Area(self._number, around([content.box for content in self.contents[start:]])))

    def _take(self, marks: Iterable[Mark]) -> list[Content]:
        contents = [Content(self._number, leaf) for leaf in leaves(marks)]
        self.contents += contents
        return contents


def _is_artifact(mark: Mark) -> bool:
    """Whether it has nothing to read out."""
    if not isinstance(mark, Group):
        return not _is_words(mark)
    if mark.role is Role.DECORATION:
        return True
    if mark.role is Role.ROW or _is_named(mark):
        return False
    return all(map(_is_artifact, mark.marks))


def _is_words(leaf: Leaf) -> bool:
    return isinstance(leaf, Run) and bool(leaf.text)


def _is_named(group: Group) -> bool:
    return bool(group.alt.strip()) and any(leaves(group.marks))


def _added(parent: Element, child: Element) -> Element:
    parent.children.append(child)
    return child


def _new_item(parent: Element) -> Element:
    return _added(parent, Element("LI", [Element("Lbl"), Element("LBody")]))


# What PDF/UA asks of a whole structure tree, and no one face can see to.


def mend(document: Element) -> None:
    _remove_empty(document)
    _close_up_levels([element for element in document.walk() if element.tag == "H"])
    for element in document.walk():
        if element.tag == "Table":
            _square_off(element.elements)
        elif element.tag == "Link" and not element.text.strip():
            element.tag, element.areas = "Span", []
        elif element.tag in _WITH_WORDS_OF_THEIR_OWN and [child.tag for child in element.elements] == ["P"]:
            element.children = element.elements[0].children
    document.children = [_out_of_paragraph(element) for element in document.elements]


def _remove_empty(parent: Element) -> None:
    """But for cells, which hold a place."""
    for element in parent.elements:
        _remove_empty(element)
    if parent.tag == "Table":
        _shorten_spans(parent.elements)
    parent.children = [
        child for child in parent.children if not isinstance(child, Element) or child.children or child.tag in _CELLS
    ]


def _shorten_spans(rows: list[Element]) -> None:
    """To count only rows that are there, and have cells of their own."""
    for number, row in enumerate(rows):
        for cell in row.elements:
            cell.row_span = sum(1 for below in rows[number : number + cell.row_span] if below.children)


def _close_up_levels(headings: list[Element]) -> None:
    """The first is of level 1, and none is more than one deeper than the one before."""
    above: list[int] = []
    for heading in headings:
        above = [level for level in above if level < heading.level] + [heading.level]
        heading.level = min(len(above), _DEEPEST_HEADING)


def _square_off(rows: list[Element]) -> None:
    """No cell reaches into another, and gaps get empty cells."""
    covered: list[set[int]] = [set() for _ in rows]
    for number, row in enumerate(rows):
        for cell in row.elements:
            _place(cell, covered[number:])
    width = max((column + 1 for columns in covered for column in columns), default=0)
    for row, columns in zip(rows, covered, strict=True):
        row.children += [Element("TD") for _ in range(width - len(columns))]


def _place(cell: Element, covered: list[set[int]]) -> None:
    """In the first free column. `covered` has the columns that are taken in its row, and in each below."""
    start = next(column for column in count() if column not in covered[0])
    columns = list(takewhile(lambda column: column not in covered[0], range(start, start + cell.column_span)))
    cell.column_span = len(columns)
    for in_row in covered[: cell.row_span]:
        in_row.update(columns)


def _out_of_paragraph(element: Element) -> Element:
    """A picture that stands alone is a block itself."""
    only, *others = element.children
    if element.tag == "P" and not others and isinstance(only, Element) and only.tag == "Figure":
        return only
    return element


# The spaces that print leaves out: at the ends of lines and of elements, and where there is only blank room.


class _Said(NamedTuple):
    content: Content
    block: Element
    is_drawn: bool
    """Whether it is part of a figure or a bullet, and so can take no space."""


def _add_spaces(document: Element) -> None:
    for before, after in pairwise(_in_reading_order(document, document)):
        if not _needs_space(before, after):
            continue
        if not before.is_drawn:
            before.content.space_after = True
        elif not after.is_drawn and before.block is after.block:
            after.content.space_before = True


def _in_reading_order(element: Element, block: Element) -> Iterator[_Said]:
    for child in element.children:
        if isinstance(child, Content):
            yield _Said(child, block, is_drawn=element.tag == "Figure" or bool(element.actual_text))
        else:
            yield from _in_reading_order(child, block if child.tag in _INLINE_TAGS else child)


def _needs_space(before: _Said, after: _Said) -> bool:
    first, second = before.content, after.content
    if first.text.endswith(" ") or second.text.startswith(" "):
        return False
    if isinstance(first.mark, Run) and first.mark.is_hyphenated:
        return False
    if before.block is not after.block:
        return True
    if isinstance(second.mark, Run) and second.mark.is_attached:
        return False
    if not _is_one_line(first, second):
        return True
    if before.is_drawn or after.is_drawn:
        return False
    return _has_room_between(first, second)


def _is_one_line(first: Content, second: Content) -> bool:
    one, other = first.box, second.box
    overlap = min(one.bottom, other.bottom) - max(one.y, other.y)
    return first.page == second.page and other.x >= one.x and overlap > _OVERLAP_IN_LINE * min(one.height, other.height)


def _has_room_between(first: Content, second: Content) -> bool:
    """A tag has room round it, which is no space where it touches punctuation."""
    assert isinstance(first.mark, Run)
    if unicodedata.category(first.text[-1]) in _OPENING or unicodedata.category(second.text[:1] or " ") in _CLOSING:
        return False
    return second.mark.x - first.box.right > _LEAST_SPACE_EM * first.mark.size
