"""A card's picture: whole, cropped to a window, or under all of it. Or else its icon, on a panel of its colour."""

from __future__ import annotations

from aids.geometry import Box, Point
from aids.model.art import Drawing, Icon
from aids.model.blocks import WindowPicture
from aids.model.color import WHITE, ink_on, legible
from aids.model.face import Figure, Group, Mark, Rect, Role, grouped
from aids.model.text import ITALIC, Text
from aids.model.theme import Backdrop
from aids.typeset.frame.grounds import Covering, covering_face, covering_window
from aids.typeset.frame.ornaments import glow
from aids.typeset.layouts import Context
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

PLATE_PADDING_PT = 5
_PLATE_RADIUS_PT_PER_EM = 26
_USUAL_FOCUS = (0.5, 0.42)
"""In a window. Faces and horizons are mostly above the middle."""
_ICON_SHARE = 0.8
"""Of the panel's shorter side."""
_CORNER_RADIUS_PT_PER_EM = 14
"""The theme gives its corners in ems."""
_TINT_SHARE = 0.16
_GLOW_WHITE_SHARE, _TINT_GLOW_WHITE_SHARE = 0.2, 0.55
_OUTLINE_PT = 0.5
_CAPTION_PT = 7.5
_SPACE_ABOVE_CAPTION_PT = 1.5
_MOST_CAPTION_LINES = 2


class Caption:
    """Under a window, in one size on every card."""

    def __init__(self, text: Text, width: float, context: Context) -> None:
        self._context = context
        self._size = max(_CAPTION_PT, context.typesetter.least_size)
        self._lines = context.typesetter.measure_text(text.styled(ITALIC)).lines(width / self._size, balanced=True)
        self.is_short = len(self._lines) <= _MOST_CAPTION_LINES
        self.height = _SPACE_ABOVE_CAPTION_PT + len(self._lines) * context.typesetter.leading * self._size

    def paint(self, window: Box) -> list[Mark]:
        typesetter, color, ground = self._context.typesetter, self._context.color, self._context.ground
        baseline = window.bottom + _SPACE_ABOVE_CAPTION_PT + typesetter.baseline(self._size)
        marks: list[Mark] = []
        for line in self._lines:
            left = window.x + (window.width - line_width(line) * self._size) / 2
            marks += typesetter.paint_line(line, left, baseline, self._size, typesetter.ink, ground, color)
            baseline += typesetter.leading * self._size
        return grouped(Role.PARAGRAPH, marks)


def paint_picture(picture: WindowPicture, window: Box, context: Context) -> list[Mark]:
    """Whole, on a tinted panel where it leaves some of the window bare."""
    art, panel = picture.art, _panel(window, _tint(context), context)
    ground = panel.fill or context.ground
    scale = min(window.width / art.width, window.height / art.height)
    width, height = art.width * scale, art.height * scale
    centre_x, centre_y = window.centre
    figure = Figure(
        centre_x - width / 2, centre_y - height / 2, width, height, art, legible(context.color, ground), ground
    )
    return [
        *grouped(Role.DECORATION, [panel._replace(radius=0)]),
        Group(Role.FIGURE, (figure,), alt=picture.spoken),
    ]


def paint_cropped(picture: WindowPicture, window: Box, bleeds: bool, painted_area: Box, context: Context) -> list[Mark]:
    backdrop = Backdrop(picture.art, context.typesetter.paper if context.typesetter.saves_ink else _tint(context))
    covering = covering_window(
        backdrop, window, legible(context.color, backdrop.ground), picture.focus or _USUAL_FOCUS, bleeds
    )
    return _paint_covering(covering, picture.spoken, painted_area)


def paint_full(picture: WindowPicture, face: Box, aim: Point, painted_area: Box, context: Context) -> list[Mark]:
    """`aim` is the middle of what the plates leave bare."""
    backdrop = Backdrop(picture.art, _tint(context))
    covering = covering_face(backdrop, face, legible(context.color, backdrop.ground), picture.focus, aim)
    return _paint_covering(covering, picture.spoken, painted_area)


def _paint_covering(covering: Covering, spoken: str, painted_area: Box) -> list[Mark]:
    """On its ground, which shows where it is transparent. Its copies in a wide bleed are no more than decoration."""
    area = covering.reach.within(painted_area)
    figures = [figure for figure in covering.paint() if min(figure.whole.within(area)[2:]) > 0]
    main = min(figures, key=lambda figure: abs(figure.x - covering.box.x) + abs(figure.y - covering.box.y))
    copies = (figure.cropped_to(area) for figure in figures if figure is not main)
    return [
        *grouped(Role.DECORATION, [Rect(*area, covering.backdrop.ground), *copies]),
        Group(Role.FIGURE, (main.cropped_to(area),), alt=spoken),
    ]


def plate(box: Box, color: str, typesetter: Typesetter) -> Rect:
    """It is opaque, so words read on it whatever the picture, and a press needs no transparency."""
    return Rect(*box, color, min(typesetter.theme.spacing["corners"] * _PLATE_RADIUS_PT_PER_EM, 2 * PLATE_PADDING_PT))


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
    return [*grouped(Role.DECORATION, shapes), figure]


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
