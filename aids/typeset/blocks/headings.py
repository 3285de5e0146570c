"""Section bands, and the reminder at the top of a column that a section goes on."""

from __future__ import annotations

from copy import copy
from functools import cached_property

from aids.model.color import WHITE, ink_on, legible
from aids.model.composed import Section, Words
from aids.model.face import Line, Mark, Rect
from aids.typeset.blocks.items import Item, Room, Strip
from aids.typeset.text.chunks import Style
from aids.typeset.text.lines import MeasuredText
from aids.typeset.text.typesetter import Typesetter

_LEADING, _PADDING, _SIDE, _ICON = 1.12, 0.25, 0.5, 1.14
"""In ems of the heading."""


class Heading(Item):
    def __init__(self, typesetter: Typesetter, section: Section, continued: str) -> None:
        super().__init__(typesetter)
        self.section = section
        self.setting = typesetter.set(section.heading, title=True)
        self._continued, self._pale = continued, False
        self._shape = "line" if typesetter.saves_ink else typesetter.theme.style["band"]

    @property
    def title(self) -> str:
        return " ".join("".join(one.text for one in self.section.heading if isinstance(one, Words)).split())

    def _metrics(self, room: Room) -> tuple[float, float, float]:
        """The heading's size, and its left margin and measure in ems of that."""
        side = 0 if self._shape == "line" else _SIDE
        left = side + (_ICON + 0.36 if self.section.icon else 0)
        size = room.size * self.typesetter.theme.type["heading"]
        # A heading a little too long for one line gets smaller rather than taking two.
        tight = room.width / (self.setting.width + left + side + 0.01)
        size = min(size, tight if tight >= room.size else room.width / (left + side + 3))
        return size, left, room.width / size - left - side

    def heights(self, room: Room) -> list[float]:
        size, _, measure = self._metrics(room)
        full = room.size * self.typesetter.theme.type["heading"]
        return [(2 * _PADDING + _LEADING) * full + (self.setting.count(measure) - 1) * _LEADING * size]

    def paint(self, strips: list[Strip], x: float, room: Room) -> list[Mark]:
        typesetter, (_, y, height), width = self.typesetter, strips[0], room.width
        size, left, measure = self._metrics(room)
        ground, ink = self.color, ink_on(self.color, typesetter.colors["header-ink"], WHITE, typesetter.ink)
        if self._pale:
            ground, ink = typesetter.tint(self.color, 0.16), self.color
        marks: list[Mark]
        if self._shape == "line":
            ground, ink = self.ground, legible(self.color, self.ground)
            marks = [
                Line(x, y + height - 0.5, ((width, 0),), ink, 0.3 if self._pale else 0.6 if typesetter.saves_ink else 1)
            ]
        elif self._shape == "cut":
            cut = 0.55 * size
            steps = ((width, 0), (width, height - cut), (width - cut, height), (0, height))
            marks = [Line(x, y, steps, None, fill=ground)]
        else:
            marks = [Rect(x, y, width, height, ground, typesetter.theme.spacing["corners"] * room.size)]
        lines = self.setting.lines(measure, balanced=True)
        middle = y + (height - (len(lines) - 1) * _LEADING * size) / 2
        if icon := self.section.icon:
            corner = x + (left - _ICON - 0.36) * size, y + (height - _ICON * size) / 2
            marks.append(typesetter.icon(icon._replace(color=None), *corner, _ICON * size, ink, ground))
        for row, line in enumerate(lines):
            baseline = middle + (typesetter.title_cap_height / 2 - 0.02 + row * _LEADING) * size
            marks += typesetter.line(line, x + left * size, baseline, size, ink, ground)
        return marks

    @cached_property
    def reminder(self) -> Heading:
        """A paler band of the same height, so that the text of neighbouring columns starts level."""
        typesetter, other = self.typesetter, copy(self)
        small = Style(typesetter.body.style().fonts, None, 0.8)
        note = small[f"({self._continued})"]._replace(space=small.atoms("  ")[0])
        other.setting = MeasuredText([*self.setting.chunks, note], typesetter.language)
        other._pale = True
        return other
