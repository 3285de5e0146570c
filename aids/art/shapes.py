"""Discs, squares, hexes and shields: their outlines, and where a picture and a figure lie on them.

Lengths are shares of the shape's height, from its top left corner, unless a name says ems.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from aids.geometry import Box
from aids.model.art import Art, Drawing, Icon, Illustration, Outline, Shape
from aids.model.color import BLACK, READABLE, WHITE, contrast, legible, mix

GRID = 100
"""The height of a shape's drawing, in the units of its path."""
EDGE = 0.05
"""The weight of its edge: about 0.5 pt in 9 pt text."""
PICTURE_CONTRAST = 3.0
"""What WCAG asks of a drawing."""
_DARK_INK_BLACK_SHARE = 0.85
_LARGEST_FIGURE, _SMALLEST_FIGURE = 0.74, 0.62
"""Type sizes. A figure that is too long at the smallest widens its shape."""
_GAP_BEFORE_PICTURE = 0.06
_PICTURE_BESIDE_FIGURE = 0.62
_QUARTER_CIRCLE_HANDLE = 0.5523
"""Of the radius: how far from its ends the control points of a quarter circle lie."""
_SQUARE_MARGIN, _SQUARE_RADIUS = 0.03, 0.13
"""A square of the full height would look larger than a disc."""
_HEX_MARGIN = 0.064
"""Above and below a regular hexagon whose points touch the sides."""
_SHIELD_MARGIN, _SHIELD_SHOULDER, _SHIELD_HIP = 0.05, 0.5, 0.8
"""Beside it; where its sides start to curve; and the height of the curves' control points."""
_Step = tuple[float, ...]
"""The x and y at which a straight line ends, or those of a curve's two control points and its end."""

EDGE_SHARE = 0.05
"""Of an icon's longer side: about 0.4 pt in 9 pt text."""
_PATH_OPERATORS = frozenset("mlch")
_BLUR_SHARE = 0.5
"""Of the edge's width."""
_HARDENING = 'slope="40" intercept="-0.5"'
"""Makes solid whatever the blur leaves 4 % opaque, as it does about one edge's width from a shape."""


class _Field(NamedTuple):
    """The room on a shape that is as wide as it is high."""

    middle: float
    """From the top."""
    picture: float
    """The edge of a square."""
    figure: float
    """A width."""


_FIELDS = {
    "disc": _Field(middle=0.5, picture=0.66, figure=0.74),
    "square": _Field(middle=0.5, picture=0.72, figure=0.74),
    "hex": _Field(middle=0.5, picture=0.62, figure=0.7),
    "shield": _Field(middle=0.44, picture=0.6, figure=0.7),
}


class Arrangement(NamedTuple):
    """A shape and what is on it."""

    width: float
    middle: float
    """The height on which the figure and the picture are centred."""
    picture: Box | None
    figure_centre: float = 0
    figure_size: float = 0


def shaped_icon(name: str, shape: Shape, authors: tuple[str, ...] = ()) -> Icon:
    return Icon(name, drawing(shape.kind, 1, shape.color or "ink", edge=None), authors=authors, shape=shape)


def arranged(shape: Shape, figure_width_em: float = 0, least_figure_size: float = 0) -> Arrangement:
    """A figure shrinks a little to fit, and then widens the shape. With a picture too, it stands before that."""
    field = _FIELDS[shape.kind]
    if not figure_width_em:
        picture = _centred(shape.picture, 0.5, field.middle, field.picture) if shape.picture else None
        return Arrangement(1, field.middle, picture)
    margin = (1 - field.figure) / 2
    if shape.picture:
        edge = min(field.picture, _PICTURE_BESIDE_FIGURE)
        margin = (1 - edge) / 2
        size = max(_LARGEST_FIGURE, least_figure_size)
        figure_width = figure_width_em * size
        picture_left = margin + figure_width + _GAP_BEFORE_PICTURE
        picture = _centred(shape.picture, picture_left + edge / 2, field.middle, edge)
        width = picture_left + edge + margin
        return Arrangement(width, field.middle, picture, margin + figure_width / 2, size)
    size = max(_SMALLEST_FIGURE, least_figure_size, min(field.figure / figure_width_em, _LARGEST_FIGURE))
    width = max(1, figure_width_em * size + 2 * margin)
    return Arrangement(width, field.middle, None, width / 2, size)


def arranged_icon(icon: Icon, lettering_width_em: float, least_figure_size: float = 0) -> Arrangement:
    """An icon within it takes the place of the picture, and widens it if that is wide."""
    assert icon.shape
    if not icon.inner:
        return arranged(icon.shape, lettering_width_em, least_figure_size)
    field = _FIELDS[icon.shape.kind]
    edge = field.picture
    inner = arranged(icon.inner.shape or icon.shape, lettering_width_em, least_figure_size / edge)
    box = Box((1 - edge) / 2, field.middle - edge / 2, inner.width * edge, edge)
    return Arrangement(box.width + 1 - edge, field.middle, box)


def _centred(art: Art, x: float, y: float, edge: float) -> Box:
    scale = edge / max(art.width, art.height)
    width, height = art.width * scale, art.height * scale
    return Box(x - width / 2, y - height / 2, width, height)


def ink_on_shape(fill: str, has_figure: bool) -> str:
    """White where that shows, else a very dark shade of the shape's own colour. Type needs more contrast."""
    least_contrast = READABLE if has_figure else PICTURE_CONTRAST
    if contrast(WHITE, fill) >= least_contrast:
        return WHITE
    return legible(mix(fill, BLACK, _DARK_INK_BLACK_SHARE), fill, least_contrast)


def drawing(kind: str, width: float, fill: str, edge: str | None, weight: float = EDGE) -> Drawing:
    """The edge lies within its box."""
    outline = Outline(_path(kind, width, weight), fill, stroke=edge, stroke_width=weight * GRID)
    return Drawing(round(width * GRID, 2), GRID, (outline,))


def _path(kind: str, width: float, edge_weight: float) -> str:
    box = Box(0, 0, width, 1).grown(-edge_weight / 2)
    if kind == "disc":
        steps = _rounded(box, box.height / 2)
    elif kind == "square":
        steps = _rounded(box.grown(-_SQUARE_MARGIN), _SQUARE_RADIUS)
    elif kind == "hex":
        steps = _hex(box)
    else:
        steps = _shield(box)
    first, *others = steps
    return " ".join([f"{_on_grid(first)} m", *map(_segment, others), "h"])


def _segment(step: _Step) -> str:
    is_straight = len(step) == 2
    return f"{_on_grid(step)} {'l' if is_straight else 'c'}"


def _on_grid(lengths: Iterable[float]) -> str:
    return " ".join(f"{length * GRID:.2f}" for length in lengths)


def _rounded(box: Box, radius: float) -> list[_Step]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    near = radius * (1 - _QUARTER_CIRCLE_HANDLE)
    return [
        (right - radius, top),
        (right - near, top, right, top + near, right, top + radius),
        (right, bottom - radius),
        (right, bottom - near, right - near, bottom, right - radius, bottom),
        (left + radius, bottom),
        (left + near, bottom, left, bottom - near, left, bottom - radius),
        (left, top + radius),
        (left, top + near, left + near, top, left + radius, top),
    ]


def _hex(box: Box) -> list[_Step]:
    top, bottom, point = box.y + _HEX_MARGIN, box.bottom - _HEX_MARGIN, box.height / 4
    _, middle = box.centre
    left, right = box.x + point, box.right - point
    return [(box.x, middle), (left, top), (right, top), (box.right, middle), (right, bottom), (left, bottom)]


def _shield(box: Box) -> list[_Step]:
    left, right = box.x + _SHIELD_MARGIN, box.right - _SHIELD_MARGIN
    centre, _ = box.centre
    near_tip, above_tip = (right - left) / 5, (_SHIELD_HIP + box.bottom) / 2
    return [
        (left, box.y),
        (right, box.y),
        (right, _SHIELD_SHOULDER),
        (right, _SHIELD_HIP, centre + near_tip, above_tip, centre, box.bottom),
        (centre - near_tip, above_tip, left, _SHIELD_HIP, left, _SHIELD_SHOULDER),
    ]


# An edge round an SVG that would not show on its ground, such as a white stone on white paper.


def edged(art: Art, color: str, share: float = EDGE_SHARE) -> Art:
    """The edge lies under the art, so that it covers no detail, and the art gets a margin to hold it.

    Its width is that share of the longer side. A bitmap gets none.
    """
    width = share * max(art.width, art.height)
    if isinstance(art, Drawing):
        return _edged_drawing(art, color, width)
    if isinstance(art, Illustration):
        return _edged_illustration(art, color, width)
    return art


def _edged_illustration(art: Illustration, color: str, edge: float) -> Illustration:
    """By a filter. A blur that is hardened has round corners, which SVG's own dilation has not."""
    from xml.etree import ElementTree

    width, height = art.width + 2 * edge, art.height + 2 * edge
    inner = ElementTree.fromstring(zlib.decompress(art.source))
    inner.attrib |= {"x": str(edge), "y": str(edge), "width": str(art.width), "height": str(art.height)}
    shapes = ElementTree.tostring(inner, "unicode")
    if art.only_color == "ink":
        # Its shapes still have the colour that they were drawn in, and serve as a stencil.
        shapes = f"""<mask id="player-aids-stencil" mask-type="alpha">{shapes}</mask>
          <rect width="{width}" height="{height}" fill="currentColor" mask="url(#player-aids-stencil)"/>"""
    source = f"""<svg viewBox="0 0 {width} {height}">
      <filter id="player-aids-edge" filterUnits="userSpaceOnUse" x="0" y="0" width="{width}" height="{height}"
              color-interpolation-filters="sRGB">
        <feGaussianBlur in="SourceAlpha" stdDeviation="{_BLUR_SHARE * edge}"/>
        <feComponentTransfer result="spread"><feFuncA type="linear" {_HARDENING}/></feComponentTransfer>
        <feFlood flood-color="{color}"/><feComposite operator="in" in2="spread" result="edge"/>
        <feComposite in="SourceGraphic" in2="edge"/>
      </filter>
      <g filter="url(#player-aids-edge)">{shapes}</g>
    </svg>"""
    return art._replace(width=width, height=height, source=zlib.compress(source.encode()), only_color=None)


def _edged_drawing(drawing: Drawing, color: str, edge: float) -> Drawing:
    outlines = [outline._replace(path=_shifted(outline.path, edge)) for outline in drawing.outlines]
    edges = [
        Outline(outline.path, fill=None, stroke=color, stroke_width=_stroke_width(outline) + 2 * edge)
        for outline in outlines
    ]
    return Drawing(drawing.width + 2 * edge, drawing.height + 2 * edge, (*edges, *outlines))


def _stroke_width(outline: Outline) -> float:
    return outline.stroke_width if outline.stroke else 0


def _shifted(path: str, distance: float) -> str:
    """Right and down alike, so that x and y need not be told apart."""
    return " ".join(part if part in _PATH_OPERATORS else f"{float(part) + distance:.3f}" for part in path.split())
