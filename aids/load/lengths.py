"""Read a length, such as the width of a picture or the edge of a track's space."""

from __future__ import annotations

import re

from aids.geometry import MM
from aids.load.fields import word
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.length import Length

_POINTS_IN = {"mm": MM, "cm": 10 * MM, "in": 72.0, '"': 72.0, "pt": 1.0}
_LENGTH = re.compile(r'(?P<figure>[0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})\s*(?P<unit>mm|cm|in|"|pt|%)?')
_LONGEST_MM = 2000


def read_length(reader: Reader, node: Node | None, what: str, *, takes_share: bool = True) -> Length | None:
    """A bare number is in mm. With `takes_share`, it may be a percentage of the room that there is."""
    typed = word(reader, node, what)
    if node is None or typed is None:
        return None
    if found := _LENGTH.fullmatch(typed.strip().lower()):
        figure, unit = float(found["figure"].replace(",", ".")), found["unit"] or "mm"
        if unit == "%" and takes_share and 0 < figure <= 100:
            return Length(share=figure / 100)
        if unit != "%" and 0 < figure * _POINTS_IN[unit] <= _LONGEST_MM * MM:
            return Length(points=figure * _POINTS_IN[unit])
    hint = f"Write a measure such as 26mm or 1in, of up to {_LONGEST_MM:,} mm"
    hint += ", or a share such as 40%." if takes_share else "."
    reader.error(f'{what} can\'t be "{typed}"', node.place, hint)
    return None
