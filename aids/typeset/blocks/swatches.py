"""How a result's colour is shown, in a table and in its legend."""

from __future__ import annotations

from aids.model.blocks.table import Table
from aids.model.color import WHITE, legible
from aids.model.face import Rect
from aids.typeset.text.typesetter import Typesetter

# Weight, dashes, roundness: frames that differ with no colour at all.
_FRAMES = (
    (1.0, (), 0.0),
    (0.5, (2.4, 1.6), 0.0),
    (0.25, (), 0.0),
    (0.6, (0.6, 1.6), 0.5),
    (0.6, (), 0.5),
    (0.8, (0.8, 1.6), 0.0),
    (0.5, (4.0, 1.5), 0.5),
    (0.25, (), 0.5),
)


def swatch(typesetter: Typesetter, table: Table, color: str, box: Rect) -> Rect:
    """`box` filled with the colour, or, to save ink, in a frame that only this colour has."""
    if not typesetter.saves_ink:
        return box._replace(fill=color)
    turn = list(dict.fromkeys(table.colors.values())).index(color)
    weight, dash, roundness = _FRAMES[turn % len(_FRAMES)]
    side = 0.6 + 0.03 * box.width  # frames that nearly touch read as one grid
    x, y, width, height = box.x + side, box.y + 0.9, box.width - 2 * side, box.height - 1.8
    stroke = legible(color, WHITE, 4)
    return Rect(x, y, width, height, None, roundness * min(width, height), stroke, weight, dash)
