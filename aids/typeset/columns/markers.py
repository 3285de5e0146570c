"""The icon, number or bullet that stands in the gutter beside an entry's first line."""

from __future__ import annotations

from aids.model.art import Icon
from aids.model.color import WHITE, ink_on, legible
from aids.model.composed import Words
from aids.model.face import Mark, Rect, Role, grouped
from aids.records import NamedTuple
from aids.typeset.text.typesetter import ALIGN_CENTRE, Typesetter

GUTTER_EM = 1.8
BULLET_GUTTER_EM = 0.85

_ICON_EM = 1.4
_ICON_SHARE_ABOVE_MIDDLE = 0.46
_BULLET_EM = 0.34
_BULLET_DROP_EM = 0.07
"""From the middle of the capitals towards that of the small letters."""
_DISC_EM = 1.24
_DISC_OUTLINE_PT = 0.4
_NUMBER_SIZE_EM = 0.88
_WIDEST_NUMBER_EM = 1
_NARROWEST_NUMBER_EM = 0.1
_NUMBER_RISE_EM = 0.01


class Marker(NamedTuple):
    """A bullet, if it has neither icon nor number."""

    gutter_em: float
    color: str
    icon: Icon | None
    number: str

    def paint(self, typesetter: Typesetter, x: float, y: float, size: float, ground: str) -> list[Mark]:
        """`x` and `y` are the top left of the entry's first line."""
        left = x - self.gutter_em * size
        middle = y + typesetter.baseline(size) - typesetter.cap_height * size / 2
        if self.icon:
            top = middle - _ICON_SHARE_ABOVE_MIDDLE * _ICON_EM * size
            icon = typesetter.paint_icon(self.icon, left, top, _ICON_EM * size, self.color, ground)
            return grouped(Role.DECORATION, [icon])
        centre = left + (self.gutter_em - GUTTER_EM + _ICON_EM) * size / 2
        if self.number:
            return self._paint_number(typesetter, centre, middle, size, ground)
        bullet = _disc(centre, middle, _BULLET_EM * size, legible(self.color, ground))
        return grouped(Role.DECORATION, [bullet._replace(y=bullet.y + _BULLET_DROP_EM * size)])

    def _paint_number(
        self, typesetter: Typesetter, centre: float, middle: float, size: float, ground: str
    ) -> list[Mark]:
        color = legible(self.color, ground)
        disc = _disc(centre, middle, _DISC_EM * size, color)
        if typesetter.saves_ink:
            disc = disc._replace(fill=None, stroke=color, stroke_width=_DISC_OUTLINE_PT)
            ink = color
        else:
            ink = ink_on(color, WHITE)
        width_em = max(typesetter.measure((Words(self.number),), bold=True).width, _NARROWEST_NUMBER_EM)
        number_size = size * min(_NUMBER_SIZE_EM, _WIDEST_NUMBER_EM / width_em)
        baseline = middle + typesetter.cap_height * number_size / 2 - _NUMBER_RISE_EM * size
        number = typesetter.paint_label(
            self.number, centre, baseline, number_size, ink, disc.fill or ground, ALIGN_CENTRE
        )
        return grouped(Role.DECORATION, [disc]) + grouped(Role.PARAGRAPH, number)


def _disc(centre: float, middle: float, diameter: float, color: str) -> Rect:
    radius = diameter / 2
    return Rect(centre - radius, middle - radius, diameter, diameter, color, radius)
