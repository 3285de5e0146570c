"""Draw an edge round an icon, for a colour that would not show on its ground."""

from __future__ import annotations

from aids.model.art import Drawing, Outline

_EDGE_SHARE = 0.05
"""Of the drawing's longer side: about 0.4 pt on an icon in 9 pt text."""
_PATH_OPERATORS = frozenset("mlch")


def edged(drawing: Drawing, color: str) -> Drawing:
    """The edge lies under the drawing, so that it covers no detail, and the drawing gets a margin to hold it."""
    edge = _EDGE_SHARE * max(drawing.width, drawing.height)
    outlines = [outline._replace(path=_shifted(outline.path, edge)) for outline in drawing.outlines]
    edges = [
        Outline(outline.path, fill=None, stroke=color, stroke_width=_stroke_width(outline) + 2 * edge)
        for outline in outlines
        if "ink" in (outline.fill, outline.stroke)
    ]
    if not edges:
        return drawing
    return Drawing(drawing.width + 2 * edge, drawing.height + 2 * edge, (*edges, *outlines))


def _stroke_width(outline: Outline) -> float:
    return outline.stroke_width if outline.stroke else 0


def _shifted(path: str, distance: float) -> str:
    """Right and down alike, so that x and y need not be told apart."""
    return " ".join(part if part in _PATH_OPERATORS else f"{float(part) + distance:.3f}" for part in path.split())
