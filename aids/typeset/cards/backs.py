"""What lies on the ground of a card's back: a glow, or a picture that fills it."""

from __future__ import annotations

from aids.geometry import MM, Box
from aids.model.composed import Part
from aids.model.face import Figure, Mark, Role, grouped
from aids.typeset.cards.glow import glow
from aids.typeset.text.typesetter import Typesetter

_WIDEST_BLEED = 3.2 * MM
_GLOW_WHITE_SHARE = 0.09


def paint_backdrop(part: Part, edge: Box, ground: str, typesetter: Typesetter) -> list[Mark]:
    if part.backdrop:
        art, area = part.backdrop.art, edge.grown(_WIDEST_BLEED)
        scale = max(area.width / art.width, area.height / art.height)
        width, height = art.width * scale, art.height * scale
        centre_x, centre_y = area.centre
        color = part.backdrop.color or typesetter.colors["accent"]
        figure = Figure(centre_x - width / 2, centre_y - height / 2, width, height, art, color, ground)
        return grouped(Role.DECORATION, [figure])
    has_ornament = typesetter.theme.style["ornament"] != "none"
    if part.glows and part.ground and not has_ornament and not typesetter.saves_ink:
        return grouped(Role.DECORATION, glow(edge, ground, _GLOW_WHITE_SHARE))
    return []
