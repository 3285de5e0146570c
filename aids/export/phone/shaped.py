"""An icon that has a shape, as the template `icon` takes it."""

from __future__ import annotations

import unicodedata

from aids.model.art import Icon
from aids.model.shapes import GRID, arranged, drawing, ink_on_shape

_FIGURE_EM, _NARROW_EM, _WIDE_EM, _LETTER_EM = 0.58, 0.34, 1.0, 0.68
"""The browser sets the figure, so its width is judged from its characters, on the generous side."""
_NARROW, _WIDE = " .,:;'!/()-iIl", "MWmw%@—→½¼¾⅓⅔∞"
_CAP_HEIGHT_EM = 0.68
_RULE_FILL, _RULE_INK = "var(--fill, var(--header))", "var(--on-fill, var(--header-ink))"


def shape_values(icon: Icon) -> dict[str, object]:
    """Lengths are in the units of its drawing. Without a colour of its own, it takes those of its rule from CSS."""
    shape = icon.shape
    assert shape
    layout = arranged(shape, sum(map(_width_em, icon.figure)))
    return {
        "drawing": drawing(shape.kind, layout.width, fill="ink", edge="ink"),
        "fill": shape.color or _RULE_FILL,
        "ink": ink_on_shape(shape.color, has_figure=bool(icon.figure)) if shape.color else _RULE_INK,
        "picture": layout.picture and {name: _on_grid(share) for name, share in layout.picture._asdict().items()},
        "figure_centre": _on_grid(layout.figure_centre),
        "figure_size": _on_grid(layout.figure_size),
        "baseline": _on_grid(layout.middle + _CAP_HEIGHT_EM * layout.figure_size / 2),
    }


def _on_grid(share: float) -> float:
    return round(share * GRID, 1)


def _width_em(character: str) -> float:
    if character in _WIDE or unicodedata.east_asian_width(character) in "WF":
        return _WIDE_EM
    if character in _NARROW:
        return _NARROW_EM
    return _LETTER_EM if character.isalpha() else _FIGURE_EM
