"""Paint a page as marked content: each mark is either a numbered part of an element, or an artifact."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from aids.geometry import Box
from aids.model.face import Face, Leaf, Run
from aids.pdf.paint import Painter
from aids.pdf.tagged.elements import Content, Element
from aids.records import NamedTuple
from aids.typeset.text.metrics import metrics

_PAST_THE_EDGE = 1
"""In points: how far outlines are kept beyond the page, so that where they are cut doesn't show."""


class Marked(NamedTuple):
    """One sequence of marked content."""

    marks: tuple[Leaf, ...]
    owner: Element | None = None
    """None for an artifact."""
    first: Content | None = None
    """The child of its owner that it starts with."""


def marked_pages(document: Element, contents: Sequence[Sequence[Content]]) -> list[list[Marked]]:
    owners = {child: element for element in document.walk() for child in element.children if isinstance(child, Content)}
    return [list(_sequences(on_page, owners)) for on_page in contents]


def _sequences(contents: Sequence[Content], owners: Mapping[Content, Element]) -> Iterator[Marked]:
    """Neighbours of one owner are one sequence."""
    parts: list[Marked] = []
    for content in contents:
        owner, mark = owners.get(content), content.mark
        if not owner or not isinstance(mark, Run):
            parts.append(Marked((mark,), owner, content))
        else:
            parts.append(Marked((_spaced(mark, content),), owner, content))
    for _, neighbours in groupby(parts, lambda part: part.owner):
        first, *others = neighbours
        yield first._replace(marks=(*first.marks, *(mark for other in others for mark in other.marks)))


def _spaced(run: Run, content: Content) -> Run:
    """As it is, if its font has no space."""
    font = metrics(run.font)
    if not (content.space_before or content.space_after) or not font.has(" "):
        return run
    space = font.shape(" ")
    if content.space_before:
        run = run._replace(x=run.x - space.width * run.size, parts=(*space.parts, *run.parts))
    if content.space_after:
        run = run._replace(parts=(*run.parts, *space.parts))
    return run


def numbered(sequences: Sequence[Marked]) -> list[Marked]:
    """Those that are no artifact. The position of each here is its MCID."""
    return [sequence for sequence in sequences if sequence.owner]


def paint_page(painter: Painter, face: Face, sequences: Sequence[Marked]) -> None:
    canvas, height = painter.canvas, face.size.height
    canvas.setPageSize(face.size)
    visible = Box(0, 0, *face.size).grown(-face.inset or _PAST_THE_EDGE)
    canvas.addLiteral(
        f"q {visible.x:.4f} {height - visible.bottom:.4f} {visible.width:.4f} {visible.height:.4f} re W n"
    )
    count = 0
    for sequence in sequences:
        if sequence.owner:
            canvas.addLiteral(f"/{sequence.owner.standard_tag} <</MCID {count}>> BDC")
            count += 1
        else:
            canvas.addLiteral("/Artifact BMC")
        painter.paint(sequence.marks, height, visible)
        canvas.addLiteral("EMC")
    canvas.addLiteral("Q")
    canvas.showPage()
