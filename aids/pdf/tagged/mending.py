"""What PDF/UA asks of a whole structure tree, and no one face can see to."""

from __future__ import annotations

from collections import Counter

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
        elif element.tag in _WITH_WORDS_OF_THEIR_OWN and [child.tag for child in element.elements] == ["P"]:
            element.children = element.elements[0].children
    document.children = [_out_of_paragraph(element) for element in document.elements]


def _remove_empty(parent: Element) -> None:
    """But for cells and rows, which hold a place."""
    for element in parent.elements:
        _remove_empty(element)
    parent.children = [
        child
        for child in parent.children
        if not isinstance(child, Element) or child.children or child.tag in (*_CELLS, "TR")
    ]


def _close_up_levels(headings: list[Element]) -> None:
    """The first is of level 1, and none is more than one deeper than the one before."""
    above: list[int] = []
    for heading in headings:
        above = [level for level in above if level < heading.level] + [heading.level]
        heading.level = min(len(above), _DEEPEST_HEADING)


def _square_off(rows: list[Element]) -> None:
    """No cell reaches below the last row, and short rows get empty cells."""
    widths: Counter[int] = Counter()
    for number, row in enumerate(rows):
        for cell in row.elements:
            cell.row_span = min(cell.row_span, len(rows) - number)
            widths.update(dict.fromkeys(range(number, number + cell.row_span), cell.column_span))
    widest = max(widths.values(), default=1)
    for number, row in enumerate(rows):
        row.children += [Element("TD") for _ in range(widest - widths[number])]


def _out_of_paragraph(element: Element) -> Element:
    """A picture that stands alone is a block itself."""
    only, *others = element.children
    if element.tag == "P" and not others and isinstance(only, Element) and only.tag == "Figure":
        return only
    return element
