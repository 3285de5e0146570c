"""What PDF/UA asks of a whole structure tree, and no one face can see to."""

from __future__ import annotations

from itertools import count, takewhile

from aids.pdf.tagged.elements import Element

_DEEPEST_HEADING = 6
_CELLS = ("TH", "TD")
_WITH_WORDS_OF_THEIR_OWN = (*_CELLS, "LBody")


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
