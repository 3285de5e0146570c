"""Paint a page as marked content: each mark is either a numbered part of an element, or an artifact."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from aids.geometry import Box
from aids.model.face import Face, Leaf, Run
from aids.model.glyphs import KERN_UNITS_PER_EM, Cluster
from aids.pdf.paint import Painter
from aids.pdf.tagged.elements import Content, Element
from aids.records import NamedTuple
from aids.resources.fonts import SANS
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
    """Neighbours of one owner are one sequence. A hyphen that was not typed is an artifact."""
    parts: list[Marked] = []
    for content in contents:
        owner, mark = owners.get(content), content.mark
        if not owner or not isinstance(mark, Run):
            parts.append(Marked((mark,), owner, content))
        elif mark.is_hyphenated:
            words, hyphen = _parted_from_hyphen(mark)
            parts += [Marked(_spaced(words, content), owner, content), Marked((hyphen,))]
        else:
            parts.append(Marked(_spaced(mark, content), owner, content))
    for _, neighbours in groupby(parts, lambda part: part.owner):
        first, *others = neighbours
        yield first._replace(marks=(*first.marks, *(mark for other in others for mark in other.marks)))


def _parted_from_hyphen(run: Run) -> tuple[Run, Run]:
    *words, hyphen = run.parts
    ems = sum(part.width if isinstance(part, Cluster) else -part / KERN_UNITS_PER_EM for part in words)
    return run._replace(parts=tuple(words)), run._replace(x=run.x + ems * run.size, parts=(hyphen,))


def _spaced(run: Run, content: Content) -> tuple[Run, ...]:
    """A space is part of the run, as PDFium overlooks one on its own; unless the run's font has none."""
    if not (content.space_before or content.space_after):
        return (run,)
    font = run.font if metrics(run.font).has(" ") else SANS.regular
    shaped = metrics(font).shape(" ")
    space = run._replace(font=font, parts=shaped.parts, width=shaped.width * run.size)
    runs = [run]
    if content.space_before:
        runs.insert(0, space._replace(x=run.x - space.width))
    if content.space_after:
        runs.append(space._replace(x=run.x + run.width))
    if font is not run.font:
        return tuple(runs)
    return (runs[0]._replace(parts=tuple(part for one in runs for part in one.parts)),)


def numbered(sequences: Sequence[Marked]) -> list[Marked]:
    """Those that are no artifact. The position of each here is its MCID."""
    return [sequence for sequence in sequences if sequence.owner]


def paint_page(painter: Painter, face: Face, sequences: Sequence[Marked]) -> None:
    canvas, height = painter.canvas, face.size.height
    canvas.setPageSize(face.size)
    page = Box(0, 0, *face.size)
    visible = page.grown(-face.inset) if face.inset else page.grown(_PAST_THE_EDGE)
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
