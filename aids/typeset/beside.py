"""Join a layout that stands beside text, such as a picture with a side, to the paragraphs next to it."""

from __future__ import annotations

from collections.abc import Sequence

from aids.model.composed import WIDE_SPACE, Element, Prose, Tag
from aids.typeset.blocks.layout import Layout


def set_beside_text(siblings: Sequence[Element], layouts: Sequence[Sequence[Layout]]) -> list[list[Layout]]:
    """`layouts` has those of each sibling, and so has the result. A paragraph that was joined is left with none."""
    result = [list(own) for own in layouts]
    free = {position for position, element in enumerate(siblings) if isinstance(element, Prose)}
    for position, own in enumerate(layouts):
        if not own or not own[0].stands_beside_text:
            continue
        neighbours = _run(free, position, step=-1)
        if not any(_has_text(siblings[neighbour]) for neighbour in neighbours):
            neighbours += _run(free, position, step=1)
        text = []
        for neighbour in sorted(neighbours):
            text += result[neighbour]
            result[neighbour] = []
            free.remove(neighbour)
        if text:
            result[position] = [*own[0].beside(text), *own[1:]]
    return result


def _run(free: set[int], start: int, step: int) -> list[int]:
    """The positions that follow `start` in one direction, as far as they are free."""
    positions = []
    position = start + step
    while position in free:
        positions.append(position)
        position += step
    return positions


def _has_text(element: Element) -> bool:
    """Whether it is a paragraph with more than a run-in title and tags."""
    if not isinstance(element, Prose):
        return False
    for phrase in reversed(element.phrases):
        if phrase is WIDE_SPACE:
            break
        if not isinstance(phrase, Tag) and (phrase.icon or phrase.text.strip()):
            return True
    return False
