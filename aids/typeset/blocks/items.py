"""The things that stack in a column. Each is a pile of strips (lines or rows) between which a column may end."""

from __future__ import annotations

import math
from typing import NamedTuple

from aids.model.art import Icon
from aids.model.blocks.image import Image
from aids.model.color import WHITE, ink_on, legible
from aids.model.composed import Emblem, Prose, Words
from aids.model.face import Figure, Mark, Rect
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

NEVER = math.inf
LINE_BREAK = 80.0
"""What ending a column inside a paragraph costs: see `galley` for the scale."""
GUTTER, BULLET_GUTTER = 1.8, 0.85
"""In ems, like the other lengths here."""
_ICON, _DISC = 1.4, 1.24


class Room(NamedTuple):
    """Where an item is set."""

    size: float
    width: float
    height: float
    """Of a whole column."""


class Strip(NamedTuple):
    """One strip of an item, placed."""

    row: int
    y: float
    height: float


class Item:
    swell = 0.0
    """How much taller each strip may grow to fill a column, in ems."""
    color = ground = ""

    def __init__(self, typesetter: Typesetter) -> None:
        self.typesetter = typesetter

    def heights(self, room: Room) -> list[float]:
        raise NotImplementedError

    def joints(self, heights: list[float], room: Room) -> list[float]:
        """The cost of a break before each strip but the first."""
        return [NEVER] * (len(heights) - 1)

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        raise NotImplementedError


class Paragraph(Item):
    swell = 0.05

    def __init__(self, typesetter: Typesetter, prose: Prose, widest_marker: float) -> None:
        super().__init__(typesetter)
        self.prose, self.setting = prose, typesetter.set(prose.phrases, prose=not prose.centered)
        self._hang = widest_marker + 0.4 if prose.marker else 0
        self._indent = min(prose.depth, 3) * 0.9 + self._hang

    def _measure(self, room: Room) -> tuple[float, float]:
        """The indent and the measure; deep lists give way on a narrow card."""
        width = room.width / room.size
        indent = min(self._indent, max(self._hang, width / 4))
        return indent, width - indent

    def heights(self, room: Room) -> list[float]:
        return [self.typesetter.leading * room.size] * self.setting.count(self._measure(room)[1])

    def joints(self, heights: list[float], room: Room) -> list[float]:
        count = len(heights)
        if count <= 3:
            return [NEVER] * (count - 1)
        split = self.setting.split_words(self._measure(room)[1])
        return [NEVER, *(NEVER if row in split else LINE_BREAK for row in range(1, count - 2)), NEVER]

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        typesetter, size = self.typesetter, room.size
        indent, measure = self._measure(room)
        lines = self.setting.lines(measure, balanced=self.prose.centered)
        marks: list[Mark] = []
        for row, top, _ in strips:
            line, y, left = lines[row], top + typesetter.baseline(size), x + indent * size
            if row == 0 and self.prose.marker:
                marks += typesetter.label(self.prose.marker, left - 0.4 * size, y, size, self.color, self.ground, 1)
            if self.prose.centered:
                left += (measure - line_width(line)) * size / 2
            marks += typesetter.line(line, left, y, size, typesetter.ink, self.ground, self.color)
        return marks


class Illustration(Item):
    def __init__(self, typesetter: Typesetter, image: Image) -> None:
        super().__init__(typesetter)
        self.image = image

    def heights(self, room: Room) -> list[float]:
        # It gives way with the type, so that a crowded aid can still fit.
        tallest = min(room.height * min(0.05 * room.size, 0.6), max(19 * room.size, 0.6 * room.width))
        return [min(room.width * self.image.art.height / self.image.art.width, tallest)]

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        art, (_, y, height) = self.image.art, strips[0]
        width = height * art.width / art.height
        return [
            Figure(x + (room.width - width) / 2, y, width, height, art, legible(self.color, self.ground), self.ground)
        ]


class LargeIcon(Item):
    def __init__(self, typesetter: Typesetter, emblem: Emblem) -> None:
        super().__init__(typesetter)
        self.emblem = emblem
        self.caption = typesetter.set(emblem.caption, title=True)
        self.swell = 1.6 if emblem.icon else 0

    def _caption_size(self, room: Room) -> float:
        return max(room.size, min(room.width / 8, room.height / 7, room.width / max(self.caption.widest, 1)))

    def _caption_height(self, room: Room) -> float:
        size = self._caption_size(room)
        return (self.caption.count(room.width / size) * 1.15 + 0.7) * size if self.caption.chunks else 0

    def heights(self, room: Room) -> list[float]:
        icon = (
            min((0.5 if self.caption.chunks else 0.34) * room.width, 0.027 * room.size * room.height)
            if self.emblem.icon
            else 0
        )
        return [icon + self._caption_height(room)]

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        typesetter, (_, y, height) = self.typesetter, strips[0]
        color = self.emblem.color or self.color
        spare = height - self._caption_height(room)
        edge = min(spare, (0.6 if self.caption.chunks else 0.5) * room.width) if self.emblem.icon else 0
        y += (spare - edge) / 2
        marks: list[Mark] = []
        if icon := self.emblem.icon:
            own = icon if self.ground == typesetter.paper else icon._replace(color=None)
            marks.append(typesetter.icon(own, x + (room.width - edge) / 2, y, edge, color, self.ground))
        size = self._caption_size(room)
        for row, line in enumerate(self.caption.lines(room.width / size, balanced=True) if self.caption.chunks else ()):
            left = x + (room.width - line_width(line) * size) / 2
            marks += typesetter.line(line, left, y + edge + (1.5 + 1.15 * row) * size, size, color, self.ground)
        return marks


class Marker(NamedTuple):
    """What stands in the gutter beside an entry's first line."""

    gutter: float
    color: str
    icon: Icon | None
    number: str

    def paint(self, typesetter: Typesetter, x: float, y: float, size: float, ground: str) -> list[Mark]:
        """`x` is where the entry's words start."""
        x -= self.gutter * size
        middle = y + typesetter.baseline(size) - typesetter.cap_height * size / 2
        if self.icon:
            return [typesetter.icon(self.icon, x, middle - 0.46 * _ICON * size, _ICON * size, self.color, ground)]
        color, centre = legible(self.color, ground), x + (self.gutter - GUTTER + _ICON) * size / 2
        edge = (_DISC if self.number else 0.34) * size
        disc = Rect(centre - edge / 2, middle - edge / 2, edge, edge, color, edge / 2)
        if not self.number:
            return [disc._replace(y=disc.y + 0.07 * size)]
        if typesetter.saves_ink:
            disc = disc._replace(fill=None, stroke=color, stroke_width=0.4)
        width = typesetter.set((Words(self.number),), bold=True).width
        figures = size * min(0.88, 1 / max(width, 0.1))
        ink = color if typesetter.saves_ink else ink_on(color, WHITE)
        baseline = middle + typesetter.cap_height * figures / 2 - 0.01 * size
        return [disc, *typesetter.label(self.number, centre, baseline, figures, ink, disc.fill or ground, 0.5)]
