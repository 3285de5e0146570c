"""A card's window: its picture, or its icon on a panel of the card's colour."""

from __future__ import annotations

from aids.geometry import Box
from aids.model.art import Art, Drawing, Icon
from aids.model.blocks.image import Image
from aids.model.color import WHITE, ink_on, legible
from aids.model.face import Figure, Group, Mark, Rect, Role, grouped
from aids.typeset.blocks import Context
from aids.typeset.cards.glow import glow

_ICON_SHARE = 0.8
"""Of the panel's shorter side."""
_CORNER_RADIUS_PT_PER_EM = 14
"""The theme gives its corners in ems."""
_TINT_SHARE = 0.16
_GLOW_WHITE_SHARE, _TINT_GLOW_WHITE_SHARE = 0.2, 0.55
_OUTLINE_PT = 0.5


def paint_picture(image: Image, window: Box, context: Context) -> list[Mark]:
    """Whole, on a tinted panel where it leaves some of the window bare."""
    art, panel = image.art, _panel(window, _tint(context), context)
    ground = panel.fill or context.ground
    scale = min(window.width / art.width, window.height / art.height)
    width, height = art.width * scale, art.height * scale
    centre_x, centre_y = window.centre
    figure = Figure(
        centre_x - width / 2, centre_y - height / 2, width, height, art, legible(context.color, ground), ground
    )
    return [*grouped(Role.DECORATION, [panel._replace(radius=0)]), Group(Role.FIGURE, (figure,), alt=image.alt)]


def paint_icon(icon: Icon, window: Box, context: Context) -> list[Mark]:
    """Under a band, which has the full colour, the panel is a tint; so it is for an icon in colours of its own."""
    typesetter = context.typesetter
    is_tinted = typesetter.theme.style["cards"] == "band" or _has_own_colors(icon)
    panel = _panel(window, _tint(context) if is_tinted else context.color, context)
    ground = panel.fill or context.ground
    shapes: list[Mark] = [panel]
    color = context.color
    if panel.fill and is_tinted:
        shapes += glow(window, ground, _TINT_GLOW_WHITE_SHARE if ink_on(ground) != WHITE else _GLOW_WHITE_SHARE)
    elif panel.fill:
        shapes += glow(window, ground, _GLOW_WHITE_SHARE)
        color = ink_on(ground, typesetter.paper, WHITE, typesetter.ink)
    edge = _ICON_SHARE * min(window.width, window.height)
    centre_x, centre_y = window.centre
    figure = typesetter.paint_icon(icon, centre_x - edge / 2, centre_y - edge / 2, edge, color, ground)
    return grouped(Role.DECORATION, shapes) + grouped(Role.FIGURE, [figure])


def _has_own_colors(icon: Icon) -> bool:
    if icon.color or not isinstance(icon.art, Drawing):
        return True
    return any(outline.fill not in ("ink", None) for outline in icon.art.outlines)


def _tint(context: Context) -> str:
    """Of the theme's paper: on paper art, the ground is only the shade on which type reads worst."""
    return context.typesetter.tint(context.color, _TINT_SHARE)


def _panel(window: Box, fill: str, context: Context) -> Rect:
    typesetter = context.typesetter
    radius = min(typesetter.theme.spacing["corners"] * _CORNER_RADIUS_PT_PER_EM, window.height / 2, window.width / 2)
    if typesetter.saves_ink:
        return Rect(*window, None, radius, legible(context.color, context.ground), _OUTLINE_PT)
    return Rect(*window, fill, radius)
