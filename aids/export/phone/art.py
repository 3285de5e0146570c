"""Icons and pictures for a web page. A user's SVG is written afresh from its outlines, so none of its code survives."""

from __future__ import annotations

import base64
import io
import re

from aids.model.art import Art, Bitmap, Drawing, Icon

_ICON_PIXELS, _PICTURE_PIXELS = 128, 1200
_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


class Sprites:
    """Stores each drawing once, however often the page shows it."""

    def __init__(self) -> None:
        self.authors: set[str] = set()
        self._names: dict[tuple[Art, bool], str] = {}

    def icon(self, icon: Icon) -> str:
        self.authors.update(icon.authors)
        return self.name(icon.art, True)

    def name(self, art: Art, is_icon: bool = False) -> str:
        return self._names.setdefault((art, is_icon), f"art{len(self._names)}")

    def symbols(self) -> list[dict[str, object]]:
        return [
            {"name": name, "width": art.width, "height": art.height}
            | ({"paths": _paths(art)} if isinstance(art, Drawing) else {"address": _address(art, is_icon)})
            for (art, is_icon), name in self._names.items()
        ]


def _paths(drawing: Drawing) -> list[dict[str, object]]:
    def paint(color: str | None) -> str:
        return "currentColor" if color == "ink" else color or "none"

    return [
        {
            "d": "".join(_COMMANDS[c] + at.strip() for at, c in re.findall(r"([^mlch]*)([mlch])", outline.path)),
            "fill": paint(outline.fill),
            "fill-rule": "evenodd" if outline.even_odd else "nonzero",
            "stroke": paint(outline.stroke),
            "stroke-width": round(outline.stroke_width, 2),
        }
        for outline in drawing.outlines
    ]


def _address(bitmap: Bitmap, is_icon: bool) -> str:
    from PIL import Image

    picture, out = Image.open(io.BytesIO(bitmap.data)), io.BytesIO()
    picture.thumbnail((_ICON_PIXELS if is_icon else _PICTURE_PIXELS,) * 2)
    picture.save(out, "WEBP", quality=85)
    return "data:image/webp;base64," + base64.b64encode(out.getvalue()).decode()
