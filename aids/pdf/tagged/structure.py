"""From the roles of marks to a structure tree. Whatever the marks are, each tag holds only what PDF/UA lets it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from aids.model.face import Group, Leaf, Mark, Role, Run, has_role, leaves
from aids.pdf.tagged.elements import Area, Content, Element, around
from aids.pdf.tagged.mending import mend
from aids.pdf.tagged.navigation import ScreenPage
from aids.pdf.tagged.spacing import add_spaces
from aids.records import NamedTuple

_SCOPES = {Role.COLUMN_HEADING: "Column", Role.ROW_HEADING: "Row", Role.CELL: ""}
_INLINE_ROLES = (Role.LINK, Role.STRUCK, Role.FIGURE, Role.DECORATION)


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
    add_spaces(document)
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
            elif mark.link in self._targets and parent.tag != "Link":
                self._add_link(parent, mark)
            else:
                self._add_inlines(parent, mark.marks)

    def _add_link(self, parent: Element, group: Group) -> None:
        """One that goes on in the next line is one link still."""
        destination = self._targets[group.link or ""]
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
