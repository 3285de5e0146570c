"""The spaces that print leaves out: at the ends of lines and of elements, and where there is only blank room."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from aids.model.face import Run
from aids.pdf.tagged.elements import Content, Element
from aids.records import NamedTuple

_INLINE_TAGS = ("Link", "Span", "Figure")
_LEAST_SPACE_EM = 0.15
_OVERLAP_IN_LINE = 0.5
"""Two marks are in one line if they are level for more than this share of the lower one's height."""
_OPENING = ("Ps", "Pi")
_CLOSING = ("Pe", "Pf", "Po")
"""Unicode's categories of the punctuation that has no space after it, and before it."""


class _Said(NamedTuple):
    content: Content
    block: Element
    is_drawn: bool
    """Whether it is part of a figure or a bullet, and so can take no space."""


def add_spaces(document: Element) -> None:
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
