"""The structure tree, in the terms of PDF's standard tags, and where its links and bookmarks lead."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aids.geometry import Box
from aids.model.face import Face, Leaf, Line, Run

_ASCENT_EM, _DESCENT_EM = 0.85, 0.25
"""How far the box of some words reaches above and below their baseline."""


class Destination(NamedTuple):
    page: int
    """From 0."""
    x: float = 0
    y: float = 0
    """From the top left of its face."""


class Bookmark(NamedTuple):
    title: str
    destination: Destination
    entries: tuple[Bookmark, ...] = ()


class ScreenPage(NamedTuple):
    face: Face
    targets: Mapping[str, Destination]
    """By the paths of rules. A reference to any other is plain words."""


@dataclass(eq=False)
class Content:
    """One mark of a page. It is an artifact, unless an element holds it."""

    page: int
    mark: Leaf
    space_before: bool = False
    space_after: bool = False
    """Spaces that print has no use for, as at the end of a line."""

    @property
    def text(self) -> str:
        """As typed."""
        if not isinstance(self.mark, Run):
            return ""
        return f"{' ' if self.space_before else ''}{self.mark.typed_text}{' ' if self.space_after else ''}"

    @property
    def box(self) -> Box:
        mark = self.mark
        if isinstance(mark, Run):
            return Box(mark.x, mark.y - _ASCENT_EM * mark.size, mark.width, (_ASCENT_EM + _DESCENT_EM) * mark.size)
        if isinstance(mark, Line):
            return around([Box(mark.x + right, mark.y + down, 0, 0) for right, down in ((0, 0), *mark.steps)])
        return Box(mark.x, mark.y, mark.width, mark.height)


@dataclass(eq=False)
class Element:
    """All of it is on one page, unless it is the whole document."""

    tag: str
    """Such as "P". Every heading is an "H" here, and has its level beside it."""
    children: list[Element | Content] = field(default_factory=list)
    level: int = 1
    alt: str = ""
    """What is said in its place."""
    actual_text: str = ""
    """The character that a drawn bullet stands for."""
    scope: str = ""
    """Of a "TH": "Row" or "Column"."""
    column_span: int = 1
    row_span: int = 1
    destination: Destination | str | None = None
    """A place in the file, or a web address."""
    areas: list[Area] = field(default_factory=list)
    """Of a link: one for each line that it is on."""

    @property
    def standard_tag(self) -> str:
        return f"H{self.level}" if self.tag == "H" else self.tag

    @property
    def elements(self) -> list[Element]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def text(self) -> str:
        """As it would be read out."""
        if self.alt:
            return f" {self.alt} "
        return self.actual_text or "".join(child.text for child in self.children)

    def walk(self) -> Iterator[Element]:
        """Itself, and all within it."""
        yield self
        for element in self.elements:
            yield from element.walk()

    def contents(self) -> Iterator[Content]:
        for child in self.children:
            if isinstance(child, Content):
                yield child
            else:
                yield from child.contents()


class Area(NamedTuple):
    page: int
    box: Box


def around(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
