"""The foot of a title band, in the theme's `header-edge`. `line` is always where a plain one lies."""

from __future__ import annotations

import math

from aids.geometry import Box
from aids.model.color import channels, legible
from aids.model.face import Line, Mark, Rect
from aids.model.theme import Theme

_LEAST_VISIBLE_LEVELS = 40
"""Of 255. A colour that is nearer than this to the paper in red, green and blue is easily taken for it."""
EDGE_CONTRAST = 2

# Times the weight of the plain line.
_THICK_LINE, _THIN_LINE = 0.5, 0.2
_LOZENGE_HALF_WIDTH, _LOZENGE_HALF_HEIGHT = 3.0, 1.7
_WAVE_HEIGHT = 3.2

_WAVES_ACROSS = 1.25
_WAVE_STEPS = 96


def band_edge(theme: Theme, line: Box, band: Box, color: str | None, paper: str) -> list[Mark]:
    """`color` is the band's, or None for a picture. One that looks like the paper has a line, whatever the style."""
    style, accent = theme.style["header-edge"], theme.colors["accent"]
    if color and looks_like(color, paper):
        return [Rect(*line, legible(accent, paper, EDGE_CONTRAST))]
    if style == "wave":
        return [_wave(line, band, paper)]
    return _ruled(theme, line, lozenge_color=None)


def open_edge(theme: Theme, line: Box, title_color: str) -> list[Mark]:
    """Under a title that stands on the paper."""
    return _ruled(theme, line, lozenge_color=title_color)


def _ruled(theme: Theme, line: Box, lozenge_color: str | None) -> list[Mark]:
    style, accent = theme.style["header-edge"], theme.colors["accent"]
    if style == "line":
        return [Rect(*line, accent)]
    if style == "double":
        return _double_line(line, accent, lozenge_color)
    return []


def looks_like(color: str, paper: str) -> bool:
    pairs = zip(channels(color), channels(paper), strict=True)
    return all(abs(level - of_paper) < _LEAST_VISIBLE_LEVELS for level, of_paper in pairs)


def _double_line(line: Box, color: str, lozenge_color: str | None) -> list[Mark]:
    thick = line._replace(height=_THICK_LINE * line.height)
    thin = Box(line.x, line.bottom - _THIN_LINE * line.height, line.width, _THIN_LINE * line.height)
    marks: list[Mark] = [Rect(*thick, color), Rect(*thin, color)]
    if lozenge_color:
        x, y = line.centre
        across, down = _LOZENGE_HALF_WIDTH * line.height, _LOZENGE_HALF_HEIGHT * line.height
        steps = ((across, -down), (2 * across, 0), (across, down))
        marks.append(Line(x - across, y, steps, stroke=None, fill=lozenge_color))
    return marks


def _wave(line: Box, band: Box, paper: str) -> Line:
    """The paper, lapping over the band's foot."""
    steps = []
    for step in range(_WAVE_STEPS + 1):
        across = line.width * step / _WAVE_STEPS
        angle = 2 * math.pi * _WAVES_ACROSS * (line.x + across - band.x) / band.width
        rise = _WAVE_HEIGHT * line.height * (1 + math.sin(angle)) / 2
        steps.append((across, -line.height - rise))
    return Line(line.x, line.bottom, (*steps, (line.width, 0)), stroke=None, fill=paper)
