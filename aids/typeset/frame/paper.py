"""What lies under all of a face: a colour, and perhaps the theme's picture."""

from __future__ import annotations

from aids.geometry import MM, SAFE, Box
from aids.model.color import WHITE, contrast
from aids.model.face import Mark, Rect
from aids.records import NamedTuple
from aids.typeset.text.typesetter import Typesetter

_BUSY_CONTRAST = 1.8
"""Between the shades of a picture. More would disturb small type, even where that has contrast enough."""
_PLATE_INSET = SAFE - 0.6 * MM
_PLATE_RADIUS_PT = 4


class Paper(NamedTuple):
    ground: str
    """Type that reads on this colour reads anywhere on the face."""
    marks: tuple[Mark, ...]


def paper(typesetter: Typesetter, colored_ground: str | None, face: Box, painted_area: Box) -> Paper:
    """A face with a colour of its own has no picture. A busy picture shows only round a plate for the text."""
    color = colored_ground or typesetter.paper
    marks: list[Mark] = [] if color == WHITE else [Rect(*painted_area, fill=color)]
    backdrop = typesetter.theme.backdrop("paper")
    if colored_ground or backdrop is None:
        return Paper(color, tuple(marks))
    from aids.typeset.frame.covering import covering_face

    covering = covering_face(backdrop, face, typesetter.colors["accent"])
    marks += covering.paint()
    shades = covering.shades(face.grown(-SAFE))
    ink = shades.ink(typesetter.ink)
    if ink and contrast(*shades) <= _BUSY_CONTRAST:
        return Paper(shades.worst_for(ink), tuple(marks))
    return Paper(color, (*marks, Rect(*face.grown(-_PLATE_INSET), color, _PLATE_RADIUS_PT)))
