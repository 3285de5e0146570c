"""What lies on the ground of a card's back: a glow, or a picture that fills it."""

from __future__ import annotations

from aids.geometry import Box
from aids.model.composed import Part
from aids.model.face import Mark, Role, grouped
from aids.model.theme import Backdrop
from aids.typeset.cards.glow import glow
from aids.typeset.frame.covering import covering_face
from aids.typeset.text.typesetter import Typesetter

_GLOW_WHITE_SHARE = 0.09


def paint_backdrop(part: Part, edge: Box, ground: str, typesetter: Typesetter) -> list[Mark]:
    if part.backdrop:
        color = part.backdrop.color or typesetter.colors["accent"]
        return grouped(Role.DECORATION, covering_face(Backdrop(part.backdrop.art, ground), edge, color).paint())
    has_ornament = typesetter.theme.style["ornament"] != "none"
    if part.glows and part.ground and not has_ornament and not typesetter.saves_ink:
        return grouped(Role.DECORATION, glow(edge, ground, _GLOW_WHITE_SHARE))
    return []
