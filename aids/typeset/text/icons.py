"""Measure and paint an icon that has a shape, with its picture and its figure."""

from __future__ import annotations

from typing import NamedTuple

from aids.art.shapes import EDGE, PICTURE_CONTRAST, Arrangement, arranged, arranged_icon, drawing, edged, ink_on_shape
from aids.geometry import Box
from aids.model.art import Icon, Shape
from aids.model.color import BLACK, WHITE, contrast, legible, mix
from aids.model.face import Figure, Group, Mark, Role, Run
from aids.typeset.text.chunks import Atom, Style, total_width
from aids.typeset.text.metrics import metrics

_INLINE_HEIGHT_EM = 1.15
_BEARING_EM = 0.05
"""Blank room on each side."""
_LEAST_GAP_BETWEEN_LINES_EM = 0.07
_MARKED_HEIGHT_EM, _MARKED_RISE_EM = 1.0, 0.02
"""A shape that a house rule brought is smaller and higher, to leave the mark's underline whole."""
_HEAVIEST_EDGE_PT = 1.1
_EDGE_BLACK_SHARE = 0.3
_INK_SAVER_WHITE_SHARE = 0.75
_INK_SAVER_CONTRAST = 7


class _Colors(NamedTuple):
    fill: str
    edge: str
    ink: str


class ShapeSetter:
    """Figures are set in `bold`, at no less than `least_scale` of their line."""

    def __init__(self, bold: Style, least_scale: float) -> None:
        self._bold, self._least_scale = bold, least_scale

    def inline_width(self, icon: Icon) -> float:
        """In ems, with the blank room beside it."""
        layout = self._arranged(icon, self._least_scale / _INLINE_HEIGHT_EM)
        return layout.width * _INLINE_HEIGHT_EM + 2 * _BEARING_EM

    def _arranged(self, icon: Icon, least_figure_size: float) -> Arrangement:
        return arranged_icon(icon, total_width(_atoms(icon.lettering, self._bold)), least_figure_size)

    def width_for_figure(self, shape: Shape, figure: str, height_em: float) -> float:
        """In ems: the least in which a shape of at most that height has its figure at the least scale."""
        layout = arranged(shape, total_width(_atoms(figure, self._bold)), self._least_scale / height_em)
        return layout.width * self._least_scale / layout.figure_size

    def inline_box(self, atom: Atom, x: float, baseline: float, size: float, leading: float, cap_height: float) -> Box:
        """Centred on the capitals beside it, and never as high as a line, so that it touches no shape in the next."""
        em = size * atom.style.scale if atom.style else size
        height = min(_INLINE_HEIGHT_EM, leading - _LEAST_GAP_BETWEEN_LINES_EM) * em
        middle = baseline - cap_height * em / 2
        if atom.finish.mark:
            height, middle = _MARKED_HEIGHT_EM * em, middle - _MARKED_RISE_EM * em
        return Box(x + _BEARING_EM * em, middle - height / 2, atom.width * size - 2 * _BEARING_EM * em, height)

    def paint(self, icon: Icon, room: Box, color: str, ground: str, least_size: float, saves_ink: bool) -> Group:
        """As large as fits `room`, and centred in it. It is in `color` unless it has its own.

        `least_size` is its figure's.
        """
        shape = icon.shape
        assert shape
        atoms = _atoms(icon.figure, self._bold)
        layout = self._arranged(icon, least_size / room.height)
        height = min(room.height, room.width / layout.width)
        centre, middle = room.centre
        box = Box(centre - layout.width * height / 2, middle - height / 2, layout.width * height, height)
        colors = _colors(shape.color or color, ground, saves_ink, has_figure=bool(atoms))
        outline = drawing(shape.kind, layout.width, colors.fill, colors.edge, min(EDGE, _HEAVIEST_EDGE_PT / height))
        marks: list[Mark] = [Figure(*box, outline, colors.edge, ground)]
        marks += _paint_figure(atoms, layout, box, colors.ink)
        if shape.picture and layout.picture:
            left, top, width, depth = (share * height for share in layout.picture)
            marks.append(Figure(box.x + left, box.y + top, width, depth, shape.picture, colors.ink, colors.fill))
        if (inner := icon.inner) and layout.picture:
            left, top, width, depth = (share * height for share in layout.picture)
            within = Box(box.x + left, box.y + top, width, depth)
            if inner.shape:
                marks += self.paint(inner, within, colors.ink, colors.fill, least_size, saves_ink).marks
            else:
                marks.append(_paint_on_shape(inner, within, colors))
        return Group(Role.FIGURE, tuple(marks), alt=icon.spoken)


def _paint_on_shape(icon: Icon, square: Box, colors: _Colors) -> Figure:
    """An icon without a shape of its own. It keeps its colour, with an edge if that would be lost."""
    art = icon.art
    if icon.color and contrast(icon.color, colors.fill) < PICTURE_CONTRAST:
        art = edged(art, colors.ink)
    scale = square.width / max(art.width, art.height)
    width, height = art.width * scale, art.height * scale
    centre, middle = square.centre
    return Figure(centre - width / 2, middle - height / 2, width, height, art, icon.color or colors.ink, colors.fill)


def _atoms(figure: str, bold: Style) -> tuple[Atom, ...]:
    return bold.atoms(figure) if figure else ()


def _paint_figure(atoms: tuple[Atom, ...], layout: Arrangement, box: Box, ink: str) -> list[Run]:
    if not atoms:
        return []
    size = layout.figure_size * box.height
    x = box.x + layout.figure_centre * box.height - total_width(atoms) * size / 2
    baseline = box.y + layout.middle * box.height + _height_em(atoms) * size / 2
    runs = []
    for atom in atoms:
        if atom.font:
            runs.append(Run(x, baseline, atom.width * size, atom.parts, atom.font, size, ink))
        x += atom.width * size
    return runs


def _height_em(atoms: tuple[Atom, ...]) -> float:
    """In some fonts, digits are lower than capitals."""
    first = atoms[0]
    assert first.font
    font = metrics(first.font)
    return font.digit_height() if any(map(str.isdigit, first.text)) else font.cap_height


def _colors(color: str, ground: str, saves_ink: bool, has_figure: bool) -> _Colors:
    """The edge is darker than the shape, unless the ground is so dark that only a lighter one shows."""
    edge = legible(mix(color, BLACK, _EDGE_BLACK_SHARE), ground, PICTURE_CONTRAST)
    if saves_ink:
        tint = mix(color, WHITE, _INK_SAVER_WHITE_SHARE)
        return _Colors(tint, edge, legible(color, tint, _INK_SAVER_CONTRAST))
    return _Colors(color, edge, ink_on_shape(color, has_figure))
